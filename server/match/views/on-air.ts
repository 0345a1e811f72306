import type { GameEvent } from "../../../shared/core/play.ts";
import type { AiredNews, AiredView } from "../../../shared/protocol/broadcast.ts";
import { ChunkWriter } from "../../../shared/protocol/chunks.ts";
import type { Numbered, ReplayFrame, Result } from "../../../shared/protocol/protocol.ts";
import { chancesIn } from "../../bots/review/chances.ts";
import { eventsFor, isPublic } from "../../engine/effects.ts";
import type { Run } from "../../engine/run.ts";
import type { Step } from "../model/advance.ts";
import { bankMs, runsFrom, seatDeadline } from "../model/clocks.ts";
import type { Match } from "../model/match.ts";
import { resultOf } from "../model/result.ts";
import { inputOf, seqOf } from "../model/state.ts";

/** A page that joins is sent the events of so many of the latest frames. */
const RECENT_FRAMES = 100;

export type Frame = Pick<AiredNews, "step" | "seq" | "events" | "changes" | "chances">;

const isChat = ({ type }: GameEvent): boolean => type === "chat" || type === "chatRemoved";

function viewOf(match: Match, run: Run, result: Result | null): AiredView {
  const { game, state } = match;
  return {
    ...run.view(null),
    secrets: match.seats.map((seat) => game.secret(run.state, seat)),
    info: { status: state.status, round: game.round(run.state), due: match.due, outcome: run.outcome, result },
    seats: match.seats.map((seat) => {
      const deadline = seatDeadline(match, seat);
      return {
        resigned: match.hasResigned(seat),
        forfeited: match.hasForfeited(seat),
        standIn: match.seat(seat).standIn,
        deadline: deadline?.at ?? null,
        runsFrom: deadline && runsFrom(match, seat),
        bankMs: bankMs(match, seat),
      };
    }),
  };
}

/** All that a broadcast has shown. It is made from the steps that it is given alone, and holds nobody's chat. */
export class OnAir {
  readonly frames: Frame[] = [];
  /** By step. */
  readonly chances: number[][] = [];
  private readonly chunks = new Map<string, string>();
  private changes: ReplayFrame["changes"] = {};
  private readonly writer = new ChunkWriter({
    set: (key, chunk) => this.chunks.set(key, (this.changes[key] = chunk)),
    delete: (key) => {
      this.changes[key] = null;
      this.chunks.delete(key);
    },
  });
  private latest: AiredView | null = null;

  get view(): AiredView | null {
    return this.latest;
  }

  /** Gives the step's frame, or null if it changes nothing that is shown. */
  add({ match, change, reports }: Step): Frame | null {
    const { run, game, seats, state } = match;
    if (!run) return null;
    const seq = seqOf(state, null);
    const events = eventsFor(reports, null)
      .map((event, index, all): Numbered => ({ seq: seq - all.length + index + 1, ...event }))
      .filter((event) => !isChat(event));
    const result = this.latest?.info.result ?? (run.outcome && resultOf(match));
    const isStep = this.latest === null || (inputOf(change) !== null && isPublic(reports));
    // A secret may share a list with the state, which the next step changes before it is due.
    this.latest = structuredClone(viewOf(match, run, result));
    this.changes = {};
    if (!this.writer.write(this.latest) && events.length === 0) return null;
    const chances = isStep ? [chancesIn(game, run.state, seats.length).map((each) => Number(each.toFixed(3)))] : [];
    this.chances.push(...chances);
    const frame = { step: this.chances.length - 1, seq, events, changes: this.changes, chances };
    this.frames.push(frame);
    return frame;
  }

  /** One frame that stands for all so far. */
  whole(): Frame | null {
    const last = this.frames.at(-1);
    const events = this.frames.slice(-RECENT_FRAMES).flatMap((frame) => frame.events);
    return last ? { ...last, events, changes: Object.fromEntries(this.chunks), chances: this.chances } : null;
  }
}
