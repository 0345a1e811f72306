// A mixed evening: all five games in mid-match, bots, signed-in players, chat, spectators, and people coming and going.
import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { randomAction } from "../../server/bots/levels.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { must, nth, range } from "../../shared/core/lists.ts";
import { seededRandom, type Random } from "../../shared/core/random.ts";
import { matchRows } from "../../test/kit/rows.ts";
import { collectOwnGarbage, keepPinging, LATENCY_TARGET_MS, LOAD_HEADINGS, loadCells, loadOf } from "../clients.ts";
import { metricOf, startPostern } from "../contenders/postern.ts";
import { shown } from "../figures.ts";
import { addPlayer } from "../players.ts";
import type { Recording } from "../recordings.ts";
import { atMost, progress, type Report } from "../report.ts";
import { withFolder } from "../server-process.ts";
import { MatchSocket, Refused, Visitor } from "../socket.ts";
import { inBatches } from "../table.ts";

export interface EveningSize {
  matches: number;
  warmUpMs: number;
  ms: number;
  /** How long a person takes over an action, on average. The other pauses are multiples of it. */
  thinkMs: number;
  /** Added to each of the disk's syncs. */
  syncMs?: number;
  targets?: { p99Ms: number; megabytes?: number };
}

/** A table has a line of chat, a new spectator in place of the last, and a reload, once in so many actions' time. */
const EVERY = { chat: 15, spectator: 30, reload: 60 };
const BOT_PACE_MS = 900;
/** Every change to a match, the bots' actions among them. */
const CHANGES_SAVED = "postern_commit_seconds_count";

interface Seating {
  game: string;
  match: string;
  seats: string[];
  /** A signed-in player's own token, or a guest's for this match. Bots have none. */
  people: ({ token: string; signedIn: boolean } | null)[];
}

/** Three in eight seats of the larger tables are bots', which is a third of all. Half of the people are signed in. */
async function storeTables(folder: string, games: Recording[][], count: number): Promise<Seating[]> {
  const [store, random] = [await openSqlite(folder), seededRandom("evening")];
  const seatings: Seating[] = [];
  for (const index of range(count)) {
    const { game, label, actions, ...recording } = random.pick(nth(games, index % games.length));
    const bots = recording.seats > 1 ? 1 + (index % 2) : 0;
    const seats = random.shuffle(range(recording.seats).map((seat) => (seat < bots ? "bot:normal" : "human")));
    const played = actions.slice(0, random.int(actions.length));
    const { rows, id, tokens } = matchRows({ game, seats, seed: label, actions: played, botPaceMs: BOT_PACE_MS });
    const people: Seating["people"] = tokens.map((token?: string) => (token ? { token, signedIn: false } : null));
    for (const holder of rows.holders.filter(() => random.int(2) === 0)) {
      const { id, token } = await store.write((db) => addPlayer(db, `Player ${index} ${holder.seat}`));
      holder.player_id = id;
      people[holder.seat] = { token, signedIn: true };
    }
    await store.insert(rows);
    seatings.push({ game: game.id, match: id, seats, people });
  }
  await store.close();
  return seatings;
}

interface Evening {
  url: string;
  thinkMs: number;
  over: AbortSignal;
  /** How long each action has taken to be acknowledged, from when it was due. */
  times: number[];
  counts: { chats: number; joins: number; matches: number };
}

/** The people at one table, who play at random, and set up another match when theirs ends. */
class Company {
  private readonly people: Map<number, Visitor>;
  /** By seat, with the spectator's at -1. */
  private readonly sockets = new Map<number, MatchSocket>();
  private hasActed = false;
  private wake = (): void => undefined;

  constructor(
    private readonly evening: Evening,
    private readonly seating: Seating,
    private readonly random: Random,
  ) {
    this.people = new Map(
      seating.people.flatMap((person, seat) => (person ? [[seat, new Visitor(evening.url, person.token)]] : [])),
    );
  }

  /** Before the timing, no history is fetched: that is background work, and thousands of tables would take minutes. */
  async arrive({ withHistory }: { withHistory: boolean }): Promise<void> {
    for (const seat of [...this.people.keys(), -1]) await this.join(seat, withHistory);
  }

  beat(): void {
    for (const socket of this.sockets.values()) socket.beat();
  }

  async play(): Promise<void> {
    const { over, thinkMs } = this.evening;
    over.addEventListener("abort", () => this.wake());
    while (!over.aborted) {
      const due = [...this.sockets.values()].find(({ prompt }) => prompt?.due);
      // The first pause is cut short at random, or all the tables would move in one wave.
      if (due) await this.act(due, thinkMs * ((this.hasActed ? 0.5 : 0) + this.random.int(1000) / 1000));
      else if (must(this.sockets.get(-1)).finished) await this.playAgain();
      else await new Promise<void>((woken) => (this.wake = woken));
    }
    for (const socket of this.sockets.values()) socket.close();
  }

