import { turnedSides } from "../../../shared/core/compass.ts";
import { GUARD_MOVES } from "../../../shared/games/chillon/cards.ts";
import { cellNamed, KEY_CHEST, sidesNamed, squareNamed } from "../../../shared/games/chillon/grid.ts";
import type { ChillonEvent } from "../../../shared/games/chillon/view.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { around, box, type Point } from "../../board/areas.ts";
import { appear, lift, ripple, routeLine, vanish, walk } from "../../board/pieces.ts";
import type { Stage } from "../../board/stage.ts";
import { ease } from "../../board/tempo.ts";
import type { Drawing } from "./drawing.ts";
import { cellArea, cellPoint, guardPoint, squarePoint, TILE } from "./layout.ts";
import type { ChillonScene } from "./scene.ts";

type Event<Type extends ChillonEvent["type"]> = ChillonEvent & { type: Type };

const ALARM = "#ff5a45";
const GOLD = "#ffd978";

export class Animations {
  constructor(
    private readonly stage: Stage,
    private readonly drawing: Drawing,
  ) {}

  async play(event: ChillonEvent, before: ChillonScene): Promise<void> {
    const { tempo, camera } = this.stage;
    const { drawing } = this;
    switch (event.type) {
      case "moved":
        return this.move(event);
      case "tilePlaced":
        await camera.follow(cellArea(cellNamed(event.cell)));
        return appear(tempo, drawing.addTile(cellNamed(event.cell), event.tile));
      case "tileMoved":
        return this.shift(event, before);
      case "guardAppeared": {
        const cell = cellNamed(event.cell);
        await camera.follow(cellArea(cell));
        const guard = { id: event.guard, movesLeft: GUARD_MOVES, cell: event.cell };
        const { figure } = drawing.addGuard(guard, before.look(event.seat), guardPoint(cell, 0));
        return void (await Promise.all([appear(tempo, figure), this.ring(cellPoint(cell), ALARM, TILE / 2)]));
      }
      case "guardMoved":
        return this.hunt(event);
      case "guardLeft": {
        const guard = drawing.guards.get(event.guard);
        return void (guard && (await Promise.all([vanish(tempo, guard.figure), vanish(tempo, guard.light)])));
      }
      case "keyTaken":
        await this.ringAt(event.seat, GOLD);
        return void (drawing.key.visible = false);
      case "keyReturned":
        drawing.key.visible = true;
        drawing.key.position.copyFrom(drawing.prisoners.get(event.seat) ?? drawing.key);
        return lift(tempo, drawing.key, cellPoint(KEY_CHEST));
      case "captured":
      case "trapped":
      case "willMiss":
        return this.ringAt(event.seat, ALARM);
      case "robbed":
      case "knockedOut":
      case "cardTaken":
        return this.ringAt(event.rival, ALARM);
      case "parried":
      case "tabardUsed":
      case "chestOpened":
        return this.ringAt(event.seat, GOLD);
      default:
        return;
    }
  }

  private ring(at: Point, colour: string, radius: number): Promise<void> {
    return ripple(this.stage.tempo, this.drawing.effects, at, radius, colour);
  }

  private async ringAt(seat: Seat, colour: string): Promise<void> {
    const figure = this.drawing.prisoners.get(seat);
    if (figure) await this.ring(figure, colour, 40);
  }

  private async move({ seat, how, path }: Event<"moved">): Promise<void> {
    const { tempo, camera } = this.stage;
    const figure = this.drawing.prisoners.get(seat);
    const points = path.map((word) => squarePoint(squareNamed(word)));
    if (!figure) return;
    await camera.follow(around(points.map((point) => box(point, TILE / 2))));
    figure.zIndex = 2;
    if (how === "start" || how === "dig") return lift(tempo, figure, nth(points, 1));
    return walk(tempo, figure, points.slice(1), how === "walk" ? 110 : 80, how === "walk" ? 5 : 0);
  }

  private async shift({ from, cell, tile }: Event<"tileMoved">, { table }: ChillonScene): Promise<void> {
    const { tempo, camera } = this.stage;
    const [origin, goal] = [cellNamed(from), cellNamed(cell)];
    await camera.follow(around([cellArea(origin), cellArea(goal)]));
    const old = sidesNamed(table.tiles[from]?.sides);
    const quarters = [0, 1, -1, 2].find((turn) => turnedSides(old, turn) === sidesNamed(tile.sides)) ?? 0;
    this.drawing.tiles.get(origin)?.removeFromParent();
    const sprite = this.drawing.addTile(goal, tile);
    sprite.position.copyFrom(cellPoint(origin));
    sprite.angle = -90 * quarters;
    await Promise.all([
      lift(tempo, sprite, cellPoint(goal)),
      tempo.tween(500, (progress) => (sprite.angle = 90 * quarters * (ease(progress) - 1))),
    ]);
  }

  /** He first looks at his prey, so that everyone sees why he goes where he goes. */
  private async hunt({ guard, path, prey }: Event<"guardMoved">): Promise<void> {
    const { tempo, camera } = this.stage;
    const drawn = this.drawing.guards.get(guard);
    const quarry = this.drawing.prisoners.get(prey);
    const [from, to] = [cellNamed(path[0]), cellNamed(path[1])];
    if (!drawn || !quarry) return;
    await camera.follow(around([cellArea(from), cellArea(to)]));
    const sight = this.drawing.effects.addChild(routeLine([drawn.figure, quarry], 2, ALARM));
    await this.ring(quarry, ALARM, 32);
    sight.destroy();
    await Promise.all([
      walk(tempo, drawn.figure, [cellPoint(from), cellPoint(to), guardPoint(to, 0)], 190),
      walk(tempo, drawn.light, [cellPoint(to)], 570, 0),
    ]);
  }
}
