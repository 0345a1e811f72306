import { stepsOf, TROGHAMMER_CARDS, type Power } from "../../../shared/games/haldo/cards.ts";
import type { Harm } from "../../../shared/games/haldo/events.ts";
import { isLaidWaste, OFFSET, razeUnderfoot, wrapped } from "../../../shared/games/haldo/land.ts";
import { drawPath, has, recharge, seatsInPlay, type State, type Turn } from "./state.ts";

export const LAST_STAND_CARDS = 5;

/** The Buckler comes last, so that it is not used up while something else protects. */
const AGAINST_STEEL: Power[] = ["ironScales", "parry", "buckler"];
const AGAINST_ARROWS: Power[] = ["ironScales", "duck", "dummy"];

export function shield(state: State, harm: Harm): Power | "hiding" | undefined {
  if (state.land.hidden) return "hiding";
  return (harm === "arrow" ? AGAINST_ARROWS : AGAINST_STEEL).find((power) => has(state, power));
}

/** HAL-48 */
export function checkVictory(state: State): void {
  if (!state.outcome && isLaidWaste(state.land)) state.outcome = { winners: seatsInPlay(state), reason: "victory" };
}

/** HAL-49. It sets the outcome, which is what cancels everything pending. */
function lastStand(state: State, turn: Turn): void {
  const { land } = state;
  razeUnderfoot(land);
  for (let card = 0; card < LAST_STAND_CARDS; card++) {
    const path = drawPath(state, turn);
    const route = [land.trogdor];
    for (const direction of stepsOf(path)) {
      land.trogdor = wrapped(land.trogdor, OFFSET[direction]);
      route.push(land.trogdor);
      razeUnderfoot(land);
    }
    turn.emit({ type: "raged", path, route });
  }
  const won = isLaidWaste(land);
  state.outcome = { winners: won ? seatsInPlay(state) : [], reason: won ? "lastStand" : "defeat" };
}

/** HAL-28 */
function wakeHammer(state: State, turn: Turn): void {
  if (state.hammerAwake || state.options.noTroghammer) return;
  state.hammerAwake = true;
  state.action.pile.push(...Array<"troghammer">(TROGHAMMER_CARDS).fill("troghammer"));
  turn.random.shuffle(state.action.pile);
  turn.emit({ type: "hammerWoke" });
}

/** HAL-47: one hit. */
export function hurt(state: State, harm: Harm, turn: Turn): void {
  if (state.outcome) return;
  const { land } = state;
  const by = shield(state, harm);
  if (by === "buckler") state.now.effect = null;
  if (by) return turn.emit({ type: "shielded", from: harm, tile: land.trogdor, by });

  const fatal = land.meter === 0;
  state.tally.damage++;
  turn.emit({ type: "damaged", by: harm, tile: land.trogdor, fatal });
  if (fatal) return lastStand(state, turn);
  land.meter--;
  land.void++;
  recharge(state, "damage", turn);
  wakeHammer(state, turn);
}
