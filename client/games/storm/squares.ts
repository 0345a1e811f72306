import horse from "icon:horse-head";
import throne from "icon:stone-throne";
import { Container, type Sprite } from "pixi.js";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { square, SQUARES, START, TOWER_CELL, type Square, type SquareId } from "../../../shared/games/storm/castle.ts";
import { say } from "../../../shared/games/storm/words.ts";
import { SCENE_OF, type Scene } from "../../../shared/games/storm/scenes.ts";
import type { Point } from "../../board/areas.ts";
import { DISPLAY_FONT, drawIcon, drawText, iconSprite, painted, TEXT_FONT, type Brush } from "../../board/paint.ts";
import { ICONS, SCENE_ICONS } from "./faces.ts";
import { CELL, GOLD, INK, LAPIS, PAGE, RADIUS, SCENE_COLOURS, VELLUM, VERMILION } from "./palette.ts";

const css = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

/** Each room's ribbon: its words, its centre, its width, and whether it runs up the page. */
const RIBBONS = [
  ["stretch.gatehouse", 4.2, 10.45, 2.2, true],
  ["stretch.servants", 4.35, 7.55, 3.1, true],
  ["stretch.hallway", 2.5, 1.45, 2.2, false],
  ["scene.kitchen", 12.75, 1.38, 2, false],
  ["scene.armoury", 11.15, 5.45, 1.55, false],
  ["scene.dungeon", 10.4, 6.5, 1.9, false],
  ["stretch.barracks", 6.55, 5.85, 1.6, false],
  ["stretch.keep", 8, 9.3, 1.6, false],
  ["scene.throne", 12, 12.05, 2.9, false],
  ["scene.cell", 11.9, -0.72, 2.4, false],
] as const;

export function pointOf(id: SquareId): Point {
  return { x: (square(id).x - PAGE.left + 0.2) * CELL, y: (square(id).y - PAGE.top + 0.2) * CELL };
}

export function sceneAt(id: SquareId): Scene | null {
  return id === TOWER_CELL ? "cell" : (SCENE_OF[square(id).number ?? 0] ?? null);
}

function fillDisc(brush: Brush, { x, y }: Point, radius: number, colour: number): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fillStyle = css(colour);
  brush.fill();
}

function roundel({ id, number }: Square): Sprite {
  const scene = sceneAt(id);
  const icon = scene ? SCENE_ICONS[scene] : id === START ? horse : number === null ? null : ICONS.stairs;
  const centre = { x: 36, y: 36 };
  return painted(`storm square ${number} ${scene} ${id === START}`, 72, 72, (brush) => {
    fillDisc(brush, centre, RADIUS + 1.5, INK);
    fillDisc(brush, centre, RADIUS, GOLD);
    fillDisc(brush, centre, RADIUS - 3.5, scene ? SCENE_COLOURS[scene] : VELLUM);
    if (icon) drawIcon(brush, icon, centre, 38, css(scene ? VELLUM : INK));
    else
      for (const [x, y] of [
        [0, -5],
        [5, 0],
        [0, 5],
        [-5, 0],
      ] as const)
        fillDisc(brush, { x: 36 + x, y: 36 + y }, 3.6, 0xdcc48c);
  });
}

/** A square's number, to be laid over its centre. */
export function numberBadge({ number }: Square): Sprite | null {
  if (number === null) return null;
  return painted(`storm number ${number}`, 72, 72, (brush) => {
    fillDisc(brush, { x: 55, y: 55 }, 13, INK);
    fillDisc(brush, { x: 55, y: 55 }, 11.5, VELLUM);
    drawText(brush, String(number), { x: 55, y: 56 }, `700 16px ${DISPLAY_FONT}`, css(INK));
  });
}

function ribbon(words: string, width: number): Sprite {
  return painted(`storm ribbon ${width} ${words}`, width, 32, (brush) => {
    const outline = new Path2D(`M1 2H${width - 1}l-7 14l7 14H1l7-14Z`);
    brush.fillStyle = css(VELLUM);
    brush.fill(outline);
    brush.strokeStyle = css(INK);
    brush.lineWidth = 1.6;
    brush.stroke(outline);
    drawText(brush, words, { x: width / 2, y: 17 }, `700 19px ${DISPLAY_FONT}`, css(0x8e1b14), width - 22);
  });
}

/** The title, with its first letter in gold on a panel of lapis. */
function titlePlate(title: string, motto: string): Sprite {
  return painted(`storm title ${title} ${motto}`, 560, 132, (brush) => {
    const panel = (left: number, top: number, width: number, height: number, colour: number): void => {
      brush.fillStyle = css(colour);
      brush.fillRect(left, top, width, height);
    };
    panel(0, 0, 560, 132, INK);
    panel(2, 2, 556, 128, GOLD);
    panel(8, 8, 544, 116, VELLUM);
    panel(16, 16, 100, 100, VERMILION);
    panel(22, 22, 88, 88, LAPIS);
    for (const x of [32, 100]) for (const y of [32, 100]) fillDisc(brush, { x, y }, 4, GOLD);
    drawText(brush, title.slice(0, 1), { x: 66, y: 72 }, `700 92px ${DISPLAY_FONT}`, css(0xf2c84b));
    drawText(brush, title.slice(1), { x: 330, y: 56 }, `700 50px ${DISPLAY_FONT}`, css(INK), 416);
    drawText(brush, motto, { x: 330, y: 100 }, `400 23px ${TEXT_FONT}`, css(0x8e1b14), 410);
  });
}

/** The squares, and every word on the page. */
export function drawSquares(text: (phrase: Phrase) => string): Container {
  const layer = new Container();
  const put = (piece: Sprite, x: number, y: number): Sprite => {
    piece.position.set(x * CELL, y * CELL);
    return layer.addChild(piece);
  };
  for (const [key, x, y, width, upright] of RIBBONS)
    put(ribbon(text(say(key)), width * CELL), x, y).angle = upright ? -90 : 0;
  for (const each of SQUARES)
    for (const piece of [roundel(each), numberBadge(each)]) if (piece) put(piece, each.x, each.y);
  put(iconSprite(throne, 78, css(0xf2c84b)), 13.35, 10.8);
  put(titlePlate(text(say("page.title")), text(say("page.motto"))), 10.05, 15.15);
  return layer;
}
