import { Container } from "pixi.js";
import type { Direction } from "../../../shared/core/compass.ts";
import { stepsOf } from "../../../shared/games/haldo/cards.ts";
import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import {
  CENTRE,
  hasUnburntCottage,
  OFFSET,
  razeUnderfoot,
  SIZE,
  wrapped,
  type Tile,
} from "../../../shared/games/haldo/land.ts";
import { nth, remove } from "../../../shared/core/lists.ts";
import { between, type Point } from "../../board/areas.ts";
import { appear, clear, lift, ripple, vanish } from "../../board/pieces.ts";
import { ease, type Tempo } from "../../board/tempo.ts";
import { flyArrow } from "./arrows.ts";
import { figure, type Countryside } from "./countryside.ts";
import { centreOf, METER, PITCH, placings, seatIn, VOID } from "./layout.ts";

type Of<Type extends HaldoEvent["type"]> = HaldoEvent & { type: Type };

const SPAN = SIZE * PITCH;
const MARCH_MS = 210;

/** A step that seems to cross the whole board wraps: the piece fades off one edge and in at the other. */
function stepAlong(piece: Container, from: Point, to: Point, progress: number): void {
  const skip = (along: number): number => (Math.abs(along) > SPAN / 2 ? Math.sign(along) * SPAN : 0);
  const [skipX, skipY] = [skip(to.x - from.x), skip(to.y - from.y)];
  const { x, y } = between(from, { x: to.x - skipX, y: to.y - skipY }, ease(progress));
  const over = Number(progress >= 0.5);
  const hop = from.x === to.x && from.y === to.y ? 0 : 9 * Math.sin(Math.PI * progress);
  piece.position.set(x + over * skipX, y + over * skipY - hop);
  if (skipX || skipY) piece.alpha = Math.abs(1 - 2 * progress);
}

export class Animator {
  constructor(
    private readonly view: Countryside,
    private readonly tempo: Tempo,
  ) {}

  async play(event: HaldoEvent): Promise<unknown> {
    const { view, tempo } = this;
    const { land } = view;
    switch (event.type) {
      case "arrow":
        return flyArrow(view, tempo, event);
      case "moved":
        land.trogdor = event.to;
        return event.gait === "step" ? this.settle(230) : this.leap("dragon 0", event.to, event.gait === "burrow");
      case "tileBurnt":
        await this.breathe(event.from, event.tile);
        land.burnt[event.tile] = true;
        return view.drawGround();
      case "cottageBurnt":
        land.flaming.push(event.tile);
        view.drawGround();
        return this.flare(event.tile, 170, 560);
      case "cottageRepaired":
        remove(land.flaming, event.tile);
        view.drawGround();
        return this.ring(event.tile, "#8fd3ff");
      case "chomped":
        remove(land[event.fallen ? "fallen" : "standing"], event.tile);
        return this.ferry(centreOf(event.tile), this.nextSeat("meter"), () => land.meter++);
      case "cremated":
        remove(land.fallen, event.tile);
        return this.ferry(centreOf(event.tile), this.nextSeat("void"), () => land.void++);
      case "spawned":
        land.meter--;
        return this.ferry(this.nextSeat("meter"), centreOf(event.tile), () => land.standing.push(event.tile));
      case "revived":
        land.void--;
        return this.ferry(this.nextSeat("void"), this.nextSeat("meter"), () => land.meter++);
      case "summoned":
        remove(land.standing, event.from);
        return this.ferry(centreOf(event.from), centreOf(event.to), () => land.standing.push(event.to));
      case "lured": {
        const index = land.knights.indexOf(event.from);
        if (event.hammer) land.hammer = event.to;
        else land.knights[index] = event.to;
        return this.leap(event.hammer ? "hammer 0" : `knight ${index}`, event.to, false);
      }
      case "hid":
      case "cardChosen":
        land.hidden = event.type === "hid";
        return view.drawPieces();
      case "movementDrawn":
        return clear(view.routes);
      case "peasantsWalked":
        return this.walkPeasants(event);
      case "marched":
        return this.march(nth(stepsOf(event.path), event.step), event.alone);
      case "archerMarched":
        for (land.archer of event.route.slice(1)) await this.settle(MARCH_MS * 0.75);
        return;
      case "volley":
        return event.lit ? this.flare(event.tile, 130, 400) : this.ring(event.tile, "#fff8e6");
      case "shot":
        return this.shootStraight(event);
      case "felled":
        remove(land.standing, event.tile);
        land.fallen.push(event.tile);
        view.drawPieces();
        return tempo.tween(
          260,
          (progress) => (view.piece(`fallen ${land.fallen.length - 1}`).rotation = (progress * Math.PI) / 2),
        );
      case "ignited":
        return this.flare(event.tile, 80, 260);
      case "ran":
        return this.run(event);
      case "damaged":
        return this.wound(event);
      case "shielded":
        return this.ring(event.tile, "#8fd3ff");
      case "hammerDrawn":
        if (!event.arrives) return;
        land.hammer = CENTRE;
        view.drawPieces();
        return Promise.all([appear(tempo, view.piece("hammer 0"), 400), this.ring(CENTRE, "#e2483d")]);
      case "raged":
        return this.rage(event.route);
      default:
    }
  }

  /** Walks every piece from where it is drawn to where the land now has it. */
  private async settle(ms: number): Promise<void> {
    const moves = placings(this.view.land).map((to) => {
      const piece = this.view.piece(to.key);
      return { piece, to, from: { x: piece.x, y: piece.y }, scale: piece.scale.x };
    });
    await this.tempo.tween(ms, (progress) => {
      for (const { piece, from, to, scale } of moves) {
        stepAlong(piece, from, to, progress);
        piece.scale.set(scale + (to.size / 100 - scale) * progress);
      }
    });
    this.view.drawPieces();
  }

