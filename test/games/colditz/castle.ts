import { Effects, eventsFor } from "../../../server/engine/effects.ts";
import { colditz, colditzVersions } from "../../../server/games/colditz/index.ts";
import { BARRACKS, circle, circleAt } from "../../../shared/games/colditz/board.ts";
import { NATIONS } from "../../../shared/games/colditz/cards.ts";
import { remove } from "../../../shared/core/lists.ts";
import { follow, isOffered, nextWords } from "../../../shared/core/offers.ts";
import { loadedRandom } from "../../kit/dice.ts";
import { suite } from "./suite.ts";

/** A word of an action. "x,y" stands for the circle there. */
const wordOf = (word) => String(/^[\d.]+,[\d.]+$/.test(word) ? circleAt(word) : word);
const pathOf = (action: string) => (action ? action.split(" ").map(wordOf) : []);
const OFF_BOARD = { "-1": "inner cells", "-2": "outer cells", "-3": "barracks", "-4": "escaped", "-5": "gone" };
export const spot = (place: number) => OFF_BOARD[place] ?? `${circle(place).x},${circle(place).y}`;

/** A match arranged by hand. With three seats, seat 1 has p0 to p6 and seat 2 has p7 to p13. */
class Castle {
  dice = [];
  random = loadedRandom(this.dice);
  told = [];
  state;

  constructor(seats, options, game = colditz) {
    this.state = game.setup(game.options.parse(options), seats, new Effects(this.random));
  }

  /** Puts the opening hands back, so that a test gives each team only the cards that matter. */
  emptyHanded() {
    for (const { hand } of this.state.teams) this.state.opportunityDeck.unshift(...hand.splice(0));
    return this;
  }

  /** Skips to a seat's turn, with its pips thrown, or with the dice still to throw when `pips` is null. */
  turn(seat, pips = 12) {
    this.state.teams.forEach((team, index) => (team.nation = NATIONS[index]));
    Object.assign(this.state, {
      deployed: true,
      active: seat,
      phase: pips === null ? "throw" : "move",
      pips: pips ?? 0,
    });
    return this;
  }

  /** `{p0: "20,7", g1: "17,4"}`. A prisoner can also be put in "inner cells" or "outer cells", or be "escaped". */
  put(pieces) {
    for (const [word, where] of Object.entries(pieces)) {
      const code = Object.keys(OFF_BOARD).find((key) => OFF_BOARD[key] === where);
      this.piece(word).at = code ? Number(code) : circleAt(where);
    }
    return this;
  }

  /** Hands a seat Equipment, cards or "kit", from where they belong. */
  give(seat, ...things) {
    const { state } = this;
    for (const thing of things) {
      if (thing === "kit") this.team(seat).kit = true;
      else if (thing in state.supply) {
        state.supply[thing]--;
        this.team(seat).equipment[thing]++;
      } else {
        remove(seat === 0 ? state.securityDeck : state.opportunityDeck, thing);
        this.hand(seat).push(thing);
      }
    }
    return this;
  }

  piece = (word) => this.state[word[0] === "p" ? "pows" : "guards"][Number(word.slice(1))];
  team = (seat) => this.state.teams[seat - 1];
  hand = (seat) => (seat === 0 ? this.state.security : this.team(seat).hand);
  at = (word) => spot(this.piece(word).at);
  area = (word) => circle(this.piece(word).at).area;
  inBarracks = () => this.state.guards.filter(({ at }) => at === BARRACKS).length;
  offers = (seat = this.state.active) => colditz.prompt(this.state, seat) && colditz.offers(this.state, seat);
  can = (action, seat = this.state.active) => isOffered(this.offers(seat), pathOf(action));
  starts = (action, seat = this.state.active) => follow(this.offers(seat), pathOf(action)) !== null;
  words = (action = "", seat = this.state.active) => nextWords(this.offers(seat), pathOf(action));
  describe = (action) => colditz.describe(this.state, this.state.active, pathOf(action));
  whyNot = (action, seat = this.state.active) => colditz.whyNot(this.state, seat, pathOf(action))?.key;
  heard = (viewer) => eventsFor(this.told, viewer);
  events = (type) => this.told.map(({ event }) => event).filter((event) => event.type === type);

  private run(change) {
    const effects = new Effects(this.random);
    change(effects);
    this.told.push(...effects.told);
    suite.invariants(this.state);
    return this;
  }

  as(seat, ...actions) {
    for (const action of actions) {
      if (!this.can(action, seat)) throw new Error(`Not offered to seat ${seat}: ${action}`);
      this.run((effects) => colditz.apply(this.state, seat, pathOf(action), effects));
    }
    return this;
  }

  do(...actions) {
    for (const action of actions) this.as(this.state.active, action);
    return this;
  }

  interrupt(input) {
    return this.run((effects) => colditz.interrupt(this.state, input, effects));
  }

  load(...dice) {
    this.dice.push(...dice);
    return this;
  }

  throw(...dice) {
    return this.load(...dice).do("throw");
  }

  /** Ends this turn, and passes those that follow, until the seat has thrown a plain 10. */
  until(seat) {
    do this.do("end").throw(4, 6);
    while (this.state.active !== seat);
    return this;
  }

  offer(from, to, give, want) {
    const draft = [...give.map((ware) => `draft give ${ware}`), ...want.map((ware) => `draft want ${ware}`)];
    return this.as(from, ...draft, `offer ${to}`);
  }

  accept(seat) {
    return this.as(seat, `accept ${this.words("accept", seat)[0]}`);
  }
}

/** As the rules set it up, opening hands included. */
export const dealt = (seats = 3, options = {}) => new Castle(seats, options);
export const unstarted = (seats = 3, options = {}) => dealt(seats, options).emptyHanded();
export const secondVersion = (seats = 3, options = {}) => new Castle(seats, options, colditzVersions[1]).turn(1);
export const firstVersion = (seats = 3, options = {}) => new Castle(seats, options, colditzVersions[0]).turn(1);
export const castle = (seats = 3, options = {}) => unstarted(seats, options).turn(1);

/** p0 has gone down from the Dentist's window, through the wire, and two circles along the path to the Woods. */
export const breakout = (options = {}) =>
  castle(3, options)
    .give(1, "kit", "rope", "rope", "cutters")
    .put({ p0: "20,7" })
    .do(`move p0 ${circleAt("26,2") + 2}`);
