import { nth } from "./lists.ts";

/** Clockwise from north. */
export const DIRECTIONS = ["N", "E", "S", "W"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Negative quarters turn anticlockwise. */
export function turned(direction: Direction, quarters: number): Direction {
  return nth(DIRECTIONS, (DIRECTIONS.indexOf(direction) + quarters) & 3);
}

export function opposite(direction: Direction): Direction {
  return turned(direction, 2);
}

/** The open sides of a square tile, as a sum of `SIDE` bits. */
export type Sides = number;
export const SIDE: Record<Direction, Sides> = { N: 1, E: 2, S: 4, W: 8 };

export function turnedSides(sides: Sides, quarters: number): Sides {
  const by = quarters & 3;
  return ((sides << by) | (sides >> (4 - by))) & 15;
}

export function openSides(sides: Sides): Direction[] {
  return DIRECTIONS.filter((direction) => sides & SIDE[direction]);
}
