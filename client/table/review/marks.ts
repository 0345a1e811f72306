import type { Offers, Path } from "../../../shared/core/offers.ts";
import type { Area } from "../../board/areas.ts";
import type { Board, Scene } from "../../kit/game.ts";

/** What a player would pick on the board, one after another, to make this action. */
export function areasOf(action: Path, board: Board, scene: Scene): Area[] {
  const offers = action.reduceRight<Offers>((next, word) => ({ [word]: next }), {});
  return action.flatMap((_, words) =>
    board.targets({ ...scene, offers, draft: action.slice(0, words) }).map(({ area }) => area),
  );
}
