import {
  GERMAN,
  type ColditzDetail,
  type ColditzEvent,
  type Secret,
  type Table,
} from "../../../shared/games/colditz/view.ts";
import { defineClient } from "../../kit/game.ts";
import { elsewhere, guidance, label } from "./choices.ts";
import { faceOf, lookOf } from "./faces.ts";
import { ownerOf } from "./layout.ts";
import { otherTutorial, tutorial } from "./lessons.ts";
import { log } from "./log.ts";
import { moment } from "./moments.ts";
import { Budget, Dock, Holdings } from "./panels.tsx";
import { places } from "./places.ts";
import { ending, read } from "./reading.ts";
import { score } from "./score.ts";
import { Banner, TradePanel, tradeTitle } from "./trade.tsx";
import "./style.css";

export const client = defineClient<Table, Secret, ColditzEvent, ColditzDetail>({
  rules: () => import("../../../docs/rules/colditz.md"),
  board: async () => (await import("./board.ts")).board,
  soundtrack: async () => (await import("./sounds.ts")).soundtrack,
  finale: async () => (await import("./finale.tsx")).Finale,
  secretHands: true,
  piecesOf(seat, table) {
    const places = seat === GERMAN ? table.guards : table.pows.filter((_, pow) => ownerOf(table, pow) === seat);
    return places.filter((place) => place >= 0).map(String);
  },
  hand: ({ hand }, rulesVersion) => hand.map((card) => faceOf(card, rulesVersion)),
  look: lookOf,
  elsewhere,
  label,
  asksFirst: ([verb]) => verb === "discard",
  guidance,
  // The table's clock limits a turn, and a preset limits the match by rounds or by minutes.
  hiddenOptions: ({ timeLimit }) => ["timer", timeLimit === "off" ? "timeLimit" : "rounds"],
  log,
  moment,
  read,
  places,
  score,
  ending,
  tutorial,
  otherTutorial,
  howToPlay: async () => (await import("./how-to-play.ts")).howToPlay,
  Holdings,
  Dock,
  Budget,
  Banner,
  tab: { title: tradeTitle, Panel: TradePanel },
});
