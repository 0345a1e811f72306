import type { Area, Size } from "../../board/areas.ts";
import { seatLook } from "../../board/seats.ts";
import { Stage } from "../../board/stage.ts";
import { Tempo } from "../../board/tempo.ts";
import type { Sample, Scene } from "../../kit/game.ts";
import type { LoadedGame } from "../../kit/loaded.tsx";

const STUDIO_PX = 240;

/** Where pictures are wanted, by name. */
export type Shots = Record<string, Area>;

/** Has a game's own board draw a sample position, and photographs parts of it. Rejects where there is no WebGL. */
export async function photograph(
  { client, translate }: LoadedGame,
  sample: Sample,
  shots: Shots,
): Promise<Record<string, HTMLCanvasElement>> {
  const kind = await client.board();
  const studio = document.body.appendChild(document.createElement("div"));
  Object.assign(studio.style, {
    position: "fixed",
    top: "0",
    visibility: "hidden",
    width: `${STUDIO_PX}px`,
    height: `${STUDIO_PX}px`,
  });
  const nothing = (): void => undefined;
  const scene: Scene = {
    ...sample,
    options: {},
    draft: [],
    picked: [],
    events: [],
    choose: nothing,
    propose: nothing,
    putBack: nothing,
    point: nothing,
    showAgain: nothing,
    text: (phrase) => translate(phrase),
    look: (seat) => client.look?.(seat, sample.table) ?? seatLook(seat),
  };
  let stage: Stage | undefined;
  try {
    const made = (stage = await Stage.create(studio, kind.size, new Tempo()));
    const board = kind.create(made, scene.text);
    board.show(scene);
    const lit = board.targets(scene).map(({ area }) => area);
    return Object.fromEntries(
      Object.entries(shots).map(([name, area]) => {
        made.marks.set("target", name === "turn" ? lit : []);
        return [name, made.photograph(within(area, kind.size))];
      }),
    );
  } finally {
    stage?.destroy();
    studio.remove();
  }
}

/** The same area, slid onto the board. */
function within(area: Area, board: Size): Area {
  const slid = (centre: number, span: number, room: number): number =>
    span >= room ? room / 2 : Math.min(Math.max(centre, span / 2), room - span / 2);
  return { ...area, x: slid(area.x, area.width, board.width), y: slid(area.y, area.height, board.height) };
}
