import { isMarked, ITEMS, KEYS_TO_ESCAPE, type Item } from "../../../shared/games/manor/cards.ts";
import { cellNamed, stepsFrom, type Cell } from "../../../shared/games/manor/house.ts";
import { houseRule } from "../../../shared/games/manor/house-rules.ts";
import { chaosText, lineWords, say } from "../../../shared/games/manor/words.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { rulings } from "../../../shared/games/manor/rulings.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Prompt } from "../../engine/game.ts";
import { strideOf } from "./doorways.ts";
import { canUseKeys, isAsked, LAST_CHANCE, obstacle } from "./escape.ts";
import { isTimeFor, itemOffers } from "./items.ts";
import { claimOffers } from "./rituals.ts";
import { adjacentCells, isFull, isSalted } from "./rooms.ts";
import { activePlayer, cellOf, isUnder, keysIn, mayUseItems, playerAt, type State } from "./state.ts";

function question(state: State): Phrase | null {
  const { step, actions } = state;
  switch (step.phase) {
    case "start":
      return say("prompt.start");
    case "line":
      return say(`prompt.line.${step.card.axis}`, { effect: chaosText(step.card) });
    case "collapse":
      return say("prompt.collapse", { line: lineWords(step.line) });
    case "wing":
      return say("prompt.wing");
    case "place":
      return say("prompt.place", { count: step.tiles.length });
    case "act":
      if (canUseKeys(state)) return say("prompt.escape");
      if (claimOffers(state)) return say("prompt.claim", { actions });
      return say("prompt.act", {
        actions,
        walk: Number(actions > 0 && stepsFrom(state.house, cellOf(state, state.active)).length > 0),
      });
    case "keep":
      return say("prompt.keep");
    case "lastChance":
      return null;
  }
}

export function prompt(state: State, seat: Seat): Prompt | null {
  const who = { seat: state.active };
  if (isAsked(state, seat)) {
    const phrase = say(rulings(state).askedUntilPass ? "prompt.untilPass" : "prompt.lastChance", { who });
    return { phrase, due: true, limit: LAST_CHANCE };
  }
  const phrase = seat === state.active && question(state);
  if (phrase) return { phrase, due: true };
  if (!itemOffers(state, seat)) return null;
  return {
    phrase: say(state.step.phase === "lastChance" ? "prompt.answering" : "prompt.anyTime", { who }),
    due: false,
  };
}

const itemsBarred = (state: State, seat: Seat): Phrase => say(isUnder(state, seat, "hex") ? "why.hex" : "why.blackout");

function whyNotPlay(state: State, seat: Seat, word = ""): Phrase | null {
  if (word === "key") return say("why.key");
  if (!mayUseItems(state, seat)) return itemsBarred(state, seat);
  if (!Object.hasOwn(ITEMS, word)) return null;
  const item = word as Item;
  if (!playerAt(state, seat).hand.includes(item)) return say("why.notHeld");
  if (!isTimeFor(state, seat, item)) return say(isMarked(item, "PA") ? "why.notNow" : "why.ownActions");
  return say(item !== "hex" && isUnder(state, seat, item) ? "why.inPlay" : "why.noTarget");
}

function whyNotEscape(state: State): Phrase {
  if (keysIn(activePlayer(state).hand) < KEYS_TO_ESCAPE) return say("why.twoKeys");
  if (state.keysUsed) return say("why.keysUsed");
  return obstacle(state) === "pushed" ? say("why.notAtExit") : itemsBarred(state, state.active);
}

function whyNotRoom(state: State, verb: string, cell: Cell): Phrase {
  const own = cellOf(state, state.active);
  const room = state.house[cell];
  if (!room) return say("why.noRoom");
  if (cell === own) return say("why.ownRoom");
  if (verb === "walk") return say("why.noWay", { rooms: strideOf(state) });
  if (!adjacentCells(state).includes(cell))
    return say(houseRule(state, "diagonalRooms") ? "why.notAdjacent" : "why.notAlongside");
  if (verb === "demolish") return say(room.tile === "exit" ? "why.exit" : "why.occupied");
  return say(isSalted(state, cell) ? "why.salt" : "why.cannotSlide");
}

function whyNotAct(state: State, [verb = "", word]: Path): Phrase | null {
  if (verb === "claim") return say("why.ritual");
  if (verb === "search") return say("why.discard");
  if (state.actions === 0) return say("why.noActions");
  const cell = cellNamed(word);
  switch (verb) {
    case "escape":
      return whyNotEscape(state);
    case "discover":
      return say(isFull(state) ? "why.full" : "why.noSite");
    case "steal":
      return say("why.steal");
    case "barricade":
      return say(activePlayer(state).barricades === 0 ? "why.noBarricades" : "why.noOpenDoor");
    case "unbar":
      return say("why.nothingBarred");
    case "walk":
    case "slide":
    case "rotate":
    case "demolish":
      return cell === undefined ? say("why.nothingNear") : whyNotRoom(state, verb, cell);
    default:
      return null;
  }
}

export function whyNot(state: State, seat: Seat, path: Path): Phrase | null {
  if (state.players[seat]?.resigned !== false) return null;
  if (path[0] === "play") return whyNotPlay(state, seat, path[1]);
  if (seat !== state.active) return say("why.notYourTurn");
  return state.step.phase === "act" ? whyNotAct(state, path) : (question(state) ?? say("why.notNow"));
}
