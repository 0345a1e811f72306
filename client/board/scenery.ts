import { Color, Container, type Graphics, type GraphicsPath } from "pixi.js";
import type { Point, Size } from "./areas.ts";
import { painted, type Brush } from "./paint.ts";
import type { Stage } from "./stage.ts";

/** How far the picture may be enlarged before it looks soft. */
const STRETCH = 1.3;

type Numbers = [number, number, number, number, number];

function outlineOf({ instructions }: GraphicsPath): Path2D {
  const outline = new Path2D();
  for (const { action, data } of instructions) {
    const [a, b, c, d, e] = data as Numbers;
    if (action === "moveTo" || action === "lineTo") outline[action](a, b);
    else if (action === "rect" || action === "quadraticCurveTo") outline[action](a, b, c, d);
    else if (action === "roundRect") outline.roundRect(a, b, c, d, e);
    else if (action === "circle" || action === "ellipse") {
      outline.moveTo(a + c, b);
      outline.ellipse(a, b, c, action === "circle" ? c : d, 0, 0, 2 * Math.PI);
    } else if (action === "poly") {
      const [points, closed = true] = data as [number[], boolean?];
      for (let at = 0; at < points.length; at += 2)
        outline[at === 0 ? "moveTo" : "lineTo"](points[at] ?? 0, points[at + 1] ?? 0);
      if (closed) outline.closePath();
    } else throw new Error(`Scenery cannot use ${action}`);
  }
  return outline;
}

function trace(brush: Brush, art: Graphics): void {
  for (const step of art.context.instructions) {
    if (step.action === "texture") throw new Error("Scenery cannot use textures");
    const { style, path } = step.data;
    brush.fillStyle = brush.strokeStyle = new Color(style.color).setAlpha(style.alpha).toRgbaString();
    if (step.action === "stroke") {
      const { width, cap, join } = step.data.style;
      Object.assign(brush, { lineWidth: width, lineCap: cap, lineJoin: join }).stroke(outlineOf(path));
    } else {
      brush.fill(outlineOf(path));
    }
  }
}

/**
 * Still art of thousands of shapes, which a weak graphics chip would draw too slowly. It is shown as one picture, and
 * as the shapes themselves only when the camera is close enough to tell. `origin` is where the art's own 0,0 lies.
 */
export function scenery(
  stage: Stage,
  name: string,
  { width, height }: Size,
  origin: Point,
  layers: Graphics[],
): Container {
  const draw = (brush: Brush): void => {
    brush.translate(origin.x, origin.y);
    for (const art of layers) trace(brush, art);
  };
  // One or two pixels a unit, and a power of two times the opening zoom, at which a mipmap then fits the screen exactly.
  const opening = Math.max(0.05, stage.camera.scale * devicePixelRatio);
  const sharpness = opening / 2 ** Math.floor(Math.log2(opening));
  const picture = painted(name, width, height, draw, sharpness);
  picture.anchor.set(0);
  const shapes = new Container({ ...origin, children: layers, visible: false });
  const both = new Container({ children: [picture, shapes] });
  both.onRender = () => {
    shapes.visible = stage.camera.scale * devicePixelRatio > picture.texture.source.resolution * STRETCH;
    picture.visible = !shapes.visible;
  };
  return both;
}
