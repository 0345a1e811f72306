import { stepsFrom } from "../../../shared/games/manor/house.ts";
import { rulings } from "../../../shared/games/manor/rulings.ts";
import { cellOf, isUnder, playerAt, type Haunting, type State, type Turn } from "./state.ts";

/** Returns whether the card still had something to do. */
function takeEffect(state: State, haunting: Haunting, turn: Turn): boolean {
  const { by, on } = haunting;
  if (rulings(state).hexSilencesWaiting && isUnder(state, by, "hex")) return false;
  switch (haunting.card) {
    case "hex":
      state.lasting.push({ card: "hex", by, on });
      turn.emit({ type: "hexed", seat: on, by });
      return true;
    case "coldSpot":
      if (state.actions === 0) return false;
      turn.emit({ type: "chilled", seat: on, actions: --state.actions });
      return true;
    case "poltergeist": {
      const from = cellOf(state, on);
      const to = stepsFrom(state.house, from).find((cell) => state.house[cell]?.id === haunting.room);
      if (to === undefined) return false;
      playerAt(state, on).at = to;
      turn.emit({ type: "pushed", seat: on, route: [from, to] });
      return true;
    }
  }
}

/** MAN-32: the any-time cards that have been played take effect, in the order of their playing. */
export function releaseHauntings(state: State, turn: Turn): void {
  for (const haunting of state.held.splice(0)) {
    if (!takeEffect(state, haunting, turn)) turn.emit({ type: "fizzled", seat: haunting.by, card: haunting.card });
  }
}
