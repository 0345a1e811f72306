import type { Direction } from "../../../shared/core/compass.ts";
import { ITEMS, type ActionCard, type Keeper } from "../../../shared/games/haldo/cards.ts";
import { hasUnburntCottage, tileName, tileNamed, type Tile } from "../../../shared/games/haldo/land.ts";
import type { HaldoDetail } from "../../../shared/games/haldo/view.ts";
import { directionName, powerName, powerText, say } from "../../../shared/games/haldo/words.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Prompt } from "../../engine/game.ts";
import { costOf, partsOf } from "./actions.ts";
import { shield } from "./damage.ts";
import { isJump, type Fuel, type Posture } from "./dragon.ts";
import { activePlayer, namedTile, type State } from "./state.ts";
import { apFor } from "./turns.ts";

/** HAL-58 */
export function prompt(state: State, seat: Seat): Prompt | null {
  return seat === state.active ? { phrase: say(`prompt.${state.phase}`, { ap: state.now.ap }), due: true } : null;
}

/** An action that takes Trogdor to a tile, which asks first if it would hurt. */
function going(state: State, phrase: Phrase, tile: Tile): HaldoDetail {
  const { knights, hammer, meter } = state.land;
  const foes = [...knights, hammer].filter((each) => each === tile).length;
  const by = shield(state, "knight");
  const hits = by === "buckler" ? foes - 1 : by ? 0 : foes;
  const warning = hits > 0 && say(hits > meter ? "warn.fatal" : "warn.knight", { hits });
  return { phrase, tile, shows: "dragon", ...(warning && { warning }) };
}

function describeItem(state: State, [first, second]: Path): HaldoDetail {
  const item = must(activePlayer(state).item);
  const general = { phrase: say("do.item", { item: powerName(item), effect: powerText(item) }) };
  if (!first) return general;
  switch (item) {
    case "ring":
      return going(state, say("do.jump", { tile: first }), namedTile(first));
    case "bell":
      return { phrase: say("do.bell", { tile: first }), tile: namedTile(first) };
    case "signpost":
      return { phrase: say("do.signpost", { direction: directionName(first as Direction) }) };
    case "sling":
      if (!second) return { phrase: say(first === "tile" ? "do.sling.anyTile" : "do.sling.anyCottage") };
      return {
        phrase: say(first === "tile" ? "do.blast" : "do.sling", { tile: second }),
        tile: namedTile(second),
        shows: "flame",
      };
    case "lure": {
      const who = first === "hammer" ? say("who.hammer") : say("who.knight", { tile: first });
      if (!second) return { phrase: say("do.lure.who", { who }) };
      return {
        phrase: say("do.lure", { who, tile: second }),
        tile: namedTile(second),
        shows: first === "hammer" ? first : "knight",
      };
    }
    default:
      return general;
  }
}

function describeTargeted(state: State, path: Path, word: string): HaldoDetail {
  const [verb] = path;
  const cost = costOf(state, path);
  const here = state.land.trogdor;
  switch (verb) {
    case "cottage":
      return { phrase: say("do.cottage", { tile: word }), tile: namedTile(word) };
    case "keeper":
      return { phrase: say("do.keeper", { keeper: powerName(word as Keeper), effect: powerText(word as Keeper) }) };
    case "play":
    case "discard": {
      const card = word as ActionCard;
      const ap = apFor(state, card, verb === "play");
      return { phrase: say(`do.${verb}`, { card: powerName(card), ap, effect: powerText(card) }) };
    }
    case "move":
    case "burrow":
      return { ...going(state, say(`do.${verb}`, { tile: word }), namedTile(word)), cost };
    case "burn":
      return {
        phrase: say(`do.burn.${word as Fuel}`, { tile: tileName(here), cost }),
        cost,
        tile: here,
        shows: "flame",
      };
    case "chomp":
      return { phrase: say(`do.chomp.${word as Posture}`, { cost }), cost, tile: here };
    default:
      if (isJump(state)) return going(state, say("do.jump", { tile: word }), namedTile(word));
      return { phrase: say("do.blast", { tile: word }), tile: namedTile(word), shows: "flame" };
  }
}

type Verb = Parameters<typeof say>[0] & `verb.${string}`;

export function describe(state: State, action: Path): HaldoDetail {
  const path = partsOf(action);
  const [verb, word] = path;
  if (verb === "item") return describeItem(state, path.slice(1));
  if (word) return describeTargeted(state, path, word);
  const { ap, card } = state.now;
  if (verb === "power")
    return { phrase: say("do.item", { item: powerName(must(card)), effect: powerText(must(card)) }) };
  const phrase = say(`verb.${verb}` as Verb);
  const wasted = verb === "end" ? ap : verb === "hide" ? ap - 1 : 0;
  return {
    phrase,
    ...(verb === "hide" && { cost: 1 }),
    ...(wasted > 0 && { warning: say("warn.ap", { ap: wasted }) }),
  };
}

function whyNotBurn({ land }: State, fuel: string | undefined): Phrase {
  if (fuel === "peasant") return say("why.noStanding");
  if (fuel === "cottage") return say(hasUnburntCottage(land, land.trogdor) ? "why.ineligible" : "why.noCottage");
  return say(land.burnt[land.trogdor] ? "why.burnt" : "why.lake");
}

function whyNotItem(state: State): Phrase | null {
  const { item, charged } = activePlayer(state);
  if (item && !charged) return say("why.spent", { when: say(`recharge.${ITEMS[item]}`) });
  return say(state.now.itemUsed ? "why.once" : "why.noTarget");
}

export function whyNot(state: State, seat: Seat, path: Path): Phrase | null {
  const [verb, word] = partsOf(path);
  if (seat !== state.active) return say("why.notYourTurn");
  if (state.phase !== "act") return say(`why.${state.phase}First`);
  if (verb === "item") return whyNotItem(state);
  if (verb === "power") return say(state.now.powerUsed ? "why.once" : "why.noTarget");
  if (state.now.ap === 0) return say("why.noAp");
  if (verb === "burn") return whyNotBurn(state, word);
  if (verb === "move") return say(tileNamed(word) === state.land.trogdor ? "why.here" : "why.move");
  return verb === "chomp" || verb === "burrow" || verb === "hide" ? say(`why.${verb}`) : null;
}
