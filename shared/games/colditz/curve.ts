import { nth, range } from "../../core/lists.ts";
import type { Point } from "./plan.ts";

const between = ([ax, ay]: Point, [bx, by]: Point, share: number): Point => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];

/** Chaikin's corner cutting, which keeps both ends. */
export function smoothed(points: readonly Point[], passes = 3): Point[] {
  if (passes === 0) return [...points];
  const cut = points
    .slice(1)
    .flatMap((to, index) => [0.25, 0.75].map((share) => between(nth(points, index), to, share)));
  return smoothed([nth(points, 0), ...cut, nth(points, points.length - 1)], passes - 1);
}

/** Points at equal distances along a line, from its first point to its last, to two decimals. */
export function spacedAlong(line: readonly Point[], count: number): Point[] {
  const marks = [0];
  line.slice(1).forEach(([x, y], index) => {
    const [lastX, lastY] = nth(line, index);
    marks.push(nth(marks, index) + Math.hypot(x - lastX, y - lastY));
  });
  return range(count).map((step) => {
    const mark = nth(marks, marks.length - 1) * (step / (count - 1));
    const end = Math.max(
      1,
      marks.findIndex((each) => each >= mark),
    );
    const share = (mark - nth(marks, end - 1)) / (nth(marks, end) - nth(marks, end - 1));
    const [x, y] = between(nth(line, end - 1), nth(line, end), share);
    return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
  });
}
