import { Graphics, type Container, type Sprite } from "pixi.js";
import { nth } from "../../shared/core/lists.ts";
import { between, type Point } from "./areas.ts";
import { drawGlow, drawIcon, painted } from "./paint.ts";
import { inkOn, type SeatLook } from "./seats.ts";
import { ease, type Tempo } from "./tempo.ts";

/** A round wooden counter with a shadow, bearing a seat's symbol or any icon. */
export function counter({ colour, symbol }: SeatLook, radius: number, emblem: number = 1.05): Sprite {
  const size = radius * 3;
  const [x, y] = [size / 2, size / 2];
  return painted(
    `counter ${colour} ${radius} ${emblem} ${symbol}`,
    size,
    size,
    (brush) => {
      const disc = (drop: number, scale: number, fill: string | CanvasGradient): void => {
        brush.beginPath();
        brush.arc(x, y + drop * radius, scale * radius, 0, 2 * Math.PI);
        brush.fillStyle = fill;
        brush.fill();
      };
      const sheen = brush.createLinearGradient(x, y - radius, x, y + radius);
      sheen.addColorStop(0, "#ffffff55");
      sheen.addColorStop(1, "#00000033");
      drawGlow(brush, { x, y: y + radius * 0.15 }, radius * 1.35, "#000000ff");
      disc(0.14, 1, "#1c1510");
      disc(0, 1, "#fff6e0");
      disc(0, 0.88, colour);
      disc(0, 0.88, sheen);
      drawIcon(brush, symbol, { x, y }, radius * emblem, inkOn(colour));
    },
    6,
  );
}

/** Where the `index`th of `count` pieces stands, so that pieces which share a place all stay visible. */
export function huddle({ x, y }: Point, index: number, count: number, spread: number): Point {
  if (count === 1) return { x, y };
  const angle = (2 * Math.PI * index) / count - 0.75 * Math.PI;
  return { x: x + spread * Math.cos(angle), y: y + spread * Math.sin(angle) };
}

/** Walks a piece from where it is through the points, with a small hop on each step. A long walk goes faster. */
export function walk(
  tempo: Tempo,
  piece: Container,
  points: readonly Point[],
  stepMs: number = 130,
  hop: number = 4,
): Promise<void> {
  const way = [{ x: piece.x, y: piece.y }, ...points];
  const steps = points.length;
  if (steps === 0) return Promise.resolve();
  return tempo.tween(Math.min(900, steps * stepMs), (progress) => {
    const step = Math.min(steps - 1, Math.floor(progress * steps));
    const within = progress * steps - step;
    const { x, y } = between(nth(way, step), nth(way, step + 1), within);
    piece.position.set(x, y - hop * Math.sin(Math.PI * within));
  });
}

/** Lifts a piece and sets it down elsewhere. */
export function lift(tempo: Tempo, piece: Container, to: Point, ms: number = 500): Promise<void> {
  const from = { x: piece.x, y: piece.y };
  const scale = piece.scale.x;
  return tempo.tween(ms, (progress) => {
    piece.position.copyFrom(between(from, to, ease(progress)));
    piece.scale.set(scale * (1 + 0.4 * Math.sin(Math.PI * progress)));
  });
}

/** Drops a new piece onto the board. */
export function appear(tempo: Tempo, piece: Container, ms: number = 280): Promise<void> {
  const scale = piece.scale.x;
  piece.alpha = 0;
  return tempo.tween(ms, (progress) => {
    piece.alpha = Math.min(1, 2 * progress);
    piece.scale.set(scale * (1.4 - 0.4 * ease(progress)));
  });
}

export function vanish(tempo: Tempo, piece: Container, ms: number = 280): Promise<void> {
  return tempo.tween(ms, (progress) => (piece.alpha = 1 - progress));
}

/** A ring that spreads from a point, to say that something happened there. */
export async function ripple(
  tempo: Tempo,
  layer: Container,
  { x, y }: Point,
  radius: number,
  colour: string,
): Promise<void> {
  const ring = layer.addChild(new Graphics({ x, y }).circle(0, 0, radius).stroke({ width: radius / 7, color: colour }));
  await tempo.tween(420, (progress) => {
    ring.scale.set(0.3 + 0.7 * ease(progress));
    ring.alpha = 1 - progress ** 3;
  });
  ring.destroy();
}

/** A line along a route, ending in a dot. */
export function routeLine(points: readonly Point[], width: number, colour: string = "#fff3c4"): Graphics {
  const line = new Graphics();
  const [first, last] = [nth(points, 0), nth(points, points.length - 1)];
  for (const [extra, color] of [
    [width * 0.7, "#1c1510"],
    [0, colour],
  ] as const) {
    line.moveTo(first.x, first.y);
    for (const { x, y } of points.slice(1)) line.lineTo(x, y);
    line.stroke({ width: width + extra, color, cap: "round", join: "round" });
    line.circle(last.x, last.y, 1.5 * width + extra / 2).fill(color);
  }
  return line;
}

/** Empties a layer. Painted textures are kept. */
export function clear(layer: Container): void {
  for (const child of layer.removeChildren()) child.destroy({ children: true, context: true });
}
