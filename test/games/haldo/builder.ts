import { Effects, eventsFor } from "../../../server/engine/effects.ts";
import { haldo } from "../../../server/games/haldo/index.ts";
import { undealt } from "../../../server/games/haldo/setup.ts";
import { MOVEMENT_CARDS } from "../../../shared/games/haldo/cards.ts";
import { tileName, TILES } from "../../../shared/games/haldo/land.ts";
import { readSetup } from "../../../shared/games/haldo/notation.ts";
import { isOffered, nextWords } from "../../../shared/core/offers.ts";
import { seededRandom } from "../../../shared/core/random.ts";

const words = (text) => text.split(" ").filter(Boolean);

export const volley = (setup) => haldo.tools.volley({ setup });

/** A match at its first decision. */
export function begun(seats = 2, options = {}, seed = "rules", game = haldo) {
  return new Scene(seed, (turn) => game.setup(game.options.parse(options), seats, turn));
}

/** A match whose cottages were left to chance. */
export function dealt(seats = 2, options = {}, seed = "rules") {
  const game = begun(seats, options, seed);
  return game.can("random") ? game.act("random") : game;
}

/**
 * Seat 0 of two with 5 AP, on a set-up in the laboratory's notation. Unless it says otherwise the archer is on a3, and
 * the next card is NNE (no peasants, north, no repair), which takes him to b1.
 */
export function scene(setup, { card = null, keeper = null, item = null, ap = 5, ...options } = {}) {
  const { land, next } = readSetup(setup.includes("archer") ? setup : `archer a3; ${setup}`);
  const state = undealt(haldo.options.parse(options), land, 2);
  Object.assign(state, { phase: "act", rulesVersion: haldo.rulesVersion });
  state.movement.pile.push(...[...next, "NNE"].reverse());
  Object.assign(state.now, { ap, card });
  Object.assign(state.players[0], { keeper, item });
  for (const player of state.players) player.hand = ["stomp"];
  return new Scene("rules", () => state);
}

/** The path of the first movement card that matches. */
export function pathWith(wanted) {
  return MOVEMENT_CARDS.find((card) => Object.entries(wanted).every(([key, value]) => card[key] === value)).path;
}

class Scene {
  /** What the latest input told. */
  events;

  constructor(seed, start) {
    this.random = seededRandom(seed);
    this.state = this.run(start);
  }

  run(step) {
    const effects = new Effects(this.random);
    const result = step(effects);
    this.events = eventsFor(effects.told, null);
    return result;
  }

  /** Plays actions such as "move c2", each of which must be offered. */
  act(...actions) {
    for (const action of actions) {
      if (!this.can(action)) throw new Error(`"${action}" is not offered`);
      this.run((turn) => haldo.apply(this.state, this.state.active, words(action), turn));
    }
    return this;
  }

  resign(seat) {
    this.run((turn) => haldo.interrupt(this.state, { type: "resign", seat }, turn));
    return this;
  }

  /** Stacks the action deck, first drawn first. */
  drawing(...cards) {
    this.state.action.pile.push(...cards.reverse());
    return this;
  }

  can = (action) => isOffered(haldo.offers(this.state, this.state.active), words(action));
  next = (start = "") => nextWords(haldo.offers(this.state, this.state.active), words(start)).sort();
  describe = (action) => haldo.describe(this.state, this.state.active, words(action));
  all = (type) => this.events.filter((event) => event.type === type);

  /** The tiles of one kind of piece, or the burnt ones, in reading order. */
  at(kind) {
    const tiles = kind === "burnt" ? TILES.filter((tile) => this.land.burnt[tile]) : [this.land[kind] ?? []].flat();
    return tiles
      .toSorted((a, b) => a - b)
      .map(tileName)
      .join(" ");
  }

  get table() {
    return haldo.table(this.state);
  }

  get land() {
    return this.table.land;
  }

  get damage() {
    return this.table.tally.damage;
  }
}
