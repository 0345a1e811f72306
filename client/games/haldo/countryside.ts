import { Container, Graphics, type Sprite } from "pixi.js";
import { bareLand, copyLand, isEligible, TILES, type Land, type Tile } from "../../../shared/games/haldo/land.ts";
import { say } from "../../../shared/games/haldo/words.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Area, Point } from "../../board/areas.ts";
import { DISPLAY_FONT, drawText, glowSprite, painted, TEXT_FONT, type Brush } from "../../board/paint.ts";
import { clear } from "../../board/pieces.ts";
import type { Stage } from "../../board/stage.ts";
import { FIGURES, type FigureName } from "./figures.ts";
import { centreOf, FOOTER, MARGIN, METER, PAGE, PITCH, placings, VOID } from "./layout.ts";
import { paintCutOut, paintFigure, paintPage, paintTile } from "./paint.ts";

/** `size` is the height of the figure's square, in board units. */
export function figure(name: FigureName, size: number, at: Point): Sprite {
  const draw = (brush: Brush): void => {
    brush.translate(6, 6);
    (["flame", "cottage", "ruin"].includes(name) ? paintFigure : paintCutOut)(brush, FIGURES[name]);
  };
  const sprite = painted(`haldo ${name}`, 112, 112, draw, 3);
  sprite.scale.set(size / 100);
  sprite.position.copyFrom(at);
  return sprite;
}

function plaque(brush: Brush, { x, y, width, height }: Area, fill: string, name: string, room: number): void {
  brush.fillStyle = fill;
  brush.beginPath();
  brush.roundRect(x - width / 2, y - height / 2, width, height, 10);
  brush.fill();
  drawText(brush, name, { x: x - width / 2 + 10 + room / 2, y: y + 1 }, `700 16px ${DISPLAY_FONT}`, "#fff3d6", room);
}

/** The land as it is drawn. Animations change `land` event by event, until the next position replaces it. */
export class Countryside {
  land: Land = bareLand();
  readonly routes = new Container();
  readonly effects = new Container();
  private readonly ground = new Container();
  private readonly people = new Container({ sortableChildren: true });
  private readonly warning: Sprite;
  private pieces = new Map<string, Sprite>();

  constructor(stage: Stage, text: (phrase: Phrase) => string) {
    const draw = (brush: Brush): void => {
      paintPage(brush, PITCH, MARGIN, FOOTER);
      plaque(brush, METER, "#9c3a24", text(say("board.meter")), 110);
      plaque(brush, VOID, "#261c38", text(say("board.void")), 80);
    };
    const page = painted("haldo page", PAGE.width, PAGE.height, draw, 2);
    page.anchor.set(0);
    const warn = (brush: Brush): void =>
      drawText(brush, text(say("board.empty")), { x: 120, y: 15 }, `700 19px ${TEXT_FONT}`, "#ffe08a", 236);
    this.warning = Object.assign(painted("haldo warning", 240, 30, warn), {
      position: { x: METER.x + 64, y: METER.y },
    });
    stage.world.addChild(page, this.ground, this.warning);
    stage.above.addChild(this.routes, this.people, this.effects);
  }

  set(land: Land): void {
    this.land = copyLand(land);
    this.drawGround();
    this.drawPieces();
  }

  drawGround(): void {
    const { land, ground } = this;
    clear(ground);
    for (const tile of TILES) {
      const [terrain, burnt] = [nth(land.terrain, tile), nth(land.burnt, tile)];
      const sprite = painted(
        `haldo ${tile} ${terrain} ${burnt}`,
        100,
        100,
        (brush) => paintTile(brush, tile, terrain, burnt),
        2.4,
      );
      Object.assign(ground.addChild(sprite), { position: centreOf(tile), scale: PITCH / 100 });
      if (burnt && !land.cottages.includes(tile)) this.smoulder(tile);
    }
    for (const tile of land.cottages) this.drawCottage(tile);
  }

  drawPieces(): void {
    clear(this.people);
    this.warning.visible = this.land.meter === 0;
    this.pieces = new Map();
    for (const { key, figure: name, size, x, y } of placings(this.land)) {
      const piece = this.people.addChild(figure(name, size, { x, y }));
      piece.zIndex = y;
      if (key.startsWith("fallen")) Object.assign(piece, { rotation: Math.PI / 2, tint: "#c9bfc4", zIndex: 0 });
      if (key.startsWith("void")) Object.assign(piece, { tint: "#8f7fd0", alpha: 0.7 });
      if (name === "dragon" && this.land.hidden) piece.alpha = 0.5;
      this.pieces.set(key, piece);
    }
  }

  piece(key: string): Sprite {
    return must(this.pieces.get(key), `piece ${key}`);
  }

  private smoulder(tile: Tile): void {
    const { x, y } = centreOf(tile);
    const side = tile % 2 ? 1 : -1;
    const flames = [
      [side * 38, 34, 34],
      [side * 20, 42, 20],
      [-side * 40, ((tile * 7) % 5) * 12 - 34, 24],
    ] as const;
    for (const [across, down, size] of flames) {
      const at = { x: x + across, y: y + down };
      this.ground.addChild(Object.assign(glowSprite(22, "#ff7a2b66"), { position: at }), figure("flame", size, at));
    }
  }

  private drawCottage(tile: Tile): void {
    const { land, ground } = this;
    const { x, y } = centreOf(tile);
    const at = { x: x - 8, y: y - 8 };
    if (!land.flaming.includes(tile)) {
      if (isEligible(land, tile))
        ground.addChild(new Graphics().circle(at.x, at.y + 4, 48).fill({ color: "#ffd666", alpha: 0.45 }));
      ground.addChild(figure("cottage", 92, at));
      return;
    }
    ground.addChild(
      Object.assign(glowSprite(80, "#ffa52ecc"), { position: at }),
      figure("flame", 84, { x: at.x, y: at.y - 16 }),
      figure("ruin", 88, at),
    );
    for (const across of [-24, 4, 26])
      ground.addChild(
        figure("flame", 44 - Math.abs(across) / 2, { x: at.x + across, y: at.y - 12 + Math.abs(across) / 3 }),
      );
  }
}
