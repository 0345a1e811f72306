import { movementCard } from "../../../shared/games/haldo/cards.ts";
import { copyLand } from "../../../shared/games/haldo/land.ts";
import type { Table } from "../../../shared/games/haldo/view.ts";
import type { Random } from "../../../shared/core/random.ts";
import { forgetOrder } from "../../engine/decks.ts";
import { copyArrow } from "./archer.ts";
import type { State } from "./state.ts";

/** HAL-57 */
export function table(state: State): Table {
  const { now, action, movement, latestMovement } = state;
  return {
    land: copyLand(state.land),
    players: state.players.map(({ hand, keeper, item, charged }) => ({ hand: [...hand], keeper, item, charged })),
    round: state.round,
    active: state.active,
    phase: state.phase,
    ap: now.ap,
    card: now.card,
    effect: now.effect,
    signpost: now.signpost,
    movement: latestMovement === null ? null : { ...movementCard(latestMovement) },
    volley: state.volley.map(copyArrow),
    hammerAwake: state.hammerAwake,
    decks: { action: action.pile.length, movement: movement.pile.length },
    discards: { action: [...action.discards], movement: [...movement.discards] },
    tally: { ...state.tally },
  };
}

/** HAL-58 */
export function imagine(state: State, random: Random): State {
  const world = JSON.parse(JSON.stringify(state)) as State;
  reshuffle(world, random);
  return world;
}

export function reshuffle({ action, movement }: State, random: Random): void {
  action.pile = forgetOrder(action.pile, random);
  movement.pile = forgetOrder(movement.pile, random);
}
