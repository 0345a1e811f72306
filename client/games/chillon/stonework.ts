import door from "icon:dungeon-gate";
import chest from "icon:locked-chest";
import manacles from "icon:manacles";
import openChest from "icon:open-treasure-chest";
import trap from "icon:wolf-trap";
import type { Sprite } from "pixi.js";
import { CELLS, columnOf, COLUMNS, rowOf, ROWS } from "../../../shared/games/chillon/grid.ts";
import type { TileKind, TileView } from "../../../shared/games/chillon/view.ts";
import { range } from "../../../shared/core/lists.ts";
import { seededRandom, type Random } from "../../../shared/core/random.ts";
import type { Point } from "../../board/areas.ts";
import { DISPLAY_FONT, drawGlow, drawIcon, drawText, painted, TEXT_FONT, type Brush } from "../../board/paint.ts";
import { cellPoint, MARGIN, SIZE, SQUARE, TILE } from "./layout.ts";

const CENTRE = { x: TILE / 2, y: TILE / 2 };
const ARMS: Record<string, Point> = { N: { x: 1, y: 0 }, E: { x: 2, y: 1 }, S: { x: 1, y: 2 }, W: { x: 0, y: 1 } };

/** The floor's hue, saturation and lightness, and the light that falls on it. */
const FLOORS: Record<TileKind, { hsl: [number, number, number]; light: string }> = {
  plain: { hsl: [32, 22, 40], light: "#ffa64a30" },
  chance: { hsl: [32, 22, 40], light: "#ffa64a30" },
  trap: { hsl: [6, 42, 38], light: "#ff5a3c40" },
  chest: { hsl: [42, 48, 38], light: "#ffd25a38" },
  start: { hsl: [90, 16, 36], light: "#d8f0b028" },
  key: { hsl: [44, 56, 42], light: "#ffe07a50" },
  exit: { hsl: [205, 34, 44], light: "#9fd8ff58" },
};

function block(brush: Brush, x: number, y: number, width: number, height: number, fill: string): void {
  const slab = (drop: number, shrink: number, colour: string): void => {
    brush.beginPath();
    brush.roundRect(x + 0.7, y + 0.7 + drop, width - 1.4, height - 1.4 - shrink, 2.2);
    brush.fillStyle = colour;
    brush.fill();
  };
  slab(0, 0, fill);
  slab(0, 0, "#ffffff22");
  slab(1, 1, fill);
}

function speckle(brush: Brush, random: Random, width: number, height: number, count: number): void {
  for (const index of range(count)) {
    brush.fillStyle = index % 2 === 0 ? "#00000022" : "#ffffff10";
    brush.fillRect(
      random.int(width * 4) / 4,
      random.int(height * 4) / 4,
      0.6 + random.int(12) / 10,
      0.6 + random.int(8) / 10,
    );
  }
}

function masonry(brush: Brush, random: Random, width: number, height: number, lightness: number): void {
  const course = SQUARE / 3;
  brush.fillStyle = "#121116";
  brush.fillRect(0, 0, width, height);
  for (let y = 0; y < height; y += course) {
    for (let x = -random.int(14); x < width;) {
      const length = 16 + random.int(13);
      block(
        brush,
        x,
        y,
        length,
        course,
        `hsl(${220 + random.int(40)} ${6 + random.int(6)}% ${lightness + random.int(8)}%)`,
      );
      x += length;
    }
  }
}

function corridor(brush: Brush, random: Random, { kind, sides }: TileView): void {
  const squares = [{ x: 1, y: 1 }, ...[...sides].flatMap((side) => ARMS[side] ?? [])];
  const floor = new Path2D();
  for (const { x, y } of squares) floor.rect(x * SQUARE, y * SQUARE, SQUARE, SQUARE);
  brush.lineWidth = 5;
  brush.strokeStyle = "#0b090a";
  brush.stroke(floor);
  brush.fillStyle = "#2c2117";
  brush.fill(floor);
  const [hue, saturation, lightness] = FLOORS[kind].hsl;
  for (const { x, y } of squares) {
    block(
      brush,
      x * SQUARE,
      y * SQUARE,
      SQUARE,
      SQUARE,
      `hsl(${hue + random.int(5)} ${saturation}% ${lightness - 3 + random.int(7)}%)`,
    );
    brush.beginPath();
    const crack = { x: x * SQUARE + 5 + random.int(22), y: y * SQUARE + 2 };
    for (const step of range(4)) brush.lineTo(crack.x + random.int(7), crack.y + 3.5 * step);
    brush.lineWidth = 0.6;
    brush.strokeStyle = "#00000038";
    brush.stroke();
  }

  // The walls cast their shadow on the floor. They run on past the tile's edge, as the corridor does.
  const walls = new Path2D();
  for (const x of range(3)) {
    for (const y of range(3).filter((row) => !squares.some((open) => open.x === x && open.y === row))) {
      walls.rect(
        x * SQUARE - (x === 0 ? 20 : 0),
        y * SQUARE - (y === 0 ? 20 : 0),
        SQUARE + (x === 1 ? 0 : 20),
        SQUARE + (y === 1 ? 0 : 20),
      );
    }
  }
  brush.save();
  brush.clip(floor);
  Object.assign(brush, { shadowColor: "#000000dd", shadowBlur: 22, shadowOffsetY: 8, fillStyle: "#000" });
  brush.fill(walls);
  brush.restore();
}

