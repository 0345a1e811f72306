import { FACES, type Card } from "../../../shared/games/colditz/cards.ts";
import type { Table } from "../../../shared/games/colditz/types.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import { circle as disc } from "../../board/areas.ts";
import type { Target } from "../../kit/game.ts";
import { RADIUS } from "./palette.ts";
import { placeOfPiece, pointOf, type ColditzScene } from "./layout.ts";

export const PIECE_RADIUS = 18;

export function namesCircle([verb, card, ...rest]: Path): boolean {
  if (verb === "post" || verb === "station") return card !== undefined;
  if (verb === "move") return rest.length === 1;
  return verb === "play" && rest.length === 2 && ["errand", "hideaway"].includes(FACES[card as Card].kind);
}

/** Whether a path's last word is a piece or a circle. */
export function pickedOnBoard(path: Path): boolean {
  return namesCircle(path) || /^[pg]\d+$/.test(path.at(-1) ?? "");
}

export function circleOf(table: Table, path: Path): number | null {
  const word = path.at(-1) ?? "";
  return namesCircle(path) ? Number(word) : placeOfPiece(table, word);
}

export function targets({ table, offers, draft }: ColditzScene): Target[] {
  const after = (path: Path): Path[] => nextWords(offers, path).map((word) => [...path, word]);
  const paths = draft.length === 0 ? ["move", "post", "station"].flatMap((verb) => after([verb])) : after(draft);
  // With a mouse, another piece can be picked at once. On a phone that would keep the camera from closing in.
  const roomy = !matchMedia("(pointer: coarse), (max-width: 700px)").matches;
  if (draft[0] === "move" && draft.length === 2) paths.push(...(roomy ? after(["move"]) : [draft]));
  return paths.flatMap((path) => {
    const id = circleOf(table, path);
    if (id === null) return [];
    const taken = table.pows.includes(id) || table.guards.includes(id);
    return { path, area: disc(pointOf(id), taken ? PIECE_RADIUS + 4.5 : RADIUS + 2) };
  });
}
