import type { Logger } from "pino";
import type { Viewer } from "../../../shared/core/play.ts";
import type { AiredNews } from "../../../shared/protocol/broadcast.ts";
import type { Sketch } from "../../../shared/protocol/planning.ts";
import type { Pointed, Result } from "../../../shared/protocol/protocol.ts";
import type { Report } from "../../engine/effects.ts";
import { report, Unavailable } from "../../platform/errors.ts";
import { Fenced, type Commit } from "../../store/commits.ts";
import { advance } from "../model/advance.ts";
import { outageFor } from "../model/clocks.ts";
import type { Match } from "../model/match.ts";
import type { Holder } from "../model/people.ts";
import { jobsAfter } from "../stored/jobs.ts";
import type { StoredMatch } from "../stored/reader.ts";
import {
  differences,
  endingAfter,
  ENTRIES_PER_SNAPSHOT,
  entryRow,
  holderRow,
  snapshotRow,
  summaryOf,
  type Ending,
  type Summary,
} from "../stored/rows.ts";
import { topicsAfter } from "../stored/topics.ts";
import { messagesIn, showEvent } from "../views/events.ts";
import { Attendance } from "./attendance.ts";
import { Bots } from "./bots.ts";
import { Deadlines } from "./deadlines.ts";
import { DelayedView } from "./delayed-view.ts";
import type { LiveParts, MatchQueue, Proposal } from "./parts.ts";

/** This copy of the match is no longer the live one. The caller should look the match up again. */
export class Moved extends Unavailable {
  constructor() {
    super("The match is moving between servers. Try again.");
  }
}

export interface Subscriber {
  /** After each commit, with its events. With none, only names or attendance have changed. */
  changed?(reports: Report[]): void;
  pointed?(pointed: Pointed): void;
  marked?(sketch: Sketch, viewers: Viewer[]): void;
  aired?(news: AiredNews): void;
  closed?(): void;
}

/** A match in memory, with its bots and deadlines. Its changes go through one queue, and are saved before they show. */
export class LiveMatch implements MatchQueue {
  readonly attendance: Attendance;
  readonly bots: Bots;
  /** Null unless the match is a broadcast. */
  readonly delayed: DelayedView | null;
  readonly log: Logger;
  private current: Match;
  private people: readonly Holder[];
  private ending: Ending;
  private summary: Summary;
  /** How many of the known outages it has been held for. */
  private outagesHeeded = 0;
  private readonly deadlines: Deadlines;
  private readonly subscribers = new Set<Subscriber>();
  private queue: Promise<unknown> = Promise.resolve();
  private wasUsed = true;
  private isClosed = false;

  constructor(
    private readonly parts: LiveParts,
    stored: StoredMatch,
    /** The keys of its changes so far. */
    private readonly done: Set<string>,
    private readonly onClose: () => void = () => undefined,
  ) {
    const { match, holders, finishedAt, result } = stored;
    this.current = match;
    this.people = holders;
    this.ending = { finishedAt, result };
    this.summary = summaryOf(match, this.ending);
    this.log = parts.log.child({ match: this.id });
    this.attendance = new Attendance(parts, stored);
    this.deadlines = new Deadlines(this, this.attendance, parts);
    this.bots = new Bots(this, parts);
    const { broadcast } = match.header;
    const air = (news: AiredNews): void => this.announce((subscriber) => subscriber.aired?.(news));
    this.delayed = broadcast ? new DelayedView(this, 1000 * broadcast.delaySeconds, parts, air) : null;
  }

  get id(): string {
    return this.current.header.id;
  }

  /** Always what the store holds. */
  get match(): Match {
    return this.current;
  }

  get holders(): readonly Holder[] {
    return this.people;
  }

  get finishedAt(): number | null {
    return this.ending.finishedAt;
  }

  get result(): Result | null {
    return this.ending.result;
  }

  get closed(): boolean {
    return this.isClosed;
  }

  /** Starts a job once the changes asked for before it are done. Later ones do not wait for it to end. */
  read<T>(job: () => T | Promise<T>): Promise<T> {
    this.wasUsed = true;
    return this.queue.then(() => {
      if (this.isClosed) throw new Moved();
      return job();
    });
  }

