import { ATTACK_CARDS, HAND_LIMIT, TILE_COST, type AttackCard } from "../../../shared/games/chillon/cards.ts";
import {
  cellOf,
  findCell,
  findSquare,
  floorOf,
  squareNamed,
  squareWord,
  type Square,
} from "../../../shared/games/chillon/grid.ts";
import { cardName, say, sidesPhrase, squareName } from "../../../shared/games/chillon/words.ts";
import type { ChillonDetail } from "../../../shared/games/chillon/view.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Prompt } from "../../engine/game.ts";
import { newReuse, type Reuse } from "../../engine/reuse.ts";
import { ATTACKS, SQUARES_BACK } from "./attacks.ts";
import { chooser, pending } from "./choices.ts";
import { reach, wayTo } from "../../../shared/games/chillon/corridors.ts";
import { cardInWord } from "./items.ts";
import { featureAt, guarded } from "./landing.ts";
import { active, type State } from "./state.ts";
import { destinations, retreat, setTraps } from "./walking.ts";
import { blockWarning, landingWarning } from "./warnings.ts";

export function prompt(state: State, seat: Seat): Prompt | null {
  if (seat !== chooser(state)) return null;
  const { step } = pending(state);
  return { phrase: step === "spend" ? say("ask.spend", { ap: state.turn.ap }) : say(`ask.${step}`), due: true };
}

function describeWalk(state: State, goal: Square, reuse: Reuse): ChillonDetail {
  const reached = reuse("walk", () => destinations(state));
  const way = wayTo(reached, goal);
  const cost = way.length - 1;
  const feature = featureAt(state, goal);
  const place = say(`place.${guarded(state, goal) ? "guard" : feature}`, { square: squareName(goal) });
  return { phrase: say("do.walkTo", { place, cost }), cost, route: way.map(squareWord) };
}

/** Laying a tile, whether drawn or turned. */
function describeLaying(state: State, verb: "place" | "turn", [word, sides]: Path): ChillonDetail {
  if (word === undefined) return { phrase: say(`do.${verb}`) };
  if (sides === undefined) return { phrase: say(`do.${verb}At`, { cell: word }) };
  const phrase = say(`do.${verb}Open`, { cell: word, sides: sidesPhrase(sides) });
  const warning = blockWarning(state, word, sides);
  return warning ? { phrase, warning } : { phrase };
}

function describePlay(state: State, card: AttackCard, words: Path): ChillonDetail {
  const cost = must(ATTACK_CARDS[card].cost);
  const params = { card: cardName(card), cost };
  const [first, guard] = words;
  if (first === undefined) return { phrase: say("do.playCard", params), cost };
  if (card === "shifting-walls") return { ...describeLaying(state, "turn", words), cost };
  if (!must(ATTACKS[card]).aimed) return { phrase: say("do.playAt", { ...params, cell: first }), cost };
  const rival = { seat: Number(first) };
  if (guard !== undefined) return { phrase: say("do.inform", { guard, rival, cost }), cost };
  const phrase = say("do.playOn", { ...params, rival });
  if (card !== "shove" && card !== "drag") return { phrase, cost };
  return { phrase, cost, route: retreat(state, nth(state.prisoners, rival.seat), SQUARES_BACK[card]).map(squareWord) };
}

function describeRepair([from, to, sides]: Path): Phrase {
  if (from === undefined) return say("do.repair");
  if (to === undefined) return say("do.repairTile", { from });
  if (to === from)
    return sides ? say("do.turnOpen", { cell: to, sides: sidesPhrase(sides) }) : say("do.turnAt", { cell: to });
  return sides ? say("do.repairOpen", { from, to, sides: sidesPhrase(sides) }) : say("do.repairTo", { from, to });
}

