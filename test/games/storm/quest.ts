import { Effects } from "../../../server/engine/effects.ts";
import { storm } from "../../../server/games/storm/index.ts";
import { offers, opening, play } from "../../../server/games/storm/rules.ts";
import { numbered, square, SQUARES, TOWER_CELL } from "../../../shared/games/storm/castle.ts";
import { allActions, isOffered } from "../../../shared/core/offers.ts";
import { loadedRandom } from "../../kit/dice.ts";

/** A knight put anywhere in the castle, and played by the rules with loaded dice. */
class Quest {
  knight;
  events = [];

  constructor(position) {
    this.knight = { ...opening(), ...position };
  }

  get actions() {
    return allActions(offers(this.knight)).map((action) => action.join(" "));
  }

  /** What has become of him, such as "march at 16 with key". */
  get fate() {
    const { ending, step, at, items } = this.knight;
    const where = at === TOWER_CELL ? "the tower" : (square(at).number ?? "a plain square");
    return ending ?? `${step} at ${where}${items.length > 0 ? ` with ${items.join()}` : ""}`;
  }

  do(action, die?) {
    const path = action.split(" ");
    if (!isOffered(offers(this.knight), path)) throw new Error(`Not offered: ${action}`);
    play(this.knight, path, { die: () => die, emit: (event) => this.events.push(event) });
    return this;
  }

  roll(...dice) {
    for (const die of dice) this.do("roll", die);
    return this;
  }
}

export const quest = (position = {}) => new Quest(position);

/** A knight who has just ended a move on the first square with this number. */
export function landedOn(number, ...items) {
  const to = numbered(number);
  return quest({ at: SQUARES.find(({ next }) => next.includes(to)).id, items })
    .roll(1)
    .do(`go ${to}`);
}

/** A whole match from Start. A number is a roll, and a string another action. */
export function match(...steps) {
  const dice = steps.filter((step) => typeof step === "number");
  const turn = new Effects(loadedRandom(dice));
  const state = storm.setup({}, 1, turn);
  for (const step of steps) storm.apply(state, 0, typeof step === "number" ? ["roll"] : step.split(" "), turn);
  return { state, told: turn.told };
}
