import { DIRECTIONS, openSides, type Direction } from "../../../shared/core/compass.ts";
import { QUARTERS, type Character, type Item, type Spin } from "../../../shared/games/manor/cards.ts";
import {
  beyondDoorway,
  cellName,
  cellsOf,
  turnedRoom,
  type Cell,
  type Colour,
  type Room,
  type Tile,
} from "../../../shared/games/manor/house.ts";
import type { Ritual } from "../../../shared/games/manor/rituals.ts";
import type { ManorDetail } from "../../../shared/games/manor/view.ts";
import { cardName, directionName, lineWords, say, tileName } from "../../../shared/games/manor/words.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { newReuse, type Reuse } from "../../engine/reuse.ts";
import { lineNames } from "./actions.ts";
import { routes } from "./doorways.ts";
import { canUseKeys } from "./escape.ts";
import { claimOffers, namedPlacement } from "./rituals.ts";
import { laid, slideOf } from "./rooms.ts";
import { cellOf, namedCell, roomAt, type State } from "./state.ts";

type Describer = (state: State, words: Path, reuse: Reuse) => ManorDetail;

/** Shows a room as it would lie, and says which rooms its doors would join. */
function previewed(state: State, action: Phrase, cell: Cell, room: Room, from: Cell | null): ManorDetail {
  const house = state.house.map((each, at) => (at === cell ? room : at === from ? null : each));
  const joined = DIRECTIONS.flatMap((side) => beyondDoorway(house, cell, side) ?? []).map(cellName);
  return { phrase: say("do.joining", { action, count: joined.length, joined }), preview: { cell, room, from } };
}

/** MAN-19: the same action, after a discard if one is named. */
function discarding(action: Phrase, card: string | undefined): Phrase {
  return card ? say("do.discarding", { action, card: cardName(card as Item) }) : action;
}

function waste(state: State): Phrase | null {
  if (canUseKeys(state)) return say("warn.escape");
  if (claimOffers(state)) return say("warn.ritual");
  return state.actions > 0 ? say("warn.actions", { actions: state.actions }) : null;
}

function play(state: State, [word, first, second]: Path): ManorDetail {
  const card = word as Item;
  const plain = { phrase: say("do.play", { card: cardName(card), effect: say(`card.${card}.text`) }) };
  if (first === undefined) return plain;
  const who = { seat: Number(first) };
  switch (card) {
    case "crowbar":
    case "planks":
      return { phrase: say(`do.${card}`, { side: directionName(first as Direction) }) };
    case "hiddenDoor":
      return { phrase: say("do.hiddenDoor", { cell: first }), route: [cellOf(state, state.active), namedCell(first)] };
    case "chalk": {
      if (!second) return { phrase: say("do.chalk.room", { cell: first }) };
      const [cell, colour] = [namedCell(first), second as Colour];
      const preview = { cell, room: { ...roomAt(state, cell), colour }, from: null };
      return { phrase: say("do.chalk", { cell: first, colour: say(`colour.${colour}`) }), preview };
    }
    case "hex":
    case "spiritBoard":
      return { phrase: say(`do.${card}`, { who }) };
    case "poltergeist":
      if (!second) return { phrase: say("do.poltergeist.who", { who }) };
      return {
        phrase: say("do.poltergeist", { who, cell: second }),
        route: [cellOf(state, who.seat), namedCell(second)],
      };
    default:
      return plain;
  }
}

/** Each is given the words after the verb, of which there is at least one. */
const DESCRIBERS: Record<string, Describer> = {
  play,
  start: (_state, [cell = "", character]) => ({
    phrase: character
      ? say("do.start", { cell, character: say(`character.${character as Character}`) })
      : say("do.start.room", { cell }),
  }),
  line({ step }, [name = ""]) {
    const axis = "card" in step ? step.card.axis : "row";
    const line = { axis, index: lineNames(axis).indexOf(name) };
    return { phrase: say("do.line", { line: lineWords(line) }), cells: cellsOf(line) };
  },
  collapse: (_state, [cell = ""]) => ({ phrase: say("do.collapse", { cell }), cells: [namedCell(cell)] }),
  place(state, [word, cell, doors]) {
    const tile = tileName(word as Tile);
    if (!cell) return { phrase: tile };
    if (!doors) return { phrase: say("do.place.cell", { tile, cell }) };
    const room = laid(state, word as Tile, doors);
    const action = say("do.place", { tile, cell, doors: openSides(room.doors).map(directionName) });
    return previewed(state, action, namedCell(cell), room, null);
  },
  keep: (_state, [card]) => ({ phrase: say("do.keep", { card: cardName(card as Item) }) }),
  walk: (state, [cell = ""], reuse) => ({
    phrase: say("do.walk", { cell }),
    cost: 1,
    route: must(reuse("walk", () => routes(state)).get(namedCell(cell))),
  }),
  slide(state, [name = "", word]) {
    if (!word) return { phrase: say("do.slide.room", { cell: name }) };
    const [from, direction] = [namedCell(name), word as Direction];
    const { to, cost } = must(slideOf(state, from, direction));
    const action = say("do.slide", { from: name, direction: directionName(direction), to: cellName(to), cost });
    return { ...previewed(state, action, to, roomAt(state, from), from), cost };
  },
  rotate(state, [name = "", word]) {
    if (!word) return { phrase: say("do.rotate.room", { cell: name }) };
    const [cell, spin] = [namedCell(name), word as Spin];
    const action = say("do.rotate", { cell: name, spin: say(`spin.${spin}`) });
    return { ...previewed(state, action, cell, turnedRoom(roomAt(state, cell), QUARTERS[spin]), null), cost: 1 };
  },
  demolish: (_state, [cell = ""]) => ({ phrase: say("do.demolish", { cell }), cost: 1, cells: [namedCell(cell)] }),
  steal: (_state, [seat, card]) => ({
    phrase: discarding(say("do.steal", { who: { seat: Number(seat) } }), card),
    cost: 1,
  }),
  barricade: (_state, [side]) => ({ phrase: say("do.barricade", { side: directionName(side as Direction) }), cost: 1 }),
  unbar: (_state, [side]) => ({ phrase: say("do.unbar", { side: directionName(side as Direction) }), cost: 1 }),
  claim(_state, [word, where, card]) {
    const ritual = say(`ritual.${word as Ritual}`);
    if (!where) return { phrase: say("do.claim.ritual", { ritual }) };
    const cells = namedPlacement(word as Ritual, where);
    return { phrase: discarding(say("do.claim", { ritual, cells: cells.map(cellName) }), card), cells };
  },
};

type Verb = Parameters<typeof say>[0] & `verb.${string}`;

export function describe(
  state: State,
  _seat: Seat,
  [verb = "", ...words]: Path,
  reuse: Reuse = newReuse(),
): ManorDetail {
  const describer = DESCRIBERS[verb];
  if (describer && words.length > 0) return describer(state, words, reuse);
  const phrase = say(`verb.${verb}` as Verb);
  if (verb === "discover" || verb === "escape") return { phrase, cost: 1 };
  if (verb !== "search") return { phrase };
  const warning = waste(state);
  return { phrase: discarding(phrase, words[0]), ...(warning && { warning }) };
}
