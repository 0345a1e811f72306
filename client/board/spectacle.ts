import { Container, Graphics } from "pixi.js";
import { range } from "../../shared/core/lists.ts";
import type { Area, Point } from "./areas.ts";
import { glowSprite } from "./paint.ts";
import { ease, type Tempo } from "./tempo.ts";

/** Light that streams out, bars that slam down, a burst of sparks, or ground that shakes. */
export type Effect = "rays" | "bars" | "blast" | "quake";

/** Spreads the sparks of a burst evenly, with no two alike. */
const GOLDEN_ANGLE = 2.39996;

/** Sparks that fly out from a point, fall and fade. */
export async function sparks(
  tempo: Tempo,
  layer: Container,
  { x, y }: Point,
  reach: number,
  colour: string,
  count: number = 14,
): Promise<void> {
  const burst = layer.addChild(new Container({ x, y }));
  const motes = range(count).map((index) => ({
    mote: burst.addChild(new Graphics().star(0, 0, 4, reach / 11, reach / 30).fill(index % 3 ? colour : "#fffbe8")),
    angle: index * GOLDEN_ANGLE,
    far: reach * Math.sqrt((index + 1) / count),
  }));
  await tempo.tween(650, (progress) => {
    if (burst.destroyed) return;
    const out = 1 - (1 - progress) ** 3;
    for (const { mote, angle, far } of motes)
      mote.position.set(far * out * Math.cos(angle), far * out * Math.sin(angle) + 0.25 * reach * progress ** 2);
    burst.alpha = 1 - progress ** 3;
  });
  burst.destroy({ children: true });
}

/** The effects of big moments, over everything else on a board. Each leaves nothing behind. */
export class Spectacle extends Container {
  constructor(
    private readonly tempo: Tempo,
    /** What a quake shakes. */
    private readonly ground: Container,
  ) {
    super({ eventMode: "none" });
  }

  async play(effect: Effect, area: Area, colour: string): Promise<void> {
    const size = Math.min(area.width, area.height);
    const burst = (count: number): Promise<void> => sparks(this.tempo, this, area, size * 0.85, colour, count);
    switch (effect) {
      case "rays":
        return void (await Promise.all([this.rays(area, size, colour), burst(22)]));
      case "bars":
        return this.bars(area, size * 0.72);
      case "blast":
        return void (await Promise.all([this.glow(area, size, colour), burst(30), this.shake(7, 400)]));
      case "quake":
        return void (await Promise.all([
          sparks(this.tempo, this, area, size * 0.7, "#b9a58c", 26),
          this.shake(10, 700),
        ]));
    }
  }

  /** By so many pixels of the screen, dying away. */
  shake(pixels: number, ms: number): Promise<void> {
    return this.tempo.tween(ms, (progress) => {
      const reach = pixels * (1 - progress);
      if (!this.destroyed) this.ground.position.set(reach * Math.sin(progress * 47), reach * Math.cos(progress * 31));
    });
  }

  private async show(art: Container, { x, y }: Point, ms: number, step: (progress: number) => void): Promise<void> {
    this.addChild(art).position.set(x, y);
    step(0);
    await this.tempo.tween(ms, (progress) => art.destroyed || step(progress));
    art.destroy();
  }

  private glow(at: Point, size: number, colour: string): Promise<void> {
    const glow = glowSprite(100, `${colour}ff`);
    return this.show(glow, at, 500, (progress) => {
      glow.scale.set((size / 100) * (0.5 + 0.6 * progress));
      glow.alpha = 1 - progress;
    });
  }

  private rays(at: Point, size: number, colour: string): Promise<void> {
    const rays = new Graphics();
    const corner = (turn: number, radius: number): Point => ({
      x: radius * Math.cos(turn),
      y: radius * Math.sin(turn),
    });
    for (const ray of range(14)) {
      const [turn, length] = [(ray * Math.PI) / 7, size * (ray % 2 ? 0.75 : 1.1)];
      rays.poly([
        corner(turn, size / 7),
        corner(turn - 0.08, length / 2),
        corner(turn, length),
        corner(turn + 0.08, length / 2),
      ]);
    }
    // The edge shows on a pale board.
    rays.fill(colour).stroke({ color: "#a8650f", width: size / 150 });
    return this.show(rays, at, 900, (progress) => {
      rays.rotation = 0.5 * progress;
      rays.scale.set(0.5 + 0.5 * ease(Math.min(1, 2 * progress)));
      rays.alpha = 0.85 * Math.sin(Math.PI * progress) ** 0.5;
    });
  }

  private async bars(at: Point, size: number): Promise<void> {
    const grate = new Graphics();
    for (const bar of range(5)) grate.roundRect(size * (bar / 4.4 - 0.49), -size / 2, size / 14, size, size / 30);
    for (const rail of [-0.36, 0.3]) grate.rect(-0.55 * size, rail * size, 1.1 * size, size / 14);
    grate.fill("#aab0ba").stroke({ color: "#14110f", width: size / 45 });
    const falling = this.show(grate, at, 950, (progress) => {
      const drop = Math.min(1, progress * 4);
      grate.y = at.y - 1.4 * size * (1 - drop ** 2);
      grate.alpha = Math.min(drop, 6 * (1 - progress));
    });
    await Promise.all([falling, this.tempo.pause(230).then(() => this.shake(6, 300))]);
  }
}
