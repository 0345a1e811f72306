import { nth, range, ranked } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import type { LineStep } from "../../../shared/protocol/club/review.ts";
import { Effects } from "../../engine/effects.ts";
import type { Decision } from "./expectation.ts";
import { usualMove } from "./onward.ts";

const WORLDS = 5;
const LONGEST_LINE = 14;

/** The action, and then `normal`'s play to the end of the turn, in one world that the seat could imagine. */
function lineIn({ game, state: actual, seat, label }: Decision, first: Path): LineStep[] {
  const random = seededRandom(label);
  const dice = seededRandom(`dice ${label}`);
  const state = game.imagine(actual, seat, random);
  const window = game.window(state);
  const line: LineStep[] = [];
  for (let action: Path | undefined = first, sure = true; action && line.length < LONGEST_LINE;) {
    const view = { table: game.table(state), secret: game.secret(state, seat) };
    const words = { detail: game.describe(state, seat, action), reason: game.bot.reason(state, seat, action) };
    const effects = new Effects(dice);
    game.apply(state, seat, action, effects);
    line.push({ action, ...words, sure, view, secretAfter: game.secret(state, seat) });
    sure &&= !effects.revealed && dice.position.dice + dice.position.cards === 0;
    const goesOn = !game.outcome(state) && game.window(state) === window && game.prompt(state, seat)?.due;
    action = goesOn ? usualMove(game, state, seat, random) : undefined;
  }
  return line;
}

/** The rest of the turn that begins with an action. Where dice or cards come into it, this is the most typical of a few. */
export function lineFrom(decision: Decision, first: Path): LineStep[] {
  const lines = range(WORLDS).map((world) => lineIn({ ...decision, label: `line ${decision.label} ${world}` }, first));
  const words = lines.map((line) => line.map(({ action }) => action.join()));
  const typicality = (index: number): number => {
    const own = nth(words, index);
    return own.reduce((sum, word) => sum + words.filter((other) => other.includes(word)).length, 0) / own.length;
  };
  return nth(lines, nth(ranked(range(WORLDS), typicality), 0));
}
