import { Container, type Sprite } from "pixi.js";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { square, SQUARES, type SquareId } from "../../../shared/games/storm/castle.ts";
import { say, squareKind } from "../../../shared/games/storm/words.ts";
import { TABLES } from "../../../shared/games/storm/scenes.ts";
import type { StormDetail, StormEvent, Table } from "../../../shared/games/storm/view.ts";
import { around, circle, gap, type Area, type Point } from "../../board/areas.ts";
import { drawText, painted, TEXT_FONT } from "../../board/paint.ts";
import { clear, counter, lift, ripple, routeLine, walk } from "../../board/pieces.ts";
import { scenery } from "../../board/scenery.ts";
import type { Stage } from "../../board/stage.ts";
import type { Board, BoardKind, Spot, Target } from "../../kit/game.ts";
import { KNIGHT } from "./faces.ts";
import { drawPage } from "./page.ts";
import { CELL, PAGE, RADIUS } from "./palette.ts";
import { adviser, gistOf, isRolled, peeked, type StormScene } from "./scene.ts";
import { drawSquares, numberBadge, pointOf, sceneAt } from "./squares.ts";
import { drawCastle } from "./walls.ts";

const SIZE = { width: (PAGE.width + 0.4) * CELL, height: (PAGE.height + 0.4) * CELL };

const areaOf = (id: SquareId): Area => circle(pointOf(id), RADIUS + 3);

function oddsTag(words: string, best: boolean): Sprite {
  return painted(`storm odds ${words} ${best}`, 64, 28, (brush) => {
    brush.roundRect(1, 1, 62, 26, 13);
    brush.fillStyle = best ? "#ffe08a" : "#1c1510";
    brush.fill();
    brush.strokeStyle = best ? "#1c1510" : "#fff6e0";
    brush.stroke();
    drawText(brush, words, { x: 32, y: 14 }, `700 21px ${TEXT_FONT}`, best ? "#1c1510" : "#fff6e0", 56);
  });
}

class Castle implements Board<Table, unknown, StormEvent, StormDetail> {
  private readonly choices = new Container();
  private readonly knight = counter(KNIGHT, RADIUS + 6, 1.35);
  private readonly notes = new Container();

  constructor(
    private readonly stage: Stage,
    text: (phrase: Phrase) => string,
  ) {
    const origin = { x: (0.2 - PAGE.left) * CELL, y: (0.2 - PAGE.top) * CELL };
    const squares = new Container({ ...origin, children: [drawSquares(text)] });
    stage.world.addChild(scenery(stage, "storm page", SIZE, origin, [drawPage(), drawCastle()]), squares);
    stage.above.addChild(this.choices, this.knight, this.notes);
  }

  show({ table }: StormScene): void {
    this.knight.position.copyFrom(pointOf(table.at));
    void this.stage.camera.follow(circle(pointOf(table.at), CELL));
  }

  async animate(event: StormEvent): Promise<void> {
    const { tempo, camera } = this.stage;
    if (event.type === "walked") {
      await camera.follow(around(event.route.map(areaOf)));
      if (!this.knight.destroyed) await walk(tempo, this.knight, event.route.slice(1).map(pointOf), 150, 12);
    } else if (event.type === "sent") {
      await Promise.all([
        camera.follow(circle(pointOf(event.to), 2 * CELL)),
        lift(tempo, this.knight, pointOf(event.to), 600),
      ]);
    } else if (event.type === "found") {
      await ripple(tempo, this.stage.above, this.knight, 1.6 * CELL, "#ffe08a");
    }
  }

  targets({ offers }: StormScene): Target[] {
    return nextWords(offers, ["go"]).map((word) => ({ path: ["go", word], area: areaOf(Number(word)) }));
  }

  preview(path: Path | null, detail: StormDetail | null, { table, offers, text }: StormScene): void {
    const ahead = path?.[0] === "go" && path[1] ? sceneAt(Number(path[1])) : null;
    peeked.value = ahead && isRolled(ahead, table) ? ahead : null;
    clear(this.choices);
    clear(this.notes);
    const words = nextWords(offers, ["go"]);
    // Every square has a gold rim, so the ones on offer need more than the usual highlight.
    for (const word of words) {
      const halo = painted("storm halo", 96, 96, (brush) => {
        brush.arc(48, 48, RADIUS + 4, 0, 2 * Math.PI);
        Object.assign(brush, { strokeStyle: "#ffffff", lineWidth: 6, shadowColor: "#19d3ff", shadowBlur: 30 });
        for (let coat = 0; coat < 3; coat++) brush.stroke();
      });
      this.choices.addChild(halo).position.copyFrom(pointOf(Number(word)));
      // The glow would cover the number.
      const badge = numberBadge(square(Number(word)));
      if (badge) this.notes.addChild(badge).position.copyFrom(pointOf(Number(word)));
    }
    if (detail?.route) this.choices.addChild(routeLine(detail.route.map(pointOf), 6));
    for (const word of adviser.on ? words : []) {
      const chance = table.odds[`go ${word}`] ?? 0;
      const { x, y } = pointOf(Number(word));
      const tag = oddsTag(text(say("chance", { chance })), table.chance - chance < 1e-9);
      this.notes.addChild(tag).position.set(x, y - RADIUS + 8);
    }
  }

  inspect(point: Point, { table }: StormScene): Spot | null {
    const here = SQUARES.find(({ id }) => gap(areaOf(id), point) === 0);
    if (!here) return null;
    const scene = sceneAt(here.id);
    const results = scene
      ? TABLES[scene].map((result, index) => say("tip.result", { die: index + 1, gist: gistOf(result).phrase }))
      : [];
    return {
      tip: say(!scene ? "tip.safe" : isRolled(scene, table) ? "tip.scene" : "tip.remedy", {
        kind: squareKind(here.id),
        results,
      }),
      attempt: ["go", String(here.id)],
    };
  }

  locate(place: string): Area {
    return areaOf(Number(place));
  }
}

export const board: BoardKind<Table, unknown, StormEvent, StormDetail> = {
  size: SIZE,
  create: (stage, text) => new Castle(stage, text),
};
