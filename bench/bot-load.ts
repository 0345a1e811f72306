// How fast a human's action is acknowledged beside matches of hard bots: tsx bench/bot-load.ts [SECONDS] [MATCHES] [PACE]
// It starts the built server on loopback with a store of its own, so `npm run build` comes first.
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { randomAction } from "../server/bots/levels.ts";
import { Postern, seededRandom } from "../shared/client.ts";
import { range } from "../shared/core/lists.ts";
import { startPostern } from "./contenders/postern.ts";
import { percentile } from "./figures.ts";
import { withFolder } from "./server-process.ts";

const [seconds = 60, tables = 8, botPaceMs = 900] = process.argv.slice(2).map(Number);
/** Storm is left out, since `hard` does not search there. */
const GAMES = ["chillon", "colditz", "manor", "haldo"];
const HUMAN_PAUSE_MS = 40;
const WARM_UP_MS = 3000;

/** Keeps one match of four hard bots going until the time is up, and returns how many events they made. */
async function keepBotsPlaying(server: Postern, game: string, until: number): Promise<number> {
  let events = 0;
  while (Date.now() < until) {
    const match = server.match((await server.create({ game, seats: Array(4).fill("bot:hard"), botPaceMs })).id);
    let snapshot = await match.snapshot();
    for (; !snapshot.outcome && Date.now() < until; snapshot = await match.snapshot()) await sleep(1000);
    events += snapshot.seq;
  }
  return events;
}

/** Two people play Chillon at random. Each time runs from sending an action until its answer has been read. */
async function timeHumans(server: Postern, from: number, until: number): Promise<number[]> {
  const random = seededRandom("humans");
  const times: number[] = [];
  while (Date.now() < until) {
    const { id } = await server.create({ game: "chillon", seats: ["human", "human"] });
    const seats = [await server.sit(id, 0, "Ada"), await server.sit(id, 1, "Ben")];
    for (let { due } = await seats[0].snapshot(); due.length > 0 && Date.now() < until; await sleep(HUMAN_PAUSE_MS)) {
      const player = seats[due[0]];
      const { prompt } = await player.snapshot();
      const action = randomAction(prompt.offers, random);
      const sent = performance.now();
      ({ due } = await player.act(prompt.id, action));
      if (Date.now() > from) times.push(performance.now() - sent);
    }
  }
  return times;
}

await withFolder(async (folder) => {
  const child = await startPostern(folder, { RATE_LIMIT: "off", BOT_THREADS: process.env.BOT_THREADS });
  try {
    const server = new Postern(child.url, { retries: 0 });
    const from = Date.now() + WARM_UP_MS;
    const until = from + 1000 * seconds;
    const [times, ...botEvents] = await Promise.all([
      timeHumans(server, from, until),
      ...range(tables).map((index) => keepBotsPlaying(server, GAMES[index % GAMES.length], until)),
    ]);
    const [p50, p99, max] = [50, 99, 100].map((percent) => Number(percentile(times, percent).toFixed(1)));
    const machineLoad = Number(loadavg()[0].toFixed(1));
    console.log(JSON.stringify({ actions: times.length, p50, p99, max, botEvents, machineLoad }));
  } finally {
    await child.stop();
  }
});
