import type { Direction } from "../../../shared/core/compass.ts";
import { SPINS, type Character, type Item, type Spin } from "../../../shared/games/manor/cards.ts";
import { lineName, SIZE, type Axis, type Tile } from "../../../shared/games/manor/house.ts";
import type { Ritual } from "../../../shared/games/manor/rituals.ts";
import { range, unique } from "../../../shared/core/lists.ts";
import { LEAF, menu, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import { rulings } from "../../../shared/games/manor/rulings.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { carryOn, collapsible, strike } from "./chaos.ts";
import { barricade, routes, sidesToBar, sidesToUnbar, unbar, walk } from "./doorways.ts";
import { answered, canUseKeys, isAsked, pass, useKeys } from "./escape.ts";
import { keep, makeRoom, roomForCard, search, steal, victims } from "./hands.ts";
import { itemOffers, playItem } from "./items.ts";
import { claim, claimOffers, namedPlacement } from "./rituals.ts";
import {
  adjacentRooms,
  breakRoom,
  buildingSites,
  cellOffers,
  drawRooms,
  isBreakable,
  laid,
  placeOffers,
  placeRoom,
  rotatable,
  rotate,
  slideDirections,
  slideRoom,
} from "./rooms.ts";
import { namedCell, playerAt, type State, type Turn } from "./state.ts";
import { enter, passTurn, startOffers } from "./turns.ts";

type Branches = Parameters<typeof menu>[0];

const EITHER_WAY = oneOf(SPINS);
export const lineNames = (axis: Axis): string[] => range(SIZE).map((index) => lineName({ axis, index }));

/** MAN-8: whatever costs an action. */
function paidOffers(state: State): Branches {
  if (state.actions === 0) return {};
  const rooms = adjacentRooms(state);
  return {
    escape: canUseKeys(state) && LEAF,
    walk: cellOffers([...routes(state).keys()]),
    discover: buildingSites(state).length > 0 && LEAF,
    slide: cellOffers(rooms, (cell) => oneOf(slideDirections(state, cell))),
    rotate: cellOffers(rotatable(state), () => EITHER_WAY),
    demolish: cellOffers(rooms.filter((cell) => isBreakable(state, cell))),
    steal: oneOf(victims(state), () => roomForCard(state)),
    barricade: oneOf(sidesToBar(state)),
    unbar: oneOf(sidesToUnbar(state)),
  };
}

function ownOffers(state: State): Branches {
  const { step } = state;
  switch (step.phase) {
    case "start":
      return { start: startOffers(state) };
    case "line":
      return { line: oneOf(lineNames(step.card.axis)) };
    case "collapse":
      return { collapse: cellOffers(collapsible(state, step.line)) };
    case "wing":
    case "place":
      return { place: placeOffers(state, step.tiles) };
    case "act":
      return { claim: claimOffers(state), ...paidOffers(state), search: roomForCard(state) ?? LEAF };
    case "keep":
      return { keep: oneOf(unique(step.found)) };
    case "lastChance":
      return {};
  }
}

export function offers(state: State, seat: Seat): Offers | null {
  if (playerAt(state, seat).resigned) return null;
  const own = seat === state.active ? ownOffers(state) : { pass: isAsked(state, seat) && LEAF };
  return menu({ ...own, play: itemOffers(state, seat) });
}

/** The actions that cost exactly one. */
function spend(state: State, [verb, first, second]: Path, turn: Turn): void {
  state.actions--;
  switch (verb) {
    case "walk":
      return walk(state, namedCell(first), turn);
    case "discover":
      return drawRooms(state, "place", 1, turn);
    case "rotate":
      rotate(state, namedCell(first), second as Spin);
      return turn.emit({ type: "roomRotated", seat: state.active, cell: namedCell(first), spin: second as Spin });
    case "demolish":
      return breakRoom(state, namedCell(first), false, turn);
    case "steal":
      makeRoom(state, second, turn);
      return steal(state, Number(first), turn);
    case "barricade":
      return barricade(state, first as Direction, turn);
    case "unbar":
      return unbar(state, first as Direction, turn);
    default:
      throw new Error(`Unknown action ${verb}`);
  }
}

function act(state: State, path: Path, turn: Turn): void {
  const [verb, first, second, third] = path;
  switch (verb) {
    case "slide":
      return slideRoom(state, namedCell(first), second as Direction, turn);
    case "claim":
      makeRoom(state, third, turn);
      return claim(state, first as Ritual, namedPlacement(first as Ritual, second), turn);
    case "escape":
      return useKeys(state, turn);
    case "search":
      makeRoom(state, first, turn);
      if (search(state, turn)) passTurn(state, turn);
      return;
    default:
      return spend(state, path, turn);
  }
}

export function apply(state: State, seat: Seat, path: Path, turn: Turn): void {
  const [verb, first = "", second, third] = path;
  if (verb === "play") {
    playItem(state, seat, first as Item, path.slice(2), turn);
    if (!rulings(state).askedUntilPass) answered(state, seat, turn);
    return;
  }
  const { step } = state;
  switch (step.phase) {
    case "start":
      return enter(state, namedCell(first), second as Character, turn);
    case "line":
      strike(state, step.card, lineNames(step.card.axis).indexOf(first), turn);
      return carryOn(state, turn);
    case "collapse":
      breakRoom(state, namedCell(first), true, turn);
      state.step = { phase: "act" };
      return carryOn(state, turn);
    case "wing":
    case "place":
      placeRoom(state, step.tiles, laid(state, first as Tile, third), namedCell(second), turn);
      state.step = { phase: "act" };
      return carryOn(state, turn);
    case "act":
      return act(state, path, turn);
    case "keep":
      keep(state, step.found, first as Item, turn);
      return passTurn(state, turn);
    case "lastChance":
      return pass(state, seat, turn);
  }
}
