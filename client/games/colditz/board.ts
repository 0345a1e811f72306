import { Container, Graphics } from "pixi.js";
import { must, nth } from "../../../shared/core/lists.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import {
  BARRACKS,
  circlesWhere,
  ESCAPED,
  INNER_CELLS,
  OBSTACLES,
  OUTER_CELLS,
  TARGETS,
  circle,
  type ObstacleId,
  type Place,
} from "../../../shared/games/colditz/board.ts";
import { TUNNEL_IDS } from "../../../shared/games/colditz/cards.ts";
import { ROOMS } from "../../../shared/games/colditz/plan.ts";
import {
  GERMAN,
  type ColditzDetail,
  type ColditzEvent,
  type Secret,
  type Table,
} from "../../../shared/games/colditz/view.ts";
import { around, between, circle as disc, type Area, type Point } from "../../board/areas.ts";
import { glowSprite, painted } from "../../board/paint.ts";
import { clear, counter, lift, ripple, routeLine, vanish, walk } from "../../board/pieces.ts";
import { scenery } from "../../board/scenery.ts";
import type { Stage } from "../../board/stage.ts";
import type { Board, BoardKind } from "../../kit/game.ts";
import { circleOf, PIECE_RADIUS, targets } from "./choices.ts";
import { drawCountry } from "./country.ts";
import { lookOf } from "./faces.ts";
import { areaOf, onBoard, ownerOf, pointOf, SIZE, standing } from "./layout.ts";
import { drawLettering, sign } from "./lettering.ts";
import { drawCastle } from "./masonry.ts";
import { CELL, RADIUS, SAFE, STAMP } from "./palette.ts";
import type { ColditzScene } from "./scene.ts";
import { inspect } from "./tips.ts";

const ALARM = "#d8321f";
const GO = "#1f9d57";
/** No nation wears this colour, so a lit circle is never taken for a prisoner. */
const REACH = "#a23df0";
/** Below this zoom the whole plan is too small to follow, so the camera starts on the courtyard. */
const LEGIBLE = 0.3;
const COURTYARD = areaOf([13, 9, 16, 14]);

function tollPoint(obstacle: ObstacleId): Point {
  const ends = OBSTACLES[obstacle].circles.map(pointOf);
  return between(nth(ends, 0), nth(ends, ends.length - 1), 0.5);
}

/** A counter's pale rim would vanish among the pale circles, so it stands on a dark base. */
function pawn(seat: number, table: Table): Container {
  const size = 2 * PIECE_RADIUS + 4;
  const base = painted("colditz base", size, size, (brush) => {
    brush.arc(size / 2, size / 2, size / 2 - 0.5, 0, 2 * Math.PI);
    brush.fill();
  });
  return new Container({
    children: [base, counter(lookOf(seat, table), PIECE_RADIUS - 0.5, seat === GERMAN ? 1.25 : 0.95)],
  });
}

class Plan implements Board<Table, Secret, ColditzEvent, ColditzDetail> {
  private readonly traces = new Container();
  private readonly reach = new Graphics();
  private readonly route = new Container();
  private readonly pieces = new Container();
  private readonly effects = new Container();
  private reachOf: ColditzScene | null = null;
  /** The picked piece, which stands out from a crowd by its size. */
  private raised: Container | undefined;
  private pows: Container[] = [];
  private guards: Container[] = [];
  /** Where the pieces are drawn, which runs ahead of the scene during an action's events. */
  private places = { pows: [] as Place[], guards: [] as Place[] };

  readonly targets = targets;
  readonly inspect = inspect;

  constructor(
    private readonly stage: Stage,
    text: (phrase: Phrase) => string,
  ) {
    const origin = onBoard([0, 0]);
    const sheet = scenery(stage, "colditz plan", SIZE, origin, [drawCountry(), drawCastle()]);
    const lettering = new Container({ ...origin, children: [drawLettering(text)] });
    stage.world.addChild(sheet, lettering, this.traces, this.reach);
    stage.above.addChild(this.route, this.pieces, this.effects);
    if (stage.camera.scale < LEGIBLE) void stage.camera.approach(COURTYARD, 1);
  }

