import { nth } from "../../../shared/core/lists.ts";
import type { Seat, Viewer } from "../../../shared/core/play.ts";
import type { LastAct } from "../../../shared/protocol/protocol.ts";
import type { Report } from "../../engine/effects.ts";
import type { Run } from "../../engine/run.ts";
import { Match } from "./match.ts";
import type { Change, MatchState, SeatState, StoredEvent } from "./state.ts";
import { playTime } from "./time.ts";

export type ChangeOf<Type extends Change["type"]> = Change & { type: Type };

/** A match part of the way through a change, which is made at the wall time `time`. */
export class Draft {
  readonly reports: Report[] = [];
  private current: MatchState;
  private rules: Run | null;

  constructor(
    readonly before: Match,
    readonly time: number,
  ) {
    this.current = { ...before.state, n: before.state.n + 1 };
    this.rules = before.run;
  }

  get state(): MatchState {
    return this.current;
  }

  get run(): Run | null {
    return this.rules;
  }

  /** In play time. */
  get now(): number {
    return playTime(this.current, this.time);
  }

  /** The match as the change has left it so far. */
  get match(): Match {
    const state = { ...this.current, checkpoint: this.rules?.checkpoint ?? null };
    return new Match(this.before.header, this.before.game, state, this.rules);
  }

  seat(seat: Seat): SeatState {
    return nth(this.current.seats, seat);
  }

  begin(run: Run): void {
    this.rules = run;
    this.set({ status: "playing", startedAt: this.now });
  }

  set(changes: Partial<MatchState>): void {
    this.current = { ...this.current, ...changes };
  }

  setSeat(seat: Seat, changes: Partial<SeatState>): void {
    this.set({ seats: this.current.seats.with(seat, { ...this.seat(seat), ...changes }) });
  }

  /** Only for what everybody has seen, since it shows in rivals' lists. */
  noteAct(seat: Seat, what: LastAct["what"]): void {
    const round = this.rules ? this.before.game.round(this.rules.state) : 0;
    this.setSeat(seat, { last: { what, at: this.time, round } });
  }

  tell(event: StoredEvent, to?: readonly Viewer[]): void {
    this.reports.push(to ? { event, to } : { event });
  }
}
