import { must, nth } from "../../../shared/core/lists.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { ObstacleId } from "../../../shared/games/colditz/board.ts";
import { FACES, type Card, type Equipment, type Nation } from "../../../shared/games/colditz/cards.ts";
import { cardName, circleName, itemName, say, tollName } from "../../../shared/games/colditz/words.ts";
import type { Cells, Table } from "../../../shared/games/colditz/view.ts";
import { circle as disc } from "../../board/areas.ts";
import type { Target } from "../../kit/game.ts";
import { samePath } from "../../kit/paths.ts";
import { placeOfPiece, pointOf } from "./layout.ts";
import { RADIUS } from "./palette.ts";
import type { ColditzScene } from "./scene.ts";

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
  // Another piece can be picked at once.
  const others = draft[0] === "move" && draft.length === 2 ? after(["move"]) : [];
  return [...paths, ...others].flatMap((path) => {
    const id = circleOf(table, path);
    if (id === null) return [];
    const taken = table.pows.includes(id) || table.guards.includes(id);
    return {
      path,
      area: disc(pointOf(id), taken ? PIECE_RADIUS + 4.5 : RADIUS + 2),
      aside: others.includes(path) && !samePath(path, draft),
    };
  });
}

/** First words that the board, the dock or the trade panel supplies. */
const IMPLIED = [
  "move",
  "post",
  "station",
  "play",
  "keep",
  "claim",
  "kit",
  "draft",
  "offer",
  "retract",
  "accept",
  "decline",
  "permit",
];

export function elsewhere(path: Path): boolean {
  const [verb = ""] = path;
  if (path.length === 1) return IMPLIED.includes(verb);
  return pickedOnBoard(path) || (path.length === 2 && ["play", "keep"].includes(verb));
}

export function label([verb, first, second, third]: Path, { table }: ColditzScene): Phrase {
  if (first === undefined) return { key: `verb.${verb}` };
  switch (verb) {
    case "team":
      return say(`nation.${first as Nation}`);
    case "discard":
      return cardName(first as Card);
    case "release":
      return say(`box.${first as Cells}Cells`);
    case "open":
      return tollName(first as ObstacleId);
    case "kit":
      return first === "rooms" ? say("do.kit") : say("list", { items: (first.split("+") as Card[]).map(cardName) });
    case "play":
      if (FACES[first as Card].kind === "release") return say(`box.${second as Cells}Cells`);
      return third ? itemName(third as Equipment) : say("player", { owner: { seat: Number(second) } });
    default:
      if (second === undefined) return itemName(first as Equipment);
      return say("list", { items: second.split("+").map((word) => circleName(must(placeOfPiece(table, word)))) });
  }
}

export function guidance({ draft, offers }: ColditzScene): Phrase | null {
  const [verb] = draft;
  if (verb === undefined) return null;
  if (verb === "discard") return say("hint.discard");
  const word = nth(nextWords(offers, draft), 0);
  if (!pickedOnBoard([...draft, word])) return say("hint.button");
  return say(namesCircle([...draft, word]) ? "hint.circle" : "hint.piece");
}
