import { circle, OUTER_POSTS, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { FAR, stepsAt } from "../../../../shared/games/colditz/distances.ts";
import { TURN_PIPS } from "../odds.ts";
import { guardsAbout, type Guard, type State } from "../state.ts";
import { walkFrom } from "./routes.ts";

/** A lead that no German turn can make up. */
const SAFE_LEAD = 40;
const GETAWAYS = new Map<number, number>();

/** The chance that a prisoner with this lead runs his last steps before he is caught. The German moves first. */
export function getaway(lead: number, toGo: number): number {
  if (toGo <= 0 || lead >= SAFE_LEAD) return 1;
  const key = toGo * SAFE_LEAD + lead;
  let chance = GETAWAYS.get(key);
  if (chance === undefined) {
    chance = 0;
    for (let his = 2; his < lead; his++) {
      for (const [mine, odds] of TURN_PIPS.entries()) {
        if (odds) chance += (TURN_PIPS[his] ?? 0) * odds * getaway(lead - his + mine, toGo - mine);
      }
    }
    GETAWAYS.set(key, chance);
  }
  return chance;
}

/** The pips from a circle to the end of a trail, joining it wherever is best. */
export function pipsBehind(from: CircleId, trail: readonly CircleId[]): number {
  const steps = walkFrom(from);
  return Math.min(FAR, ...trail.map((id, index) => stepsAt(steps, id) + trail.length - 1 - index));
}

/** The pips that the German would need to catch a prisoner at the end of this trail, with some guards sent away. */
export function leadOf(state: State, way: readonly CircleId[], diverted: readonly Guard[] = []): number {
  const trail = way.filter((id) => circle(id).zone !== "inner");
  return Math.min(
    ...guardsAbout(state).map((guard) => (diverted.includes(guard) ? FAR : pipsBehind(guard.at, trail))),
    ...OUTER_POSTS.map((post) => 1 + pipsBehind(post, trail)),
  );
}
