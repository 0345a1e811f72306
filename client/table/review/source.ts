import type { Seat } from "../../../shared/core/play.ts";

/** The step of a reviewed match at which another began. `seat` is set when it began at one of that seat's moments. */
export interface Source {
  match: string;
  step: number;
  seat?: Seat;
}

export function sourceQuery({ match, step, seat }: Source): string {
  return `?from=${[match, step, seat].filter((part) => part !== undefined).join(".")}`;
}

export function readSource(search: string): Source | null {
  const [, match, step, seat] =
    /^([\w-]+)\.(\d+)(?:\.(\d+))?/.exec(new URLSearchParams(search).get("from") ?? "") ?? [];
  return match === undefined ? null : { match, step: Number(step), seat: seat === undefined ? seat : Number(seat) };
}

export function reviewPath({ match, step, seat }: Source): string {
  return `m/${match}?step=${step}${seat === undefined ? "" : `&view=${seat}`}&review`;
}
