import { Graphics } from "pixi.js";
import { square, SQUARES, THRONE_ROOM, TOWER_CELL } from "../../../shared/games/storm/castle.ts";
import { range } from "../../../shared/core/lists.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { disc, drawTrees, rect, sow } from "./page.ts";
import { CELL, GOLD, INK, LAPIS, STONE, VELLUM, VERMILION } from "./palette.ts";

type Span = readonly [left: number, top: number, right: number, bottom: number];

/** Each room's floor colour, and the rectangles that make it up. */
// prettier-ignore
const ROOMS: readonly [colour: number, ...spans: Span[]][] = [
  [0xc9bba4, [1.25, 9.33, 3.75, 12.7]],
  [0xe3c88e, [1.25, 5.9, 5.15, 9.21]],
  [0xe6dcc6, [1.25, 1.05, 10.42, 3.3], [1.25, 3.3, 3.75, 5.78]],
  [0xe6b184, [10.54, 1.05, 14.25, 4.66]],
  [0xb4c0cb, [10.54, 4.78, 14.25, 6.42], [12.05, 6.42, 14.25, 8.75]],
  [0x8f8c84, [8.6, 6.54, 11.93, 8.75]],
  [0xcaa877, [5.75, 3.42, 9.55, 6.42], [6.9, 6.42, 8.48, 6.66]],
  [0xd9c5d0, [5.3, 6.78, 8.48, 12.05], [8.48, 9.55, 9.62, 12.05]],
  [0xf0dfa8, [9.74, 9.1, 14.25, 12.5]],
];
const CURTAIN: Span = [0.72, 0.47, 14.78, 12.98];
const TOWERS = [
  [0.75, 0.5, 0.72],
  [14.75, 0.5, 0.72],
  [14.8, 12.95, 0.72],
  [0.72, 12.8, 0.62],
  [4.28, 12.8, 0.62],
  [5.2, 0.4, 0.5],
  [0.6, 5.85, 0.5],
  [14.9, 6.7, 0.5],
  [9.2, 13, 0.5],
];

const span = (art: Graphics, [left, top, right, bottom]: Span, grow = 0): Graphics =>
  rect(art, left - grow, top - grow, right - left + 2 * grow, bottom - top + 2 * grow);

function drawCurtain(art: Graphics): void {
  const [left, top, right, bottom] = CURTAIN;
  span(art, CURTAIN).fill(STONE).stroke({ width: 3, color: INK });
  span(art, CURTAIN, -0.4).fill(0x86ad62).stroke({ width: 2, color: INK });
  for (let x = left; x < right; x += 0.42) for (const y of [top, bottom - 0.17]) rect(art, x, y, 0.24, 0.17);
  for (let y = top; y < bottom - 0.2; y += 0.42) for (const x of [left, right - 0.17]) rect(art, x, y, 0.17, 0.24);
  art.fill(0xf1e0cb).stroke({ width: 1.3, color: INK });
}

/** From above, a pointed roof is a wheel of lighter and darker slates. */
function drawTower(art: Graphics, x: number, y: number, radius: number, roof: number | null): void {
  const rim = (step: number, reach: number): number[] => [
    (x + reach * Math.cos((step * Math.PI) / 8)) * CELL,
    (y + reach * Math.sin((step * Math.PI) / 8)) * CELL,
  ];
  disc(art, x + 0.06, y + 0.08, radius).fill({ color: INK, alpha: 0.3 });
  disc(art, x, y, radius).fill(STONE).stroke({ width: 2.5, color: INK });
  for (const step of range(8))
    art.poly(
      [
        rim(step * 2, radius),
        rim(step * 2 + 1, radius),
        rim(step * 2 + 1, radius - 0.15),
        rim(step * 2, radius - 0.15),
      ].flat(),
    );
  art.fill(0xf1e0cb).stroke({ width: 1.3, color: INK });
  if (roof === null) return;
  disc(art, x, y, radius - 0.17)
    .fill(roof)
    .stroke({ width: 1.5, color: INK });
  for (const step of range(8))
    art.poly([x * CELL, y * CELL, ...rim(step * 2, radius - 0.18), ...rim(step * 2 + 1, radius - 0.18)]);
  disc(art.fill({ color: 0xffffff, alpha: 0.2 }), x, y, 0.07)
    .fill(GOLD)
    .stroke({ width: 1, color: INK });
}

