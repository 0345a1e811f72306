import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { UNDO } from "../../server/engine/run.ts";
import { ENTRIES_PER_SNAPSHOT } from "../../server/match/stored/rows.ts";
import { hash } from "../../server/platform/tokens.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { SyncReader, type SyncMessage } from "../../shared/protocol/sync.ts";
import { TypedReader } from "../../shared/protocol/typed.ts";
import { matchRows } from "../../test/kit/rows.ts";
import { ServerProcess } from "../server-process.ts";
import { expectPosition, withHost, type Contender, type Door, type Host, type Order } from "../table.ts";

// The SDK takes the global WebSocket as it loads.
Object.assign(globalThis, { WebSocket });
const { Client } = await import("colyseus.js");

const MAIN = fileURLToPath(new URL("../../dist/server/cli/main.js", import.meta.url));

export interface StoredMatch {
  id: string;
  tokens: string[];
}

/** Writes matches into a store, which is the only way to give them their recordings' seeds. */
export async function storeMatches(folder: string, orders: Order[]): Promise<StoredMatch[]> {
  const store = await openSqlite(folder);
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
    ...settings,
  });
}

let clients = 0;

export function doorTo({ url }: ServerProcess, { id, tokens }: StoredMatch): Door {
  return async (viewer, heard) => {
    const headers = {
      "X-Forwarded-For": `127.1.${(++clients >> 8) & 255}.${clients & 255}`,
      ...(viewer !== null && { Authorization: `Bearer ${tokens[viewer]}` }),
    };
    const admission = await fetch(`${url}/api/matches/${id}/join`, { method: "POST", headers, body: '{"state":"typed"}' });
    if (!admission.ok) throw new Error(`Could not join: ${await admission.text()}`);
    const { reservation, shape } = await admission.json();
    const room = await new Client(url).consumeSeatReservation(reservation);
    room.reconnection.enabled = false;
    let [seq, quiet] = [0, 0];
    const syncs = new SyncReader();
    await new Promise<void>((joined) =>
      room.onMessage("sync", (message: SyncMessage) => {
        const sync = syncs.read(message);
        if (seq > 0 && sync.seq > seq) heard();
        [seq, quiet] = [sync.seq, 0];
        joined();
      }),
    );
    return {
      viewer,
      async send({ action }) {
        const [own] = room.state.viewers.values();
        const promptId = own.prompt?.id;
        const ask = action[0] === UNDO ? { type: "undo" } : { type: "action", promptId, action };
        const { error } = await room.request("ask", { ...ask, id: randomUUID() }, { timeout: 60_000 });
        if (error) throw new Error(error.message);
      },
      check(position) {
        const { view, prompt } = new TypedReader(shape).snapshot(room.state, seq);
        expectPosition({ view, offers: prompt?.offers ?? null }, position);
      },
      beat: () => ++quiet === LIMITS.quietSeconds && room.ping(() => (quiet = 0)),
      close: () => room.connection.close(),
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

/** Lends a job a new server that has these matches in its store. */
export function withPostern<T>(orders: Order[], job: (host: Host) => Promise<T>): Promise<T> {
  return withHost(postern, orders, job);
}
