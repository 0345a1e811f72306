import { once, setMaxListeners } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { RESIGN } from "../../server/engine/run.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { median, must, nth, range } from "../../shared/core/lists.ts";
import { matchRows } from "../../test/kit/rows.ts";
import { doorTo, startPostern, storeMatches } from "../contenders/postern.ts";
import { drawnOut, type Recording } from "../recordings.ts";
import { withFolder, type ServerProcess } from "../server-process.ts";
import { Table } from "../table.ts";
import { widenOffers } from "../widest-offers.ts";

export interface BystanderSize {
  /** How long the bystander is timed, when idle and again under each nuisance. */
  ms: number;
  /** Multiplies every nuisance's counts. */
  scale: number;
  /** Part of a name, to try only some nuisances. */
  only?: string;
}

export interface Disturbance {
  idleMs: number;
  medianMs: number;
  slowestHealthMs: number;
  peakRssMegabytes: number;
}

const PAUSE_MS = 20;
const EMOJI = "👨‍👩‍👧‍👦".repeat(500);

interface Sending {
  body?: object;
  token?: string;
  reads?: boolean;
  signal?: AbortSignal;
}

/** One client, who goes on until the signal is aborted. */
class Pest {
  constructor(
    private readonly url: string,
    private readonly signal: AbortSignal,
  ) {}

  /** Throws the answer away unparsed, so that this process stays free to time the bystander. */
  async send(path: string, { body, token, reads = true, signal = this.signal }: Sending = {}) {
    const headers = { "X-Forwarded-For": "192.0.2.1", ...(token && { Authorization: `Bearer ${token}` }) };
    const sent = request(`${this.url}/api/matches${path}`, { method: body ? "POST" : "GET", headers, signal });
    sent.on("error", () => undefined).end(body && JSON.stringify(body));
    const [response] = await once(sent, "response").catch(() => []);
    if (reads && response) await once(response.resume(), "close").catch(() => undefined);
  }

  atOnce(count: number, job: (index: number) => Promise<unknown>): Promise<unknown> {
    return Promise.all(
      range(count).map(async (lane) => {
        for (let index = lane; !this.signal.aborted; index += count) await job(index);
      }),
    );
  }
}

interface Nuisance {
  /** Matches to store beforehand. Their ids are "m0", "m1" and so on. */
  stored?(times: (count: number) => number): object[];
  /** Without it, the stored matches are the nuisance, from the moment that the server starts. */
  pester?(pest: Pest, times: (count: number) => number): Promise<unknown>;
}

const chatty = (chat: string[]): object => ({ game: chillon, seats: 2, chat });
const widest = { game: colditz, seats: 6, arrange: widenOffers };
const botMatch = { game: colditz, seats: Array(4).fill("bot:normal"), botPaceMs: 0 };

/** So many actions of Colditz, and then resignations until it is over. */
function givenUp(seed: number, actions: number): object[] {
  const play = new SelfPlay(colditz, Array(4).fill("normal"), seed).playOut(actions);
  for (const seat of play.run.seats) if (!play.run.outcome) play.perform({ seat, action: [RESIGN] });
  return play.actions;
}

