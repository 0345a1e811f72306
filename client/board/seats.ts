import { nth } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";

/** How a seat is shown everywhere. The symbol, an outline on a 512 grid, says what the colour says. */
export interface SeatLook {
  colour: string;
  symbol: string;
}

const LOOKS: readonly SeatLook[] = [
  { colour: "#ff7a6b", symbol: "M256 56L466 424H46Z" },
  { colour: "#6db8ff", symbol: "M256 72a184 184 0 1 0 .1 0Z" },
  { colour: "#f5d251", symbol: "M92 92H420V420H92Z" },
  { colour: "#6fd99a", symbol: "M256 30L462 256L256 482L50 256Z" },
  { colour: "#cf9bff", symbol: "M256 26L318 186L488 194L354 302L400 468L256 372L112 468L158 302L24 194L194 186Z" },
  { colour: "#ffa94f", symbol: "M188 56H324V188H456V324H324V456H188V324H56V188H188Z" },
];

export function seatLook(seat: Seat): SeatLook {
  return nth(LOOKS, seat % LOOKS.length);
}

/** Dark ink or white, whichever reads better on a "#rrggbb" colour. */
export function inkOn(colour: string): string {
  const channel = (at: number): number => parseInt(colour.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) > 120 ? "#1c1510" : "#ffffff";
}
