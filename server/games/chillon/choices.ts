import { HAND_LIMIT, TILE_COST, type AttackCard } from "../../../shared/games/chillon/cards.ts";
import {
  cellNamed,
  cellOf,
  cellWord,
  centreOf,
  EXIT,
  sidesNamed,
  squareNamed,
  squareWord,
} from "../../../shared/games/chillon/grid.ts";
import { rulings } from "../../../shared/games/chillon/rulings.ts";
import { must, nth, unique } from "../../../shared/core/lists.ts";
import { LEAF, menu, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { discardAttackCard, drawAttackCard, playableCards, playCard, turnTile } from "./attacks.ts";
import { digSites, repairs, testForBlock } from "./blocked.ts";
import { pickLock, returnable, returnItem } from "./items.ts";
import { mug, victims } from "./mugging.ts";
import { active, next, type Choice, type State, type Turn } from "./state.ts";
import { drawTile, placeTile, placings, shiftTile, turnings } from "./tiles.ts";
import { destinations, move, walk } from "./walking.ts";

/** The choice that play waits for. */
export function pending(state: State): Choice {
  return nth(state.agenda, 0) as Choice;
}

export function chooser(state: State): Seat {
  const choice = pending(state);
  return choice.step === "repair" ? choice.seat : state.turn.seat;
}

/** CHI-33 */
export function canPickLock(state: State): boolean {
  const { at, shown } = active(state);
  return cellOf(at) === EXIT && shown.includes("pick");
}

/** CHI-7. Every floor square has a neighbour, so a step can always be paid for (CHI-8). */
function spendings(state: State): Offers | null {
  const { hand } = active(state);
  return menu({
    walk: oneOf([...destinations(state).keys()].map(squareWord)),
    "draw-tile": state.turn.ap >= TILE_COST && state.tiles.length > 0 && LEAF,
    "draw-card": hand.length < HAND_LIMIT && LEAF,
    play: playableCards(state),
    discard: oneOf(unique(hand)),
  });
}

export function offersFor(state: State, choice: Choice): Offers | null {
  switch (choice.step) {
    case "open":
      return menu({ roll: LEAF, dig: oneOf(digSites(state).map(cellWord)), "pick-lock": canPickLock(state) && LEAF });
    case "spend":
      return spendings(state);
    case "place":
      return menu({ place: placings(state, choice.tile) });
    case "mug":
      return menu({ mug: oneOf(victims(state).map(({ seat }) => seat)), pass: LEAF });
    case "returnItem":
      return menu({ return: oneOf(returnable(active(state))) });
    case "turnTile":
      return menu({ turn: turnings(state) });
    case "pickLock":
      return menu({ "pick-lock": LEAF, pass: LEAF });
    case "repair":
      return menu({ repair: repairs(state) });
  }
}

/** CHI-7, CHI-40 */
export function roll(state: State, turn: Turn): void {
  const { seat, shown } = active(state);
  const die = turn.random.die();
  state.turn.ap = die + (shown.includes("boots") ? 1 : 0);
  turn.emit({ type: "rolled", seat, dice: [die], ap: state.turn.ap });
  next(state, { step: "spend" }, ...(rulings(state).leftOnOwnRoll ? [{ step: "moveOn" as const }] : []), {
    step: "land",
  });
}

type Handler = (state: State, words: Path, turn: Turn, choice: Choice) => void;

const HANDLERS: Record<string, Handler> = {
  roll: (state, _words, turn) => roll(state, turn),
  dig: (state, [cell], turn) => move(state, active(state), [active(state).at, centreOf(cellNamed(cell))], "dig", turn),
  "pick-lock": (state, _words, turn) => pickLock(state, turn),
  walk: (state, [square], turn) => walk(state, squareNamed(square), turn),
  "draw-tile": (state, _words, turn) => {
    state.turn.ap -= TILE_COST;
    drawTile(state, turn);
  },
  "draw-card": (state, _words, turn) => {
    state.turn.ap--;
    drawAttackCard(state, turn);
  },
  discard: (state, [card], turn) => {
    state.turn.ap--;
    discardAttackCard(state, card as AttackCard, turn);
  },
  play: (state, [card, ...words], turn) => playCard(state, card as AttackCard, words, turn),
  place: (state, [cell, sides], turn, choice) => {
    if (choice.step !== "place") throw new Error("No tile is drawn");
    placeTile(state, { kind: choice.tile.kind, sides: sidesNamed(sides) }, cellNamed(cell), turn);
    testForBlock(state, turn, state.turn.seat);
  },
  turn: turnTile,
  mug: (state, [seat], turn) => mug(state, nth(state.prisoners, Number(seat)), turn),
  pass: (state, _words, turn) => turn.emit({ type: "passed", seat: state.turn.seat }),
  return: (state, [word], turn) => returnItem(state, must(word), turn),
  repair: (state, [from, to, sides], turn) =>
    shiftTile(state, chooser(state), cellNamed(from), cellNamed(to), sidesNamed(sides), turn),
};

/** These choices stay on the agenda for as long as they are needed. The others are made once. */
const REPEATED: readonly Choice["step"][] = ["spend", "returnItem", "repair"];

export function choose(state: State, [verb, ...words]: Path, turn: Turn): void {
  const choice = pending(state);
  if (!REPEATED.includes(choice.step)) state.agenda.shift();
  must(HANDLERS[must(verb)])(state, words, turn, choice);
}
