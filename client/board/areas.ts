export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A place on a board, by its centre, in the board's own units. */
export interface Area extends Point, Size {
  round?: boolean;
}

export function circle({ x, y }: Point, radius: number): Area {
  return { x, y, width: 2 * radius, height: 2 * radius, round: true };
}

export function box({ x, y }: Point, width: number, height: number = width): Area {
  return { x, y, width, height };
}

/** How far a point lies outside an area. Inside it is 0. */
export function gap(area: Area, { x, y }: Point): number {
  if (area.round) return Math.max(0, Math.hypot(x - area.x, y - area.y) - area.width / 2);
  return Math.hypot(
    Math.max(0, Math.abs(x - area.x) - area.width / 2),
    Math.max(0, Math.abs(y - area.y) - area.height / 2),
  );
}

/** The smallest box around some areas. */
export function around(areas: readonly Area[]): Area {
  const left = Math.min(...areas.map(({ x, width }) => x - width / 2));
  const right = Math.max(...areas.map(({ x, width }) => x + width / 2));
  const top = Math.min(...areas.map(({ y, height }) => y - height / 2));
  const bottom = Math.max(...areas.map(({ y, height }) => y + height / 2));
  return box({ x: (left + right) / 2, y: (top + bottom) / 2 }, right - left, bottom - top);
}

export function between(from: Point, to: Point, progress: number): Point {
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

/** The same area, slid onto the board. */
export function within(area: Area, board: Size): Area {
  const slid = (centre: number, span: number, room: number): number =>
    span >= room ? room / 2 : Math.min(Math.max(centre, span / 2), room - span / 2);
  return { ...area, x: slid(area.x, area.width, board.width), y: slid(area.y, area.height, board.height) };
}