  /** Like `read`, but holds the queue until the job has ended. Only such a job may `commit`. */
  change<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.read(job);
    this.queue = result.catch(() => undefined);
    return result;
  }

  hasDone(once: string): boolean {
    return this.done.has(once);
  }

  /** Applies, saves and then tells. If it rejects, nothing has changed in this copy. */
  async commit(proposal: Proposal): Promise<void> {
    await this.heedOutages();
    await this.apply(proposal);
  }

  /** Within a change: holds the clocks for the outages that there have been since the last one. */
  async heedOutages(): Promise<void> {
    const { outages } = this.parts;
    await outages.catchUp();
    const { known } = outages;
    const change = known.length > this.outagesHeeded && outageFor(this.current, known.slice(this.outagesHeeded));
    if (change) await this.apply({ change });
    this.outagesHeeded = known.length;
  }

  private async apply({ change, once, holder, message }: Proposal): Promise<void> {
    const { id, current: before } = this;
    const step = advance(before, change, this.parts.clock.now());
    const { n, status } = step.match.state;
    const holders = holder ? [...this.people, { ...holder, n }] : this.people;
    const said = message ? [{ ...message, match_id: id, n }] : [];
    const events = step.reports.map(({ event }) => event);
    const messages = message ? said : await this.parts.store.messages(id, messagesIn(events));
    const ending = endingAfter(step, this.ending);
    const summary = summaryOf(step.match, ending);
    const progress = differences(summary.progress, this.summary.progress);
    const seatChanges = summary.seats.map((row, seat) => differences(row, this.summary.seats[seat]));

    await this.save({
      id,
      progress,
      rows: {
        log: [entryRow(step, once ?? null)],
        seats: summary.seats.filter((_, seat) => seatChanges[seat]),
        holders: holder && [holderRow(id, { ...holder, n })],
        chat: said.map(({ player, ...row }) => (player ? { ...row, name: null } : row)),
        snapshots: n % ENTRIES_PER_SNAPSHOT === 0 || status !== before.state.status ? [snapshotRow(step.match)] : [],
        outbox: jobsAfter(before.state, step, holders),
        topics: topicsAfter(before.header, holders, { progress, seats: seatChanges.filter((each) => !!each) }),
      },
    });

    this.current = step.match;
    this.people = holders;
    this.ending = ending;
    this.summary = summary;
    if (once) this.done.add(once);
    const reports = step.reports.map((each) => ({ ...each, event: showEvent(each.event, holders, messages) }));
    this.announce((subscriber) => subscriber.changed?.(reports));
    this.deadlines.reset();
    this.delayed?.reset();
    this.bots.hear(reports);
  }

  /** For when a holder's name or player has changed in the store. */
  renewHolders(read: (id: string) => Promise<Holder[]>): Promise<void> {
    return this.change(async () => {
      this.people = await read(this.id);
      this.announce((subscriber) => subscriber.changed?.([]));
    });
  }

  /** A match with a subscriber stays in memory. Returns how to unsubscribe. */
  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => {
      // A long poll that has just stopped waiting is about to read the match.
      this.wasUsed = true;
      this.subscribers.delete(subscriber);
    };
  }

  announce(tell: (subscriber: Subscriber) => void): void {
    for (const subscriber of [...this.subscribers]) {
      try {
        tell(subscriber);
      } catch (error) {
        this.log.error({ err: error }, "could not pass on a change");
      }
    }
  }

  /** Closes the match if nobody has needed it since this was last called. */
  closeIfUnused(): void {
    const isNeeded = (): boolean => this.wasUsed || this.subscribers.size > 0 || this.bots.thinking;
    if (isNeeded()) this.wasUsed = false;
    else
      void this.saveAttendance()
        .then(() => this.queue)
        .then(() => isNeeded() || this.close());
  }

  /** If it fails, absences are counted from an outage's end, so nobody is the worse for it. */
  async saveAttendance(): Promise<void> {
    if (this.finishedAt !== null) return;
    await this.attendance
      .save((seen) => this.parts.store.note(this.id, { seen }))
      .catch((error: unknown) => report(this.log, error, "could not save who was there"));
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.deadlines.reset();
    this.delayed?.reset();
    this.bots.stop();
    this.announce((subscriber) => subscriber.closed?.());
    this.subscribers.clear();
    this.onClose();
  }

  private async save(commit: Commit): Promise<void> {
    const stopTimer = this.parts.metrics.commitSeconds.startTimer();
    try {
      await this.parts.store.append(commit);
      stopTimer();
    } catch (error) {
      if (!(error instanceof Fenced)) throw error;
      this.log.warn("another writer got there first, so this copy is dropped");
      this.close();
      throw new Moved();
    }
  }
}
