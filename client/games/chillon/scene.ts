import type { ChillonEvent, Secret, Table, TileView } from "../../../shared/games/chillon/view.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Scene } from "../../kit/game.ts";

export type ChillonScene = Scene<Table, Secret, ChillonEvent>;

export interface Laying {
  cell: string;
  tile: TileView;
  /** The open sides, once the path has got that far. */
  sides: string | undefined;
}

/** Where a path would lay or turn a tile, once it has named the cell. */
export function layingOf(path: Path, { tiles, drawn }: Table): Laying | null {
  const [verb, ...words] = path[0] === "play" ? path.slice(1) : path;
  const [cell, sides] = verb === "repair" ? words.slice(1) : words;
  const tile =
    verb === "place"
      ? drawn
      : verb === "turn" || verb === "shifting-walls" || verb === "repair"
        ? tiles[words[0] ?? ""]
        : null;
  return tile && cell ? { cell, tile, sides } : null;
}

/** What a path's last word names on the board, if it names anything there. */
export function placeNamedBy(path: Path): "square" | "cell" | "guard" | "prisoner" | null {
  const [verb, ...words] = path[0] === "play" ? path.slice(1) : path;
  const position = words.length;
  if (verb === "walk" && position === 1) return "square";
  if (verb === "informer" && position === 2) return "guard";
  if (verb === "repair") return position === 1 || position === 2 ? "cell" : null;
  if (position !== 1) return null;
  if (["place", "turn", "shifting-walls", "alarm", "dig"].includes(verb ?? "")) return "cell";
  return verb === "discard" || verb === "return" ? null : "prisoner";
}
