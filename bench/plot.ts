import { figure, gridLine, text, WIDTH } from "../server/cli/plot.ts";
import { range } from "../shared/core/lists.ts";
import type { LoadPoint } from "./trials/load.ts";

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 70, 120, 44, 50];
const RATE_STEP = 500;
const LINES = [
  { measure: "p99Ms", label: "99th percentile", colour: "#b3421d" },
  { measure: "p50Ms", label: "median", colour: "#23588f" },
] as const;

/** An SVG of latency, on a logarithmic scale, against load. */
export function plotLoad(title: string, points: LoadPoint[], targetMs: number): string {
  const steps = Math.ceil(Math.max(...points.map(({ rate }) => rate)) / RATE_STEP);
  const decades = Math.ceil(Math.log10(Math.max(2 * targetMs, ...points.map(({ p99Ms }) => p99Ms))));
  const [right, floor] = [WIDTH - RIGHT, HEIGHT - BOTTOM];
  const x = (rate: number): number => Math.round(LEFT + (rate / (steps * RATE_STEP)) * (right - LEFT));
  const y = (ms: number): number => Math.round(floor - (Math.log10(Math.max(1, ms)) / decades) * (floor - TOP));
  const byRate = points.toSorted((a, b) => a.rate - b.rate);
  return figure(title, HEIGHT, [
    ...range(decades + 1).map((power) => {
      const at = y(10 ** power);
      return (
        gridLine(`M${LEFT} ${at}H${right}`) + text(LEFT - 8, at + 4, "end", `${(10 ** power).toLocaleString("en")} ms`)
      );
    }),
    ...range(steps + 1).map((step) =>
      text(x(step * RATE_STEP), floor + 18, "middle", (step * RATE_STEP).toLocaleString("en")),
    ),
    text((LEFT + right) / 2, HEIGHT - 10, "middle", "actions a second"),
    `<path d="M${LEFT} ${y(targetMs)}H${right}" stroke="#555" stroke-dasharray="5 4"/>`,
    text(LEFT + 6, y(targetMs) - 6, "start", "target", "#555"),
    ...LINES.map(({ measure, label, colour }, index) => {
      const dots = byRate.map((point) => [x(point.rate), y(point[measure])]);
      return [
        `<polyline points="${dots.join(" ")}" fill="none" stroke="${colour}" stroke-width="2"/>`,
        ...dots.map(([left, top]) => `<circle cx="${left}" cy="${top}" r="3.5" fill="${colour}"/>`),
        text(right + 14, TOP + 4 + 18 * index, "start", label, colour),
      ].join("");
    }),
  ]);
}
