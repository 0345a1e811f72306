// What the table asks before an action that the player may not mean.
import { cellNamed, cellOf, EXIT, sidesNamed, type Square } from "../../../shared/games/chillon/grid.ts";
import { say } from "../../../shared/games/chillon/words.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { sheltered } from "./guards.ts";
import { featureAt, guarded } from "./landing.ts";
import { someoneCanAdvance } from "./routes.ts";
import { active, type State } from "./state.ts";

/** CHI-11: what would befall the active prisoner if he landed on this square. */
export function landingWarning(state: State, square: Square): Phrase | undefined {
  const prisoner = active(state);
  if (state.keyHolder === prisoner.seat && cellOf(square) === EXIT) return undefined;
  const seized = guarded(state, square) && !sheltered({ ...prisoner, at: square });
  if (seized && !prisoner.hidden.includes("tabard")) return say("warn.guard");
  if (featureAt(state, square) === "trap") return say("warn.trap");
  return seized ? say("warn.tabard") : undefined;
}

/** CHI-30: for a drawn tile laid in this cell, or the tile there turned. */
export function blockWarning(state: State, word: string, sides: string): Phrase | undefined {
  const [cell, step] = [cellNamed(word), state.agenda[0]];
  const { kind } = step?.step === "place" ? step.tile : must(state.board[cell]);
  const board = state.board.with(cell, { kind, sides: sidesNamed(sides), by: null, change: 0 });
  return someoneCanAdvance({ ...state, board }) ? undefined : say("warn.block");
}
