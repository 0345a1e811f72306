import { setTimeout as sleep } from "node:timers/promises";
import { afterMatch, newRating } from "../../server/club/ratings/rate.ts";
import { pairRound, type Round } from "../../server/club/tournaments/rounds.ts";
import { storm } from "../../server/games/storm/index.ts";
import { RESIGN } from "../../server/engine/run.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { writeRows } from "../../server/store/writing.ts";
import { median, must, nth, range, ranked } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { matchRows } from "../../test/kit/rows.ts";
import { startPostern } from "../contenders/postern.ts";
import { shown } from "../figures.ts";
import { addPlayer } from "../players.ts";
import { atMost, type Report } from "../report.ts";
import { withFolder } from "../server-process.ts";
import { inBatches } from "../table.ts";

export interface ClubSize {
  entrants: number;
  seekers: number;
  /** The larger store has a hundred times as many. */
  stored: number;
  simulations: number;
}

const RATED_PLAYERS = 40;
const SWISS_ROUNDS = 6;

/** The matches until ratings rank players as their strengths do, by Spearman's correlation. Only a table's winner stands out. */
function matchesToRank(seats: number, seed: number): number {
  const random = seededRandom(`ratings ${seed}`);
  // Strengths are even steps over 800 Elo points, and a player wins in proportion to 10^(strength / 400).
  const weights = range(RATED_PLAYERS).map((player) => 10 ** ((2 * player) / (RATED_PLAYERS - 1)));
  const ratings = weights.map(newRating);
  for (let matches = 1; ; matches++) {
    const table = random.shuffle(range(RATED_PLAYERS)).slice(0, seats);
    let lot = (random.int(1e6) / 1e6) * table.reduce((sum, player) => sum + nth(weights, player), 0);
    const winner = table.find((player) => (lot -= nth(weights, player)) < 0);
    const after = afterMatch(
      table.map((player) => nth(ratings, player)),
      table.map((player) => (player === winner ? 1 : 2)),
    );
    for (const [seat, player] of table.entries()) ratings[player] = nth(after, seat);
    const squares = ranked(range(RATED_PLAYERS), (player) => -nth(ratings, player).mu).reduce(
      (sum, player, place) => sum + (player - place) ** 2,
      0,
    );
    if (matches > RATED_PLAYERS && 1 - (6 * squares) / (RATED_PLAYERS * (RATED_PLAYERS ** 2 - 1)) >= 0.9)
      return matches;
  }
}

/** The slowest round of a Swiss, and the longest that it goes without letting other work in. */
async function pairing(entrants: number): Promise<{ roundMs: number; sliceMs: number }> {
  const [random, rounds] = [seededRandom("pairing"), [] as Round[]];
  const standing = range(entrants).map((index) => ({ player: String(index), points: 0 }));
  let [roundMs, sliceMs] = [0, 0];
  while (rounds.length < SWISS_ROUNDS) {
    const began = performance.now();
    let breathed = began;
    const breathe = async (): Promise<void> =>
      void ([sliceMs, breathed] = [Math.max(sliceMs, performance.now() - breathed), performance.now()]);
    const round = await pairRound(
      ranked(standing, ({ points }) => points),
      4,
      rounds,
      random,
      breathe,
    );
    await breathe();
    roundMs = Math.max(roundMs, performance.now() - began);
    rounds.push(round);
    for (const table of round.tables) nth(standing, Number(random.pick(table))).points++;
  }
  return { roundMs, sliceMs };
}

/** Throws unless every seeker gets a seat of their own, and there is no other match. */
function seatSeekers(count: number): Promise<number> {
  return withFolder(async (folder) => {
    const server = await startPostern(folder);
    const call = async (index: number, path: string, body?: object) => {
      const headers = { "X-Forwarded-For": `127.1.${index >> 8}.${index & 255}` };
      return (
        await fetch(`${server.url}/api${path}`, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) })
      ).json();
    };
    try {
      const began = performance.now();
      const places = await Promise.all(
        range(count).map(async (index) => {
          const { id } = await call(index, "/seeks", { game: "chillon", seats: 4, name: `Seeker ${index}` });
          for (;;) {
            const { match, seat } = await call(index, `/seeks/${id}?wait=20`);
            if (match === undefined) throw new Error("A seek was lost");
            if (match) return { match, seat, index };
          }
        }),
      );
      const seconds = (performance.now() - began) / 1000;
      const listed = new Map<string, { name: string }[]>();
      for (let next = ""; next !== null;) {
        const page = await call(0, `/matches${next && `?next=${next}`}`);
        for (const { id, seats } of page.matches) listed.set(id, seats);
        ({ next } = page);
      }
      if (
        listed.size !== count / 4 ||
        places.some(({ match, seat, index }) => listed.get(match)?.[seat]?.name !== `Seeker ${index}`)
      )
        throw new Error("A seeker was not seated exactly once");
      return seconds;
    } finally {
      await server.stop();
    }
  });
}

/** The server's CPU for `GET /api/me`, when every stored match is the player's own. */
function ownMatchesMicros(stored: number): Promise<number> {
  return withFolder(async (folder) => {
    const store = await openSqlite(folder);
    const { rows } = matchRows({ game: storm, seats: 1, actions: [{ seat: 0, action: [RESIGN] }] });
    const secret = await store.write(async (db) => {
      const { id: player_id, token } = await addPlayer(db, "Ada");
      const copies = range(stored).map((index) => ({
        matches: must(rows.matches).map((row) => ({ ...row, id: `m${index}` })),
        seats: must(rows.seats).map((row) => ({ ...row, match_id: `m${index}` })),
        holders: rows.holders.map((row) => ({ ...row, match_id: `m${index}`, player_id, ended_at: index })),
      }));
      await writeRows(db, ...copies);
      return token;
    });
    await store.close();
    const server = await startPostern(folder, { RATE_LIMIT: "off" });
    const requests = range(Math.min(400, stored));
    const ask = () =>
      inBatches(requests, async () =>
        (await fetch(`${server.url}/api/me`, { headers: { Authorization: `Bearer ${secret}` } })).json(),
      );
    try {
      if (nth(await ask(), 0).matches.length === 0) throw new Error("The player has no matches");
      await sleep(100);
      const before = await server.read();
      await ask();
      return ((await server.read()).cpuMicros - before.cpuMicros) / requests.length;
    } finally {
      await server.stop();
    }
  });
}

export async function club({ entrants, seekers, stored, simulations }: ClubSize): Promise<Report> {
  const toRank = (seats: number): number => must(median(range(simulations).map((seed) => matchesToRank(seats, seed))));
  const { roundMs, sliceMs } = await pairing(entrants);
  const [few, many] = [await ownMatchesMicros(stored), await ownMatchesMicros(100 * stored)];
  const figures = {
    [`Slowest round of ${entrants} entrants, ms`]: roundMs,
    "Its longest slice, ms": sliceMs,
    [`Until ${shown(seekers)} seekers are each seated once, s`]: await seatSeekers(seekers),
    [`GET /api/me with ${shown(stored)} matches, CPU µs`]: few,
    [`GET /api/me with ${shown(100 * stored)} matches, CPU µs`]: many,
    "Two-seat matches to rank 40 players": toRank(2),
    "Four-seat matches to rank 40 players": toRank(4),
  };
  return {
    figures,
    tables: [[["The club", "Measured"], ...Object.entries(figures).map(([name, value]) => [name, shown(value)])]],
    targets: [
      atMost(`Pairing ${entrants} entrants, ms`, roundMs, 1000),
      atMost("GET /api/me with 100 times the matches, over before", many / few, 1.2),
    ],
  };
}
