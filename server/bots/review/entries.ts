import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { isPublic } from "../../engine/effects.ts";
import { UNDO, type Input, type Run } from "../../engine/run.ts";
import { chancesIn } from "./chances.ts";
import { doubtAbout, type Doubt } from "./doubt.ts";
import { changeToExpect, minus } from "./expectation.ts";

/** An input, and who chose it: the seat's person, its own bot, or someone else, such as a bot that stood in. */
export interface Move extends Input {
  by: "person" | "bot" | "another";
}

/** What one move did. */
export interface Entry extends Pick<Move, "seat" | "by"> {
  /** Whether it begins a step of the replay. */
  shown: boolean;
  /** Each seat's chance before it, and afterwards. */
  before: number[];
  chances: number[];
  luck: number[];
  /** What it did to the seat's own chance, where that is known without a trial: for resigning, and in a solved game. */
  choice: number;
  kind: "action" | "aside" | "undo";
  /** The seats that had no part in the match any more when it was made. */
  out: Seat[];
}

export function chancesOf(run: Run): number[] {
  const { outcome, seats } = run;
  if (outcome) return seats.map((seat) => Number(outcome.winners.includes(seat)));
  return chancesIn(run.game, run.state, seats.length);
}

function seatsOut({ game, state, seats, checkpoint }: Run): Seat[] {
  const inPlay = game.forecast?.sides(state).flatMap((side) => side.seats) ?? seats;
  return seats.filter((seat) => checkpoint.resigned.includes(seat) || !inPlay.includes(seat));
}

/** Plays one move, and weighs it. `state` is the position before it, as JSON. */
export function weigh(run: Run, move: Move, label: string): { entry: Entry; state: string; doubt: Doubt | null } {
  const { game, seats } = run;
  const { seat, action, by } = move;
  const [before, out, state] = [chancesOf(run), seatsOut(run), JSON.stringify(run.state)];
  const wasDue = seat !== null && run.prompt(seat)?.due === true;
  const shown = isPublic(run.perform({ seat, action }));
  const chances = chancesOf(run);
  const change = minus(chances, before);
  const kind = action[0] === UNDO ? "undo" : game.isAside?.(action) ? "aside" : "action";
  const entry: Entry = { seat, by, shown, before, chances, luck: seats.map(() => 0), choice: 0, kind, out };
  if (seat === null) return { entry, state, doubt: null };
  if (nth(action, 0).startsWith("@")) return { entry: { ...entry, choice: nth(change, seat) }, state, doubt: null };

  const decision = { game, state: JSON.parse(state) as unknown, seat, seats: seats.length, label };
  const expected = changeToExpect(decision, action, before);
  const doubt = wasDue && shown && kind === "action" && by !== "another" ? doubtAbout(decision, action) : null;
  const luck = expected ? minus(change, expected) : entry.luck;
  return { entry: { ...entry, luck, choice: doubt && game.bot.exact ? -doubt.loss : 0 }, state, doubt };
}

/** The indexes of the entries that count. An action that was taken back, and its undo, do not. */
export function counted(entries: readonly Entry[]): number[] {
  const kept: number[] = [];
  for (const [index, { kind, seat }] of entries.entries()) {
    const isLastOfSeat = (at: number): boolean => nth(entries, at).seat === seat && nth(entries, at).kind === "action";
    if (kind === "undo") kept.splice(kept.findLastIndex(isLastOfSeat), 1);
    else kept.push(index);
  }
  return kept;
}
