import { circle, OBSTACLES, type CircleId, type ObstacleId } from "../../../shared/games/colditz/board.ts";
import { FACES, HAND_LIMIT } from "../../../shared/games/colditz/cards.ts";
import type { Card, Equipment, Nation, Ware } from "../../../shared/games/colditz/cards.ts";
import { cardName, circleName, itemName, say } from "../../../shared/games/colditz/words.ts";
import { tollName, wareName, wareNames } from "../../../shared/games/colditz/words.ts";
import { GERMAN, type Cells, type ColditzDetail } from "../../../shared/games/colditz/view.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Prompt } from "../../engine/game.ts";
import { newReuse, type Reuse } from "../../engine/reuse.ts";
import { isDue } from "./actions.ts";
import { kitCards, pairNamed } from "./claims.ts";
import { descend, onFoot, WALK_TO_TARGET } from "../../../shared/games/colditz/distances.ts";
import { marches, marchRoute, marchTo } from "./guards.ts";
import { daringChance } from "./odds.ts";
import { guardNamed, handOf, powNamed, type State } from "./state.ts";
import { mustWait, offerNamed, partners } from "./trading.ts";
import { reach, walkRoute } from "./walking.ts";
import { cardWarning, endWarning, spending, walkWarning } from "./warnings.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

function question(state: State, seat: Seat): Phrase {
  if (state.forfeit !== null) return say("prompt.forfeit");
  if (state.phase === "setup")
    return seat === GERMAN ? say("prompt.deploy", { teams: state.teams.length }) : say("prompt.team");
  if (state.phase !== "move") return say(`prompt.${state.phase}`);
  const excess = handOf(state, seat).length - HAND_LIMIT;
  if (excess > 0) return say("prompt.excess", { pips: state.pips, excess });
  return say(seat === GERMAN ? "prompt.guards" : "prompt.prisoners", { pips: state.pips });
}

export function prompt(state: State, seat: Seat): Prompt | null {
  if (!isDue(state, seat)) {
    if (partners(state, seat).length === 0) return null;
    const offer = state.offers.find(({ to, waiting }) => to === seat && !waiting);
    const phrase = offer
      ? say("prompt.offered", { from: { seat: offer.from } })
      : say("prompt.waiting", { active: { seat: state.forfeit ?? state.active } });
    return { phrase, due: false };
  }
  const { timer } = state.options;
  return {
    phrase: question(state, seat),
    due: true,
    ...(timer !== "off" && { limit: { liveMs: timer * 1000, daysMs: DAY_MS } }),
  };
}

function pieceName(state: State, word: string): Phrase {
  if (word.startsWith("g")) return say("piece.guard", { place: circleName(guardNamed(state, word).at) });
  return say("piece.pow", { place: circleName(powNamed(state, word).at) });
}

function describeWalk(state: State, word: string, to: CircleId, reuse: Reuse): ColditzDetail {
  const pow = powNamed(state, word);
  const way = must(reuse(word, () => reach(state, pow)).get(to));
  const route = walkRoute(way, to);
  const cost = route.length - 1;
  const givesUp = state.guards.some(({ at }) => at === to);
  const verb = givesUp ? "do.giveUp" : circle(to).kind === "target" ? "do.escape" : "do.walk";
  const move = say(verb, { place: circleName(to), pips: cost });
  const tolls = way.opens.map(tollName);
  const warning = walkWarning(state, pow, to, way.opens);
  const phrase = tolls.length > 0 ? say("do.using", { move, tolls }) : move;
  return { phrase, cost, route, opens: [...way.opens], ...(warning && { warning }) };
}

function describeMarch(state: State, word: string, to: CircleId, reuse: Reuse): ColditzDetail {
  const ways = reuse(word, () => marches(state, guardNamed(state, word)));
  const march = marchTo(to, ways);
  const pow = state.pows.find(({ at }) => at === to);
  const params = { place: circleName(to), pips: march.steps };
  const phrase = pow
    ? say("do.arrest", { ...params, owner: { seat: pow.seat } })
    : say(march.pursues === null ? "do.walk" : "do.chase", params);
  return { phrase, cost: march.steps, route: marchRoute(march) };
}

