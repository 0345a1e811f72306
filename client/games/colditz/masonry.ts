import { Graphics } from "pixi.js";
import { circle, circleAt, CIRCLES, circlesAt, type Area, type Circle } from "../../../shared/games/colditz/board.ts";
import { spacedAlong } from "../../../shared/games/colditz/curve.ts";
import { BOXES, DROPS, GATES, pointsOf, RELEASE, ROOMS, SEARCHLIGHTS } from "../../../shared/games/colditz/plan.ts";
import { TUNNELS, WIRE, type Box, type Point } from "../../../shared/games/colditz/plan.ts";
import { nth } from "../../../shared/core/lists.ts";
import { line, scaled } from "./country.ts";
import { CELL, CHALK, EARTH, INK, LAMP, MASONRY, RADIUS, SAFE, STAMP, WING_FLOORS } from "./palette.ts";

const FLOORS: Partial<Record<Area, number>> = {
  appel: 0xd9cfb4,
  courtyard: 0xb4b2aa,
  passage: 0xb4b2aa,
  nook: 0xa9bccb,
  causeway: 0xc9b991,
  kommandantur: 0xcbb78e,
  northTerrace: 0xbfb995,
  westTerrace: 0xbfb995,
  lowerTerrace: 0xbfb995,
  westRoof: 0xb4684c,
  eastRoof: 0xb4684c,
  lawn: 0x9db672,
};
const KEEP =
  "12.3,6.3 26.7,6.3 26.7,7.3 30.7,7.3 30.7,19.7 27.7,19.7 27.7,24.7 12.3,24.7 12.3,21.7 10.3,21.7 10.3,9.3 12.3,9.3";
const FENCES = ["6,3 34,3", "6,3 6,24.6"];
/** Where each searchlight stands. */
const LAMPS = pointsOf("19,5.5 8.7,18.8 8.3,24.6 31.5,29.4");

function tile(art: Graphics, { x, y }: Circle, size: number, shift = 0): Graphics {
  return art.roundRect((x - size / 2) * CELL + shift, (y - size / 2) * CELL + shift, size * CELL, size * CELL, 3);
}

function box(art: Graphics, [x, y, width, height]: Box, inset: number): Graphics {
  return art.rect(
    (x - 0.5 + inset) * CELL,
    (y - 0.5 + inset) * CELL,
    (width - 2 * inset) * CELL,
    (height - 2 * inset) * CELL,
  );
}

function drawBuildings(art: Graphics): void {
  const paved = CIRCLES.filter(({ area, kind }) => FLOORS[area] !== undefined || kind === "gate");
  const keep = pointsOf(KEEP);
  art.poly(scaled(keep.map(([x, y]) => [x + 0.14, y + 0.18]))).fill({ color: INK, alpha: 0.22 });
  for (const each of paved) tile(art, each, 1.26, 4);
  art.fill(0xa69b7c);
  for (const each of paved) tile(art, each, 1.26);
  art.fill(MASONRY).poly(scaled(keep)).fill(MASONRY).stroke({ width: 2, color: INK });
  for (const each of paved) tile(art, each, 1.06).fill(FLOORS[each.area] ?? 0xc9b991);
  box(art, [18, 14, 6, 4], 0).fill(FLOORS.appel).stroke({ width: 2.5, color: CHALK });
  for (const { walls, wing, doorway } of Object.values(ROOMS)) {
    box(art, walls, 0.06).fill(WING_FLOORS[wing]);
    const { x, y } = circle(circleAt(doorway));
    const across = wing === "north" || wing === "south";
    const [width, height] = across ? [0.84, 1.16] : [1.16, 0.84];
    art.rect((x - width / 2) * CELL, (y - height / 2) * CELL, width * CELL, height * CELL).fill(WING_FLOORS[wing]);
  }
  for (const walls of Object.values(BOXES)) {
    box(art, walls, 0.1)
      .fill(walls === BOXES.barracks ? 0xb9bba6 : 0xa8a196)
      .stroke({ width: 7, color: MASONRY });
  }
  box(art, [33, 23, 2, 2], 0.12).fill(0x9db672);
  art
    .circle(33.5 * CELL, 23.5 * CELL, 20)
    .fill(0xa3c3cb)
    .stroke({ width: 5, color: 0xe9e2cf });
}

function drawWire(art: Graphics): void {
  for (const fence of FENCES.map(pointsOf)) {
    line(art, fence);
    const length = Math.hypot(nth(fence, 1)[0] - nth(fence, 0)[0], nth(fence, 1)[1] - nth(fence, 0)[1]);
    for (const [x, y] of spacedAlong(fence, Math.round(length * 2.2))) {
      for (const lean of [-0.11, 0.11])
        line(art, [
          [x - 0.11, y - lean],
          [x + 0.11, y + lean],
        ]);
    }
  }
  art.stroke({ width: 1.7, color: INK });
}

