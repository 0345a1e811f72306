import { must, nth } from "../../../shared/core/lists.ts";
import type { Seat, Viewer } from "../../../shared/core/play.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { heardBy, type Report } from "../../engine/effects.ts";
import { Run, TIME_UP } from "../../engine/run.ts";
import { diceKey, Match } from "./match.ts";
import {
  emptySeat,
  inputOf,
  isEmpty,
  type Change,
  type MatchState,
  type SeatState,
  type StoredEvent,
} from "./state.ts";

type Of<Type extends Change["type"]> = Change & { type: Type };

/** A change that has been applied: the match after it, and its events. */
export interface Step {
  change: Change;
  time: number;
  match: Match;
  reports: Report[];
}

/** Applies a change that the caller has checked, the same way in play and when the log is read. */
export function advance(match: Match, change: Change, time: number): Step {
  const next = new NextMatch(match);
  next.apply(change);
  return { change, time, match: next.finish(time), reports: next.reports };
}

/** A match part of the way through a change. */
class NextMatch {
  readonly reports: Report[] = [];
  private state: MatchState;
  private run: Run | null;

  constructor(private readonly before: Match) {
    this.state = { ...before.state, n: before.state.n + 1 };
    this.run = before.run;
  }

  apply(change: Change): void {
    this.applyToTable(change);
    const input = inputOf(change);
    if (input) this.reports.push(...must(this.run).perform(input));
    if (change.type === "input") this.afterInput(change);
  }

  finish(time: number): Match {
    this.startWhenFull(time);
    this.endWhenOver();
    const { heard, seats } = this.state;
    const count = (viewer: Viewer): number => this.reports.filter((report) => heardBy(report, viewer)).length;
    this.set({
      heard: heard.map((before, index) => before + count(index < seats.length ? index : null)),
      waits: this.waits(time),
      checkpoint: this.run?.checkpoint ?? null,
    });
    return new Match(this.before.header, this.before.game, this.state, this.run);
  }

  private applyToTable(change: Change): void {
    switch (change.type) {
      case "create":
      case "claim":
      case "input":
        return;
      case "sit":
        return this.sit(change);
      case "unseat":
        this.setSeat(change.seat, emptySeat("human"));
        return this.tell({ type: "left", seat: change.seat, holder: this.before.seat(change.seat).holder });
      case "arrange":
        this.setSeat(change.seat, emptySeat(change.kind));
        return this.tell({ type: "arranged", seat: change.seat, kind: change.kind });
      case "chat":
        return this.chat(change);
      case "runOut":
        this.setSeat(change.seat, { lapsed: true });
        this.set({
          waits: this.state.waits.with(change.seat, { ...must(this.state.waits[change.seat]), covered: true }),
        });
        return this.tell({ type: "ranOut", seat: change.seat });
      case "leave":
        return this.standIn(change.seat);
      case "return":
        this.comeBack(change.seat);
        return this.tell({ type: "returned", seat: change.seat });
      case "vote":
        return this.vote(change);
      case "rematch":
        this.set({ rematch: change.id });
        return this.tell({ type: "rematch", seat: change.seat, id: change.id }, this.before.seats);
    }
  }

  /** A newcomer in mid-match adds no nonce, since the dice are fixed, and starts with a fresh clock. */
  private sit({ seat, nonce, tokenHash }: Of<"sit">): void {
    const { n, status, alliesChats, waits } = this.state;
    const old = this.before.seat(seat);
    const skipped = this.before.allies.includes(seat) ? alliesChats : 0;
    const inherited = status === "open" ? { nonce } : { nonce: old.nonce, newcomers: old.newcomers + 1, skipped };
    this.setSeat(seat, { ...emptySeat("human"), holder: n, tokenHash, ...inherited });
    this.set({ waits: waits.with(seat, null) });
    this.tell({ type: "seated", seat, holder: n });
  }

  private standIn(seat: Seat): void {
    this.setSeat(seat, { lapsed: true, standIn: true });
    this.tell({ type: "botStoodIn", seat });
  }

  /** Ends an absence. Only a clock that ran out starts afresh. */
  private comeBack(seat: Seat): void {
    const { waits } = this.state;
    this.setSeat(seat, { lapsed: false, standIn: false, invitation: null, votes: [] });
    if (waits[seat]?.covered) this.set({ waits: waits.with(seat, null) });
  }

  private afterInput({ seat, action, byServer }: Of<"input">): void {
    if (action[0] === TIME_UP) this.set({ timeUp: true });
    if (seat === null || byServer) return;
    const { lapsed, votes } = this.before.seat(seat);
    // Everyone sees an absence end, so a secret action does not end one.
    if ((lapsed || votes.length > 0) && this.reports.some((report) => heardBy(report, null))) this.comeBack(seat);
  }

  private chat({ seat, channel }: Of<"chat">): void {
    const { n, status, gallery, galleryChats, alliesChats } = this.state;
    const event: StoredEvent = { type: "chat", channel, seat, message: n };
    if (seat === null) {
      this.set({ galleryChats: galleryChats + 1 });
      if (status === "finished") return this.tell(event);
      this.set({ gallery: [...gallery, n].slice(-LIMITS.heldGalleryChats) });
      return this.tell(event, [null]);
    }
    this.setSeat(seat, { chats: this.before.seat(seat).chats + 1 });
    if (channel !== "allies") return this.tell(event);
    this.set({ alliesChats: alliesChats + 1 });
    this.tell(event, this.before.allies);
  }

  private vote({ seat, about, remedy, carried, code }: Of<"vote">): void {
    const votes = [...this.before.seat(about).votes.filter(({ voter }) => voter !== seat), { voter: seat, remedy }];
    this.setSeat(about, { votes: carried ? [] : votes });
    this.tell({ type: "voted", seat, about, remedy });
    if (carried && remedy === "bot") this.standIn(about);
    if (carried && remedy === "newcomer") {
      const knownTo = votes.filter((vote) => vote.remedy === remedy).map(({ voter }) => voter);
      this.setSeat(about, { lapsed: true, invitation: { code, knownTo } });
      this.tell({ type: "vacated", seat: about });
    }
  }

  private startWhenFull(time: number): void {
    if (this.run || this.state.seats.some(isEmpty)) return;
    const { game, header } = this.before;
    const { run, told } = Run.start(game, header.options, header.seats.length, diceKey(header, this.state));
    this.run = run;
    this.set({ status: "playing", startedAt: time });
    this.tell({ type: "started" });
    this.reports.push(...told);
  }

  private endWhenOver(): void {
    const { status, gallery } = this.state;
    if (status !== "playing" || !this.run?.outcome) return;
    this.set({ status: "finished", gallery: [] });
    for (const message of gallery)
      this.tell({ type: "chat", channel: "gallery", seat: null, message }, this.before.seats);
  }

  private waits(time: number): MatchState["waits"] {
    const { run } = this;
    return this.state.waits.map((wait, seat) => {
      if (!run?.prompt(seat)?.due) return null;
      const window = run.checkpoint.windows;
      return wait?.window === window ? wait : { window, since: time, covered: false };
    });
  }

  private set(changes: Partial<MatchState>): void {
    this.state = { ...this.state, ...changes };
  }

  private setSeat(seat: Seat, changes: Partial<SeatState>): void {
    this.set({ seats: this.state.seats.with(seat, { ...nth(this.state.seats, seat), ...changes }) });
  }

  private tell(event: StoredEvent, to?: readonly Viewer[]): void {
    this.reports.push(to ? { event, to } : { event });
  }
}