const NUISANCES: Record<string, Nuisance> = {
  "Sends 8,000 letters as chat, ten at once": {
    pester: (pest) => pest.atOnce(10, () => pest.send("/none/chat", { body: { text: "é".repeat(8000) } })),
  },
  "Pages through 8,000 entries, ten at once": {
    stored: (times) => [chatty(range(times(8000)).map(String))],
    pester: (pest, times) =>
      pest.atOnce(10, (index) => pest.send(`/m0/events?only=chat&after=${(500 * index) % times(8000)}`)),
  },
  "Asks for 30 replays of 800 random moves, and hangs up": {
    stored: (times) => [
      {
        game: chillon,
        seats: 4,
        seed: 1,
        actions: new SelfPlay(chillon, Array(4).fill("random"), 1).playOut(times(800)).actions,
      },
    ],
    pester: (pest) =>
      pest.atOnce(30, () => Promise.all([pest.send("/m0/replay", { signal: AbortSignal.timeout(1000) }), sleep(1000)])),
  },
  "Makes 100 matches of bots with no pause": {
    async pester(pest, times) {
      for (let made = 0; made < times(100); made++) await pest.send("", { body: { ...botMatch, game: colditz.id } });
    },
  },
  "Asks for 40 large pages and never reads them": {
    stored: (times) => [chatty(Array(times(500)).fill(EMOJI))],
    pester: (pest) => Promise.all(range(40).map(() => pest.send("/m0/events", { reads: false }))),
  },
  "Chats as a spectator in ten matches": {
    stored: () => range(10).map(() => chatty([])),
    pester: (pest) =>
      pest.atOnce(10, (index) =>
        pest.send(`/m${index % 10}/chat`, { body: { text: EMOJI, channel: "gallery", name: `Fan ${index}` } }),
      ),
  },
  "Asks for snapshots of Colditz, 50 at once": {
    stored: () => [{ game: colditz, seats: 6 }],
    pester: (pest) => pest.atOnce(50, () => pest.send("/m0")),
  },
  "Asks for the details of 450 Colditz moves, 50 at once": {
    stored: () => [widest],
    pester(pest) {
      const token = nth(matchRows({ ...widest, id: "m0" }).tokens, 0);
      const body = { paths: ["g1", "g2", "g3", "g4"].map((guard) => ["move", guard]) };
      return pest.atOnce(50, () => pest.send("/m0/details", { body, token }));
    },
  },
  "Asks for the reviews of ten matches at once": {
    stored: (times) => range(10).map((seed) => ({ game: colditz, seats: 4, seed, actions: givenUp(seed, times(200)) })),
    pester: (pest) => pest.atOnce(10, (index) => Promise.all([pest.send(`/m${index % 10}/review`), sleep(1000)])),
  },
  "(A restart with 500 matches of bots due)": { stored: (times) => Array(times(500)).fill(botMatch) },
};

async function slowestHealth({ url }: ServerProcess, signal: AbortSignal): Promise<number> {
  let slowest = 0;
  do {
    const asked = performance.now();
    await (await fetch(`${url}/healthz`)).text();
    slowest = Math.max(slowest, performance.now() - asked);
    await sleep(50);
  } while (!signal.aborted);
  return slowest;
}

async function medianAcknowledgement(table: Table, ms: number): Promise<number> {
  const times: number[] = [];
  for (const until = performance.now() + ms; table.left > 0 && performance.now() < until; await sleep(PAUSE_MS))
    times.push((await table.step()).acknowledged);
  return must(median(times));
}

/** Times a bystander's actions on a new server. Without a nuisance, that is the idle time. */
function measure(
  recording: Recording,
  nuisance: Nuisance,
  { ms, scale }: BystanderSize,
): Promise<Omit<Disturbance, "idleMs">> {
  const times = (count: number): number => Math.ceil(count * scale);
  return withFolder(async (folder) => {
    const matches = await storeMatches(folder, [{ recording }]);
    const store = await openSqlite(folder);
    for (const [index, match] of (nuisance.stored?.(times) ?? []).entries())
      await store.insert(matchRows({ ...match, id: `m${index}` }).rows);
    await store.close();
    const server = await startPostern(folder);
    const stop = new AbortController();
    setMaxListeners(0, stop.signal);
    try {
      const health = slowestHealth(server, stop.signal);
      const table = await Table.open(doorTo(server, nth(matches, 0)), { recording });
      const pestering = nuisance.pester?.(new Pest(server.url, stop.signal), times);
      const medianMs = await medianAcknowledgement(table, ms);
      stop.abort();
      const slowestHealthMs = await health;
      const { peakRssBytes } = await server.read();
      await pestering;
      table.finish();
      return { medianMs, slowestHealthMs, peakRssMegabytes: peakRssBytes / 1e6 };
    } finally {
      stop.abort();
      await server.stop();
    }
  });
}

/** What each way of making others wait costs a player in another match. */
export async function bystander(short: Recording, size: BystanderSize): Promise<Record<string, Disturbance>> {
  const recording = drawnOut(short, short.actions.length, 4);
  const { medianMs: idleMs, ...idle } = await measure(recording, {}, size);
  const figures: Record<string, Disturbance> = { Nothing: { idleMs, medianMs: idleMs, ...idle } };
  for (const [name, nuisance] of Object.entries(NUISANCES).filter(([each]) => each.includes(size.only ?? "")))
    figures[name] = { idleMs, ...(await measure(recording, nuisance, size)) };
  return figures;
}
