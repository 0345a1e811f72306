import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { addReview } from "../../server/club/review/queries.ts";
import { LUCK_DUE } from "../../server/club/review/reviewer.ts";
import { RESULTS_COUNT } from "../../server/club/ratings/results.ts";
import { setSiteValue } from "../../server/club/site-values.ts";
import { addTournament, befallEntrant } from "../../server/club/tournaments/queries.ts";
import { RESIGN } from "../../server/engine/run.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import type { Store } from "../../server/store/store.ts";
import { addJobs } from "../../server/store/writing.ts";
import { nth, range } from "../../shared/core/lists.ts";
import { MAIN } from "../contenders/postern.ts";
import type { Nuisance, Pest } from "./pest.ts";

const TERMS = { title: "Cup", game: "chillon", seats: 2, rated: true, clock: { kind: "days", days: 3 } };

/** A tournament called "cup", which the first player can start. */
function addCup(store: Store, format: string, players: string[]): Promise<void> {
  const row = {
    id: "cup",
    organiser_id: nth(players, 0),
    settings: JSON.stringify({ ...TERMS, format }),
    created_at: 0,
    version: 0,
  };
  return store.write(async (db) => {
    await addTournament(db, {
      ...row,
      status: "open",
      cancelled: 0,
      gather_until: null,
      round: 0,
      rounds: null,
      bracket: null,
    });
    const flags = { checked_in: 0, withdrawn: 0, removed: 0, adds_nonce: 0 };
    for (const [joined_at, player_id] of players.entries())
      await befallEntrant(db, { tournament_id: "cup", player_id, joined_at, ...flags }, "checkIn");
  });
}

const startCup = (pest: Pest, tokens: string[]) => pest.send("/tournaments/cup/start", { body: {}, token: tokens[0] });

/** Does a job so many times a second, without waiting for the last. */
async function perSecond(pest: Pest, rate: number, job: (index: number) => Promise<unknown>): Promise<void> {
  for (let index = 0; !pest.signal.aborted; index++) await sleep(1000 / rate, void job(index));
}

/** What a newcomer's page asks for, from the home page to the board. The games take turns. */
async function startDailyDeal(pest: Pest, person: number): Promise<void> {
  const [from, game] = [1 + person, nth(library.current, person % library.current.length).id];
  await pest.send("/daily", { from });
  await pest.send("/guest", { from, body: {} });
  const answer = await pest.send(`/daily/${game}`, { from, body: { name: `Guest ${person}` } });
  const [, id, token] = /"id":"(\w+)".*"token":"(\w+)"/.exec(answer) ?? [];
  if (id) for (const path of ["", "/events"]) await pest.send(`/matches/${id}${path}`, { from, token });
}

export const IN_THE_CLUB: Record<string, Nuisance> = {
  "A league of 64 starts, and its page is asked for 90 times a second": {
    players: (times) => 1 + times(63),
    arrange: (store, _times, players) => addCup(store, "round-robin", players),
    pester: (pest, _times, { tokens }) =>
      Promise.all([startCup(pest, tokens), perSecond(pest, 90, () => pest.send("/tournaments/cup"))]),
  },
  "A Swiss of 1,000 starts, and 200 watch": {
    players: (times) => times(1000),
    arrange: (store, _times, players) => addCup(store, "swiss", players),
    pester: (pest, times, { tokens }) =>
      Promise.all([
        startCup(pest, tokens),
        ...range(times(200)).map((from) => pest.follow("/tournaments/cup", 1 + from)),
      ]),
  },
  "500 wait on the hall, which changes every second": {
    pester: (pest, times) =>
      Promise.all([
        perSecond(pest, 1, () => pest.send("/matches", { body: { game: "chillon", seats: ["human", "human"] } })),
        ...range(times(500)).map((from) => pest.follow("/hall", 1 + from)),
      ]),
  },
  "1,000 people start the daily deal within a minute": {
    headStartMs: (times) => times(55_000),
    pester: (pest) => perSecond(pest, 1000 / 60, (index) => startDailyDeal(pest, index)),
  },
  "Two accounts start leagues of 63 rounds, over and over": {
    players: () => 2,
    pester: (pest, _times, { tokens }) =>
      pest.atOnce(2, async (index) => {
        const [token, body] = [nth(tokens, index % 2), { ...TERMS, format: "round-robin", rounds: 63 }];
        const id = /"id":"(\w+)"/.exec(await pest.send("/tournaments", { body, token }))?.[1];
        for (const each of id ? tokens : []) await pest.send(`/tournaments/${id}/join`, { body: {}, token: each });
        if (id) await pest.send(`/tournaments/${id}/start`, { body: {}, token });
      }),
  },
  "500 reviews wait": {
    stored(times) {
      const { actions } = new SelfPlay(chillon, ["normal", "normal"], 1).playOut(40);
      return Array(times(500)).fill({
        game: chillon,
        seats: 2,
        seed: 1,
        actions: [...actions, { seat: 0, action: [RESIGN] }],
      });
    },
    arrange: (store, times) =>
      store.write(async (db) => {
        for (const match of range(times(500)).map((index) => `m${index}`))
          await addReview(db, match).then(() => addJobs(db, LUCK_DUE.row(match, { match }, 0)));
      }),
  },
  "150 sign up at once": {
    pester: (pest, times) =>
      Promise.all(
        range(times(150)).map((from) =>
          pest.send("/players", { body: { name: `New ${from}`, password: "long enough" }, from }),
        ),
      ),
  },
  "Leaves seeks by days, ten at once": {
    pester: (pest) =>
      pest.atOnce(10, (index) =>
        pest.send("/seeks", {
          body: { game: "manor", seats: 4, name: "Flood", clock: { kind: "days", days: 1 + (index % 14) } },
        }),
      ),
  },
  "Files reports, ten at once": {
    stored: () => [{ game: chillon, seats: 2 }],
    pester: (pest) => pest.atOnce(10, () => pest.send("/reports", { body: { match: "m0", reason: "x".repeat(500) } })),
  },
  "`rebuild-ratings` with 20,000 matches": {
    players: () => 100,
    arrange: (store, times, players) =>
      store.write(async (db) => {
        const common = { game: "chillon", side: "", how: "played" as const, rating_before: 0, rating_after: 0 };
        for (const n of range(times(20_000))) {
          const pair = [n % 50, 50 + (n % 49)].map((at, seat) => ({
            seat,
            player_id: nth(players, at),
            rank: 1 + ((n + seat) % 2),
          }));
          const rows = pair.map((own) => ({ ...common, ...own, match_id: `old${n}`, n: n + 1, ended_at: n }));
          await db.insertInto("results").values(rows).execute();
        }
        await setSiteValue(db, RESULTS_COUNT, String(times(20_000)));
      }),
    pester: ({ signal }, _times, { folder }) =>
      promisify(execFile)(process.execPath, [MAIN, "rebuild-ratings"], { env: { DATA_DIR: folder }, signal }).catch(
        (error) => {
          if (!signal.aborted) throw error;
        },
      ),
  },
};
