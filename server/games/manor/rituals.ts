import { cellName, type Cell } from "../../../shared/games/manor/house.ts";
import { houseRule } from "../../../shared/games/manor/house-rules.ts";
import { completeAt, placements, type Ritual } from "../../../shared/games/manor/rituals.ts";
import { must } from "../../../shared/core/lists.ts";
import { oneOf, type Offers } from "../../../shared/core/offers.ts";
import { roomForCard } from "./hands.ts";
import { discardRoom, isBreakable } from "./rooms.ts";
import { activePlayer, cellOf, roomAt, type State, type Turn } from "./state.ts";
import { noteKeys } from "./suspicion.ts";

export function openRituals(state: State): Ritual[] {
  return state.rituals.filter(({ claimedBy }) => claimedBy === null).map(({ ritual }) => ritual);
}

/** A placement in an action, such as "A1-B1-C1". */
const placementWord = (cells: readonly Cell[]): string => cells.map(cellName).join("-");

export function namedPlacement(ritual: Ritual, word: string | undefined): Cell[] {
  return [...must(placements(ritual, true).find((cells) => placementWord(cells) === word))];
}

/** MAN-20, MAN-37 */
export function claimOffers(state: State): Offers | null {
  const cell = cellOf(state, state.active);
  const turned = houseRule(state, "turnedRituals");
  return oneOf(openRituals(state), (ritual) =>
    oneOf(completeAt(state.house, ritual, cell, turned).map(placementWord), () => roomForCard(state)),
  );
}

/** MAN-21 */
export function claim(state: State, ritual: Ritual, cells: Cell[], turn: Turn): void {
  const seat = state.active;
  const colour = must(roomAt(state, cellOf(state, seat)).colour);
  const discarded = cells.filter((cell) => isBreakable(state, cell));
  for (const cell of discarded) discardRoom(state, cell);
  must(state.rituals.find((token) => token.ritual === ritual)).claimedBy = seat;
  activePlayer(state).hand.push("key");
  activePlayer(state).tally.rituals++;
  noteKeys(state, seat, 1);
  turn.emit({ type: "ritualDone", seat, ritual, colour, cells, discarded });
}