  /** As a page does, it asks about the targets before it plays one. */
  private async act(socket: MatchSocket, pauseMs: number): Promise<void> {
    const [due, promptId] = [performance.now() + pauseMs, socket.prompt?.id];
    this.hasActed = true;
    const action = randomAction(socket.offers, this.random);
    await socket.ask({ type: "details", paths: [[], action.slice(0, -1)] });
    await sleep(Math.max(0, due - performance.now()), undefined, { signal: this.evening.over }).catch(() => undefined);
    if (this.evening.over.aborted) return;
    try {
      await socket.act(action, promptId);
      this.evening.times.push(performance.now() - due);
    } catch (error) {
      // Someone else may have acted meanwhile.
      if (!(error instanceof Refused) || !["stale_prompt", "not_offered", "conflict"].includes(error.reason.code))
        throw error;
    }
    const seat = this.random.pick([...this.people.keys()]);
    if (this.random.int(EVERY.chat) === 0) await this.chat(seat);
    if (this.random.int(EVERY.spectator) === 0) await this.join(-1);
    if (this.random.int(EVERY.reload) === 0) await this.join(seat);
  }

  private async chat(seat: number): Promise<void> {
    const line = { type: "chat", id: randomUUID(), channel: "table", text: "I did not see that coming." };
    await must(this.sockets.get(seat)).ask(line);
    this.evening.counts.chats++;
  }

  /** A page that opens also fetches the marks and the latest events. */
  private async join(seat: number, withHistory: boolean = true): Promise<void> {
    const { match } = this.seating;
    const visitor = this.people.get(seat) ?? new Visitor(this.evening.url);
    this.sockets.get(seat)?.close();
    this.sockets.delete(seat);
    const socket = await MatchSocket.open(visitor, match, () => this.wake());
    this.sockets.set(seat, socket);
    await socket.ask({ type: "marks" });
    if (withHistory) await visitor.call(`/matches/${match}/events?after=${Math.max(0, socket.seq - 500)}`);
    this.evening.counts.joins++;
  }

  private async playAgain(): Promise<void> {
    const { game, seats, people } = this.seating;
    const { id } = await new Visitor(this.evening.url).call("/matches", { game, seats, botPaceMs: BOT_PACE_MS });
    this.seating.match = id;
    for (const [seat, visitor] of this.people) {
      const { signedIn } = must(people[seat]);
      if (!signedIn) visitor.token = undefined;
      const { token } = await visitor.call(`/matches/${id}/seats/${seat}`, signedIn ? {} : { name: `Guest ${seat}` });
      if (!signedIn) visitor.token = token;
    }
    await this.arrive({ withHistory: true });
    this.evening.counts.matches++;
  }
}

export function evening(
  games: Recording[][],
  { matches, warmUpMs, ms, thinkMs, syncMs, targets }: EveningSize,
): Promise<Report> {
  return withFolder(async (folder) => {
    progress(`Storing ${matches} matches`);
    const seatings = await storeTables(folder, games, matches);
    const [server, end] = [
      await startPostern(folder, syncMs ? { SYNC_MS: String(syncMs) } : {}),
      new AbortController(),
    ];
    setMaxListeners(0, end.signal);
    const counts = { chats: 0, joins: 0, matches: 0 };
    const state: Evening = { url: server.url, thinkMs, over: end.signal, times: [], counts };
    const companies = seatings.map((seating, index) => new Company(state, seating, seededRandom(`table ${index}`)));
    const stopPinging = keepPinging(companies);
    try {
      progress("Joining");
      await inBatches(companies, (company) => company.arrive({ withHistory: false }));
      // A swamped server drops sockets. Such a table stops playing, which flatters the times, so it is a miss of its own.
      const failures: unknown[] = [];
      const playing = Promise.all(companies.map((company) => company.play().catch((error) => failures.push(error))));
      progress("Playing");
      await sleep(warmUpMs).then(collectOwnGarbage);
      const before = await metricOf(server, CHANGES_SAVED);
      const load = await loadOf(server, async () => {
        Object.assign(state, { times: [], counts: { chats: 0, joins: 0, matches: 0 } });
        await sleep(ms);
        return state.times;
      });
      const saved = (await metricOf(server, CHANGES_SAVED)) - before;
      const perAction = [load.mainCpu, load.mainBusy, load.serverCpu].map((share) => (1000 * ms * share) / saved);
      const happened = { actions: state.times.length, ...state.counts, stopped: failures.length };
      if (process.env.HEAPS) await server.read({ collect: true });
      end.abort();
      await playing;
      if (failures.length > 0) progress(`The first table to stop: ${String(failures[0])}`);
      return {
        figures: { ...load, ...happened, saved },
        tables: [
          [
            ["Matches", "People's actions", "Chat", "Joins", "New matches", "Tables stopped", ...LOAD_HEADINGS],
            [...[matches, ...Object.values(happened)].map(shown), ...loadCells(load)],
          ],
          [
            ["Saved changes", "Main thread's CPU for each, µs", "That thread busy, µs", "Process's CPU, µs"],
            [saved, ...perAction].map(shown),
          ],
        ],
        targets: [
          atMost(
            `${shown(matches)} mixed matches at ${shown(thinkMs / 1000)} s a move: p99, ms`,
            load.p99Ms,
            targets?.p99Ms ?? LATENCY_TARGET_MS,
          ),
          ...(targets?.megabytes ? [atMost("The same: peak RSS, MB", load.peakRssMegabytes, targets.megabytes)] : []),
          atMost("The same: tables stopped by an error", happened.stopped, 0),
        ],
      };
    } finally {
      end.abort();
      stopPinging();
      await server.stop();
    }
  });
}
