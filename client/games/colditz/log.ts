import { nth } from "../../../shared/core/lists.ts";
import type { Param, Phrase } from "../../../shared/core/phrase.ts";
import { OBSTACLES } from "../../../shared/games/colditz/board.ts";
import { cardName, itemName, placeName, say, tollName, wareNames } from "../../../shared/games/colditz/words.ts";
import { GERMAN, type ColditzEvent } from "../../../shared/games/colditz/view.ts";
import type { LogLine } from "../../kit/game.ts";
import { faceOf } from "./faces.ts";

const last = (circles: readonly number[]): number => nth(circles, circles.length - 1);

/** The event's sentence. `who` names its seat. */
function sentence(event: ColditzEvent, who: Param): Phrase | null {
  switch (event.type) {
    case "teamPicked":
      return say("log.teamPicked", { who, nation: say(`nation.${event.nation}`) });
    case "stationed":
      return say("log.stationed", { who, count: event.posts.length });
    case "turnBegan":
      return say("log.turnBegan", { who, round: event.round });
    case "threw":
      return say(event.again ? "log.threwAgain" : "log.threw", { who, dice: event.dice, pips: event.pips });
    case "drew":
      return event.card ? say("log.drewCard", { who, card: cardName(event.card) }) : say("log.drew", { who });
    case "discarded":
      return event.card ? say("log.discardedCard", { who, card: cardName(event.card) }) : say("log.discarded", { who });
    case "played":
      return say("log.played", { who, card: cardName(event.card) });
    case "opened":
      return say(event.spent === 0 ? "log.servedAgain" : "log.opened", { who, toll: tollName(event.obstacle) });
    case "powMoved":
      return say("log.powMoved", { who, steps: event.route.length - 1, place: placeName(last(event.route)) });
    case "guardMoved": {
      const params = { steps: event.route.length - 1, place: placeName(last(event.route)) };
      return event.chasing === null
        ? say("log.guardMoved", params)
        : say("log.chased", { ...params, who: { seat: event.chasing } });
    }
    case "posted":
      return say("log.posted", { place: placeName(event.post) });
    case "recalled":
      return say(`log.recalled.${event.by}`);
    case "placed":
      return say(`log.placed.${event.by}`, { count: event.pows.length, place: placeName(last(event.circles)) });
    case "arrested":
      return say(event.gaveUp ? "log.gaveUp" : "log.arrested", {
        who,
        place: placeName(event.circle),
        cells: event.cells,
      });
    case "confiscated":
    case "gained":
      return say(`log.${event.type}`, { who, item: itemName(event.item) });
    case "kitClaimed":
      return event.cards.length > 0
        ? say("log.kitCards", { who, cards: event.cards.map(cardName) })
        : say("log.kit", { who });
    case "tunnelOpened":
      return say("log.tunnelOpened", { who, tunnel: say(`area.${event.tunnel}Tunnel`) });
    case "tunnelClosed":
      return say(event.found ? "log.tunnelFound" : "log.tunnelLost", { tunnel: say(`area.${event.tunnel}Tunnel`) });
    case "escaped":
      return say("log.escaped", { who, target: say(`area.${event.target}`), total: event.total });
    case "dared":
      return say("log.dared", { who, throws: event.throws, distance: event.distance });
    case "dashed":
      return say("log.dashed", { dice: event.dice, left: event.left });
    case "eliminated":
      return say(event.died ? "log.died" : "log.eliminated", { who });
    case "permitted":
      return say(event.on ? "log.permitted" : "log.forbade", { who });
    case "offerChanged":
      return say(`log.offer.${event.how}`, { from: { seat: event.from }, to: { seat: event.to } });
    case "offered":
    case "traded": {
      const parties = { from: { seat: event.from }, to: { seat: event.to } };
      const terms = { ...parties, give: wareNames(event.give), want: wareNames(event.want) };
      if (event.type === "offered") return say("log.offered", terms);
      const hands = { first: event.hands[0], second: event.hands[1] };
      if (!event.partial) return say("log.traded", { ...terms, ...hands });
      return say(event.give.length + event.want.length > 0 ? "log.tradedInView" : "log.tradedCards", {
        ...terms,
        ...hands,
      });
    }
    case "shot":
    case "paroleEnded":
    case "looked":
    case "deployed":
    case "lastRound":
    case "lastDare":
      return say(`log.${event.type}`, { who });
    case "drafted":
      return null;
  }
}

function placeOf(event: ColditzEvent): number | undefined {
  if ("route" in event) return last(event.route);
  if ("circles" in event) return last(event.circles);
  if (event.type === "opened") return OBSTACLES[event.obstacle].circles[0];
  if (event.type === "recalled") return event.from;
  return "circle" in event ? event.circle : "post" in event ? event.post : undefined;
}

const GERMAN_DEEDS: readonly string[] = ["stationed", "deployed", "looked", "guardMoved", "posted", "recalled"];

export function log(event: ColditzEvent, rulesVersion: number): LogLine | null {
  const seat = "seat" in event ? event.seat : GERMAN_DEEDS.includes(event.type) ? GERMAN : undefined;
  const phrase = sentence(event, { seat: seat ?? GERMAN });
  const card = event.type === "played" || event.type === "drew" ? event.card : undefined;
  return (
    phrase && {
      phrase,
      seat,
      place: placeOf(event)?.toString(),
      heading: event.type === "turnBegan",
      card: card && faceOf(card, rulesVersion),
    }
  );
}
