import { must, nth } from "../../../shared/core/lists.ts";
import type { Seat, Viewer } from "../../../shared/core/play.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Channel } from "../../../shared/protocol/protocol.ts";
import { heardBy, type Report } from "../../engine/effects.ts";
import { Run, TIME_UP } from "../../engine/run.ts";
import { clockStart } from "./clocks.ts";
import { diceKey, Match } from "./match.ts";
import {
  awaitsNonces,
  emptySeat,
  inputOf,
  isFull,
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
  next.keepOrders(change, time);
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

  /** An order's pause starts afresh when it is given, and after each of the seat's actions. */
  keepOrders(change: Change, time: number): void {
    if ((change.type !== "orders" && change.type !== "input") || change.seat === null) return;
    const given = change.type === "orders" ? change.given : this.before.seat(change.seat).orders?.given;
    if (given) this.setSeat(change.seat, { orders: { given, since: time } });
  }

  finish(time: number): Match {
    this.startWhenFull(time);
    this.endWhenOver();
    const waits = this.waits(time);
    this.keepBanks(waits, time);
    const { heard, seats } = this.state;
    const count = (viewer: Viewer): number => this.reports.filter((report) => heardBy(report, viewer)).length;
    this.set({
      heard: heard.map((before, index) => before + count(index < seats.length ? index : null)),
      waits,
      checkpoint: this.run?.checkpoint ?? null,
    });
    return new Match(this.before.header, this.before.game, this.state, this.run);
  }

  private applyToTable(change: Change): void {
    switch (change.type) {
      case "create":
      case "claim":
      case "input":
      case "orders":
        return;
      case "pace":
        return this.set({ botPaceMs: change.botPaceMs });
      case "sit":
        return this.sit(change);
      case "nonce":
        return this.setSeat(change.seat, { nonce: change.nonce, owesNonce: undefined });
      case "stopWaiting":
        return this.before.seats.forEach((seat) => this.setSeat(seat, { owesNonce: undefined }));
      case "unseat":
        return this.unseat(change);
      case "arrange":
        this.setSeat(change.seat, emptySeat(change.kind));
        return this.tell({ type: "arranged", seat: change.seat, kind: change.kind });
      case "chat":
        return this.chat(change);
      case "runOut":
        return this.runOut(change.seat);
      case "removeChat":
        return this.tell({ type: "chatRemoved", id: change.id }, this.readersOf(change.channel));
      case "expel":
        this.setSeat(change.seat, { tokenHash: null, expelled: true });
        return this.standIn(change.seat);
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
  private sit({ seat, nonce, tokenHash, owesNonce }: Of<"sit">): void {
    const { n, status, alliesChats, waits } = this.state;
    const old = this.before.seat(seat);
    const skipped = this.before.allies.includes(seat) ? alliesChats : 0;
    const inherited =
      status === "open" ? { nonce, owesNonce } : { nonce: old.nonce, newcomers: old.newcomers + 1, skipped };
    this.setSeat(seat, {
      ...emptySeat("human"),
      holder: n,
      tokenHash,
      expelled: undefined,
      orders: undefined,
      ...inherited,
    });
    this.set({ waits: waits.with(seat, null) });
    this.tell({ type: "seated", seat, holder: n });
  }

  private unseat({ seat, forGood }: Of<"unseat">): void {
    const { holder } = this.before.seat(seat);
    this.setSeat(seat, { ...emptySeat("human"), owesNonce: undefined });
    if (forGood && holder !== null) this.set({ barred: [...(this.state.barred ?? []), holder] });
    this.tell({ type: "left", seat, holder });
  }

  private runOut(seat: Seat): void {
    const { waits } = this.state;
    this.lapse(seat);
    this.set({ waits: waits.with(seat, { ...must(waits[seat]), covered: true }) });
    this.tell({ type: "ranOut", seat });
  }

  private lapse(seat: Seat): void {
    this.setSeat(seat, this.before.header.rated ? { lapsed: true, forfeited: true } : { lapsed: true });
  }

  private standIn(seat: Seat): void {
    this.lapse(seat);
    this.setSeat(seat, { standIn: true });
    this.tell({ type: "botStoodIn", seat });
  }

  /** Ends an absence. Only a clock that ran out starts afresh. */
  private comeBack(seat: Seat): void {
    const { waits } = this.state;
    this.setSeat(seat, { lapsed: false, standIn: false, invitation: null, votes: [] });
    if (waits[seat]?.covered) this.set({ waits: waits.with(seat, null) });
  }

  private afterInput({ seat, action, byServer, neverCame }: Of<"input">): void {
    if (seat !== null && neverCame) this.setSeat(seat, { neverCame });
    if (action[0] === TIME_UP) this.set({ timeUp: true });
    if (seat === null || byServer) return;
    const { lapsed, votes } = this.before.seat(seat);
    // Everyone sees an absence end, so a secret action does not end one.
    if ((lapsed || votes.length > 0) && this.reports.some((report) => heardBy(report, null))) this.comeBack(seat);
  }

  private chat({ seat, channel }: Of<"chat">): void {
    const { n, status, gallery, galleryChats, alliesChats } = this.state;
    if (seat === null) this.set({ galleryChats: galleryChats + 1 });
    else this.setSeat(seat, { chats: this.before.seat(seat).chats + 1 });
    if (channel === "allies") this.set({ alliesChats: alliesChats + 1 });
    if (channel === "gallery" && status !== "finished")
      this.set({ gallery: [...gallery, n].slice(-LIMITS.heldGalleryChats) });
    this.tell({ type: "chat", channel, seat, message: n }, this.readersOf(channel));
  }

  private vote({ seat, about, remedy, carried, code }: Of<"vote">): void {
    const votes = [...this.before.seat(about).votes.filter(({ voter }) => voter !== seat), { voter: seat, remedy }];
    this.setSeat(about, { votes: carried ? [] : votes });
    this.tell({ type: "voted", seat, about, remedy });
    if (carried && this.before.header.rated) this.setSeat(about, { forfeited: true });
    if (carried && remedy === "bot") this.standIn(about);
    if (carried && remedy === "newcomer") {
      const knownTo = votes.filter((vote) => vote.remedy === remedy).map(({ voter }) => voter);
      this.setSeat(about, { lapsed: true, invitation: { code, knownTo } });
      this.tell({ type: "vacated", seat: about });
    }
  }

  private startWhenFull(time: number): void {
    if (this.run || !isFull(this.state) || awaitsNonces(this.state)) return;
    const { game, header } = this.before;
    const { run, told } = Run.start(
      game,
      header.options,
      header.seats.length,
      diceKey(header, this.state),
      header.origin,
    );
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
      const prompt = run?.prompt(seat);
      if (!run || !prompt?.due) return null;
      const window = run.checkpoint.windows;
      return wait?.window === window
        ? wait
        : { window, since: time, covered: false, ...(prompt.limit && { limited: true as const }) };
    });
  }

  /** A turn that ends is taken from its seat's bank, which cannot be overdrawn. One that begins adds to it. */
  private keepBanks(waits: MatchState["waits"], time: number): void {
    const { header, state } = this.before;
    if (header.clock.kind !== "bank") return;
    for (const [seat, wait] of waits.entries()) {
      const old = state.waits[seat];
      if (old?.since === wait?.since && old?.window === wait?.window) continue;
      const used = old && !old.limited ? Math.max(0, time - clockStart(header, old)) : 0;
      const spent = Math.min(header.clock.seconds * 1000, (this.before.seat(seat).spentMs ?? 0) + used);
      this.setSeat(seat, { spentMs: spent - (wait && !wait.limited ? header.clock.addSeconds * 1000 : 0) });
    }
  }

  /** Undefined for everyone. */
  private readersOf(channel: Channel): readonly Viewer[] | undefined {
    if (channel === "allies") return this.before.allies;
    return channel === "gallery" && this.state.status !== "finished" ? [null] : undefined;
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
