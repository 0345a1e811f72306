import { LIMITS } from "../../shared/protocol/limits.ts";
import { must, nth, range } from "../../shared/core/lists.ts";
import type { Seat, Viewer } from "../../shared/core/play.ts";
import type { MatchEvent } from "../../shared/protocol/protocol.ts";
import { matchKey } from "../../shared/core/random.ts";
import { heardBy, type Report } from "../engine/effects.ts";
import type { Game } from "../engine/game.ts";
import { ABANDON, Run, TIME_UP } from "../engine/run.ts";
import { emptyChair, withChair, type Change, type Header, type Ledger } from "./ledger.ts";

type Of<Type extends Change["type"]> = Change & { type: Type };

function tell(event: MatchEvent, to?: readonly Viewer[]): Report {
  return to ? { event, to } : { event };
}

/** A match's course: each change leads from one ledger to the next, the same way in play and when the log is read. */
export class Course {
  ledger!: Ledger;
  run: Run | null = null;

  constructor(
    readonly header: Header,
    readonly game: Game,
    ledger: Ledger,
  ) {
    this.restore(ledger);
  }

  get seats(): Seat[] {
    return range(this.header.seats.length);
  }

  get allies(): Seat[] {
    return this.game.allies?.(this.seats.length) ?? [];
  }

  get key(): Uint8Array {
    return matchKey(
      this.header.seed,
      this.ledger.chairs.map(({ nonce }) => nonce),
    );
  }

  restore(ledger: Ledger): void {
    this.ledger = ledger;
    this.run = ledger.checkpoint && new Run(this.game, this.key, ledger.checkpoint);
  }

  /** Applies a change that the caller has checked, and returns its events. A throw leaves the course as it was. */
  advance(change: Change, time: number): Report[] {
    const before = this.ledger;
    try {
      this.ledger = { ...before, n: before.n + 1 };
      const told = [...this.apply(change), ...this.startWhenFull(time), ...this.finishWhenOver()];
      const heard = (viewer: Viewer): number => told.filter((each) => heardBy(each, viewer)).length;
      this.ledger = {
        ...this.ledger,
        seqs: this.ledger.seqs.map((seq, index) => seq + heard(index < before.chairs.length ? index : null)),
        waits: this.waits(time),
        checkpoint: this.run?.checkpoint ?? null,
      };
      return told;
    } catch (error) {
      this.restore(before);
      throw error;
    }
  }

  private apply(change: Change): Report[] {
    const { ledger } = this;
    switch (change.type) {
      case "create":
      case "claim":
        return [];
      case "sit":
        return this.sit(change);
      case "unseat":
        this.ledger = withChair(ledger, change.seat, emptyChair("human", change.seat));
        return [tell({ type: "left", seat: change.seat, name: must(nth(ledger.chairs, change.seat).name) })];
      case "arrange":
        this.ledger = withChair(ledger, change.seat, emptyChair(change.kind, change.seat));
        return [tell({ type: "arranged", seat: change.seat, kind: change.kind })];
      case "input":
        return this.input(change);
      case "chat":
        return this.chat(change);
      case "runOut": {
        const waits = ledger.waits.with(change.seat, { ...must(ledger.waits[change.seat]), covered: true });
        this.ledger = { ...withChair(ledger, change.seat, { lapsed: true }), waits };
        return [tell({ type: "ranOut", seat: change.seat })];
      }
      case "leave":
        this.ledger = withChair(ledger, change.seat, { lapsed: true, standIn: true });
        return [tell({ type: "botStoodIn", seat: change.seat })];
      case "return":
        this.comeBack(change.seat);
        return [tell({ type: "returned", seat: change.seat })];
      case "vote":
        return this.vote(change);
      case "rematch":
        this.ledger = { ...ledger, rematch: change.id };
        return [tell({ type: "rematch", seat: change.seat, id: change.id }, this.seats)];
    }
  }

  /** A newcomer in mid-match adds no nonce, since the dice are fixed, and their events skip the old private chat. */
  private sit({ seat, name, nonce, tokenHash }: Of<"sit">): Report[] {
    const { n, seqs, chairs, status } = this.ledger;
    const old = nth(chairs, seat);
    const chair = {
      ...emptyChair("human", seat),
      name,
      tokenHash,
      since: n,
      nonce: status === "open" ? nonce : old.nonce,
    };
    this.ledger = { ...withChair(this.ledger, seat, chair), seqs: seqs.with(seat, nth(seqs, seat) - old.privateChats) };
    this.comeBack(seat);
    return [tell({ type: "seated", seat, name })];
  }

