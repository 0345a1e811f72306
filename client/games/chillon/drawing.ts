import { Container } from "pixi.js";
import { cellNamed, EXIT, KEY_CHEST, squareNamed, START, type Cell } from "../../../shared/games/chillon/grid.ts";
import { say } from "../../../shared/games/chillon/words.ts";
import type { GuardView, Table, TileView } from "../../../shared/games/chillon/view.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Point } from "../../board/areas.ts";
import { glowSprite } from "../../board/paint.ts";
import { clear, huddle } from "../../board/pieces.ts";
import type { SeatLook } from "../../board/seats.ts";
import type { Stage } from "../../board/stage.ts";
import { guardFigure, keyFigure, prisonerFigure } from "./figures.ts";
import { cellPoint, guardPoint, SQUARE, squarePoint } from "./layout.ts";
import { bedrock, plaque, tileSprite } from "./stonework.ts";

export function prisonerPoint({ prisoners }: Table, seat: Seat): Point | null {
  const own = prisoners[seat];
  if (!own?.at) return null;
  const sharing = prisoners.filter(({ at }) => at === own.at);
  return huddle(squarePoint(squareNamed(own.at)), sharing.indexOf(own), sharing.length, 12);
}

export function guardPlace({ guards }: Table, guard: GuardView): Point {
  return guardPoint(cellNamed(guard.cell), guards.filter(({ cell }) => cell === guard.cell).indexOf(guard));
}

export interface DrawnGuard {
  figure: Container;
  /** His lantern, which reddens the tile that he watches. */
  light: Container;
}

/** The dungeon's sprites, by what they stand for. */
export class Drawing {
  readonly tiles = new Map<Cell, Container>();
  readonly prisoners = new Map<Seat, Container>();
  readonly guards = new Map<number, DrawnGuard>();
  readonly key = keyFigure();
  readonly ghosts = new Container();
  readonly effects = new Container();
  private readonly floor = new Container();
  private readonly lights = new Container();
  private readonly pieces = new Container();

  constructor(stage: Stage, text: (phrase: Phrase) => string) {
    const signs = [
      [START, "start", "#d5e8b8", 1],
      [KEY_CHEST, "key", "#ffd978", 0],
      [EXIT, "exit", "#c9ecff", -1],
    ] as const;
    const plaques = signs.map(([cell, name, colour, down]) => {
      const sign = plaque(text(say(`label.${name}`)), colour);
      const { x, y } = cellPoint(cell);
      // Each sign hangs on a wall of its tile, clear of the corridors.
      if (cell === KEY_CHEST) sign.angle = -90;
      sign.position.set(x - (cell === KEY_CHEST ? 1.12 * SQUARE : 0), y + down * 1.12 * SQUARE);
      return sign;
    });
    stage.world.addChild(bedrock(), this.floor, this.lights, ...plaques);
    stage.above.addChild(this.ghosts, this.key, this.pieces, this.effects);
  }

  show(table: Table, look: (seat: Seat) => SeatLook): void {
    for (const layer of [this.floor, this.lights, this.pieces]) clear(layer);
    for (const drawn of [this.tiles, this.prisoners, this.guards]) drawn.clear();
    for (const [cell, tile] of Object.entries(table.tiles)) this.addTile(cellNamed(cell), tile);
    for (const guard of table.guards) this.addGuard(guard, look(guard.owner), guardPlace(table, guard));
    for (const [seat, prisoner] of table.prisoners.entries()) {
      const point = prisonerPoint(table, seat);
      if (!point) continue;
      const active = seat === table.active && !table.end;
      const figure = this.pieces.addChild(prisonerFigure(look(seat), prisoner, table.keyHolder === seat, active));
      figure.position.copyFrom(point);
      figure.zIndex = Number(active);
      figure.scale.set(table.prisoners.filter(({ at }) => at === prisoner.at).length > 1 ? 0.78 : 1);
      this.prisoners.set(seat, figure);
    }
    this.key.position.copyFrom(cellPoint(KEY_CHEST));
    this.key.visible = table.keyHolder === null;
  }

  addTile(cell: Cell, tile: TileView): Container {
    const sprite = this.floor.addChild(tileSprite(tile, cell));
    sprite.position.copyFrom(cellPoint(cell));
    this.tiles.set(cell, sprite);
    return sprite;
  }

  addGuard(guard: Pick<GuardView, "id" | "movesLeft" | "cell">, owner: SeatLook, at: Point): DrawnGuard {
    const drawn = {
      figure: this.pieces.addChild(guardFigure(guard, owner)),
      light: this.lights.addChild(glowSprite(84, "#ff2a14b0")),
    };
    drawn.figure.position.copyFrom(at);
    drawn.light.position.copyFrom(cellPoint(cellNamed(guard.cell)));
    this.guards.set(guard.id, drawn);
    return drawn;
  }
}
