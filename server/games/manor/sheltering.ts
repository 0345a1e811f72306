// A player with keys spends a spare action on the door through which a thief would come.
import { ACTIONS_PER_TURN } from "../../../shared/games/manor/cards.ts";
import { nth, ranked } from "../../../shared/core/lists.ts";
import { allActions, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Random } from "../../../shared/core/random.ts";
import { after } from "./planning.ts";
import { efforts, exitEffort } from "./prospects.ts";
import { activePlayer, cellOf, keysIn, rivalsOf, type State } from "./state.ts";

/** The steals that the rivals would have actions for, once they had come to the active player's room. */
function stealsAgainst(state: State): number {
  const room = cellOf(state, state.active);
  const steals = rivalsOf(state, state.active).map((rival) => {
    const journey = Math.ceil(nth(efforts(state.house, cellOf(state, rival)), room));
    return Math.max(0, ACTIONS_PER_TURN - journey);
  });
  return steals.reduce((sum, each) => sum + each);
}

/** The barricade that spares the most steals, if one spares any and does not close the player's own way out. */
export function shelter(state: State, offered: Offers | null, random: Random): Path[] {
  const { hand } = activePlayer(state);
  if (keysIn(hand) === 0 || hand.includes("lockbox")) return [];
  const [steals, wayOut] = [stealsAgainst(state), exitEffort(state, state.active)];
  const barricades = [...allActions(offered, ["play", "planks"]), ...allActions(offered, ["barricade"])]
    .map((action) => ({ action, next: after(state, state.active, action, random) }))
    .filter(({ next }) => stealsAgainst(next) < steals && exitEffort(next, state.active) <= wayOut);
  return ranked(barricades, ({ next }) => -stealsAgainst(next))
    .slice(0, 1)
    .map(({ action }) => action);
}