  /** Ends an absence. A clock that ran out, or ran while another had the seat, starts afresh. */
  private comeBack(seat: Seat): void {
    const { waits, chairs } = this.ledger;
    const restart =
      waits[seat]?.covered === true || nth(chairs, seat).standIn || nth(chairs, seat).since === this.ledger.n;
    const present = withChair(this.ledger, seat, { lapsed: false, standIn: false, invitation: null, votes: [] });
    this.ledger = restart ? { ...present, waits: waits.with(seat, null) } : present;
  }

  private input({ seat, action, byServer }: Of<"input">): Report[] {
    const told = must(this.run).perform({ seat, action });
    if (seat === null) {
      if (action[0] === TIME_UP) this.ledger = { ...this.ledger, timeUp: true };
      return told;
    }
    // Everyone sees an absence end, so a secret action does not end one.
    const { lapsed, votes, invitation } = nth(this.ledger.chairs, seat);
    if (!byServer && (lapsed || invitation || votes.length > 0) && told.some((each) => heardBy(each, null)))
      this.comeBack(seat);
    return told;
  }

  private chat({ seat, name, channel, text }: Of<"chat">): Report[] {
    const event: MatchEvent = { type: "chat", channel, seat, name, text };
    if (seat === null) {
      const { gallery, galleryChats, status } = this.ledger;
      const held = status === "finished" ? [] : [...gallery, { name, text }].slice(-LIMITS.heldGalleryChats);
      this.ledger = { ...this.ledger, gallery: held, galleryChats: galleryChats + 1 };
      return [tell(event, status === "finished" ? undefined : [null])];
    }
    this.ledger = withChair(this.ledger, seat, { chats: nth(this.ledger.chairs, seat).chats + 1 });
    if (channel !== "allies") return [tell(event)];
    for (const ally of this.allies) {
      this.ledger = withChair(this.ledger, ally, { privateChats: nth(this.ledger.chairs, ally).privateChats + 1 });
    }
    return [tell(event, this.allies)];
  }

  private vote({ seat, about, remedy, carried, code }: Of<"vote">): Report[] {
    const earlier = nth(this.ledger.chairs, about).votes.filter(({ voter }) => voter !== seat);
    const votes = [...earlier, { voter: seat, remedy }];
    this.ledger = withChair(this.ledger, about, { votes: carried ? [] : votes });
    const voted = tell({ type: "voted", seat, about, remedy });
    if (!carried) return [voted];
    if (remedy === "end") return [voted, ...must(this.run).perform({ seat: null, action: [ABANDON] })];
    const invitation = { code, knownTo: votes.filter((vote) => vote.remedy === remedy).map(({ voter }) => voter) };
    this.ledger = withChair(
      this.ledger,
      about,
      remedy === "bot" ? { lapsed: true, standIn: true } : { lapsed: true, invitation },
    );
    return [voted, tell({ type: remedy === "bot" ? "botStoodIn" : "vacated", seat: about })];
  }

  private startWhenFull(time: number): Report[] {
    if (this.run || this.ledger.chairs.some(({ name }) => name === null)) return [];
    const { run, told } = Run.start(this.game, this.header.options, this.seats.length, this.key);
    this.run = run;
    this.ledger = { ...this.ledger, status: "playing", startedAt: time };
    return [tell({ type: "started" }), ...told];
  }

  private finishWhenOver(): Report[] {
    const { status, gallery } = this.ledger;
    if (status !== "playing" || !this.run?.outcome) return [];
    this.ledger = { ...this.ledger, status: "finished", gallery: [] };
    return gallery.map((said) => tell({ type: "chat", channel: "gallery", seat: null, ...said }, this.seats));
  }

  private waits(time: number): Ledger["waits"] {
    const { run } = this;
    if (!run) return this.ledger.waits;
    const window = run.checkpoint.windows;
    return this.ledger.waits.map((wait, seat) => {
      if (!run.prompt(seat)?.due) return null;
      return wait?.window === window ? wait : { window, since: time, covered: false };
    });
  }
}