function describeDare(state: State, word: string): ColditzDetail {
  const { at } = powNamed(state, word);
  const route = descend(WALK_TO_TARGET, at, onFoot);
  const params = { steps: route.length - 1, chance: daringChance(state, route.length - 1), place: circleName(at) };
  return { phrase: say("do.dare", params), route, warning: say("warn.dare", params) };
}

function describePlay(state: State, [card, first, second]: Path): ColditzDetail {
  const { kind } = FACES[card as Card];
  const name = cardName(card as Card);
  const on = (what: Phrase): ColditzDetail => ({ phrase: say("do.playOn", { card: name, what }) });
  if (first === undefined) {
    const warning = cardWarning(state, card as Card);
    return { phrase: say("do.play", { card: name }), ...(warning && { warning }) };
  }
  if (kind === "release") return on(say(`cells.${first as Cells}`));
  if (kind === "shakedown") {
    const owner = { seat: Number(first) };
    return on(second ? say("do.take", { owner, item: itemName(second as Equipment) }) : say("player", { owner }));
  }
  if (second === undefined) return on(pieceName(state, first));
  return on(kind === "shoot" ? say("do.shoot", { guard: pieceName(state, second) }) : circleName(Number(second)));
}

function describeAnswer(state: State, seat: Seat, verb: "accept" | "decline", word: string): Phrase {
  const offer = must(offerNamed(state, seat, word));
  const params = { from: { seat: offer.from }, give: wareNames(offer.give), want: wareNames(offer.want) };
  return say(verb === "accept" && mustWait(state, offer) ? "do.acceptLater" : `do.${verb}`, params);
}

function nameOf(state: State, seat: Seat, [verb, first = "", second]: Path): Phrase {
  switch (verb) {
    case "team":
      return say(`nation.${first as Nation}`);
    case "station":
      return say("do.station", { place: circleName(Number(first)) });
    case "post": {
      const place = circleName(Number(first));
      const pow = state.pows.find(({ at }) => at === Number(first));
      return pow ? say("do.arrest", { place, pips: 1, owner: { seat: pow.seat } }) : say("do.post", { place });
    }
    case "move":
      return pieceName(state, first);
    case "withdraw":
      return say("do.withdraw", { guard: pieceName(state, first) });
    case "keep":
    case "discard":
      return say(`do.${verb}`, { card: cardName(first as Card) });
    case "open":
      return say("do.open", { toll: tollName(first as ObstacleId) });
    case "kit":
      return kitCards(first).length > 0 ? say("do.kitCards", { cards: kitCards(first).map(cardName) }) : say("do.kit");
    case "claim": {
      const item = itemName(first as Equipment);
      if (second === undefined) return say("do.claim", { item });
      return say("do.claimWith", { item, places: pairNamed(state, second).map(({ at }) => circleName(at)) });
    }
    case "release":
      return say("do.release", { cells: say(`cells.${first as Cells}`) });
    case "forfeit":
      return say("do.forfeit", { item: itemName(first as Equipment) });
    case "draft":
      return say(`do.draft.${first as "give" | "want" | "keep" | "waive"}`, {
        ware: second ? wareName(second as Ware) : "…",
      });
    case "offer":
    case "retract":
      return say(`do.${verb}`, { to: { seat: Number(first) } });
    case "accept":
    case "decline":
      return describeAnswer(state, seat, verb, first);
    default:
      return say(`do.permit.${first as "on" | "off"}`);
  }
}

export function describe(state: State, seat: Seat, path: Path, reuse: Reuse = newReuse()): ColditzDetail {
  const [verb = "", first, second] = path;
  if (first === undefined) {
    const warning = verb === "end" ? endWarning(state, seat) : undefined;
    return { phrase: { key: `verb.${verb}` }, ...(warning && { warning }) };
  }
  if (verb === "move" && second !== undefined) {
    return (seat === GERMAN ? describeMarch : describeWalk)(state, first, Number(second), reuse);
  }
  if (verb === "do-or-die") return describeDare(state, first);
  if (verb === "play") return describePlay(state, path.slice(1));
  const phrase = nameOf(state, seat, path);
  if (verb === "open") {
    const opens = [first as ObstacleId];
    const warning = say("warn.open", { tolls: spending(state, opens) });
    return { phrase, route: [...OBSTACLES[first as ObstacleId].circles], opens, warning };
  }
  return verb === "post" || verb === "release" ? { phrase, cost: 1 } : { phrase };
}
