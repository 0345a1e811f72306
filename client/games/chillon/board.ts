import {
  cellNamed,
  cellOf,
  cellWord,
  EXIT,
  findCell,
  findSquare,
  KEY_CHEST,
  squareNamed,
  squareWord,
} from "../../../shared/games/chillon/grid.ts";
import { houseRule } from "../../../shared/games/chillon/house-rules.ts";
import { say } from "../../../shared/games/chillon/words.ts";
import type { ChillonDetail, ChillonEvent, Secret, Table } from "../../../shared/games/chillon/view.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import { around, circle, gap, type Area, type Point } from "../../board/areas.ts";
import { clear, routeLine } from "../../board/pieces.ts";
import type { BoardKind, Spot, Target } from "../../kit/game.ts";
import { Animations } from "./animations.ts";
import { Drawing, guardPlace, prisonerPoint } from "./drawing.ts";
import { GUARD_RADIUS, PRISONER_RADIUS } from "./figures.ts";
import { cellArea, cellPoint, SIZE, squareArea, squareAt, squarePoint } from "./layout.ts";
import { layingOf, placeNamedBy, type ChillonScene } from "./scene.ts";
import { tileSprite } from "./stonework.ts";

function areaOf(path: Path, table: Table): Area | null {
  const word = path.at(-1);
  switch (placeNamedBy(path)) {
    case "square":
      return squareArea(squareNamed(word));
    case "cell":
      return cellArea(cellNamed(word));
    case "guard": {
      const guard = table.guards.find(({ id }) => id === Number(word));
      return guard ? circle(guardPlace(table, guard), GUARD_RADIUS + 6) : null;
    }
    case "prisoner": {
      const point = prisonerPoint(table, Number(word));
      return point && circle(point, PRISONER_RADIUS + 4);
    }
    case null:
      return null;
  }
}

function targets({ offers, draft, table }: ChillonScene): Target[] {
  // While a tile is being turned, its cell turns it further, and the other cells take it over.
  const from = layingOf(draft, table) ? draft.slice(0, -1) : draft.length === 0 ? ["walk"] : draft;
  return nextWords(offers, from).flatMap((word) => {
    const path = [...from, word];
    const area = areaOf(path, table);
    return area ? { path, area } : [];
  });
}

/** A puzzle shows every guard, and what its goal is about. For a catch, that is the prisoners and the Traps. */
function surroundings({ table }: ChillonScene, goal: string | undefined): Area | null {
  if (goal === undefined) return null;
  const guards = table.guards.map(({ cell }) => cellNamed(cell));
  const prisoners = table.prisoners.flatMap(({ at }) => (at ? cellOf(squareNamed(at)) : []));
  const traps = Object.entries(table.tiles).flatMap(([cell, { kind }]) => (kind === "trap" ? cellNamed(cell) : []));
  const aims = goal === "catch" ? [...prisoners, ...traps] : [goal === "key" ? KEY_CHEST : EXIT];
  return around([...guards, ...aims].map(cellArea));
}

function inspect(point: Point, scene: ChillonScene): Spot | null {
  const { table, draft } = scene;
  const square = squareAt(point);
  if (square === null) return null;
  const cell = cellWord(cellOf(square));
  const onCell = [...(layingOf(draft, table) ? draft.slice(0, -1) : draft), cell];
  const attempt = placeNamedBy(onCell) === "cell" ? onCell : ["walk", squareWord(square)];
  const guard = table.guards.find((each) => gap(circle(guardPlace(table, each), GUARD_RADIUS), point) === 0);
  if (guard) {
    const params = { guard: guard.id, who: { seat: guard.owner }, moves: guard.movesLeft };
    return {
      attempt,
      tip:
        guard.follows === null
          ? say("tip.guard", params)
          : say("tip.guardFollows", { ...params, prey: { seat: guard.follows } }),
    };
  }
  const kind = table.tiles[cell]?.kind;
  if (kind === "trap" && houseRule(scene, "trapsOnPassing")) return { attempt, tip: say("tip.setTrap") };
  if (kind === "exit" && !houseRule(scene, "lockPicks")) return { attempt, tip: say("tip.exitKey") };
  return kind && kind !== "plain" ? { attempt, tip: say(`tip.${kind}`) } : { attempt };
}

/** A log line's place is "cell 4,1" or "square 10,2". */
function locate(place: string): Area | null {
  const [kind, word] = place.split(" ");
  const found = kind === "cell" ? findCell(word) : findSquare(word);
  return found === undefined ? null : kind === "cell" ? cellArea(found) : squareArea(found);
}

export const board: BoardKind<Table, Secret, ChillonEvent, ChillonDetail> = {
  size: SIZE,
  create(stage, text) {
    const drawing = new Drawing(stage, text);
    const animations = new Animations(stage, drawing);
    return {
      show: ({ table, look }) => drawing.show(table, look),
      animate: (event, before) => animations.play(event, before),
      targets,
      surroundings,
      inspect,
      locate,
      preview(path, detail, { table }) {
        clear(drawing.ghosts);
        if (detail?.route)
          drawing.ghosts.addChild(
            routeLine(
              detail.route.map((word) => squarePoint(squareNamed(word))),
              4,
            ),
          );
        const laying = path && layingOf(path, table);
        if (!laying?.sides) return;
        const cell = cellNamed(laying.cell);
        const ghost = drawing.ghosts.addChild(tileSprite({ kind: laying.tile.kind, sides: laying.sides }, cell));
        ghost.position.copyFrom(cellPoint(cell));
        ghost.scale.set(0.88);
      },
    };
  },
};
