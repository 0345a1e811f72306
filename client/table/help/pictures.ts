import { within, type Area } from "../../board/areas.ts";
import { Tempo } from "../../board/tempo.ts";
import type { Sample } from "../../kit/game.ts";
import type { LoadedGame } from "../../kit/loaded.tsx";
import { inStudio, stillScene } from "../studio.ts";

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
  const scene = stillScene(client, { ...sample, options: {}, text: (phrase) => translate(phrase) });
  return inStudio(kind.size, STUDIO_PX, new Tempo(), (stage) => {
    const board = kind.create(stage, scene.text);
    board.show(scene);
    const lit = board.targets(scene).map(({ area }) => area);
    return Object.fromEntries(
      Object.entries(shots).map(([name, area]) => {
        stage.marks.set("target", name === "turn" ? lit : []);
        return [name, stage.photograph(within(area, kind.size))];
      }),
    );
  });
}
