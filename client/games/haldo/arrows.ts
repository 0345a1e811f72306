import { Graphics } from "pixi.js";
import type { Direction } from "../../../shared/core/compass.ts";
import { must } from "../../../shared/core/lists.ts";
import type { ArrowEvent, Leg } from "../../../shared/games/haldo/events.ts";
import { OFFSET } from "../../../shared/games/haldo/land.ts";
import { between, type Point } from "../../board/areas.ts";
import { ripple } from "../../board/pieces.ts";
import { sparks } from "../../board/spectacle.ts";
import type { Tempo } from "../../board/tempo.ts";
import { figure, type Countryside } from "./countryside.ts";
import { INK } from "./figures.ts";
import { centreOf, PITCH } from "./layout.ts";

const MS_PER_TILE = 125;
/** A flaming arrow is slower, so that the land can be seen to catch. */
const FLAMING_MS_PER_TILE = 190;
/** Each arrow keeps to a lane of its own, so that routes which share tiles can be told apart. */
const LANES: Record<Direction, number> = { N: -5, S: 5, E: -13, W: 13 };

/** A straight piece of a route. The last of an arrow that leaves the board has no leg. */
interface Stretch {
  from: Point;
  to: Point;
  flaming: boolean;
  leg: Leg | null;
}

function stretches({ heading: launch, from, lit, legs, end }: ArrowEvent): Stretch[] {
  const inLane = ({ x, y }: Point): Point => ({ x: x + LANES[launch], y: y + LANES[launch] });
  const all: Stretch[] = [];
  let [at, heading, flaming] = [inLane(centreOf(from)), launch, lit];
  for (const leg of legs) {
    const to = inLane(centreOf(leg.tile));
    all.push({ from: at, to, flaming, leg });
    [at, heading, flaming] = [to, leg.turn ?? leg.veer ?? heading, leg.flaming];
  }
  const [x, y] = OFFSET[heading].map((step) => step * PITCH * 0.55) as [number, number];
  return end === "off" ? [...all, { from: at, to: { x: at.x + x, y: at.y + y }, flaming, leg: null }] : all;
}

const angleOf = ({ from, to }: Stretch): number => Math.atan2(to.y - from.y, to.x - from.x);

/** Dashes above ground, orange when flaming, and faint dots between the tunnels. */
function trace(line: Graphics, { from, to, flaming, leg }: Stretch): void {
  const dashes = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / 20);
  for (let dash = 0; dash < dashes; dash++) {
    const [start, end] = [between(from, to, (dash + 0.2) / dashes), between(from, to, (dash + 0.7) / dashes)];
    if (leg?.exit) {
      line.circle(start.x, start.y, 2).fill({ color: "#fff8e6", alpha: 0.6 });
      continue;
    }
    for (const [color, width] of [
      [INK, 5.5],
      [flaming ? "#ffa52e" : "#fff8e6", 3],
    ] as const) {
      line.moveTo(start.x, start.y).lineTo(end.x, end.y).stroke({ color, width, cap: "round" });
    }
  }
}

function arrowhead(line: Graphics, stretch: Stretch): void {
  const corner = (turn: number, reach: number): Point => ({
    x: stretch.to.x + reach * Math.cos(angleOf(stretch) + turn),
    y: stretch.to.y + reach * Math.sin(angleOf(stretch) + turn),
  });
  line
    .poly([corner(0, 8), corner(2.3, 10), corner(-2.3, 10)])
    .fill(stretch.flaming ? "#ffa52e" : "#fff8e6")
    .stroke({ color: INK, width: 1.5 });
}

export function routeOf(arrow: ArrowEvent): Graphics {
  const line = new Graphics();
  const all = stretches(arrow);
  for (const stretch of all) trace(line, stretch);
  arrowhead(line, must(all.at(-1)));
  return line;
}

/** Flies one arrow along its real route, burning the land as it goes and leaving its trace. */
export async function flyArrow(view: Countryside, tempo: Tempo, event: ArrowEvent): Promise<void> {
  const { effects, land } = view;
  const line = view.routes.addChild(new Graphics());
  const arrow = effects.addChild(figure("arrow", 66, centreOf(event.from)));
  const fire = effects.addChild(figure("flame", 44, arrow));
  const all = stretches(event);

  for (const stretch of all) {
    const { from, to, leg } = stretch;
    fire.visible = stretch.flaming;
    if (!leg?.exit) arrow.rotation = angleOf(stretch);
    await tempo.tween(leg?.exit ? 3 * MS_PER_TILE : stretch.flaming ? FLAMING_MS_PER_TILE : MS_PER_TILE, (progress) => {
      arrow.position.copyFrom(leg?.exit ? (progress < 0.5 ? from : to) : between(from, to, progress));
      arrow.alpha = fire.alpha = leg?.exit ? Math.abs(1 - 2 * progress) : leg ? 1 : 1 - progress ** 3;
      fire.position.set(arrow.x + 22 * Math.cos(arrow.rotation), arrow.y + 22 * Math.sin(arrow.rotation) - 10);
    });
    trace(line, stretch);
    if (!leg) break;
    if (leg.flaming && event.burns.includes(leg.tile)) {
      land.burnt[leg.tile] = true;
      view.drawGround();
    }
    if (leg.flaming) void sparks(tempo, effects, to, 62, "#ffa52e", 9);
    if (leg.turn) void sparks(tempo, effects, to, 48, "#e8f3ff", 9);
    if (leg.exit) void ripple(tempo, effects, to, 44, "#c9b8ff");
    if (leg.flaming && !stretch.flaming) await ripple(tempo, effects, to, 56, "#ffa52e");
    if (leg.turn) await ripple(tempo, effects, to, 50, "#e8f3ff");
  }

  arrowhead(line, must(all.at(-1)));
  if (event.end === "spin") await spinHammer(view, tempo, arrow);
  else if (event.end !== "off") await ripple(tempo, effects, arrow, 34, "#fff8e6");
  arrow.destroy();
  fire.destroy();
}

async function spinHammer(view: Countryside, tempo: Tempo, at: Point): Promise<void> {
  const hammer = view.piece("hammer 0");
  const sweep = view.effects.addChild(new Graphics({ x: at.x, y: at.y }));
  sweep.circle(0, 0, PITCH * 1.35).fill({ color: "#e2483d", alpha: 0.22 });
  sweep
    .moveTo(0, 0)
    .arc(0, 0, PITCH * 1.35, 0, 1)
    .fill({ color: "#fff8e6", alpha: 0.6 });
  await tempo.tween(560, (progress) => {
    hammer.rotation = sweep.rotation = 4 * Math.PI * progress;
    sweep.alpha = Math.sin(Math.PI * progress) ** 0.5;
  });
  sweep.destroy();
}
