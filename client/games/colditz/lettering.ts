import orchard from "icon:fruit-tree";
import park from "icon:park-bench";
import woods from "icon:pine-tree";
import riverbank from "icon:sailboat";
import railway from "icon:steam-locomotive";
import townRoad from "icon:village";
import mill from "icon:windmill";
import { Container, Graphics, type Sprite } from "pixi.js";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { APPEL, CAR, circle, circleAt, TARGETS } from "../../../shared/games/colditz/board.ts";
import { isEquipment, keysOf, TUNNEL_IDS } from "../../../shared/games/colditz/cards.ts";
import { areaName, say } from "../../../shared/games/colditz/words.ts";
import { BOXES, DROPS, GATES, ROOMS, TUNNELS, type Point, type TargetId } from "../../../shared/games/colditz/plan.ts";
import { DISPLAY_FONT, drawIcon, drawText, iconSprite, painted, TEXT_FONT } from "../../board/paint.ts";
import { ICONS, ITEM_ICONS } from "./faces.ts";
import { CELL, CHALK, INK, PAPER, STAMP } from "./palette.ts";

const css = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

/** Each target's emblem, and where it stands from the target's circle. */
const EMBLEMS: Record<TargetId, [icon: string, dx: number, dy: number]> = {
  townRoad: [townRoad, -2.2, -0.3],
  park: [park, 0.2, -1.9],
  riverbank: [riverbank, -2.2, -0.9],
  woods: [woods, -1.9, -0.5],
  orchard: [orchard, 0, -1.9],
  railway: [railway, -2, -1],
  mill: [mill, 1.7, -0.2],
};

/** The names of the grounds: where, how wide at most, and whether they run up the sheet. */
const CAPTIONS = [
  ["area.northTerrace", 15.4, 5.3, 5, false],
  ["area.westTerrace", 5.2, 8.4, 4.6, true],
  ["area.lowerTerrace", 10.3, 27.2, 5, false],
  ["area.kommandantur", 35.6, 17.4, 5.4, true],
  ["area.causeway", 25.4, 27.08, 4, false],
  ["area.mainGate", 37.2, 29.5, 2.9, false],
  ["area.parkGate", 38.4, 26.95, 2.8, false],
] as const;

function lettered(words: string, size: number, width: number, font: string = TEXT_FONT, colour: number = INK): Sprite {
  return painted(`colditz ${font} ${size} ${width} ${colour} ${words}`, width, size * 2.4, (brush) => {
    brush.font = `700 ${size}px ${font}`;
    const split = brush.measureText(words).width > width * 1.12 ? words.lastIndexOf(" ") : -1;
    const lines = split < 0 ? [words] : [words.slice(0, split), words.slice(split + 1)];
    lines.forEach((each, row) => {
      const y = size * (1.2 + 0.92 * (row - (lines.length - 1) / 2));
      drawText(brush, each, { x: width / 2, y }, brush.font, css(colour), width);
    });
  });
}

/** Equipment is shown on a dark disc, and a part of the Kit on a pale square. */
export function sign(symbol: keyof typeof ITEM_ICONS): Sprite {
  const dark = isEquipment(symbol);
  return painted(`colditz sign ${symbol}`, 40, 40, (brush) => {
    brush.roundRect(2, 2, 36, 36, dark ? 18 : 5);
    brush.fillStyle = dark ? "#2f4450" : css(CHALK);
    brush.fill();
    brush.strokeStyle = dark ? css(CHALK) : "#4b6134";
    brush.lineWidth = 2;
    brush.stroke();
    drawIcon(brush, ITEM_ICONS[symbol], { x: 20, y: 20 }, dark ? 25 : 29, dark ? css(CHALK) : "#3a4d27");
  });
}

function compassRose(): Graphics {
  const rose = new Graphics().circle(0, 0, 24).stroke({ width: 1.2, color: INK });
  for (const [x, y] of [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ] as const) {
    rose.poly([0, 0, x * 38, y * 38, (x - y) * 7, (y + x) * 7]).fill(y < 0 ? STAMP : INK);
    rose
      .poly([0, 0, x * 38, y * 38, (x + y) * 7, (y - x) * 7])
      .fill(PAPER)
      .stroke({ width: 1, color: INK });
  }
  return rose;
}

/** Every word and symbol on the plan. */
export function drawLettering(text: (phrase: Phrase) => string): Container {
  const layer = new Container();
  const put = <Piece extends Container>(piece: Piece, [x, y]: Point): Piece => {
    piece.position.set(x * CELL, y * CELL);
    return layer.addChild(piece);
  };
  const on = (id: number): Point => [circle(id).x, circle(id).y];

  for (const id of keysOf(ROOMS)) {
    const { label, sign: spot, symbol, walls } = ROOMS[id];
    const room = 2 * Math.min(label[0] - walls[0] + 0.42, walls[0] + walls[2] - 0.58 - label[0]);
    put(lettered(text(say(`area.${id}`)), 20, room * CELL), [label[0], label[1] + 0.03]);
    put(sign(symbol), spot);
  }
  APPEL.forEach((id, index) => put(lettered(String(index + 1), 15, 24, TEXT_FONT, 0x6b6352), on(id)));
  for (const { spot, needs } of Object.values(GATES))
    put(iconSprite(ITEM_ICONS[needs], 30, css(CHALK)), on(circleAt(spot)));
  for (const { from, feet } of Object.values(DROPS))
    put(lettered(String(feet), 17, 24, TEXT_FONT, STAMP), on(circleAt(from)));
  for (const id of TUNNEL_IDS) put(iconSprite(ICONS.spade, 20, "#74461f"), on(circleAt(TUNNELS[id].entrance)));
  put(iconSprite(ICONS.car, 25, css(STAMP)), on(CAR));
  for (const id of TARGETS) {
    const [icon, dx, dy] = EMBLEMS[circle(id).area as TargetId];
    const [x, y] = [circle(id).x + dx, circle(id).y + dy];
    put(iconSprite(icon, 46, "#3d4630"), [x, y - 0.15]);
    put(lettered(text(areaName(id)), 19, 2.9 * CELL, DISPLAY_FONT, STAMP), [x, y + 0.8]);
  }
  for (const [key, x, y, width, upright] of CAPTIONS) {
    put(lettered(text(say(key)), 17, width * CELL, DISPLAY_FONT, 0x4a4232), [x, y]).angle = upright ? -90 : 0;
  }
  for (const id of keysOf(BOXES)) {
    const [left, top, width] = BOXES[id];
    put(lettered(text(say(`box.${id}`)), 18, (width - 0.5) * CELL, DISPLAY_FONT), [left + (width - 1) / 2, top + 0.02]);
  }

  const plate = new Graphics().rect(-176, -72, 352, 144).fill(PAPER).stroke({ width: 3, color: INK });
  put(plate.rect(-169, -65, 338, 130).stroke({ width: 1, color: INK }), [39.9, 2.6]);
  put(lettered(text(say("plan.title")), 54, 310, DISPLAY_FONT), [39.9, 2.2]);
  put(lettered(text(say("plan.subtitle")), 22, 320, TEXT_FONT, STAMP), [39.9, 3.45]);
  put(compassRose(), [43.4, 10.5]);
  return layer;
}
