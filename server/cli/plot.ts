import type { Row } from "../bots/balance.ts";
import { percent } from "../bots/intervals.ts";
import { range } from "../../shared/core/lists.ts";

export const WIDTH = 640;
const [LEFT, RIGHT, TOP, BOTTOM, LINE] = [190, 70, 36, 28, 20];
const TICKS = 5;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function text(left: number, top: number, anchor: string, words: string, colour?: string): string {
  return `<text x="${left}" y="${top}" text-anchor="${anchor}"${colour ? ` fill="${colour}"` : ""}>${escaped(words)}</text>`;
}

export function gridLine(path: string): string {
  return `<path d="${path}" stroke="#ddd"/>`;
}

/** Any plot as an SVG, `WIDTH` wide. It has a background, so that it reads on a dark page too. */
export function figure(title: string, height: number, marks: readonly string[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="sans-serif" font-size="12" fill="#222">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="10" y="22" font-size="14" font-weight="bold">${escaped(title)}</text>`,
    ...marks,
    "</svg>\n",
  ].join("\n");
}

/** One bar a row, with its interval as a whisker. */
export function plot(title: string, rows: readonly Row[]): string {
  const most = Math.ceil(Math.max(0.01, ...rows.map(({ high }) => high)) * 4) / 4;
  const x = (fraction: number): number => Math.round(LEFT + (fraction / most) * (WIDTH - LEFT - RIGHT));
  const floor = TOP + rows.length * LINE;
  const grid = range(TICKS + 1).map((tick) => {
    const at = (most * tick) / TICKS;
    return gridLine(`M${x(at)} ${TOP}V${floor}`) + text(x(at), floor + 16, "middle", `${Math.round(100 * at)}%`);
  });
  const bars = rows.map(({ label, value, low, high }, index) => {
    const y = TOP + (index + 0.5) * LINE;
    return [
      text(LEFT - 8, y + 4, "end", label),
      `<rect x="${LEFT}" y="${y - 7}" width="${x(value) - LEFT}" height="14" fill="#8fb3d9"/>`,
      `<path d="M${x(low)} ${y - 4}v8m0 -4H${x(high)}m0 -4v8" stroke="#222" fill="none"/>`,
      text(WIDTH - 10, y + 4, "end", percent(value)),
    ].join("");
  });
  return figure(title, floor + BOTTOM, [...grid, ...bars]);
}
