import { nth, range, ranked } from "../../../shared/core/lists.ts";

/** Chances as whole points that still add up: those nearest to the next point are the ones rounded up. */
export function wholePoints(parts: readonly number[]): number[] {
  const exact = parts.map((part) => 100 * part);
  const remainder = (at: number): number => nth(exact, at) - Math.floor(nth(exact, at));
  const places = range(parts.length);
  const short = Math.round(places.reduce((sum, at) => sum + remainder(at), 0));
  const raised = ranked(places, remainder).slice(0, short);
  return exact.map((points, at) => Math.floor(points) + Number(raised.includes(at)));
}
