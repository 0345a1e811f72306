import { nth } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Hop, ManorEvent } from "../../../shared/games/manor/events.ts";
import { cellName, cellsOf, type Cell, type Tile } from "../../../shared/games/manor/house.ts";
import { cardName, chaosText, directionName, lineWords, say, tileName } from "../../../shared/games/manor/words.ts";
import type { LogLine } from "../../kit/game.ts";
import { cardFace, chaosFace } from "./faces.ts";
import { effectOn } from "./reading.ts";

function hopWords({ from, to, riders }: Hop): Phrase {
  const seats = riders.map((seat) => ({ seat }));
  return say("log.hop", { from: cellName(from), to: cellName(to), count: riders.length, riders: seats });
}

function playedWords({ seat, card, target, held }: ManorEvent & { type: "played" }): Phrase {
  const common = { who: { seat }, card: cardName(card) };
  const effect = effectOn(card, seat);
  const played =
    target !== null
      ? say("log.played.on", { ...common, target: { seat: target } })
      : effect
        ? say("log.played", { ...common, effect })
        : say("log.played.plain", common);
  return held ? say("log.held", { played }) : played;
}

function sentence(event: ManorEvent): Phrase {
  const who = { seat: "seat" in event ? event.seat : 0 };
  const cell = "cell" in event ? cellName(event.cell) : "";
  switch (event.type) {
    case "lotDrawn":
    case "rummaged":
    case "searchSkipped":
    case "keysUsed":
    case "passed":
    case "escaped":
      return say(`log.${event.type}`, { who });
    case "entered":
      return say("log.entered", { who, cell, character: say(`character.${event.character}`) });
    case "turnBegan":
      return say("log.turnBegan", { who, round: event.round });
    case "expired": {
      const { card, on, by } = event.effect;
      return card === "blackout"
        ? say("log.lightsOn")
        : say("log.expired", { card: cardName(card), who: { seat: on ?? by } });
    }
    case "chaosDrawn":
      return say("log.chaosDrawn", { name: say(`chaos.${event.card.kind}`), effect: chaosText(event.card) });
    case "chaosRolled":
      return say("log.chaosRolled", { who, die: nth(event.dice, 0) });
    case "lineStruck":
      if (event.chosenBy === null) return say("log.lineStruck", { line: lineWords(event.line) });
      return say("log.lineChosen", { who: { seat: event.chosenBy }, line: lineWords(event.line) });
    case "chaosSpared":
      return say(`log.spared.${event.why}`);
    case "roomsHopped":
      return say("log.roomsHopped", {
        direction: directionName(event.direction),
        moved: event.hops.length,
        hops: event.hops.map(hopWords),
        count: event.stuck.length,
        stuck: event.stuck.map(cellName),
      });
    case "lineShunted": {
      const { line, direction, edge, fate } = event;
      return say(`log.shunted.${fate}`, {
        line: lineWords(line),
        direction: directionName(direction),
        edge: cellName(edge),
      });
    }
    case "roomsTurned": {
      const { cells, spin } = event;
      return say("log.roomsTurned", { cells: cells.map(cellName), count: cells.length, spin: say(`spin.${spin}`) });
    }
    case "roomBroken":
      return say(event.byChaos ? "log.collapsed" : "log.roomBroken", { who, cell });
    case "roomsDrawn":
      return say("log.roomsDrawn", { who, count: event.count });
    case "roomPlaced":
      return say("log.roomPlaced", { who, cell, tile: tileName(event.room.tile as Tile) });
    case "roomMoved":
      return say("log.roomMoved", { who, hop: hopWords(event.hop), cost: event.cost });
    case "roomRotated":
      return say("log.roomRotated", { who, cell, spin: say(`spin.${event.spin}`) });
    case "walked":
    case "slipped":
    case "pushed": {
      const names = event.route.map(cellName);
      return say(`log.${event.type}`, { who, from: nth(names, 0), to: nth(names, names.length - 1) });
    }
    case "barricaded":
    case "unbarred":
      return say(`log.${event.type}`, { who, cell, side: directionName(event.side) });
    case "stole": {
      const theft = { who, victim: { seat: event.victim } };
      return event.card ? say("log.stole.seen", { ...theft, card: cardName(event.card) }) : say("log.stole", theft);
    }
    case "discarded":
      return say(`log.discarded.${event.why}`, { who, cards: event.cards.map(cardName) });
    case "searched":
      return event.card ? say("log.searched.seen", { card: cardName(event.card) }) : say("log.searched", { who });
    case "played":
      return playedWords(event);
    case "chalked":
      return say("log.chalked", { cell, colour: say(`colour.${event.colour}`) });
    case "glimpsed": {
      const target = { seat: event.target };
      if (!event.cards) return say("log.glimpsed", { who, target });
      return say("log.glimpsed.seen", { target, cards: event.cards.map(cardName) });
    }
    case "hexed":
      return say("log.hexed", { who, by: { seat: event.by } });
    case "chilled":
      return say("log.chilled", { who, actions: event.actions });
    case "fizzled":
      return say("log.fizzled", { who, card: cardName(event.card) });
    case "ritualDone":
      return say("log.ritualDone", {
        who,
        ritual: say(`ritual.${event.ritual}`),
        colour: say(`colour.${event.colour}`),
        count: event.discarded.length,
        cells: event.discarded.map(cellName),
      });
    case "stopped":
      return say(`log.stopped.${event.why}`, { who });
    case "vanished": {
      const rituals = event.reopened.map((ritual) => say(`ritual.${ritual}`));
      return say("log.vanished", { who, count: rituals.length, rituals });
    }
  }
}

/** The cells that light up when a player points at the event's line in the log. */
function cellsConcerned(event: ManorEvent): Cell[] {
  if ("cell" in event) return [event.cell];
  if ("cells" in event) return event.cells;
  if ("route" in event) return event.route;
  if ("line" in event) return cellsOf(event.line);
  const hops = "hops" in event ? event.hops : "hop" in event ? [event.hop] : [];
  return hops.flatMap(({ from, to }) => [from, to]);
}

export function log(event: ManorEvent): LogLine | null {
  if (event.type === "lineStruck" && event.printed) return null;
  const line: LogLine = { phrase: sentence(event), heading: event.type === "turnBegan" };
  const cells = cellsConcerned(event);
  if (cells.length > 0) line.place = cells.join(" ");
  if ("seat" in event) line.seat = event.seat;
  if (event.type === "chaosDrawn") line.card = chaosFace(event.card);
  if (event.type === "played") line.card = cardFace(event.card);
  return line;
}
