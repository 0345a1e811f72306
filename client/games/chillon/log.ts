import { nth } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { cellWord, KEY_CHEST } from "../../../shared/games/chillon/grid.ts";
import { cardName, cardText, say, tileName } from "../../../shared/games/chillon/words.ts";
import type { ChillonEvent } from "../../../shared/games/chillon/view.ts";
import type { LogLine } from "../../kit/game.ts";
import { faceOf } from "./faces.ts";

function phraseFor(event: ChillonEvent): Phrase {
  const who = { seat: "seat" in event ? event.seat : 0 };
  const rival = { seat: ("rival" in event ? event.rival : null) ?? 0 };
  switch (event.type) {
    case "rolledForStart":
    case "mugRolled":
      return say(`log.${event.type}`, { who, die: nth(event.dice, 0) });
    case "rolled":
      return say(event.ap === event.dice[0] ? "log.rolled" : "log.rolledBoots", {
        who,
        die: nth(event.dice, 0),
        ap: event.ap,
      });
    case "pickTried":
      return say(event.opened ? "log.pickOpened" : "log.pickBroke", { who, die: nth(event.dice, 0) });
    case "turnBegan":
      return say(event.missed ? "log.turnMissed" : "log.turnBegan", { who, round: event.round });
    case "moved":
      return say(`log.${event.how}`, { who, steps: event.path.length - 1 });
    case "tileDrawn":
      return say("log.tileDrawn", { who, tile: tileName(event.tile) });
    case "tilePlaced":
      return say("log.tilePlaced", { who, cell: event.cell });
    case "tileMoved":
      return say(event.from === event.cell ? "log.tileTurned" : "log.tileMoved", {
        who,
        from: event.from,
        cell: event.cell,
      });
    case "cardDrawn":
    case "cardDiscarded":
    case "cardTaken":
    case "parried":
      return say(`log.${event.type}`, { who, rival, card: event.card ? cardName(event.card) : say("log.aCard") });
    case "cardPlayed":
      if (event.guard !== undefined) return say("log.informed", { who, rival, guard: event.guard });
      return say(event.rival === null ? "log.cardPlayed" : "log.cardAimed", { who, rival, card: cardName(event.card) });
    case "chanceDrawn":
      return say("log.chanceDrawn", { who, card: cardName(event.card), text: cardText(event.card) });
    case "chestOpened":
    case "itemReturned":
      return say(`log.${event.type}`, { who, card: event.card ? cardName(event.card) : say("log.aChestCard") });
    case "robbed": {
      const cards =
        event.cards?.map(cardName) ?? (event.count > 0 ? [say("log.chestCards", { count: event.count })] : []);
      return say("log.robbed", { who, rival, loot: [...(event.key ? [say("log.theKey")] : []), ...cards] });
    }
    case "guardAppeared":
    case "guardLeft":
      return say(`log.${event.type}`, { who, guard: event.guard, cell: event.cell });
    case "guardMoved":
      return say("log.guardMoved", {
        guard: event.guard,
        heading: say(`direction.${event.heading}`),
        prey: { seat: event.prey },
        distance: event.distance - 1,
      });
    case "guardStayed":
      return say(event.prey === null ? "log.guardIdle" : "log.guardStays", {
        guard: event.guard,
        prey: { seat: event.prey ?? 0 },
      });
    case "blocked":
      return event.culprit === null ? say("log.blockedByNobody") : say("log.blocked", { who: { seat: event.culprit } });
    default:
      return say(`log.${event.type}`, { who, rival });
  }
}

function placeOf(event: ChillonEvent): string | undefined {
  if ("cell" in event) return `cell ${event.cell}`;
  if ("path" in event) return `${event.type === "moved" ? "square" : "cell"} ${event.path.at(-1)}`;
  return event.type === "keyTaken" || event.type === "keyReturned" ? `cell ${cellWord(KEY_CHEST)}` : undefined;
}

export function log(event: ChillonEvent): LogLine {
  const turnsUp = event.type === "cardPlayed" || event.type === "chanceDrawn" || event.type === "chestOpened";
  const card =
    event.type === "parried" ? "parry" : event.type === "tabardUsed" ? "tabard" : turnsUp ? event.card : undefined;
  return {
    phrase: phraseFor(event),
    seat: "seat" in event ? event.seat : undefined,
    place: placeOf(event),
    heading: event.type === "turnBegan",
    card: card && faceOf(card),
  };
}
