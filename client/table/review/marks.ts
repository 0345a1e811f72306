import type { Offers, Path } from "../../../shared/core/offers.ts";
import type { LineStep } from "../../../shared/protocol/club/review.ts";
import type { Area } from "../../board/areas.ts";
import type { Board, Scene } from "../../kit/game.ts";

/** What a player would pick on the board, one after another, to make this action. */
export function areasOf(action: Path, board: Board, scene: Scene): Area[] {
  const offers = action.reduceRight<Offers>((next, word) => ({ [word]: next }), {});
  return action.flatMap((_, words) =>
    board.targets({ ...scene, offers, draft: action.slice(0, words) }).map(({ area }) => area),
  );
}

/** Previews the first step of a line that happens on the board, and gives the places of all its steps. */
export function previewLine(line: readonly LineStep[], board: Board, now: Scene): Area[] {
  const steps = line.map(({ action, detail, view }) => {
    const scene = { ...now, ...view };
    return { action, detail, scene, areas: areasOf(action, board, scene) };
  });
  const first = steps.find(({ areas }) => areas.length > 0) ?? steps[0];
  if (first) board.preview(first.action, first.detail, first.scene);
  return steps.flatMap(({ areas }) => areas);
}
