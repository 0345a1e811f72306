import { Graphics } from "pixi.js";
import { range } from "../../../shared/core/lists.ts";
import { seededRandom, type Random } from "../../../shared/core/random.ts";
import { CELL, GOLD, INK, LAPIS, PAGE, VELLUM, VERDIGRIS, VERMILION } from "./palette.ts";

const BORDER = 0.5;
const TREES = [
  [0.35, 14.6],
  [0.5, 15.8],
  [4.6, 14.7],
  [4.9, 15.85],
  [15.2, 14.5],
  [15.2, 15.8],
  [4.6, 4.2],
  [5.05, 5.1],
  [4.55, 11.9],
];

export function rect(art: Graphics, left: number, top: number, width: number, height: number): Graphics {
  return art.rect(left * CELL, top * CELL, width * CELL, height * CELL);
}

export function disc(art: Graphics, x: number, y: number, radius: number): Graphics {
  return art.circle(x * CELL, y * CELL, radius * CELL);
}

function flower(art: Graphics, x: number, y: number, size: number, petals: number, heart: number): void {
  for (const step of range(5))
    disc(art, x + size * Math.sin(step * 1.257), y - size * Math.cos(step * 1.257), size * 0.66);
  disc(art.fill(petals), x, y, size * 0.55).fill(heart);
}

/** One side of the frame: panels of lapis and vermilion, with a gold vine running through them. */
function drawBand(art: Graphics, x: number, y: number, length: number, across: boolean): void {
  const panels = 9;
  const at = (along: number, out: number): [number, number] => (across ? [x + along, y + out] : [x + out, y + along]);
  for (const panel of range(panels)) {
    const [left, top] = at((panel * length) / panels, 0);
    const [width, height] = across ? [length / panels, BORDER] : [BORDER, length / panels];
    rect(art, left, top, width, height)
      .fill(panel % 2 === 0 ? LAPIS : VERMILION)
      .stroke({ width: 3, color: GOLD });
  }
  const waves = panels * 2;
  const vine = range(waves * 12 + 1).flatMap((step) =>
    at((step * length) / waves / 12, BORDER / 2 + 0.13 * Math.sin((step * Math.PI) / 6)),
  );
  art
    .poly(
      vine.map((value) => value * CELL),
      false,
    )
    .stroke({ width: 2.2, color: GOLD });
  for (const bend of range(waves * 2)) {
    flower(
      art,
      ...at(((bend + 0.5) * length) / waves / 2, BORDER / 2 + (bend % 2 === 0 ? -0.06 : 0.06)),
      0.05,
      VELLUM,
      GOLD,
    );
  }
}

function drawFrame(art: Graphics): void {
  const { left, top, width, height } = PAGE;
  const [right, bottom] = [left + width - BORDER, top + height - BORDER];
  for (const y of [top, bottom]) drawBand(art, left + BORDER, y, width - 2 * BORDER, true);
  for (const x of [left, right]) drawBand(art, x, top + BORDER, height - 2 * BORDER, false);
  for (const x of [left, right]) {
    for (const y of [top, bottom]) {
      rect(art, x - 0.05, y - 0.05, BORDER + 0.1, BORDER + 0.1)
        .fill(GOLD)
        .stroke({ width: 2, color: INK });
      flower(art, x + BORDER / 2, y + BORDER / 2, 0.13, VERMILION, VELLUM);
    }
  }
}

function drawMoat(art: Graphics, random: Random): void {
  const moat = (): Graphics => art.roundRect(0.25 * CELL, 0, 15 * CELL, 13.35 * CELL, 0.9 * CELL);
  moat().stroke({ width: 0.86 * CELL, color: INK });
  moat().stroke({ width: 0.8 * CELL, color: 0x5d8fc4 });
  for (const step of range(20)) {
    const [along, drift] = [1 + step * 0.66, random.int(40) / 100 - 0.2];
    for (const [x, y] of [
      [along, drift - 0.05],
      [along, 13.4 + drift],
      [0.02, along - 0.5],
      [15.15, along - 0.5],
    ] as const) {
      const [startX, startY] = [x * CELL, y * CELL];
      art.moveTo(startX, startY).quadraticCurveTo(startX + 6, startY + 7, startX + 12, startY);
      art.quadraticCurveTo(startX + 18, startY + 7, startX + 24, startY);
    }
  }
  art.stroke({ width: 1.8, color: 0xdcecf7, cap: "round" });
}

export function drawTrees(art: Graphics): void {
  for (const [x = 0, y = 0] of TREES) {
    disc(art, x + 0.05, y + 0.07, 0.44).fill({ color: INK, alpha: 0.2 });
    flower(art, x, y, 0.26, VERDIGRIS, VERDIGRIS);
    flower(art, x - 0.02, y - 0.03, 0.16, 0x4c9160, 0x6cab6c);
    for (const step of range(5)) disc(art, x + 0.28 * Math.sin(step * 1.257), y - 0.28 * Math.cos(step * 1.257), 0.04);
    art.fill(GOLD);
  }
}

export function sow(
  art: Graphics,
  random: Random,
  count: number,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  for (let flowers = count; flowers > 0; flowers--) {
    const [x, y] = [left + (random.int(1000) * width) / 1000, top + (random.int(1000) * height) / 1000];
    flower(art, x, y, 0.035, random.pick([VELLUM, VELLUM, VERMILION, LAPIS]), GOLD);
  }
}

/** The page with its frame, and the meadow and moat round the castle. */
export function drawPage(): Graphics {
  const random = seededRandom("storm page");
  const { left, top, width, height } = PAGE;
  const art = rect(new Graphics(), left - 0.2, top - 0.2, width + 0.4, height + 0.4).fill(VELLUM);
  rect(art, left, top, width, height).fill(0x9db968);
  sow(art, random, 70, left + 0.6, 13.9, width - 1.2, 2.5);
  sow(art, random, 30, left + 0.6, top + 0.6, width - 1.2, 0.6);
  rect(art, 1.35, 13.6, 2.3, 2.95).fill(0xe2cc98);
  drawMoat(art, random);
  drawFrame(art);
  return art;
}