  show({ table }: ColditzScene): void {
    // Not destroyed, as an animation that has been overtaken may still take a last step with one.
    this.pieces.removeChildren();
    this.places = { pows: [...table.pows], guards: [...table.guards] };
    const make = (seat: number, places: Place[], index: number): Container => {
      const piece = this.pieces.addChild(pawn(seat, table));
      const point = standing(places, index);
      piece.visible = point !== null;
      if (point) piece.position.copyFrom(point);
      return piece;
    };
    this.guards = table.guards.map((_, id) => make(GERMAN, table.guards, id));
    this.pows = table.pows.map((_, id) => make(ownerOf(table, id), table.pows, id));
    for (const id of table.resting) nth(this.guards, id).alpha = 0.45;
    this.showTraces(table);
  }

  preview(_path: Path | null, detail: ColditzDetail | null, scene: ColditzScene): void {
    this.showReach(scene);
    clear(this.route);
    if (detail?.route) this.route.addChild(routeLine(detail.route.map(pointOf), 6));
    for (const obstacle of detail?.opens ?? []) {
      this.route.addChild(sign(OBSTACLES[obstacle].needs)).position.copyFrom(tollPoint(obstacle));
    }
  }

  /** Which prisoner to move depends on the rooms around the courtyard. */
  surroundings({ draft, seat }: ColditzScene): Area | null {
    return seat !== GERMAN && draft.length < 2 ? COURTYARD : null;
  }

  /** A place is a circle, or the circles of a route. */
  locate(place: string): Area {
    const discs = place.split(" ").map((id) => disc(pointOf(Number(id)), CELL * 0.7));
    return discs.length === 1 ? nth(discs, 0) : around(discs);
  }

  async animate(event: ColditzEvent): Promise<void> {
    const { tempo } = this.stage;
    switch (event.type) {
      case "powMoved":
      case "dashed":
        return this.march("pows", event.pow, event.route);
      case "guardMoved":
        return this.march("guards", event.guard, event.route, event.chasing !== null);
      case "stationed":
        return void (await Promise.all(
          event.guards.map((id, index) => this.carry("guards", id, nth(event.posts, index))),
        ));
      case "posted":
        await this.follow([event.post]);
        return this.carry("guards", event.guard, event.post);
      case "recalled":
        return this.carry("guards", event.guard, BARRACKS);
      case "placed":
        await this.follow(event.circles);
        return void (await Promise.all(
          event.pows.map((id, index) => this.carry("pows", id, nth(event.circles, index))),
        ));
      case "arrested":
        return this.leadAway(event);
      case "shot":
        await this.follow([event.circle]);
        await this.sight(event.guard, event.circle, "#fff3b0");
        return vanish(tempo, nth(this.pows, event.pow), 500);
      case "escaped": {
        const target = must(TARGETS.find((id) => circle(id).area === event.target));
        await this.follow([target]);
        if (event.means.includes("car")) await this.carry("pows", event.pow, target);
        this.places.pows[event.pow] = ESCAPED;
        return void (await Promise.all([
          ripple(tempo, this.effects, pointOf(target), 3 * CELL, GO),
          vanish(tempo, nth(this.pows, event.pow), 550),
        ]));
      }
      case "opened":
        return ripple(tempo, this.effects, tollPoint(event.obstacle), CELL * 1.3, GO);
      default:
    }
  }

  /** Lights what can be picked, or everywhere that the picked piece can go. It is left alone while only the pointer moves. */
  private showReach(scene: ColditzScene): void {
    if (scene === this.reachOf) return;
    this.reachOf = scene;
    const { table, offers, draft } = scene;
    this.reach.clear();
    const held = offers ? circleOf(table, draft) : null;
    this.raised?.scale.set(1);
    this.raised = undefined;
    if (held !== null && held >= 0) {
      this.raised = this.pows[table.pows.indexOf(held)] ?? this.guards[table.guards.indexOf(held)];
      if (this.raised) this.pieces.addChild(this.raised).scale.set(1.45);
      this.reach.circle(pointOf(held).x, pointOf(held).y, PIECE_RADIUS + 18).fill(0xffffff);
      for (const word of nextWords(offers, draft)) {
        const id = must(circleOf(table, [...draft, word]));
        const clash = table.pows.includes(id) || table.guards.includes(id);
        this.reach
          .circle(pointOf(id).x, pointOf(id).y, clash ? PIECE_RADIUS + 9 : RADIUS)
          .fill({ color: clash ? ALARM : REACH, alpha: 0.8 });
      }
    } else if (offers) {
      for (const { area } of targets(scene))
        this.reach.circle(area.x, area.y, area.width / 2 + 6).fill({ color: REACH, alpha: 0.6 });
    }
  }

  private follow(circles: readonly number[]): Promise<void> {
    return this.stage.camera.follow(around(circles.map((id) => disc(pointOf(id), CELL))));
  }