function drawSearchlights(art: Graphics): void {
  SEARCHLIGHTS.forEach((spots, index) => {
    const lit = circlesAt(spots).map(circle);
    const [first, last] = [nth(lit, 0), nth(lit, lit.length - 1)];
    const [x, y] = [(first.x + last.x) / 2, (first.y + last.y) / 2];
    const [lampX, lampY] = nth(LAMPS, index);
    const spread = 1.25 / Math.hypot(x - lampX, y - lampY);
    const [dx, dy] = [(y - lampY) * spread, (lampX - x) * spread];
    art
      .poly(
        scaled([
          [lampX, lampY],
          [x + dx, y + dy],
          [x - dx, y - dy],
        ]),
      )
      .fill({ color: LAMP, alpha: 0.3 });
    art
      .ellipse(x * CELL, y * CELL, (last.x - x + 0.72) * CELL, (last.y - y + 0.72) * CELL)
      .fill({ color: 0xffee88, alpha: 0.5 });
    art
      .circle(lampX * CELL, lampY * CELL, 8)
      .fill(LAMP)
      .stroke({ width: 3.5, color: INK });
  });
}

function dashes(art: Graphics, from: Circle, to: Circle): void {
  const marks = spacedAlong(
    [
      [from.x, from.y],
      [to.x, to.y],
    ],
    2 * Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 3),
  );
  for (let index = 0; index < marks.length; index += 2) line(art, marks.slice(index, index + 2));
}

function arrowhead(art: Graphics, from: Circle, to: Circle, colour: number): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (back: number, side: number): Point => [to.x - dx * back - dy * side, to.y - dy * back + dx * side];
  art
    .poly(scaled([at(0.38, 0), at(0.68, 0.17), at(0.68, -0.17)]))
    .fill(colour)
    .stroke({ width: 1, color: CHALK });
}

function drawLinks(art: Graphics): void {
  const links = CIRCLES.flatMap((from) => from.links.map(({ to, kind }) => ({ from, to: circle(to), kind })));
  const straight = (kind: string): Graphics => {
    for (const { from, to } of links.filter((link) => link.kind === kind))
      line(art, [
        [from.x, from.y],
        [to.x, to.y],
      ]);
    return art;
  };
  straight("tunnel").stroke({ width: 15, color: EARTH, alpha: 0.22, cap: "round" });
  for (const { from, to, kind } of links)
    if (kind === "tunnel" && (from.id < to.id || to.zone === "outer" || to.zone === "outside")) dashes(art, from, to);
  art.stroke({ width: 3, color: EARTH });
  straight("walk").stroke({ width: 2.5, color: 0x5d574b });
  straight("rope").stroke({ width: 7, color: CHALK });
  straight("rope").stroke({ width: 3.5, color: STAMP });
  straight("wire").stroke({ width: 7, color: CHALK });
  straight("wire").stroke({ width: 3.5, color: 0x27566b });
  for (const { from, to } of Object.values(DROPS)) arrowhead(art, circle(circleAt(from)), circle(circleAt(to)), STAMP);
  for (const { from, to } of Object.values(WIRE))
    arrowhead(art, circle(circleAt(from)), circle(circleAt(to)), 0x27566b);
  for (const { spots, exit } of Object.values(TUNNELS)) {
    arrowhead(art, circle(nth(circlesAt(spots).reverse(), 0)), circle(circleAt(exit)), EARTH);
  }
}

function fillOf({ kind, lit, post, zone }: Circle): number {
  if (post) return 0x4f4b44;
  if (lit) return LAMP;
  if (kind === "safe") return SAFE;
  if (kind === "tunnel") return 0xd2b083;
  if (kind === "target") return STAMP;
  return zone === "inner" && (kind === "plain" || kind === "passage") ? 0xdeddd6 : CHALK;
}

function drawCircles(art: Graphics): void {
  const ring = ({ x, y }: Circle, radius: number): Graphics => art.circle(x * CELL, y * CELL, radius);
  for (const { to } of Object.values(DROPS))
    ring(circle(circleAt(to)), RADIUS + 4)
      .fill(0xffffff)
      .stroke({ width: 1, color: STAMP });
  for (const { spot } of Object.values(GATES))
    tile(art, circle(circleAt(spot)), 1)
      .fill(0x2f4450)
      .stroke({ width: 3, color: CHALK });
  for (const each of CIRCLES.filter(({ kind }) => kind !== "gate")) {
    if (each.kind === "target")
      ring(each, RADIUS + 9)
        .fill(CHALK)
        .stroke({ width: 4, color: STAMP });
    const narrow = each.kind === "doorway" || each.kind === "passage";
    (narrow ? tile(art, each, 0.56) : ring(each, RADIUS)).fill(fillOf(each)).stroke({ width: 1.4, color: 0x4a453b });
    if (each.post) ring(each, 3.5).fill(0xb4b2aa);
    if (each.kind === "target") ring(each, 5).fill(CHALK);
  }
  for (const spot of Object.values(RELEASE)) ring(circle(circleAt(spot)), RADIUS).stroke({ width: 5, color: INK });
}

/** The castle and its graph, without any words or symbols. */
export function drawCastle(): Graphics {
  const art = new Graphics();
  drawBuildings(art);
  drawWire(art);
  drawSearchlights(art);
  drawLinks(art);
  drawCircles(art);
  return art;
}
