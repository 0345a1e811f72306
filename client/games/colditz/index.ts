import type { ObstacleId } from "../../../shared/games/colditz/board.ts";
import { FACES, type Card, type Equipment, type Nation } from "../../../shared/games/colditz/cards.ts";
import { cardName, circleName, itemName, say, tollName } from "../../../shared/games/colditz/names.ts";
import type { Cells, ColditzDetail, ColditzEvent, Secret, Table } from "../../../shared/games/colditz/types.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { GameClient, Lesson } from "../../kit/game.ts";
import { faceOf, lookOf } from "./icons.ts";
import { log } from "./log.ts";
import "./style.css";
import { Budget, Dock, Holdings } from "./panels.tsx";
import { placeOfPiece, type ColditzScene } from "./layout.ts";
import { ending, read } from "./reading.ts";
import { namesCircle, pickedOnBoard } from "./choices.ts";
import { Overlay, TradePanel, tradeTitle } from "./trade.tsx";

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

function elsewhere(path: Path): boolean {
  const [verb = ""] = path;
  if (path.length === 1) return IMPLIED.includes(verb);
  return pickedOnBoard(path) || (path.length === 2 && ["play", "keep"].includes(verb));
}

function label([verb, first, second, third]: Path, { table }: ColditzScene): Phrase {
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

function guidance({ draft, offers }: ColditzScene): Phrase | null {
  const [verb] = draft;
  if (verb === undefined) return null;
  if (verb === "discard") return say("hint.discard");
  const word = nth(nextWords(offers, draft), 0);
  if (!pickedOnBoard([...draft, word])) return say("hint.button");
  return say(namesCircle([...draft, word]) ? "hint.circle" : "hint.piece");
}

const lesson = (phrase: Phrase, type: ColditzEvent["type"]): Lesson<ColditzEvent> => ({
  phrase,
  done: (event, seat) => event.type === type && "seat" in event && event.seat === seat,
});

export const client: GameClient<Table, Secret, ColditzEvent, ColditzDetail> = {
  messages: {
    en: () => import("../../../shared/games/colditz/messages/en.json"),
    de: () => import("../../../shared/games/colditz/messages/de.json"),
  },
  rules: () => import("../../../docs/rules/colditz.md"),
  board: async () => (await import("./board.ts")).board,
  secretHands: true,
  hand: ({ hand }) => hand.map(faceOf),
  look: lookOf,
  elsewhere,
  label,
  guidance,
  log,
  read,
  ending,
  lessons: [
    lesson(say("lesson.team"), "teamPicked"),
    lesson(say("lesson.throw"), "threw"),
    lesson(say("lesson.move"), "powMoved"),
    lesson(say("lesson.kit"), "kitClaimed"),
    lesson(say("lesson.equipment"), "gained"),
    { phrase: say("lesson.break") },
  ],
  Holdings,
  Dock,
  Budget,
  Overlay,
  tab: { title: tradeTitle, Panel: TradePanel },
};