function torch(brush: Brush, { x, y }: Point): void {
  brush.save();
  brush.globalCompositeOperation = "lighter";
  drawGlow(brush, { x, y }, 32, "#ff8a2a66");
  brush.restore();
  brush.fillStyle = "#17100b";
  brush.fillRect(x - 1.5, y, 3, 9);
  for (const [size, colour] of [
    [1, "#ff8f2a"],
    [0.55, "#fff0b0"],
  ] as const) {
    brush.fillStyle = colour;
    brush.fill(
      new Path2D(
        `M${x} ${y + 2}c${-7 * size} ${-2 * size} ${-3 * size} ${-8 * size} 0 ${-13 * size}c${3 * size} ${5 * size} ${7 * size} ${11 * size} 0 ${13 * size}`,
      ),
    );
  }
}

function medallion(brush: Brush, fill: string, rim: string): void {
  brush.beginPath();
  brush.arc(CENTRE.x, CENTRE.y, 17, 0, 2 * Math.PI);
  Object.assign(brush, { fillStyle: fill, strokeStyle: rim, lineWidth: 1.6 });
  brush.fill();
  brush.stroke();
}

function feature(brush: Brush, kind: TileKind): void {
  const emblem = (icon: string, fill: string, ink: string): void => {
    medallion(brush, fill, ink);
    drawIcon(brush, icon, CENTRE, 25, ink);
  };
  if (kind === "trap") emblem(trap, "#3a0f0b", "#ffb3a3");
  if (kind === "chest") emblem(chest, "#3d2708", "#ffd978");
  if (kind === "key") emblem(openChest, "#3d2708", "#ffd978");
  if (kind === "exit") emblem(door, "#10263f", "#c9ecff");
  if (kind === "start") drawIcon(brush, manacles, CENTRE, 28, "#1d2116aa");
  if (kind !== "chance") return;
  medallion(brush, "#3b2c73", "#d9ccff");
  drawText(brush, "?", { x: CENTRE.x, y: CENTRE.y + 1 }, `700 28px ${TEXT_FONT}`, "#f2ecff");
}

/** `variant` picks among a few layings of the stones, so that neighbours differ. */
export function tileSprite(tile: TileView, variant: number): Sprite {
  const name = `chillon ${tile.kind} ${tile.sides} ${variant % 2}`;
  return painted(
    name,
    TILE,
    TILE,
    (brush) => {
      const random = seededRandom(name);
      masonry(brush, random, TILE, TILE, 22);
      corridor(brush, random, tile);
      speckle(brush, random, TILE, TILE, 420);
      brush.save();
      brush.globalCompositeOperation = "lighter";
      drawGlow(brush, CENTRE, TILE / 2, FLOORS[tile.kind].light);
      brush.restore();
      torch(brush, { x: variant % 2 === 0 ? 33 : 87, y: 87 });
      feature(brush, tile.kind);
      Object.assign(brush, { strokeStyle: "#00000070", lineWidth: 1 });
      brush.strokeRect(0, 0, TILE, TILE);
    },
    3,
  );
}

export function plaque(text: string, colour: string): Sprite {
  return painted(`chillon plaque ${text}`, 74, 22, (brush) => {
    brush.roundRect(1, 1, 72, 20, 4);
    Object.assign(brush, { fillStyle: "#17120dee", strokeStyle: colour, lineWidth: 1.2 });
    brush.fill();
    brush.stroke();
    drawText(brush, text.toUpperCase(), { x: 37, y: 12 }, `700 13px ${DISPLAY_FONT}`, colour, 64);
  });
}

/** The castle's outer wall, around the dark in which the dungeon is built. */
export function bedrock(): Sprite {
  const sprite = painted(
    "chillon bedrock",
    SIZE.width,
    SIZE.height,
    (brush) => {
      const random = seededRandom("bedrock");
      brush.roundRect(0, 0, SIZE.width, SIZE.height, 12);
      brush.clip();
      masonry(brush, random, SIZE.width, SIZE.height, 20);
      brush.fillStyle = "#0d0c11dd";
      brush.fillRect(MARGIN, MARGIN, COLUMNS * TILE, ROWS * TILE);
      Object.assign(brush, { strokeStyle: "#8d86a02a", lineWidth: 1 });
      for (const cell of CELLS) {
        const { x, y } = cellPoint(cell);
        brush.beginPath();
        brush.roundRect(x - TILE / 2 + 3, y - TILE / 2 + 3, TILE - 6, TILE - 6, 6);
        brush.stroke();
        const number = (text: number, at: Point): void => {
          drawGlow(brush, at, 16, "#000000cc");
          drawText(brush, String(text), at, `700 13px ${DISPLAY_FONT}`, "#cfc4ad");
        };
        if (rowOf(cell) === 0) number(columnOf(cell) + 1, { x, y: SIZE.height - MARGIN / 2 + 1 });
        if (columnOf(cell) === 0) number(rowOf(cell) + 1, { x: MARGIN / 2, y });
      }
      Object.assign(brush, { strokeStyle: "#000", lineWidth: 2 });
      brush.strokeRect(MARGIN - 1, MARGIN - 1, COLUMNS * TILE + 2, ROWS * TILE + 2);
    },
    2,
  );
  sprite.anchor.set(0);
  return sprite;
}