  private async march(kind: "pows" | "guards", id: number, route: number[], hunting: boolean = false): Promise<void> {
    const piece = this.pieces.addChild(nth(this[kind], id));
    this.places[kind][id] = nth(route, route.length - 1);
    await this.follow(route);
    // A guard carries a lamp, and one in pursuit a red one.
    const lamp = kind === "guards" && piece.addChildAt(glowSprite(2 * CELL, hunting ? "#ff2a14c0" : "#ffd23cc0"), 0);
    await walk(this.stage.tempo, piece, route.slice(1).map(pointOf), 90);
    if (lamp) lamp.destroy();
  }

  /** A line from a guard to the circle that he has in his sights. */
  private async sight(guard: number, at: number, colour: string): Promise<void> {
    const line = this.effects.addChild(routeLine([nth(this.guards, guard), pointOf(at)], 3, colour));
    await ripple(this.stage.tempo, this.effects, pointOf(at), 2 * CELL, ALARM);
    line.destroy();
  }

  private carry(kind: "pows" | "guards", id: number, to: Place): Promise<void> {
    this.places[kind][id] = to;
    return lift(
      this.stage.tempo,
      this.pieces.addChild(nth(this[kind], id)),
      must(standing(this.places[kind], id)),
      450,
    );
  }

  /** The guard takes his prisoner to the cells, and goes on to barracks. */
  private async leadAway({
    pow,
    guard,
    circle: at,
    cells,
  }: Extract<ColditzEvent, { type: "arrested" }>): Promise<void> {
    const { tempo } = this.stage;
    await ripple(tempo, this.effects, pointOf(at), 1.6 * CELL, ALARM);
    const carried = this.carry("pows", pow, cells === "inner" ? INNER_CELLS : OUTER_CELLS);
    const { x, y } = must(standing(this.places.pows, pow));
    await Promise.all([carried, lift(tempo, nth(this.guards, guard), { x: x + PIECE_RADIUS * 1.4, y }, 520)]);
    await this.carry("guards", guard, BARRACKS);
  }

  /** What this turn and the last few have left on the plan. */
  private showTraces(table: Table): void {
    clear(this.traces);
    const art = this.traces.addChild(new Graphics());
    const ring = (id: number, radius: number): Graphics => art.circle(pointOf(id).x, pointOf(id).y, radius);
    for (const { walls } of Object.values(ROOMS).filter(({ wing }) => table.searched.includes(wing))) {
      const { x, y, width, height } = areaOf(walls);
      art
        .rect(x - width / 2, y - height / 2, width, height)
        .fill({ color: ALARM, alpha: 0.18 })
        .stroke({ width: 3, color: ALARM });
    }
    for (const id of TUNNEL_IDS) {
      const tunnel = table.tunnels[id];
      for (const each of tunnel ? circlesWhere((dug) => dug.tunnel === id) : []) {
        ring(each, RADIUS)
          .fill(0xffe2a6)
          .stroke({ width: 3.5, color: lookOf(must(tunnel).opener, table).colour });
      }
    }
    table.trails.forEach((trail, pow) => {
      if (trail.length === 0) return;
      const { colour } = lookOf(ownerOf(table, pow), table);
      art.poly(trail.map(pointOf), false).stroke({ width: 5, color: colour, alpha: 0.8, join: "round" });
      for (const id of trail) ring(id, 5.5).fill(colour);
    });
    for (const obstacle of table.opened)
      art.circle(tollPoint(obstacle).x, tollPoint(obstacle).y, 22).stroke({ width: 5, color: GO });
    for (const pow of table.paroled)
      ring(nth(table.pows, pow), PIECE_RADIUS + 6)
        .fill(SAFE)
        .stroke({ width: 1.5, color: 0xffffff });
    for (const guard of table.pursuers) ring(nth(table.guards, guard), PIECE_RADIUS + 5).fill(STAMP);
    table.escapes.forEach(({ seat, target }, index) => {
      const { x, y } = circle(must(TARGETS.find((id) => circle(id).area === target)));
      const earlier = table.escapes.slice(0, index).filter((escape) => escape.target === target).length;
      this.traces
        .addChild(counter(lookOf(seat, table), 11))
        .position.copyFrom(onBoard([x - 0.4 + 0.4 * earlier, y - 0.62]));
    });
  }
}

export const board: BoardKind<Table, Secret, ColditzEvent, ColditzDetail> = {
  size: SIZE,
  create: (stage, text) => new Plan(stage, text),
};
