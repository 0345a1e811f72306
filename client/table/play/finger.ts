import { circle } from "../../board/areas.ts";
import type { Target } from "../../kit/game.ts";

/** A finger's target, and the least that it can be aimed at, in screen pixels. */
export const FINGER_PX = 40;
export const TINY_PX = 24;
/** More targets than this lie side by side, and would only hide each other if they grew. */
const MOST_ENLARGED = 48;

/** Grows round targets towards a finger's size, as far as their neighbours leave room. `scale` is the camera's. */
export function enlarged(targets: Target[], scale: number): Target[] {
  if (targets.length > MOST_ENLARGED) return targets;
  return targets.map((target) => {
    const { area } = target;
    if (!area.round) return target;
    const distances = targets.map(({ area: other }) => Math.hypot(other.x - area.x, other.y - area.y));
    const room = Math.min(...distances.filter((distance) => distance > 0));
    const width = Math.max(area.width, TINY_PX / scale, Math.min(room, FINGER_PX / scale));
    return { ...target, area: circle(area, width / 2) };
  });
}
