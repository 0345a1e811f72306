import { CanvasSource, Sprite, Texture } from "pixi.js";
import { must } from "../../shared/core/lists.ts";
import type { Point } from "./areas.ts";

export type Brush = CanvasRenderingContext2D;

export const DISPLAY_FONT = "Cinzel, Georgia, serif";
export const TEXT_FONT = "'Alegreya Sans', system-ui, sans-serif";

const textures = new Map<string, Texture>();

/**
 * Art drawn once on a 2D canvas and kept under `name`, as a sprite anchored at its centre. `draw` works in board
 * units from the top left. `sharpness` is canvas pixels per unit: lower it for large or blurred art.
 */
export function painted(
  name: string,
  width: number,
  height: number,
  draw: (brush: Brush) => void,
  sharpness: number = 4,
): Sprite {
  let texture = textures.get(name);
  if (!texture) {
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(width * sharpness);
    canvas.height = Math.ceil(height * sharpness);
    // The source sets the canvas's size again when its own rounding differs, which wipes it. So the art comes after.
    texture = new Texture({
      source: new CanvasSource({ resource: canvas, resolution: sharpness, autoGenerateMipmaps: true }),
    });
    const brush = must(canvas.getContext("2d"));
    brush.scale(sharpness, sharpness);
    draw(brush);
    textures.set(name, texture);
  }
  return new Sprite({ texture, anchor: 0.5 });
}

/** Fills a 512-grid outline, such as an icon or a seat's symbol, centred on a point. */
export function drawIcon(
  brush: Brush,
  outline: string,
  { x, y }: Point,
  size: number,
  fill: string | CanvasGradient,
): void {
  brush.save();
  brush.translate(x - size / 2, y - size / 2);
  brush.scale(size / 512, size / 512);
  brush.fillStyle = fill;
  brush.fill(new Path2D(outline));
  brush.restore();
}

export function drawText(
  brush: Brush,
  text: string,
  { x, y }: Point,
  font: string,
  fill: string,
  maxWidth?: number,
): void {
  brush.font = font;
  brush.textAlign = "center";
  brush.textBaseline = "middle";
  brush.fillStyle = fill;
  brush.fillText(text, x, y, maxWidth);
}

/** A pool of light or shade that fades out to the radius. The colour is "#rrggbbaa". */
export function drawGlow(brush: Brush, { x, y }: Point, radius: number, colour: string): void {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
  brush.fillStyle = gradient;
  brush.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function iconSprite(outline: string, size: number, fill: string): Sprite {
  const centre = { x: size / 2, y: size / 2 };
  return painted(`icon ${size} ${fill} ${outline}`, size, size, (brush) =>
    drawIcon(brush, outline, centre, size, fill),
  );
}

export function glowSprite(radius: number, colour: string): Sprite {
  const centre = { x: radius, y: radius };
  return painted(
    `glow ${radius} ${colour}`,
    2 * radius,
    2 * radius,
    (brush) => drawGlow(brush, centre, radius, colour),
    1,
  );
}
