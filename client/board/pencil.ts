import { Container, Graphics, type Sprite } from "pixi.js";
import { between, type Area, type Point } from "./areas.ts";
import { drawIcon, painted } from "./paint.ts";
import { clear, routeLine } from "./pieces.ts";
import { inkOn, type SeatLook } from "./seats.ts";

const EDGE = "#1c1510";
/** However far the camera is, a line is this wide on the screen. */
const THINNEST_PX = 3.5;

/** An arrow, or with no `to` a pin. Its `look` says whose it is. */
export interface Drawn {
  from: Area;
  to?: Area;
  look: SeatLook;
}

function arrow(from: Point, to: Point, width: number): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const head = Math.min(3.4 * width, 0.6 * length);
  const at = (along: number, aside: number): Point => ({
    x: from.x + along * dx - aside * dy,
    y: from.y + along * dy + aside * dx,
  });
  const side = (sign: number): Point[] => [
    at(0, (sign * width) / 2),
    at(length - head, (sign * width) / 2),
    at(length - head, sign * 1.7 * width),
  ];
  return [...side(1), at(length, 0), ...side(-1).reverse()];
}

/** A flat square, which nobody takes for a piece. */
function badge({ colour, symbol }: SeatLook): Sprite {
  return painted(`badge ${colour} ${symbol}`, 24, 24, (brush) => {
    brush.roundRect(1, 1, 22, 22, 4);
    Object.assign(brush, { fillStyle: colour, strokeStyle: EDGE, lineWidth: 2 });
    brush.fill();
    brush.stroke();
    drawIcon(brush, symbol, { x: 12, y: 12 }, 15, inkOn(colour));
  });
}

/** What people draw over a board: arrows, pins and a ruler's routes. */
export class Pencil extends Container {
  draw(marks: readonly Drawn[], routes: readonly (readonly Area[])[], scale: number): void {
    clear(this);
    for (const route of routes.filter((each) => each.length > 0))
      this.addChild(routeLine(route, Math.max(4, THINNEST_PX / scale), "#7fe3ff"));
    for (const { from, to, look } of marks) {
      const size = Math.min(from.width, from.height);
      const width = Math.max(THINNEST_PX / scale, Math.min(11, size / 5));
      const line = this.addChild(new Graphics({ alpha: 0.9 }));
      const radius = Math.max(2.2 * width, 0.44 * size);
      if (to)
        line
          .poly(arrow(from, to, width))
          .fill(look.colour)
          .stroke({ color: EDGE, width: width / 4, join: "round" });
      else {
        line.circle(from.x, from.y, radius).stroke({ color: EDGE, width: 1.2 * width });
        line.circle(from.x, from.y, radius).stroke({ color: look.colour, width: 0.7 * width });
      }
      const tag = this.addChild(badge(look));
      tag.setSize(2.3 * width);
      tag.position.copyFrom(to ? between(from, to, 0.42) : { x: from.x + 0.8 * radius, y: from.y - 0.8 * radius });
    }
  }
}
