import { Effects, eventsFor } from "../../../server/engine/effects.ts";
import { chillon, chillonVersions } from "../../../server/games/chillon/index.ts";
import { cellNamed, cellWord, sidesNamed, squareNamed, squareWord } from "../../../shared/games/chillon/grid.ts";
import { allActions, isOffered, nextWords } from "../../../shared/core/offers.ts";
import { loadedRandom } from "../../kit/dice.ts";

/** A corridor north from Start. Its squares are 10,3 to 10,11, and the centres 10,4, 10,7 and 10,10. */
export const CORRIDOR = { "4,2": "NS", "4,3": "NS", "4,4": "NS" };

/** A position to play from. Seat 0 is spending its AP. A tile is written as its open sides and kind: "NS trap". */
class Dungeon {
  readonly loaded = [];
  readonly random = loadedRandom(this.loaded);
  told = [];
  state;

  constructor(tiles, seats, game, options = {}) {
    this.loaded.push(6, ...Array(seats - 1).fill(1), 3);
    this.state = game.setup(game.options.parse(options), seats, new Effects(this.random));
    for (const [cell, tile] of Object.entries(tiles)) this.lay(cell, tile);
  }

  lay(cell, tile, by = 0) {
    const [sides, kind = "plain"] = tile.split(" ");
    this.state.board[cellNamed(cell)] = { kind, sides: sidesNamed(sides), by, change: ++this.state.changes };
    return this;
  }

  put(seat, { at, key, trail = [at], ...fields }) {
    const prisoner = Object.assign(this.state.prisoners[seat], fields);
    if (at) Object.assign(prisoner, { at: squareNamed(at), trail: [...new Set(["10,1", ...trail])].map(squareNamed) });
    if (key) this.state.keyHolder = seat;
    return this;
  }

  guard(cell, fields = {}) {
    const id = ++this.state.guardsSeen;
    this.state.guards.push({ id, cell: cellNamed(cell), owner: 0, moves: 0, waking: false, follows: null, ...fields });
    return this;
  }

  ap(ap) {
    this.state.turn.ap = ap;
    return this;
  }

  dice(...faces) {
    this.loaded.push(...faces);
    return this;
  }

  /** Puts a card or a tile on top of a pile. */
  top(pile, item) {
    const { chance, attack, chest, tiles } = this.state;
    const [sides, kind = "plain"] = item.split(" ");
    if (pile === "tiles") tiles.push({ kind, sides: sidesNamed(sides) });
    else ({ chance: chance.pile, attack: attack.pile, chest })[pile].push(item);
    return this;
  }

  get due() {
    return this.state.prisoners.findIndex((_, seat) => chillon.prompt(this.state, seat));
  }

  get offers() {
    return chillon.offers(this.state, this.due);
  }

  describe(action) {
    return chillon.describe(this.state, this.due, action.split(" "));
  }

  words(path = "") {
    return nextWords(this.offers, path.split(" ").filter(Boolean));
  }

  actions(verb) {
    return allActions(this.offers, [verb]).map((action) => action.join(" "));
  }

  /** Plays offered actions, each for whoever is due. */
  play(...actions) {
    for (const action of actions) {
      if (!isOffered(this.offers, action.split(" "))) throw new Error(`"${action}" is not offered`);
      this.effect((effects) => chillon.apply(this.state, this.due, action.split(" "), effects));
    }
    return this;
  }

  /** Walks to a square with exactly the AP that it takes, and so lands there. */
  land(square) {
    const { cost } = chillon.describe(this.ap(30).state, this.due, ["walk", square]);
    return this.ap(cost).play(`walk ${square}`);
  }

  /** Ends turns without a step. */
  idle(turns = 1) {
    for (let turn = 0; turn < turns; turn++) {
      if (this.words().includes("roll")) this.play("roll");
      this.state.prisoners[this.due].hand.push("stash");
      this.ap(1).play("discard stash");
    }
    return this;
  }

  resign(seat) {
    return this.effect((effects) => chillon.interrupt(this.state, { type: "resign", seat }, effects));
  }

  effect(job) {
    const effects = new Effects(this.random);
    job(effects);
    this.told.push(...effects.told);
    return this;
  }

  prisoner(seat) {
    const prisoner = this.state.prisoners[seat];
    return { ...prisoner, at: squareWord(prisoner.at), key: this.state.keyHolder === seat };
  }

  get guards() {
    return this.state.guards.map((guard) => ({ ...guard, cell: cellWord(guard.cell) }));
  }

  get table() {
    return chillon.table(this.state);
  }

  events(type?, viewer = null) {
    return eventsFor(this.told, viewer).filter((event) => !type || event.type === type);
  }
}

export function dungeon(tiles = {}, seats = 2) {
  return new Dungeon(tiles, seats, chillon);
}

export function firstVersion(tiles = {}, seats = 2) {
  return new Dungeon(tiles, seats, chillonVersions[0]);
}

export function secondVersion(tiles = {}, seats = 2) {
  return new Dungeon(tiles, seats, chillonVersions[1]);
}

export function withHouseRules(options, tiles = {}) {
  return new Dungeon(tiles, 2, chillon, options);
}

export function tally(items) {
  const counts = {};
  for (const item of items) counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}
