import { Container, Graphics } from "pixi.js";
import { DIRECTIONS, type Direction } from "../../../shared/core/compass.ts";
import type { ManorEvent } from "../../../shared/games/manor/events.ts";
import { beyondDoorway, cellName, cellNamed, cellsOf, landing, type Cell } from "../../../shared/games/manor/house.ts";
import { houseRule } from "../../../shared/games/manor/house-rules.ts";
import { completeAt, nearest } from "../../../shared/games/manor/rituals.ts";
import type { ManorDetail, Secret, Table } from "../../../shared/games/manor/view.ts";
import { must } from "../../../shared/core/lists.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Area } from "../../board/areas.ts";
import { painted } from "../../board/paint.ts";
import { clear, routeLine } from "../../board/pieces.ts";
import type { BoardKind, Target } from "../../kit/game.ts";
import { Animator, lineLight } from "./animations.ts";
import { boardDraft, wantedAfter } from "./choices.ts";
import { areaOf, cellArea, cellAt, centreOf, doorArea, PITCH, SIDE_LENGTH, towards } from "./layout.ts";
import { Mansion, RoomPiece } from "./mansion.ts";
import { paintEmblem, ROOM } from "./paint.ts";
import { roomWords } from "./reading.ts";
import { studied, type Scene } from "./scene.ts";
import { SIGILS } from "./sigils.ts";

function areaFor(draft: Path, word: string, { table }: Scene): Area | null {
  switch (wantedAfter(draft)) {
    case "cell":
      return cellArea(must(cellNamed(word)));
    case "door":
      return doorArea(must(table.players[table.active]?.at), word as Direction);
    case "landing":
      return cellArea(must(landing(table.house, must(cellNamed(draft[1])), word as Direction)));
    case "line": {
      const row = "12345".indexOf(word);
      return areaOf(cellsOf(row < 0 ? { axis: "column", index: "ABCDE".indexOf(word) } : { axis: "row", index: row }));
    }
    default:
      return null;
  }
}

function targets(scene: Scene): Target[] {
  const draft = boardDraft(scene);
  return nextWords(scene.offers, draft).flatMap((word) => {
    const area = areaFor(draft, word, scene);
    return area ? [{ path: [...draft, word], area }] : [];
  });
}

function framed(cells: readonly Cell[], color: string, alpha: number): Graphics {
  const frames = new Graphics();
  for (const { x, y } of cells.map(centreOf)) {
    frames
      .roundRect(x - ROOM / 2 + 2, y - ROOM / 2 + 2, ROOM - 4, ROOM - 4, 8)
      .fill({ color, alpha })
      .stroke({ color, width: 5 });
  }
  return frames;
}

/** Dims the house but for the ritual's nearest placement, and puts the colour's symbol where a room is missing. */
function showRitual(layer: Container, scene: Scene): void {
  const { house } = scene.table;
  const attempt = studied.value && nearest(house, studied.value, houseRule(scene, "turnedRituals"));
  if (!attempt) return;
  const { cells, colour, missing } = attempt;
  const veil = layer.addChild(new Graphics());
  house.forEach((_, cell) => {
    const { x, y } = centreOf(cell);
    if (!cells.includes(cell) || missing.includes(cell))
      veil.rect(x - PITCH / 2, y - PITCH / 2, PITCH, PITCH).fill({ color: "#0b0710", alpha: 0.66 });
  });
  layer.addChild(framed(cells, SIGILS[colour].bright, 0.08));
  for (const cell of missing) {
    const ghost = painted(`manor wanted ${colour}`, 80, 80, (brush) => {
      brush.setTransform(brush.getTransform().translate(40, 40).scale(2));
      paintEmblem(brush, { colour, tile: "start" });
    });
    Object.assign(layer.addChild(ghost), { position: centreOf(cell), alpha: 0.75 });
  }
}

/** The room as it would lie, with a green bridge on each door that would join another. */
function showRoom(layer: Container, { cell, room, from }: NonNullable<ManorDetail["preview"]>, table: Table): void {
  const house = table.house.map((each, at) => (at === cell ? room : at === from ? null : each));
  if (from !== null) layer.addChild(framed([from], "#0b0710", 0.65), routeLine([from, cell].map(centreOf), 5));
  layer.addChild(new RoomPiece(room, cell), framed([cell], "#ffffff", 0));
  for (const side of DIRECTIONS.filter((each) => beyondDoorway(house, cell, each) !== null)) {
    const bridge = layer.addChild(new Graphics({ position: towards(centreOf(cell), side, PITCH / 2) }));
    bridge.circle(0, 0, 13).fill("#7dff9c").stroke({ color: "#12301a", width: 2.5 });
    bridge
      .moveTo(-6, 0)
      .lineTo(-1.5, 5)
      .lineTo(6, -5)
      .stroke({ color: "#12301a", width: 3.5, cap: "round", join: "round" });
  }
}

/** The cells of every ritual that the active player could claim now. */
function claimable(scene: Scene): Cell[] {
  const { house, rituals, players, active, phase } = scene.table;
  const turned = houseRule(scene, "turnedRituals");
  const at = players[active]?.at ?? null;
  if (phase !== "act" || at === null) return [];
  return rituals.flatMap(({ ritual, claimedBy }) =>
    claimedBy === null ? completeAt(house, ritual, at, turned).flat() : [],
  );
}

export const board: BoardKind<Table, Secret, ManorEvent, ManorDetail> = {
  size: { width: SIDE_LENGTH, height: SIDE_LENGTH },
  create(stage) {
    const previews = stage.above.addChild(new Container());
    const mansion = new Mansion(stage);
    const halos = stage.world.addChild(new Container());
    const animator = new Animator(mansion, stage.tempo);
    return {
      targets,
      show(scene) {
        const { table } = scene;
        mansion.set(table);
        clear(halos);
        halos.addChild(framed(claimable(scene), "#ffd666", 0.2));
        if (table.phase === "collapse") mansion.omen.addChild(lineLight(must(table.chaos?.line)));
      },
      async animate(event) {
        clear(previews);
        clear(halos);
        await animator.play(event);
      },
      preview(path, detail, scene) {
        const { table, draft } = scene;
        clear(previews);
        const picked = draft.map(cellNamed).filter((cell) => cell !== undefined);
        if (!detail?.preview) previews.addChild(framed(picked, "#ffffff", 0.1));
        if (detail?.preview) showRoom(previews, detail.preview, table);
        if (detail?.route) previews.addChild(routeLine(detail.route.map(centreOf), 6));
        if (detail?.cells)
          previews.addChild(
            framed(
              detail.cells,
              path?.[0] === "claim" ? "#ffd666" : path?.[0] === "line" ? "#c78bff" : "#ff6b5a",
              0.25,
            ),
          );
        showRitual(previews, scene);
      },
      inspect(point, scene) {
        const cell = cellAt(point);
        if (cell === undefined) return null;
        const draft = scene.draft.length > 0 ? scene.draft : ["walk"];
        return {
          tip: scene.table.house[cell] ? roomWords(scene.table, cell) : undefined,
          attempt: [...draft, cellName(cell)],
        };
      },
      locate: (place) => areaOf(place.split(" ").map(Number)),
    };
  },
};
