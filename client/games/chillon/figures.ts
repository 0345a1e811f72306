import key from "icon:key";
import sleep from "icon:night-sleep";
import helm from "icon:visored-helm";
import { Container, type Sprite } from "pixi.js";
import type { GuardView, PrisonerView } from "../../../shared/games/chillon/view.ts";
import { range } from "../../../shared/core/lists.ts";
import { drawText, glowSprite, painted, TEXT_FONT } from "../../board/paint.ts";
import { counter } from "../../board/pieces.ts";
import type { SeatLook } from "../../board/seats.ts";

export const PRISONER_RADIUS = 15;
export const GUARD_RADIUS = 19;

function badge(symbol: string, colour: string, radius: number, x: number, y: number): Sprite {
  const sprite = counter({ colour, symbol }, radius, 1.35);
  sprite.position.set(x, y);
  return sprite;
}

export function keyFigure(): Container {
  return new Container({ children: [glowSprite(36, "#ffe27acc"), badge(key, "#ffd24d", 16, 0, 0)] });
}

export function prisonerFigure(
  look: SeatLook,
  { missesTurn }: PrisonerView,
  hasKey: boolean,
  active: boolean,
): Container {
  const figure = new Container();
  if (active) figure.addChild(glowSprite(32, "#fff3c4cc"));
  figure.addChild(counter(look, PRISONER_RADIUS));
  if (hasKey) figure.addChild(badge(key, "#ffd24d", 10, 13, -13));
  if (missesTurn) figure.addChild(badge(sleep, "#2b3550", 8, -13, -13));
  return figure;
}

/** He carries his number, a pip for each move left, and the mark of the player after whose turn he moves. */
export function guardFigure({ id, movesLeft }: Pick<GuardView, "id" | "movesLeft">, owner: SeatLook): Container {
  const tag = painted(`chillon guard ${id} ${movesLeft}`, 44, 13, (brush) => {
    brush.roundRect(0, 0, 44, 13, 6.5);
    brush.fillStyle = "#17100e";
    brush.fill();
    drawText(brush, String(id), { x: 8.5, y: 7 }, `700 11px ${TEXT_FONT}`, "#ffffff", 11);
    for (const pip of range(5)) {
      brush.fillStyle = pip < movesLeft ? "#ff8571" : "#544642";
      brush.fillRect(16 + 4.8 * pip, 3.5, 3.3, 6);
    }
  });
  tag.y = GUARD_RADIUS + 1;
  const mark = counter(owner, 7);
  mark.position.set(15, -15);
  return new Container({ children: [counter({ colour: "#8f1d17", symbol: helm }, GUARD_RADIUS, 1.4), tag, mark] });
}
