import { Graphics } from "pixi.js";
import { CIRCLES } from "../../../shared/games/colditz/board.ts";
import { smoothed, spacedAlong } from "../../../shared/games/colditz/curve.ts";
import { PLAN_SIZE, pointsOf, ROADS, type Box, type Point } from "../../../shared/games/colditz/plan.ts";
import { nth, range } from "../../../shared/core/lists.ts";
import { seededRandom, type Random } from "../../../shared/core/random.ts";
import { CELL, INK, MARGIN, PAPER } from "./palette.ts";

const RIVER = "44.9,6.9 42.6,7.2 40.8,9.8 40.2,12.6 42.6,14 44.9,13.2";
const RAILS = "0,31.4 4,32.2 10,32.3 15,33.2 17,34";
const CRAG =
  "5.9,3 20,2.8 33.4,2.6 34.4,5.6 39.6,6 39.4,12.6 37.3,15 37.3,26.6 39.2,28.8 36,29.6 30,30.4 21,30 18,28.4 6,27.6";
const COPSES: [Box, count: number][] = [
  [[3.6, 0.7, 6, 1.5], 16],
  [[29.4, 0.6, 4, 1.4], 7],
  [[0.8, 0.8, 4, 3.6], 14],
  [[39.6, 15, 4.6, 13], 18],
  [[37, 30.6, 7, 2.6], 9],
  [[7, 28, 6, 1], 6],
  [[0.7, 19, 3, 2], 5],
];

export const scaled = (points: readonly Point[]): number[] => points.flatMap(([x, y]) => [x * CELL, y * CELL]);

export function line(art: Graphics, points: readonly Point[]): Graphics {
  return art.poly(scaled(points), false);
}

function loop(points: Point[]): Point[] {
  const [first, last] = [nth(points, 0), nth(points, points.length - 1)];
  const seam: Point = [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
  return smoothed([seam, ...points, seam], 2);
}

/** The rock that the castle stands on, with a surveyor's hachures running down its sides. */
function drawCrag(art: Graphics, random: Random): void {
  const edge = loop(pointsOf(CRAG));
  art.poly(scaled(edge)).fill(0xded2ae);
  const marks = spacedAlong(edge, 420);
  marks.slice(1).forEach(([x, y], index) => {
    const [lastX, lastY] = nth(marks, index);
    const reach = (index % 2 === 0 ? 1.5 : 0.8) + random.int(60) / 100;
    line(art, [
      [x, y],
      [x + (y - lastY) * reach, y - (x - lastX) * reach],
    ]);
  });
  art.stroke({ width: 1.4, color: 0x7d6f4c, alpha: 0.55 });
}

function drawTree(art: Graphics, [x, y]: Point, size: number, colour: number): void {
  art.circle(x * CELL + 3, y * CELL + 4, size).fill({ color: INK, alpha: 0.16 });
  const crown = range(28).flatMap((step) => {
    const reach = size * (step % 4 === 0 ? 0.84 : step % 2 === 0 ? 1.04 : 1);
    return [x * CELL + reach * Math.cos((step * Math.PI) / 14), y * CELL + reach * Math.sin((step * Math.PI) / 14)];
  });
  art.poly(crown).fill(colour).stroke({ width: 1.2, color: 0x46552f });
  art.circle(x * CELL - size / 4, y * CELL - size / 4, size / 2.4).fill({ color: 0xffffff, alpha: 0.16 });
}

function drawTrees(art: Graphics, random: Random): void {
  const planted: Point[] = [];
  for (const [[left, top, width, height], count] of COPSES) {
    for (let tries = count * 3; tries > 0; tries--) {
      const [x, y] = [left + (random.int(100) * width) / 100, top + (random.int(100) * height) / 100];
      const crowded = planted.some(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y) < 0.62);
      const room = (target: boolean): number => (target ? 2.1 : 1.05);
      if (crowded || CIRCLES.some((each) => Math.hypot(each.x - x, each.y - y) < room(each.kind === "target")))
        continue;
      planted.push([x, y]);
      drawTree(art, [x, y], 13 + random.int(7), random.pick([0x7f9758, 0x6f8a52, 0x93a462]));
    }
  }
  for (const spot of pointsOf("1..4,5.4 4.2,9..11")) drawTree(art, spot, 12, 0xa5b062);
}

function drawRails(art: Graphics): void {
  const track = smoothed(pointsOf(RAILS));
  line(art, track).stroke({ width: 9, color: INK });
  const marks = spacedAlong(track, 30);
  for (let index = 1; index < marks.length - 1; index += 2) line(art, marks.slice(index, index + 2));
  art.stroke({ width: 5, color: PAPER });
}

/** The sheet, and all on it that lies outside the walls. */
export function drawCountry(): Graphics {
  const random = seededRandom("colditz country");
  const [width, height] = [PLAN_SIZE.width * CELL, PLAN_SIZE.height * CELL];
  const art = new Graphics().rect(-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN).fill(PAPER);
  art.rect(0, 0, width, height).fill(0xcfd2a4);
  for (let fields = 46; fields > 0; fields--) {
    const [x, y] = [90 + random.int(width - 180), 60 + random.int(height - 120)];
    art
      .ellipse(x, y, 40 + random.int(50), 24 + random.int(34))
      .fill({ color: random.pick([0xb9c48c, 0xe2dab0]), alpha: 0.3 });
  }
  drawCrag(art, random);
  const river = smoothed(pointsOf(RIVER));
  line(art, river).stroke({ width: 40, color: 0x5f8494, join: "round" });
  line(art, river).stroke({ width: 35, color: 0xa3c3cb, join: "round" });
  line(art, river).stroke({ width: 12, color: 0xb9d4d8, join: "round" });
  drawRails(art);
  for (const [size, color] of [
    [38, 0x9a9168],
    [35, 0xeee3c0],
  ] as const) {
    for (const road of Object.values(ROADS)) {
      const feeders =
        "feeders" in road ? road.feeders.map((spots) => [...pointsOf(spots), nth(pointsOf(road.via), 0)]) : [];
      for (const way of [smoothed(pointsOf(road.via)), ...feeders]) line(art, way);
    }
    art.stroke({ width: size, color, cap: "round", join: "round" });
  }
  drawTrees(art, random);
  for (const step of range(8))
    line(art, [
      [step * 5 + 5, 0],
      [step * 5 + 5, PLAN_SIZE.height],
    ]);
  for (const step of range(6))
    line(art, [
      [0, step * 5 + 5],
      [PLAN_SIZE.width, step * 5 + 5],
    ]);
  art.stroke({ width: 1, color: INK, alpha: 0.09 });
  art.rect(-9, -9, width + 18, height + 18).stroke({ width: 18, color: PAPER });
  art.rect(0, 0, width, height).stroke({ width: 1.5, color: INK });
  return art.rect(-7, -7, width + 14, height + 14).stroke({ width: 4, color: INK });
}
