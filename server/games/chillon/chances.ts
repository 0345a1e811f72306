import type { ChanceCard } from "../../../shared/games/chillon/cards.ts";
import { CELLS, cellOf, cellWord, KEY_CHEST, type Cell } from "../../../shared/games/chillon/grid.ts";
import { must, nth, ranked } from "../../../shared/core/lists.ts";
import { draw } from "../../engine/decks.ts";
import { drawAttackCard } from "./attacks.ts";
import { connects, spread } from "../../../shared/games/chillon/corridors.ts";
import { dismiss, raiseGuard } from "./guards.ts";
import { active, missTurn, next, type State, type Turn } from "./state.ts";
import { drawTile } from "./tiles.ts";
import { goBack } from "./walking.ts";

/** Nearest along corridors. Traps that no corridor reaches come after those, nearest across the grid first. */
function nearestTrap(state: State): Cell | undefined {
  const origin = [cellOf(active(state).at)];
  const along = spread(origin, (cell, border) => (connects(state.board, cell, border) ? 1 : Infinity));
  const across = spread(origin, () => 1);
  const traps = CELLS.filter((cell) => state.board[cell]?.kind === "trap");
  return ranked(traps, (cell) => -Math.min(nth(along, cell), CELLS.length + nth(across, cell)))[0];
}

/** CHI-39 */
const CHANCES: Record<ChanceCard, (state: State, turn: Turn) => void> = {
  "loose-stones": drawTile,
  clatter: (state, turn) => raiseGuard(state, nearestTrap(state) ?? KEY_CHEST, state.turn.seat, { waking: true }, turn),
  "second-wind": (state) => {
    state.turn.ap = 3;
    next(state, { step: "spend" }, { step: "land" });
  },
  contraband: drawAttackCard,
  "twisted-ankle": (state, turn) => missTurn(active(state), turn),
  "wrong-turn": (state, turn) => goBack(state, active(state), 3, turn),
  "grinding-walls": (state) => next(state, { step: "turnTile" }),
  "change-of-watch": (state, turn) => [...state.guards].forEach((guard) => dismiss(state, guard, turn)),
};

/** CHI-14, CHI-36 */
export function drawChance(state: State, turn: Turn): void {
  const { pile, discards } = state.chance;
  const card = must(draw(pile, discards, turn.random));
  discards.push(card);
  turn.reveal();
  turn.emit({ type: "chanceDrawn", seat: state.turn.seat, card, cell: cellWord(cellOf(active(state).at)) });
  CHANCES[card](state, turn);
}
