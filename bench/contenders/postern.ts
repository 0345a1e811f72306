import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { openStore } from "../../server/cli/storage.ts";
import { UNDO } from "../../server/engine/run.ts";
import { ENTRIES_PER_SNAPSHOT } from "../../server/match/stored/rows.ts";
import { hash } from "../../server/platform/tokens.ts";
import { matchRows } from "../../test/kit/rows.ts";
import { ServerProcess } from "../server-process.ts";
import { MatchSocket, Visitor } from "../socket.ts";
import { expectPosition, type Contender, type Door, type Order } from "../table.ts";

export const MAIN = fileURLToPath(new URL("../../dist/server/cli/main.js", import.meta.url));

const METRICS_TOKEN = "for-the-benchmark";

export async function metricOf({ url }: ServerProcess, name: string): Promise<number> {
  const text = await (await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${METRICS_TOKEN}` } })).text();
  return Number(new RegExp(`^${name} (\\S+)`, "m").exec(text)?.[1]);
}

export interface StoredMatch {
  id: string;
  tokens: string[];
}

/** Writes matches into a store, which is the only way to give them their recordings' seeds. */
export async function storeMatches(folder: string, orders: Order[], database?: string): Promise<StoredMatch[]> {
  const store = await openStore({ DATA_DIR: folder, DATABASE_URL: database });
  const stored: StoredMatch[] = [];
  for (const { recording, from = 0 } of orders) {
    const { game, seats, label, actions } = recording;
    const [id, time] = [randomUUID(), Date.now()];
    const after = (count: number) =>
      matchRows({ game, seats, seed: label, actions: actions.slice(0, count), id, time });
    const { rows, tokens } = after(from);
    // The snapshot is as old as a server would have left it.
    if (from > 0) rows.snapshots = after(Math.max(0, from - (rows.log.length % ENTRIES_PER_SNAPSHOT))).rows.snapshots;
    for (const entry of rows.log) entry.once = hash(id, entry.n).slice(0, 22);
    await store.insert(rows);
    stored.push({ id, tokens });
  }
  await store.close();
  return stored;
}

/** The default settings, behind a proxy, so that the rate limits are on and each client has its own address. */
export function startPostern(folder: string, settings: NodeJS.ProcessEnv = {}): Promise<ServerProcess> {
  return ServerProcess.start(MAIN, ["serve"], {
    HOST: "127.0.0.1",
    PORT: "0",
    DATA_DIR: folder,
    TRUST_PROXY: "1",
    METRICS_TOKEN,
    POSTERN_MAIN: MAIN,
    ...settings,
  });
}

export function doorTo({ url }: ServerProcess, { id, tokens }: StoredMatch): Door {
  return async (viewer, heard) => {
    const visitor = new Visitor(url, viewer === null ? undefined : tokens[viewer]);
    const socket = await MatchSocket.open(visitor, id, heard);
    return {
      viewer,
      send: ({ action }) => (action[0] === UNDO ? socket.ask({ type: "undo", id: randomUUID() }) : socket.act(action)),
      ask: (question) => socket.ask(question),
      check(position) {
        const { view, prompt } = socket.snapshot();
        expectPosition({ view, offers: prompt?.offers ?? null }, position);
      },
      beat: () => socket.beat(),
      close: () => socket.close(),
    };
  };
}

export const postern: Contender = {
  name: "Postern",
  async start(folder, orders) {
    const matches = await storeMatches(folder, orders);
    const server = await startPostern(folder);
    return { server, doors: matches.map((match) => doorTo(server, match)) };
  },
};

/** Played as the peers are, and as a program would: with none of a page's questions. */
export function actionsAlone(contender: Contender): Contender {
  const silent =
    (door: Door): Door =>
    async (viewer, heard) => ({ ...(await door(viewer, heard)), ask: undefined });
  return {
    name: `${contender.name}, actions alone`,
    async start(folder, orders) {
      const { server, doors } = await contender.start(folder, orders);
      return { server, doors: doors.map(silent) };
    },
  };
}
