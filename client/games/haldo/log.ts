import { must, nth } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { ITEMS } from "../../../shared/games/haldo/cards.ts";
import type { ArrowEvent, HaldoEvent } from "../../../shared/games/haldo/events.ts";
import { tileName, type Tile } from "../../../shared/games/haldo/land.ts";
import { directionName, powerName, powerText, say } from "../../../shared/games/haldo/words.ts";
import type { LogLine } from "../../kit/game.ts";
import { HAMMER_FACE, movementFace, pathWords, powerFace } from "./faces.ts";

const endOf = (route: Tile[]): string => tileName(must(route.at(-1)));

/** Gives the reason for every turn that the arrow takes. */
function arrowStory({ heading, legs, lit, from, end, missed, burns }: ArrowEvent): Phrase {
  const story: Phrase[] = [];
  legs.forEach((leg, index) => {
    const tile = tileName(leg.tile);
    const before = legs[index - 1] ?? { tile: from, flaming: lit };
    if (leg.exit) story.push(say("arrow.tunnel", { from: tileName(before.tile), tile }));
    if (leg.veer) story.push(say("arrow.veered", { direction: directionName(leg.veer) }));
    if (leg.flaming && !before.flaming) story.push(say("arrow.kindled", { tile }));
    if (!leg.turn) return;
    const second = legs.slice(0, index).some(({ turn }) => turn);
    story.push(say(second ? "arrow.secondKnight" : "arrow.firstKnight", { tile, direction: directionName(leg.turn) }));
  });
  if (missed) story.push(say("arrow.missed"));
  story.push(say(`arrow.end.${end}`, { tile: tileName(legs.at(-1)?.tile ?? from) }));
  return say("log.arrow", { heading: directionName(heading), story, count: burns.length, burns: burns.map(tileName) });
}

/** Null for an event that only the animation needs. */
function sentence(event: HaldoEvent): Phrase | null {
  const who = { seat: "seat" in event ? event.seat : 0 };
  const tile = "tile" in event ? tileName(event.tile) : "";
  const path = "path" in event ? pathWords(event.path) : "";
  switch (event.type) {
    case "arrow":
      return arrowStory(event);
    case "tileBurnt":
    case "cottageBurnt":
    case "chomped":
    case "hid":
    case "revived":
    case "cottageRepaired":
    case "felled":
    case "cremated":
    case "ignited":
    case "hammerWoke":
    case "cottageBuilt":
    case "landDealt":
    case "retired":
      return say(`log.${event.type}`, { who, tile });
    case "keeperChosen":
      return say("log.keeperChosen", { who, keeper: powerName(event.keeper) });
    case "turnBegan":
      return say("log.turnBegan", { who, round: event.round });
    case "cardDrawn":
      return say("log.cardDrawn", { who, card: powerName(event.card) });
    case "cardChosen": {
      const { card, ap, played } = event;
      return say(played ? "log.played" : "log.discarded", { who, card: powerName(card), ap, effect: powerText(card) });
    }
    case "moved":
      return say(`log.moved.${event.gait}`, { tile: tileName(event.to) });
    case "powerUsed":
      return say("log.used", { who, power: powerName(event.card), effect: powerText(event.card) });
    case "itemUsed":
      return say("log.used", { who, power: powerName(event.item), effect: powerText(event.item) });
    case "recharged":
      return say("log.recharged", { who, item: powerName(event.item), why: say(`recharge.${ITEMS[event.item]}`) });
    case "powerApplied":
      return say("log.powerApplied", { power: powerName(event.power), effect: powerText(event.power) });
    case "lured": {
      const knight = event.hammer ? say("who.hammer") : say("who.knight", { tile: tileName(event.from) });
      return say("log.lured", { who: knight, tile: tileName(event.to) });
    }
    case "summoned":
      return say("log.summoned", { from: tileName(event.from), to: tileName(event.to) });
    case "movementDrawn": {
      const { card } = event;
      const direction = directionName(card.direction);
      return say("log.movementDrawn", {
        count: card.count,
        direction,
        repair: Number(card.repair),
        path: pathWords(card.path),
      });
    }
    case "spawned":
      return say("log.spawned", { tile, count: event.count });
    case "peasantsWalked": {
      const tiles = event.repaired.map(tileName);
      return say("log.peasantsWalked", { direction: directionName(event.direction), count: tiles.length, tiles });
    }
    case "marched":
      return event.step > 0 ? null : say(event.alone ? "log.marched.alone" : "log.marched", { path });
    case "archerMarched":
    case "raged":
      return say(`log.${event.type}`, { path, tile: endOf(event.route) });
    case "volley":
      return event.lit ? say("log.volley.lit") : null;
    case "shot":
      return say(`log.shot.${event.axis}`, { tile });
    case "ran":
      return say("log.ran", {
        path,
        tile: tileName(nth(event.route, 0)),
        burnt: event.burns.length,
        burns: event.burns.map(tileName),
        lit: event.lights.length,
        lights: event.lights.map(tileName),
        fate: say(`fate.${event.fate}`),
      });
    case "damaged":
      return say(event.fatal ? "log.killed" : "log.damaged", { harm: say(`harm.${event.by}`) });
    case "shielded":
      if (event.by === "hiding") return say("log.sheltered", { tile });
      if (event.by === "cottage") return say("log.cottageShelters", { tile });
      return say("log.shielded", { harm: say(`harm.${event.from}`), power: powerName(event.by) });
    case "hammerDrawn":
      return say(event.arrives ? "log.hammerArrives" : "log.hammerDrawn", { who });
  }
}

/** The tiles that light up when a player points at the event's line in the log. */
function tilesConcerned(event: HaldoEvent): Tile[] {
  if ("tile" in event) return [event.tile];
  if ("route" in event) return event.route;
  if ("legs" in event) return [event.from, ...event.legs.map(({ tile }) => tile)];
  if ("to" in event) return [event.from, event.to];
  return "repaired" in event ? event.repaired : [];
}

export function log(event: HaldoEvent): LogLine | null {
  const phrase = sentence(event);
  if (!phrase) return null;
  const line: LogLine = { phrase, heading: event.type === "turnBegan" };
  const tiles = tilesConcerned(event);
  if (tiles.length > 0) line.place = tiles.map(tileName).join(" ");
  if ("seat" in event) line.seat = event.seat;
  if (event.type === "movementDrawn") line.card = movementFace(event.card);
  if (event.type === "hammerDrawn") line.card = HAMMER_FACE;
  if (event.type === "itemUsed") line.card = powerFace(event.item);
  return line;
}
