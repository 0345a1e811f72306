import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { openSqlite } from "../../server/store/sqlite.ts";
import { median, must, nth, range } from "../../shared/core/lists.ts";
import { matchRows } from "../../test/kit/rows.ts";
import { doorTo, startPostern, storeMatches } from "../contenders/postern.ts";
import { shown } from "../figures.ts";
import { IN_THE_CLUB } from "../nuisances/club.ts";
import { Pest, type Nuisance, type Times } from "../nuisances/pest.ts";
import { AT_TABLES } from "../nuisances/tables.ts";
import { addPlayer } from "../players.ts";
import { drawnOut, type Recording } from "../recordings.ts";
import { atMost, progress, type Report } from "../report.ts";
import { withFolder } from "../server-process.ts";
import { Visitor } from "../socket.ts";
import { Table } from "../table.ts";

export interface BystanderSize {
  /** How long the bystander is timed, when idle and again under each nuisance. */
  ms: number;
  /** Multiplies every nuisance's counts. */
  scale: number;
  /** Part of a name, to try only some nuisances. */
  only?: string;
}

/** What the bystander does, and the pause after each time. */
const PAUSES_MS = { action: 20, page: 150, rating: 300 };
type Errand = keyof typeof PAUSES_MS;
const ERRANDS = Object.keys(PAUSES_MS) as Errand[];

async function timed(job: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await job();
  return performance.now() - began;
}

/** The home page, its script, and what it asks for first. */
async function loadPage(visitor: Visitor): Promise<void> {
  const page = await (await fetch(visitor.url)).text();
  await (await fetch(new URL(must(/src="(.*?\.js)"/.exec(page)?.[1]), visitor.url))).arrayBuffer();
  await visitor.call("/site");
}

/** From a resignation until its rating changes are shown. */
async function timeRating(pair: Visitor[]): Promise<number> {
  const loser = nth(pair, 0);
  const { id } = await loser.call("/matches", {
    game: "chillon",
    seats: ["human", "human"],
    rated: true,
    visibility: "unlisted",
  });
  for (const [seat, player] of pair.entries()) await player.call(`/matches/${id}/seats/${seat}`, {});
  return timed(async () => {
    await loser.call(`/matches/${id}/resign`, {});
    if ((await loser.call(`/results/${id}`)).changes.length !== 2) throw new Error("A match was not rated");
  });
}

/** Gives the tokens of two players for the bystander, and of the nuisance's own. */
async function arrange(folder: string, nuisance: Nuisance, times: Times): Promise<string[]> {
  const store = await openSqlite(folder);
  for (const [index, match] of (nuisance.stored?.(times) ?? []).entries())
    await store.insert(matchRows({ ...match, id: `m${index}` }).rows);
  const players: { id: string; token: string }[] = [];
  await store.write(async (db) => {
    for (const index of range(2 + (nuisance.players?.(times) ?? 0)))
      players.push(await addPlayer(db, `Player ${index}`));
  });
  await nuisance.arrange?.(
    store,
    times,
    players.slice(2).map(({ id }) => id),
  );
  await store.close();
  return players.map(({ token }) => token);
}

/** The median time of each errand, on a new server. Without a nuisance, that is the idle time. */
function measure(
  recording: Recording,
  nuisance: Nuisance,
  { ms, scale }: BystanderSize,
): Promise<Record<Errand | "served", number>> {
  const times: Times = (count) => Math.ceil(count * scale);
  return withFolder(async (folder) => {
    const matches = await storeMatches(folder, [{ recording }]);
    const tokens = await arrange(folder, nuisance, times);
    const [server, stop] = [await startPostern(folder), new AbortController()];
    setMaxListeners(0, stop.signal);
    try {
      const table = await Table.open(doorTo(server, nth(matches, 0)), { recording });
      const pair = tokens.splice(0, 2).map((token) => new Visitor(server.url, token));
      const errands = {
        action: async () => (await table.step()).acknowledged,
        page: () => timed(() => loadPage(nth(pair, 0))),
        rating: () => timeRating(pair),
      };
      for (const errand of ERRANDS) await errands[errand]();
      const pest = new Pest(server.url, stop.signal);
      const pestering = nuisance.pester?.(pest, times, { tokens, folder });
      await sleep(nuisance.headStartMs?.(times) ?? 0);
      const until = performance.now() + ms;
      const medians = ERRANDS.map(async (errand) => {
        const taken = [];
        do taken.push(await errands[errand]());
        while ((await sleep(PAUSES_MS[errand], performance.now() < until)) && table.left > 0);
        return [errand, must(median(taken))];
      });
      const figures = Object.fromEntries(await Promise.all(medians));
      stop.abort();
      await pestering;
      table.finish();
      return { ...figures, served: pest.served };
    } finally {
      stop.abort();
      await server.stop();
    }
  });
}

/** What each way of making others wait costs someone who has nothing to do with it. */
export async function bystander(short: Recording, size: BystanderSize): Promise<Report> {
  const recording = drawnOut(short, short.actions.length, 4);
  const nuisances = Object.entries({ ...AT_TABLES, ...IN_THE_CLUB }).filter(([name]) =>
    new RegExp(size.only ?? "").test(name),
  );
  const idle = await measure(recording, {}, size);
  const figures = { Nothing: idle } as Record<string, typeof idle>;
  for (const [name, nuisance] of nuisances) {
    progress(name);
    figures[name] = await measure(recording, nuisance, size);
  }
  const rows = Object.entries(figures).map(([name, each]) => [
    name,
    ...ERRANDS.map((errand) => `${shown(each[errand])} (${(each[errand] / idle[errand]).toFixed(1)})`),
    shown(each.served),
  ]);
  const worst = (errand: Errand): number =>
    Math.max(...Object.values(figures).map((each) => each[errand])) / idle[errand];
  return {
    figures,
    tables: [[["Median ms, and over idle", "Action", "Page load", "Rating", "Its requests served"], ...rows]],
    targets: ERRANDS.map((errand) =>
      atMost(`A bystander's ${errand} under the worst nuisance, over idle`, worst(errand), 3),
    ),
  };
}
