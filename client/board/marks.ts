import { Container, Graphics } from "pixi.js";
import type { Area } from "./areas.ts";

const STYLES = {
  target: { color: "#ffe08a", halo: "#ff9d14", fill: 0.2, line: 0.95, width: 1 },
  pointed: { color: "#ffffff", halo: "#ffffff", fill: 0.22, line: 1, width: 1.7 },
  place: { color: "#7fe3ff", halo: "#1fa8e0", fill: 0.18, line: 1, width: 2 },
  followed: { color: "#b8ffd0", halo: "#27b562", fill: 0, line: 1, width: 1.4 },
};

const LARGE = 80;

export type MarkKind = keyof typeof STYLES | "changed";

/** The highlights over a board: what has changed, what can be picked, what is pointed at, and a log line's place. */
export class Marks extends Container {
  private readonly drawings = {
    changed: this.addChild(new Graphics()),
    followed: this.addChild(new Graphics()),
    target: this.addChild(new Graphics()),
    pointed: this.addChild(new Graphics()),
    place: this.addChild(new Graphics()),
  };

  set(kind: MarkKind, areas: readonly Area[]): void {
    const drawing = this.drawings[kind].clear();
    if (kind === "changed") return areas.forEach((area) => corners(drawing, area, STYLES.place.color));
    const { color, halo, fill, line, width } = STYLES[kind];
    // Many halos would run together and drown the board.
    const calm = areas.length > 24 || areas.filter(({ width: across }) => across > LARGE).length > 8;
    for (const area of areas) {
      const stroke = width * Math.min(area.round ? 5 : 2.4, Math.max(1.2, area.width / 18));
      // The halo shows around a piece that covers its highlight, and among a board's own pale lines.
      outline(drawing, area).stroke({
        color: halo,
        alpha: calm ? 0.15 : 0.75,
        width: stroke * (area.round ? 5 : area.width > LARGE ? 3.6 : 2.6),
      });
      // The dark edge keeps a highlight visible on a pale board.
      outline(drawing, area).stroke({ color: "#1c1510", alpha: 0.55, width: stroke * 2.1 });
      outline(drawing, area)
        .fill({ color, alpha: area.width > LARGE ? fill / 3 : fill })
        .stroke({ color, alpha: line, width: stroke });
    }
  }
}

function outline(drawing: Graphics, { x, y, width, height, round }: Area): Graphics {
  if (round) return drawing.circle(x, y, width / 2);
  return drawing.roundRect(x - width / 2, y - height / 2, width, height, Math.min(8, width / 5));
}

/** Brackets, which nobody takes for something to pick. */
function corners(drawing: Graphics, { x, y, width, height }: Area, color: string): void {
  const arm = Math.min(18, width / 3, height / 3);
  for (const [ink, thickness] of [
    ["#1c1510", arm / 2.4],
    [color, arm / 4.5],
  ] as const) {
    for (const [across, down] of [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ] as const) {
      const [cornerX, cornerY] = [x + (across * width) / 2, y + (down * height) / 2];
      drawing
        .moveTo(cornerX - across * arm, cornerY)
        .lineTo(cornerX, cornerY)
        .lineTo(cornerX, cornerY - down * arm);
    }
    drawing.stroke({ color: ink, width: thickness, cap: "round", join: "round" });
  }
}