function drawFloor(art: Graphics, [left, top, right, bottom]: Span): void {
  const size = 0.35;
  for (let column = Math.floor(left / size); column * size < right; column++) {
    for (let row = Math.floor(top / size); row * size < bottom; row++) {
      if ((column + row) % 2 === 0) continue;
      const [x, y] = [column * size, row * size];
      span(art, [Math.max(x, left), Math.max(y, top), Math.min(x + size, right), Math.min(y + size, bottom)]);
    }
  }
  art.fill({ color: INK, alpha: 0.075 });
}

function drawFurniture(art: Graphics): void {
  for (const x of [5.85, 8.75]) {
    for (const y of [3.6, 4.2, 4.8]) {
      rect(art, x, y, 0.7, 0.42).fill(0x9c4a32).stroke({ width: 1.5, color: INK });
      rect(art, x + (x < 7 ? 0.04 : 0.48), y + 0.05, 0.18, 0.32).fill(VELLUM);
    }
  }
  rect(art, 9.74, 10.35, 3.6, 0.9).fill(VERMILION).stroke({ width: 3, color: GOLD });
  rect(art, 12.6, 9.95, 1.5, 1.7).fill(LAPIS).stroke({ width: 4, color: GOLD });
  for (const x of [10.3, 11.3, 12.3, 13.6]) disc(art, x, 9.45, 0.17).fill(STONE).stroke({ width: 2, color: INK });
  for (const [x, y] of [
    [10.9, 4.3],
    [11.4, 4.33],
    [10.88, 3.8],
  ] as const) {
    disc(art, x, y, 0.22).fill(0x9a6a38).stroke({ width: 2, color: INK });
    disc(art, x, y, 0.14).stroke({ width: 1.2, color: INK });
  }
  rect(art, 1.38, 12.7, 2.24, 1.2).fill(0xa87843).stroke({ width: 2.5, color: INK });
  for (const plank of range(7)) rect(art, 1.38 + plank * 0.32, 12.7, 0.32, 1.2);
  art.stroke({ width: 1.2, color: INK });
}

/** The way from each square to the next, which also cuts the doors through the walls. */
function drawWay(art: Graphics): void {
  for (const [width, color] of [
    [11, INK],
    [8, GOLD],
  ] as const) {
    for (const from of SQUARES) {
      for (const to of from.next.map(square)) art.moveTo(from.x * CELL, from.y * CELL).lineTo(to.x * CELL, to.y * CELL);
    }
    art.stroke({ width, color });
  }
}

export function drawCastle(): Graphics {
  const art = new Graphics();
  drawCurtain(art);
  sow(art, seededRandom("storm ward"), 260, 1.3, 1.1, 12.9, 11.4);
  for (const [grow, colour] of [
    [0.15, INK],
    [0.115, STONE],
    [0.025, INK],
  ] as const) {
    for (const [, ...spans] of ROOMS) for (const each of spans) span(art, each, grow);
    art.fill(colour);
  }
  for (const [colour, ...spans] of ROOMS) for (const each of spans) drawFloor(span(art, each).fill(colour), each);
  drawFurniture(art);
  drawTrees(art);
  TOWERS.forEach(([x = 0, y = 0, radius = 0], index) => drawTower(art, x, y, radius, index < 5 ? LAPIS : VERMILION));
  drawTower(art, square(TOWER_CELL).x, square(TOWER_CELL).y, 0.85, null);
  drawWay(art);
  disc(art, square(THRONE_ROOM).x, square(THRONE_ROOM).y, 0.62).fill(GOLD).stroke({ width: 2, color: INK });
  return art;
}