function detailOf(state: State, [verb, ...words]: Path, reuse: Reuse): ChillonDetail {
  const [word] = words;
  switch (verb) {
    case "walk":
      return word ? describeWalk(state, squareNamed(word), reuse) : { phrase: say("do.walk") };
    case "draw-tile":
      return { phrase: say("do.draw-tile"), cost: TILE_COST };
    case "draw-card":
      return { phrase: say("do.draw-card"), cost: 1 };
    case "play":
      return word ? describePlay(state, word as AttackCard, words.slice(1)) : { phrase: say("do.play") };
    case "discard":
      return {
        phrase: word ? say("do.discardCard", { card: cardName(word as AttackCard) }) : say("do.discard"),
        cost: 1,
      };
    case "place":
    case "turn":
      return describeLaying(state, verb, words);
    case "repair":
      return { phrase: describeRepair(words) };
    case "dig":
      return { phrase: word ? say("do.digTo", { cell: word }) : say("do.dig") };
    case "mug":
      return { phrase: word ? say("do.mugRival", { rival: { seat: Number(word) } }) : say("do.mug") };
    case "return":
      return { phrase: word ? say("do.returnCard", { card: cardName(cardInWord(word)) }) : say("do.return") };
    case "roll":
    case "pick-lock":
    case "pass":
      return { phrase: say(`do.${verb}`) };
    default:
      throw new Error(`No description for ${verb}`);
  }
}

/** Whatever spends the last point after a step, or springs a trap, makes the prisoner land, and carries the warning for that. */
export function describe(state: State, _seat: Seat, path: Path, reuse: Reuse = newReuse()): ChillonDetail {
  const detail = detailOf(state, path, reuse);
  const walks = path[0] === "walk";
  const springsTrap = walks && path[1] !== undefined && setTraps(state).includes(cellOf(squareNamed(path[1])));
  const lands = springsTrap || (detail.cost === state.turn.ap && (walks || state.turn.stepped));
  if (detail.warning || !lands) return detail;
  const warning = landingWarning(state, walks ? squareNamed(path[1]) : active(state).at);
  return warning ? { ...detail, warning } : detail;
}

function whyNotWalk(state: State, goal: Square | undefined): Phrase | null {
  if (goal === undefined) return null;
  const tile = state.board[cellOf(goal)];
  if (!tile) return say("why.noTile");
  if (!floorOf(cellOf(goal), tile.sides).includes(goal)) return say("why.wall");
  if (goal === active(state).at) return say("why.here");
  if (!reach(state.board, active(state).at, Infinity, null).has(goal)) return say("why.noCorridor");
  const cost = reach(state.board, active(state).at, Infinity, setTraps(state)).get(goal)?.steps;
  if (cost === undefined) return say("why.trapInTheWay");
  return cost > state.turn.ap ? say("why.ap", { cost, ap: state.turn.ap }) : null;
}

function whyNotPlay(state: State, word: string | undefined): Phrase {
  const card = active(state).hand.find((held) => held === word);
  if (!card) return say("why.notHeld");
  const { cost } = ATTACK_CARDS[card];
  if (cost === null) return say("why.parry");
  return cost > state.turn.ap ? say("why.ap", { cost, ap: state.turn.ap }) : say("why.noTarget");
}

export function whyNot(state: State, seat: Seat, [verb, word]: Path): Phrase | null {
  if (seat !== chooser(state)) return say("why.notYourTurn");
  const { step } = pending(state);
  if (step === "place" && verb === "place") return state.board[findCell(word) ?? -1] ? say("why.taken") : null;
  if (step === "repair" && verb === "repair") return say("why.noRepair");
  if (step !== "spend") return say(`ask.${step}`);
  if (verb === "walk") return whyNotWalk(state, findSquare(word));
  if (verb === "play") return whyNotPlay(state, word);
  if (verb === "draw-card" && active(state).hand.length >= HAND_LIMIT) return say("why.handFull");
  if (verb !== "draw-tile") return null;
  if (state.tiles.length === 0) return say("why.noTiles");
  return state.turn.ap < TILE_COST ? say("why.ap", { cost: TILE_COST, ap: state.turn.ap }) : null;
}
