import type { View } from "../../shared/core/play.ts";
import type { Size } from "../board/areas.ts";
import { seatLook } from "../board/seats.ts";
import { Stage } from "../board/stage.ts";
import type { Tempo } from "../board/tempo.ts";
import type { GameClient, Scene } from "../kit/game.ts";

// A game's own board, drawn where nobody sees it, for pictures.

/** A scene in which nothing can be done. */
export function stillScene(
  client: GameClient,
  position: View & Pick<Scene, "seat" | "offers" | "rulesVersion" | "options" | "text">,
): Scene {
  const nothing = (): void => undefined;
  return {
    ...position,
    draft: [],
    picked: [],
    events: [],
    choose: nothing,
    propose: nothing,
    putBack: nothing,
    point: nothing,
    showAgain: nothing,
    look: (seat) => client.look?.(seat, position.table) ?? seatLook(seat),
  };
}

/** Lends a job a stage of so many pixels each way. Rejects where there is no WebGL. */
export async function inStudio<T>(
  board: Size,
  pixels: number,
  tempo: Tempo,
  job: (stage: Stage) => T | Promise<T>,
): Promise<T> {
  const studio = document.body.appendChild(document.createElement("div"));
  Object.assign(studio.style, {
    position: "fixed",
    top: "0",
    visibility: "hidden",
    width: `${pixels}px`,
    height: `${pixels}px`,
  });
  let stage: Stage | undefined;
  try {
    return await job((stage = await Stage.create(studio, board, tempo)));
  } finally {
    stage?.destroy();
    studio.remove();
  }
}
