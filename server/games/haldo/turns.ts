import type { ActionCard } from "../../../shared/games/haldo/cards.ts";
import { CENTRE, type Tile } from "../../../shared/games/haldo/land.ts";
import { printedAp } from "../../../shared/games/haldo/rulings.ts";
import { nth, remove } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { seatsAfter } from "../../engine/order.ts";
import { build, CENTRAL_COTTAGES, dealLand } from "./cottages.ts";
import { march, phaseTwo } from "./kingdom.ts";
import { activePlayer, drawFrom, drawPath, freshSpell, has, seatsInPlay, type State, type Turn } from "./state.ts";

const DISCARD_AP = 5;

/** HAL-29 */
function hammerCard(state: State, turn: Turn): void {
  turn.emit({ type: "hammerDrawn", seat: state.active, arrives: state.land.hammer === null });
  state.land.hammer ??= CENTRE;
  march(state, drawPath(state, turn), true, turn);
  state.action.discards.push("troghammer");
}

/** HAL-8 */
export function beginTurn(state: State, turn: Turn): void {
  const seat = state.active;
  state.phase = "card";
  state.tally.turns++;
  turn.emit({ type: "turnBegan", seat, round: state.round });
  while (!state.outcome) {
    const card = drawFrom(state.action, turn);
    if (card !== "troghammer") {
      activePlayer(state).hand.push(card);
      return turn.emit({ type: "cardDrawn", seat, card });
    }
    hammerCard(state, turn);
  }
}

export function apFor(state: State, card: ActionCard, played: boolean): number {
  const ap = played ? printedAp(state, card) : DISCARD_AP + Number(has(state, "gambler"));
  return ap + Number(has(state, "drummer"));
}

export function chooseCard(state: State, card: ActionCard, played: boolean, turn: Turn): void {
  const ap = apFor(state, card, played);
  remove(activePlayer(state).hand, card);
  state.action.discards.push(card);
  state.now = { ...freshSpell(), ap, card: played ? card : null };
  state.land.hidden = false;
  state.phase = "act";
  turn.emit({ type: "cardChosen", seat: state.active, card, played, ap });
}

/** On to the next player, who may still have a cottage to place or a Keeper to choose. */
export function passTurn(state: State, turn: Turn): void {
  const order = seatsAfter(state.active, state.players.length);
  const steps = order.findIndex((seat) => !nth(state.players, seat).resigned);
  const settingUp = state.phase === "cottages" || state.phase === "keeper";
  if (!settingUp && order.slice(0, steps + 1).includes(state.first)) state.round++;
  state.active = nth(order, steps);
  state.now = freshSpell();
  if (!settingUp || (state.phase === "keeper" && activePlayer(state).keeper)) beginTurn(state, turn);
}

/** HAL-4: the rest is dealt, and play goes back to the first player. */
export function finishLand(state: State, turn: Turn): void {
  dealLand(state.land, state.options, turn.random);
  turn.emit({ type: "landDealt" });
  state.phase = "keeper";
  state.active = state.first;
  if (activePlayer(state).resigned) passTurn(state, turn);
  else if (activePlayer(state).keeper) beginTurn(state, turn);
}

/** HAL-4 */
export function placeCottage(state: State, tile: Tile, turn: Turn): void {
  build(state.land, [tile]);
  turn.emit({ type: "cottageBuilt", seat: state.active, tile });
  if (state.land.cottages.length < CENTRAL_COTTAGES) passTurn(state, turn);
  else finishLand(state, turn);
}

export function endTurn(state: State, turn: Turn): void {
  state.now.ap = 0;
  phaseTwo(state, turn);
  if (!state.outcome) passTurn(state, turn);
}

/** The others play on. Leaving in the middle of phase one does not spare them phase two. */
export function resign(state: State, seat: Seat, turn: Turn): void {
  const player = nth(state.players, seat);
  state.action.discards.push(...player.hand);
  Object.assign(player, { hand: [], keeper: null, item: null, charged: false, resigned: true });
  turn.emit({ type: "retired", seat });
  if (seatsInPlay(state).length === 0) state.outcome = { winners: [], reason: "resignation" };
  else if (seat === state.active) (state.phase === "act" ? endTurn : passTurn)(state, turn);
}