  private async leap(key: string, to: Tile, underground: boolean): Promise<void> {
    const { view, tempo } = this;
    await (underground ? vanish(tempo, view.piece(key), 220) : lift(tempo, view.piece(key), centreOf(to)));
    view.drawPieces();
    if (underground) await appear(tempo, view.piece(key), 220);
  }

  private ring(tile: Tile, colour: string): Promise<void> {
    return ripple(this.tempo, this.view.effects, centreOf(tile), 66, colour);
  }

  private async flare(tile: Tile, size: number, ms: number): Promise<void> {
    const flame = this.view.effects.addChild(figure("flame", 0, centreOf(tile)));
    await this.tempo.tween(ms, (progress) => {
      flame.scale.set((size / 100) * (0.4 + 0.6 * ease(progress)));
      flame.alpha = 1 - progress ** 3;
    });
    flame.destroy();
  }

  private async breathe(from: Tile, to: Tile): Promise<void> {
    if (from !== to) {
      const ball = this.view.effects.addChild(figure("flame", 46, centreOf(from)));
      await lift(this.tempo, ball, centreOf(to), 280);
      ball.destroy();
    }
    await this.flare(to, 140, 260);
  }

  private nextSeat(place: "meter" | "void"): Point {
    const count = this.view.land[place];
    return seatIn(place === "meter" ? METER : VOID, count, count + 1);
  }

  /** Carries a peasant who has already been taken off the land, and then puts him down. */
  private async ferry(from: Point, to: Point, arrive: () => void): Promise<void> {
    this.view.drawPieces();
    const peasant = this.view.effects.addChild(figure("peasant", 54, from));
    await lift(this.tempo, peasant, to, 420);
    peasant.destroy();
    arrive();
    this.view.drawPieces();
  }

  private async walkPeasants({ direction, repaired }: Of<"peasantsWalked">): Promise<void> {
    const { land } = this.view;
    land.standing = land.standing.map((tile) => wrapped(tile, OFFSET[direction]));
    await this.settle(420);
    for (const tile of repaired) land.burnt[tile] = false;
    this.view.drawGround();
    await Promise.all([this.tempo.pause(160), ...repaired.map((tile) => this.ring(tile, "#c4f58a"))]);
  }

  private march(direction: Direction, alone: boolean): Promise<void> {
    const { land } = this.view;
    if (!alone) land.knights = land.knights.map((tile) => wrapped(tile, OFFSET[direction]));
    if (land.hammer !== null) land.hammer = wrapped(land.hammer, OFFSET[direction]);
    return this.settle(MARCH_MS);
  }

  private async shootStraight({ tile, axis }: Of<"shot">): Promise<void> {
    const from = centreOf(tile);
    const angles = axis === "row" ? [0, Math.PI] : [Math.PI / 2, -Math.PI / 2];
    const arrows = angles.map((rotation) =>
      Object.assign(this.view.effects.addChild(figure("arrow", 66, from)), { rotation }),
    );
    await this.tempo.tween(560, (progress) => {
      for (const arrow of arrows) {
        arrow.position.set(
          from.x + SPAN * progress * Math.cos(arrow.rotation),
          from.y + SPAN * progress * Math.sin(arrow.rotation),
        );
        arrow.visible = Math.min(arrow.x, arrow.y) > 0 && Math.max(arrow.x, arrow.y) < SPAN + PITCH / 2;
      }
    });
    for (const arrow of arrows) arrow.destroy();
  }

  /** A peasant who is waiting to run is still drawn standing, until his own run begins. */
  private async run({ route, burns, lights, fate }: Of<"ran">): Promise<void> {
    const { view } = this;
    const { land } = view;
    let at = nth(route, 0);
    remove(land.standing, at);
    view.drawPieces();
    const runner = view.effects.addChild(new Container({ position: centreOf(at) }));
    runner.addChild(figure("peasant", 64, { x: 0, y: 0 }), figure("flame", 52, { x: 0, y: -28 }));
    for (const [index, tile] of route.entries()) {
      const from = centreOf(at);
      if (index > 0) await this.tempo.tween(190, (progress) => stepAlong(runner, from, centreOf(tile), progress));
      at = tile;
      if (burns.includes(tile)) land.burnt[tile] = true;
      if (lights.includes(tile) && hasUnburntCottage(land, tile)) land.flaming.push(tile);
      view.drawGround();
    }
    runner.destroy({ children: true });
    if (fate !== "doused") return this.ferry(centreOf(at), this.nextSeat(fate), () => land[fate]++);
    land.standing.push(at);
    view.drawPieces();
    await this.ring(at, "#8fd3ff");
  }

  private async wound({ tile, fatal }: Of<"damaged">): Promise<void> {
    const { land } = this.view;
    const dragon = this.view.piece("dragon 0");
    dragon.tint = "#ff6a55";
    const shudder = this.tempo.tween(
      fatal ? 900 : 360,
      (progress) => (dragon.rotation = 0.25 * Math.sin(progress * 6 * Math.PI) * (1 - progress)),
    );
    await Promise.all([shudder, this.ring(tile, "#e2483d")]);
    if (fatal) return;
    land.meter--;
    await this.ferry(this.nextSeat("meter"), this.nextSeat("void"), () => land.void++);
  }

  private async rage(route: Tile[]): Promise<void> {
    const { view } = this;
    const { land } = view;
    for (const [index, tile] of route.entries()) {
      land.trogdor = tile;
      if (index > 0) await this.settle(170);
      if (!land.burnt[tile]) void this.flare(tile, 140, 300);
      razeUnderfoot(land);
      view.drawGround();
      view.drawPieces();
    }
    await this.tempo.pause(200);
  }
}
