import type { Seat } from "../../../shared/core/play.ts";
import { BARRACKS, circle, INNER_CELLS, OUTER_CELLS, type Place } from "../../../shared/games/colditz/board.ts";
import { BOXES, PLAN_SIZE, type Box, type Point as PlanPoint } from "../../../shared/games/colditz/plan.ts";
import type { PowId, Table } from "../../../shared/games/colditz/view.ts";
import { box, type Area, type Point } from "../../board/areas.ts";
import { CELL, MARGIN } from "./palette.ts";

export const SIZE = { width: PLAN_SIZE.width * CELL + 2 * MARGIN, height: PLAN_SIZE.height * CELL + 2 * MARGIN };

export const BOX_OF: Readonly<Record<Place, Box>> = {
  [BARRACKS]: BOXES.barracks,
  [INNER_CELLS]: BOXES.innerCells,
  [OUTER_CELLS]: BOXES.outerCells,
};

export function onBoard([x, y]: PlanPoint): Point {
  return { x: x * CELL + MARGIN, y: y * CELL + MARGIN };
}

export function pointOf(id: number): Point {
  return onBoard([circle(id).x, circle(id).y]);
}

export function areaOf([x, y, width, height]: Box): Area {
  return box(onBoard([x + (width - 1) / 2, y + (height - 1) / 2]), width * CELL, height * CELL);
}

/** Where a piece stands. In a box, pieces fill rows under its title, and close ranks when there are many. */
export function standing(places: readonly Place[], index: number): Point | null {
  const place = places[index] ?? BARRACKS;
  const walls = BOX_OF[place];
  if (!walls) return place >= 0 ? pointOf(place) : null;
  const [left, top, width, height] = walls;
  const rows = height - 1;
  const columns = Math.max(width - 1, Math.ceil(places.filter((each) => each === place).length / rows));
  const rank = places.slice(0, index).filter((each) => each === place).length;
  const x = left + 0.35 + ((rank % columns) * (width - 1.7)) / (columns - 1);
  return onBoard([x, top + 0.85 + Math.floor(rank / columns) * 0.95]);
}

export function ownerOf({ pows, teams }: Table, pow: PowId): Seat {
  return Math.floor(pow / (pows.length / teams.length)) + 1;
}

/** The place of the piece that a word of an action names, or null if it names none. */
export function placeOfPiece({ pows, guards }: Table, word: string): Place | null {
  return /^[pg]\d+$/.test(word) ? ((word.startsWith("p") ? pows : guards)[Number(word.slice(1))] ?? null) : null;
}
