import { cellOf, cellWord, centreOf, type Square } from "../../../shared/games/chillon/grid.ts";
import type { TileKind } from "../../../shared/games/chillon/view.ts";
import { rulings } from "../../../shared/games/chillon/rulings.ts";
import { must } from "../../../shared/core/lists.ts";
import { seize } from "./capture.ts";
import { drawChance } from "./chances.ts";
import { raiseGuard } from "./guards.ts";
import { openChest, showPicks } from "./items.ts";
import { active, missTurn, next, type State, type Turn } from "./state.ts";

export function guarded(state: State, square: Square): boolean {
  return state.guards.some((guard) => guard.cell === cellOf(square));
}

/** What a square holds for the active prisoner: "plain" where there is nothing, or nothing just now (CHI-15). */
export function featureAt(state: State, square: Square): TileKind {
  const cell = cellOf(square);
  const { kind } = must(state.board[cell]);
  if (active(state).used.includes(cell)) return "plain";
  if (kind === "chance" && square !== centreOf(cell)) return "plain";
  return kind === "key" && state.keyHolder !== null ? "plain" : kind;
}

/** CHI-11, CHI-12 */
export function land(state: State, turn: Turn): void {
  if (!state.turn.stepped) return;
  const prisoner = active(state);
  if (guarded(state, prisoner.at) && seize(state, [prisoner], turn)) return;
  next(state, { step: "mug" }, { step: "resolveTile" });
}

export function resolveTile(state: State, turn: Turn): void {
  const prisoner = active(state);
  const { seat } = prisoner;
  const cell = cellOf(prisoner.at);
  const feature = featureAt(state, prisoner.at);
  if (feature === "exit") showPicks(prisoner, turn);
  // CHI-28
  if (rulings(state).loserIsOutCold && prisoner.missesTurn && feature !== "trap") return;
  switch (feature) {
    case "chance":
      prisoner.used.push(cell);
      return drawChance(state, turn);
    case "chest":
      prisoner.used.push(cell);
      return openChest(state, prisoner, turn);
    case "trap": // CHI-17
      prisoner.inTrap = true;
      turn.emit({ type: "trapped", seat, cell: cellWord(cell) });
      missTurn(prisoner, turn);
      return raiseGuard(state, cell, seat, { waking: false }, turn);
    case "key": // CHI-18
      state.keyHolder = seat;
      prisoner.atKeyChest = true;
      return turn.emit({ type: "keyTaken", seat });
    case "exit": // CHI-32, CHI-33
      if (state.keyHolder === seat) state.outcome = { winners: [seat], reason: "key" };
      else next(state, { step: "pickLock" });
      return;
    case "plain":
    case "start":
      return;
  }
}
