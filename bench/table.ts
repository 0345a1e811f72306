import { deepStrictEqual } from "node:assert";
import type { Input } from "../server/engine/run.ts";
import { must, nth, range } from "../shared/core/lists.ts";
import type { Viewer } from "../shared/core/play.ts";
import { positionIn, replay, type Position, type Question, type Recording } from "./recordings.ts";
import { withFolder, type ServerProcess } from "./server-process.ts";

const SILENCE_MS = 60_000;
const JOINS_AT_ONCE = 25;

/** One viewer's connection to a server. */
export interface Guest {
  viewer: Viewer;
  /** Resolves when the sender knows that the action is accepted. */
  send(input: Input): Promise<unknown>;
  /** Asks what a page asked. The peers have no such requests. */
  ask?(request: Question[1]): Promise<unknown>;
  /** Throws unless the client holds this position, reached by these actions. */
  check(position: Position, played: Input[]): void;
  /** Called once a second, it pings as a page does. */
  beat?(): void;
  close(): void;
}

/** Connects a viewer. `heard` is to be called once for each later action whose result reaches it. */
export type Door = (viewer: Viewer, heard: () => void) => Promise<Guest>;

/** A running server, with a door to each of the matches that it was asked for. */
export interface Host {
  server: ServerProcess;
  doors: Door[];
}

/** A match to set up, with its first `from` actions already played. */
export interface Order {
  recording: Recording;
  from?: number;
}

export interface Contender<Started = Host> {
  name: string;
  /** Starts the server, with `folder` for its store. */
  start(folder: string, orders: Order[]): Promise<Started>;
}

/** In milliseconds from sending an action. */
export interface Timing {
  acknowledged: number;
  /** Until the last client has it. */
  everyone: number;
}

/** Lends a job a new process with a new store. */
export function withHost<Started extends Pick<Host, "server">, T>(
  contender: Contender<Started>,
  orders: Order[],
  job: (host: Started) => Promise<T>,
): Promise<T> {
  return withFolder(async (folder) => {
    const host = await contender.start(folder, orders);
    try {
      return await job(host);
    } finally {
      await host.server.stop();
    }
  });
}

export function expectPosition(held: Position, replayed: Position): void {
  deepStrictEqual(held, replayed, "A client's state differs from the replay");
}

/** Maps in batches, which keeps a server's backlog of connections short. */
export async function inBatches<T, R>(items: T[], job: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let from = 0; from < items.length; from += JOINS_AT_ONCE)
    results.push(...(await Promise.all(items.slice(from, from + JOINS_AT_ONCE).map(job))));
  return results;
}

/** A recording being played through a server by a client for each viewer. */
export class Table {
  guests: Guest[] = [];
  /** Settles when the pages have had their answers, and the next action can be played. */
  ready: Promise<void> = Promise.resolve();
  private unaware = 0;
  private allKnow = (): void => undefined;

  private constructor(
    private readonly recording: Recording,
    private played: number,
  ) {}

  static async open(door: Door, { recording, from = 0 }: Order): Promise<Table> {
    const table = new Table(recording, from);
    table.guests = await inBatches(range(recording.seats), (viewer) =>
      door(viewer, () => --table.unaware === 0 && table.allKnow()),
    );
    await table.askAsPages();
    return table;
  }

  get left(): number {
    return this.recording.actions.length - this.played;
  }

  /** Plays the next action. Every action of Chillon is seen by everyone. */
  async step(): Promise<Timing> {
    await this.ready;
    const input = nth(this.recording.actions, this.played++);
    this.unaware = this.guests.length;
    let silence: NodeJS.Timeout | undefined;
    const known = new Promise<void>((resolve, reject) => {
      this.allKnow = resolve;
      silence = setTimeout(() => reject(new Error(`Not all clients heard of action ${this.played}`)), SILENCE_MS);
    });
    const sent = performance.now();
    const since = (): number => performance.now() - sent;
    const answer = nth(this.guests, must(input.seat)).send(input);
    const [acknowledged, everyone] = await Promise.all([answer.then(since), known.then(since)]);
    clearTimeout(silence);
    this.ready = this.askAsPages();
    return { acknowledged, everyone };
  }

  async play(actions: number = Infinity): Promise<Timing[]> {
    const timings: Timing[] = [];
    while (this.left > 0 && timings.length < actions) timings.push(await this.step());
    await this.ready;
    return timings;
  }

  /** Compares every client with a replay, and hangs up. */
  finish(): void {
    const run = replay(this.recording, this.played);
    const played = this.recording.actions.slice(0, this.played);
    for (const guest of this.guests) {
      guest.check(positionIn(run, guest.viewer), played);
      guest.close();
    }
  }

  private async askAsPages(): Promise<void> {
    for (const [seat, request] of this.recording.questions?.[this.played] ?? [])
      await nth(this.guests, seat).ask?.(request);
  }
}

export function openTables({ doors }: Host, orders: Order[], first: number = 0, count?: number): Promise<Table[]> {
  const indexes = range(count ?? orders.length).map((index) => first + index);
  return inBatches(indexes, (index) => Table.open(nth(doors, index), nth(orders, index)));
}
