import { Effects, eventsFor } from "../../../server/engine/effects.ts";
import { manor } from "../../../server/games/manor/index.ts";
import { SIDE } from "../../../shared/core/compass.ts";
import { CHAOS, CHARACTERS } from "../../../shared/games/manor/cards.ts";
import { CELLS, cellName, cellNamed, doorsWord } from "../../../shared/games/manor/house.ts";
import { isOffered, nextWords } from "../../../shared/core/offers.ts";
import { translator } from "../../../shared/core/translate.ts";
import { loadedRandom } from "../../kit/dice.ts";

const COLOUR = { r: "red", g: "green", b: "blue" };
const STILLNESS = CHAOS.findIndex(({ kind }) => kind === "stillness");
const words = (text) => text.split(" ").filter(Boolean);
const sides = (letters) => [...letters].reduce((sum, letter) => sum + SIDE[letter], 0);
const english = translator("en", [manor.messages]);

/** A match at its first decision. */
export function dealt(seats = 2, seed = "rules") {
  return new Scene(seats, seed);
}

/**
 * Seat 0's action phase, with empty hands and a still house. Rows are separated by "/": r, g and b are coloured rooms,
 * s a starting room and X the exit, all with four doors. `places` puts one player in each named cell.
 */
export function house(picture, places) {
  const cells = words(places);
  const scene = new Scene(cells.length, "rules");
  const marks = picture.split("/").flatMap((row) => [...row.padEnd(5, ".")]);
  const room = (mark, id) => {
    const tile = { s: "start", X: "exit" }[mark] ?? `${COLOUR[mark]}-cross`;
    return { id, tile, colour: COLOUR[mark] ?? null, turns: 0, doors: 15, barred: 0 };
  };
  Object.assign(scene.state, {
    house: CELLS.map((cell) => ((marks[cell] ?? ".") === "." ? null : room(marks[cell], cell))),
    built: 25,
    first: 0,
    active: 0,
    step: { phase: "act" },
    actions: 3,
    chaos: { pile: Array(30).fill(STILLNESS), discards: [] },
  });
  scene.state.players.forEach((player, seat) =>
    Object.assign(player, { at: cellNamed(cells[seat]), character: CHARACTERS[seat], hand: [] }),
  );
  return scene;
}

class Scene {
  dice = [];
  /** What the latest input told. */
  told;

  constructor(seats, seed) {
    this.random = loadedRandom(this.dice, seed);
    this.state = this.run((turn) => manor.setup({}, seats, turn));
  }

  run(step) {
    const effects = new Effects(this.random);
    this.told = effects.told;
    return step(effects);
  }

  /** Goes on under the first rules. */
  version1() {
    delete this.state.rulesVersion;
    return this;
  }

  /** Goes on under these house rules. */
  under(options) {
    this.state.options = options;
    return this;
  }

  hand(seat, cards) {
    this.state.players[seat].hand = words(cards);
    return this;
  }

  doors(cell, open, barred = "") {
    this.state.house[cellNamed(cell)] = { ...this.room(cell), doors: sides(open), barred: sides(barred) };
    return this;
  }

  rituals(names) {
    this.state.rituals = words(names).map((ritual) => ({ ritual, claimedBy: null }));
    return this;
  }

  /** Plays actions such as "walk B1", each of which must be offered. */
  by(seat, ...actions) {
    for (const action of actions) {
      if (!this.can(action, seat)) throw new Error(`"${action}" is not offered to seat ${seat}`);
      this.run((turn) => manor.apply(this.state, seat, words(action), turn));
    }
    return this;
  }

  act(...actions) {
    for (const action of actions) this.by(this.state.active, action);
    return this;
  }

  interrupt(type, seat) {
    this.run((turn) => manor.interrupt(this.state, { type, seat }, turn));
    return this;
  }

  /** Puts the first chaos cards that match on top of the deck, first drawn first. */
  stack(cards) {
    for (const wanted of [cards].flat().reverse()) {
      const index = CHAOS.findIndex((card) => Object.entries(wanted).every(([key, value]) => card[key] === value));
      this.state.chaos.pile.push(index);
    }
  }

  /** Ends the turn, so that the next begins with these chaos cards and dice. */
  chaos(cards, ...dice) {
    this.stack(cards);
    this.dice.push(...dice);
    return this.act("search");
  }

  prompt = (seat) => manor.prompt(this.state, seat);
  offers = (seat) => this.prompt(seat) && manor.offers(this.state, seat);
  can = (action, seat = this.state.active) => isOffered(this.offers(seat), words(action));
  next = (start = "", seat = this.state.active) => nextWords(this.offers(seat), words(start)).sort();
  why = (action, seat = this.state.active) => english(manor.whyNot(this.state, seat, words(action)));
  describe = (action) => manor.describe(this.state, this.state.active, words(action));
  events = (viewer = null) => eventsFor(this.told, viewer);
  event = (type, viewer = null) => this.events(viewer).find((event) => event.type === type);
  room = (cell) => this.state.house[cellNamed(cell)];
  doorsAt = (cell) => doorsWord(this.room(cell).doors);
  at = (seat) => cellName(this.state.players[seat].at);
  cards = (seat) => manor.secret(this.state, seat).hand;

  get table() {
    return manor.table(this.state);
  }

  /** In the notation of `house`, without trailing empty cells. */
  get picture() {
    const marks = this.state.house.map((room) =>
      room ? (room.colour?.[0] ?? (room.tile === "exit" ? "X" : "s")) : ".",
    );
    const rows = marks.join("").match(/.{5}/g);
    return rows
      .map((row) => row.replace(/\.+$/, ""))
      .join("/")
      .replace(/\/+$/, "");
  }
}

export function tally(list) {
  const counts = {};
  for (const item of list) counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}
