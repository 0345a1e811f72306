import type { Direction } from "../../../shared/core/compass.ts";
import { isMarked, type Item } from "../../../shared/games/manor/cards.ts";
import { COLOURS, stepsFrom, type Colour } from "../../../shared/games/manor/house.ts";
import { remove, unique } from "../../../shared/core/lists.ts";
import { LEAF, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import { rulings } from "../../../shared/games/manor/rulings.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { barricade, sidesToBar, sidesToUnbar, unbar } from "./doorways.ts";
import { itemsIn } from "./hands.ts";
import { releaseHauntings } from "./hauntings.ts";
import { adjacentRooms, buildingSites, cellOffers, drawRooms } from "./rooms.ts";
import {
  cellOf,
  isUnder,
  keysIn,
  mayUseItems,
  namedCell,
  playerAt,
  rivalsOf,
  roomAt,
  type State,
  type Turn,
} from "./state.ts";
import { learnKeys } from "./suspicion.ts";

interface ItemRule {
  /** The words that follow the card's name, or null when it has nothing to work on. */
  targets(state: State, seat: Seat): Offers | null;
  play(state: State, seat: Seat, words: Path, turn: Turn): void;
  /** Set when the first word is a seat. */
  aimed?: true;
}

export const FLOOR_PLAN_DRAWS = 3;

/** A T or R card that works on its own player. A second copy would add nothing. */
const lasting = (card: Item): ItemRule => ({
  targets: (state, seat) => (isUnder(state, seat, card) ? null : LEAF),
  play: (state, seat) => state.lasting.push({ card, by: seat, on: seat }),
});

/** MAN-33 */
const RULES: Record<Item, ItemRule> = {
  food: { targets: () => LEAF, play: (state) => state.actions++ },
  glass: lasting("glass"),
  lantern: lasting("lantern"),
  lockbox: lasting("lockbox"),
  saltCircle: lasting("saltCircle"),
  crowbar: {
    targets: (state) => oneOf(sidesToUnbar(state)),
    play: (state, _seat, [side], turn) => unbar(state, side as Direction, turn),
  },
  planks: {
    targets: (state) => oneOf(sidesToBar(state)),
    play: (state, _seat, [side], turn) => barricade(state, side as Direction, turn),
  },
  chalk: {
    targets: (state, seat) =>
      cellOffers([cellOf(state, seat), ...adjacentRooms(state)], (cell) => {
        const now = roomAt(state, cell).colour;
        return now && oneOf(COLOURS.filter((colour) => colour !== now));
      }),
    play(state, seat, [name, word], turn) {
      const [cell, colour] = [namedCell(name), word as Colour];
      state.house[cell] = { ...roomAt(state, cell), colour };
      turn.emit({ type: "chalked", seat, cell, colour });
    },
  },
  floorPlan: {
    targets: (state) => (buildingSites(state).length > 0 ? LEAF : null),
    play: (state, _seat, _words, turn) => drawRooms(state, "place", FLOOR_PLAN_DRAWS, turn),
  },
  hiddenDoor: {
    targets: (state) => cellOffers(adjacentRooms(state)),
    play(state, seat, [name], turn) {
      turn.emit({ type: "slipped", seat, route: [cellOf(state, seat), namedCell(name)] });
      playerAt(state, seat).at = namedCell(name);
    },
  },
  spiritBoard: {
    aimed: true,
    targets: (state, seat) => oneOf(rivalsOf(state, seat).filter((rival) => playerAt(state, rival).hand.length > 0)),
    play(state, seat, [word], turn) {
      const target = Number(word);
      const cards = playerAt(state, target).hand.toSorted();
      playerAt(state, seat).glimpse = { seat: target, cards };
      learnKeys(state, seat, target, keysIn(cards));
      turn.reveal();
      const look = { type: "glimpsed", seat, target } as const;
      turn.whisper([seat], { ...look, cards: [...cards] }, { ...look, cards: null });
    },
  },
  hex: {
    aimed: true,
    targets: (state, seat) => oneOf(rivalsOf(state, seat)),
    play: (state, by, [on]) => state.held.push({ card: "hex", by, on: Number(on) }),
  },
  poltergeist: {
    aimed: true,
    targets: (state, seat) =>
      oneOf(rivalsOf(state, seat), (rival) => cellOffers(stepsFrom(state.house, cellOf(state, rival)))),
    play: (state, by, [on, to]) =>
      state.held.push({ card: "poltergeist", by, on: Number(on), room: roomAt(state, namedCell(to)).id }),
  },
  coldSpot: {
    targets: (state, seat) => (seat !== state.active && state.actions > 0 ? LEAF : null),
    play: (state, by) => state.held.push({ card: "coldSpot", by, on: state.active }),
  },
};

/** MAN-31, MAN-32 */
export function isTimeFor(state: State, seat: Seat, item: Item): boolean {
  const { step } = state;
  const { phase } = step;
  const hasPassed = step.phase === "lastChance" && seat !== state.active && !step.waiting.includes(seat);
  if (hasPassed && rulings(state).askedUntilPass) return false;
  if (isMarked(item, "PA")) return phase !== "start" && phase !== "keep";
  return phase === "act" && seat === state.active;
}

export function itemOffers(state: State, seat: Seat): Offers | null {
  if (!mayUseItems(state, seat)) return null;
  const items = itemsIn(playerAt(state, seat).hand).filter((item) => isTimeFor(state, seat, item));
  return oneOf(unique(items).sort(), (item) => RULES[item].targets(state, seat));
}

export function playItem(state: State, seat: Seat, card: Item, words: Path, turn: Turn): void {
  const held = state.step.phase !== "act";
  remove(playerAt(state, seat).hand, card);
  state.search.discards.push(card);
  turn.emit({ type: "played", seat, card, target: RULES[card].aimed ? Number(words[0]) : null, held });
  RULES[card].play(state, seat, words, turn);
  if (!held) releaseHauntings(state, turn);
}
