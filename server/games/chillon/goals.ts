import { ATTACK_CARDS, HAND_LIMIT, type AttackCard } from "../../../shared/games/chillon/cards.ts";
import {
  bordersOf,
  cellNamed,
  cellOf,
  centreOf,
  EXIT,
  KEY_CHEST,
  rotationsOf,
  START,
  xOf,
  yOf,
  type Cell,
  type Square,
} from "../../../shared/games/chillon/grid.ts";
import { connects } from "../../../shared/games/chillon/corridors.ts";
import type { ChillonEvent } from "../../../shared/games/chillon/view.ts";
import { must, nth, remove, unique } from "../../../shared/core/lists.ts";
import { allActions, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Random } from "../../../shared/core/random.ts";
import type { Goal, Puzzles } from "../../engine/goals.ts";
import { SQUARES_BACK } from "./attacks.ts";
import { pending } from "./choices.ts";
import { someoneCanAdvance } from "./routes.ts";
import { active, rivalsOf, type Prisoner, type State } from "./state.ts";
import { looseTiles } from "./tiles.ts";

/** In squares. */
const TILE = 3;
const TOOLS: readonly AttackCard[] = ["shove", "drag", "informer", "alarm", "shifting-walls"];

/** As the crow flies, along rows and columns. */
const apart = (a: Square, b: Square): number => Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b));
/** A tile's nearest square is one step short of its centre. */
const stepsTo = ({ at }: Prisoner, cell: Cell): number => (cellOf(at) === cell ? 0 : apart(at, centreOf(cell)) - 1);
const prisonerAt = (state: State, seat: Seat): Prisoner => nth(state.prisoners, seat);
const canReach = (state: State, cell: Cell): boolean => stepsTo(active(state), cell) <= state.turn.ap;

/** Drawing is a gamble, and so is mugging. Only some tiles are worth turning, and only some cards worth playing. */
function tries(offers: Offers, cards: readonly AttackCard[], mayTurn: (cell: Cell) => boolean): Path[] {
  return [
    ...["walk", "discard", "pass"].flatMap((verb) => allActions(offers, [verb])),
    ...cards.flatMap((card) => allActions(offers, ["play", card])),
    ...allActions(offers, ["play", "shifting-walls"]).filter(([, , word]) => mayTurn(cellNamed(word))),
  ];
}

/** An Informer can draw off a guard. */
function triesFor(goal: Cell): Goal<State>["tries"] {
  return (state, _seat, offers) =>
    tries(offers, ["informer"], (cell) => canReach(state, cell) && apart(centreOf(cell), centreOf(goal)) <= 2 * TILE);
}

const win: Goal<State> = {
  count: ({ outcome }, seat) => Number(outcome?.winners.includes(seat) ?? false),
  ceiling: (state, seat) => Number(state.keyHolder === seat && canReach(state, EXIT)),
  tries: triesFor(EXIT),
  looks: (state, seat) => -stepsTo(prisonerAt(state, seat), EXIT),
};

const key: Goal<State> = {
  count: (state, seat) => Number(state.keyHolder === seat),
  ceiling: (state, seat) =>
    Number(state.keyHolder === seat || (state.keyHolder === null && canReach(state, KEY_CHEST))),
  tries: triesFor(KEY_CHEST),
  looks: (state, seat) => 100 * key.count(state, seat) - stepsTo(prisonerAt(state, seat), KEY_CHEST),
};

const caught = (state: State, seat: Seat): number =>
  rivalsOf(state, seat).reduce((sum, { tally }) => sum + tally.caught, 0);

const costOf = (card: AttackCard): number => must(ATTACK_CARDS[card].cost);

/** A tile where the seat has a guard, or could wake one in this turn, and the most AP that it would then have left. */
interface Post {
  cell: Cell;
  ap: number;
}

function guardPosts(state: State, seat: Seat): Post[] {
  const [player, { ap }] = [prisonerAt(state, seat), state.turn];
  const alarm = player.hand.includes("alarm") ? costOf("alarm") : Infinity;
  const traps = state.board.flatMap((tile, cell) =>
    tile?.kind === "trap" ? { cell, ap: ap - Math.min(alarm, stepsTo(player, cell)) } : [],
  );
  const guards = state.guards.filter(({ owner, waking }) => owner === seat && !waking);
  return [...guards.map(({ cell }) => ({ cell, ap })), ...traps.filter((post) => post.ap >= 0)];
}

/** The tiles where a rival is, or could be sent back to for so many AP. */
function whereabouts(state: State, { at, trail }: Prisoner, ap: number): Cell[] {
  const { hand } = active(state);
  const pushes = hand.reduce((sum, card) => sum + (card === "shove" || card === "drag" ? SQUARES_BACK[card] : 0), 0);
  const squares = Math.min(pushes, SQUARES_BACK.shove * Math.floor(ap / costOf("shove")));
  return unique([at, ...trail.slice(-1 - squares)].map(cellOf)).filter((cell) => cell !== START);
}

const touches = (a: Cell, b: Cell): boolean => apart(centreOf(a), centreOf(b)) <= TILE;

/** A guard goes one tile, through an open side or one that a Shifting Walls could open. */
function threatens(state: State, { cell, ap }: Post, rival: Prisoner): boolean {
  const isOpen = (to: Cell): boolean =>
    to === cell || bordersOf(cell).some((border) => border.to === to && connects(state.board, cell, border));
  if (whereabouts(state, rival, ap).some(isOpen)) return true;
  const left = active(state).hand.includes("shifting-walls") ? ap - costOf("shifting-walls") : -1;
  return left >= 0 && whereabouts(state, rival, left).some((place) => touches(cell, place));
}

const catchRival: Goal<State> = {
  count: caught,
  ceiling(state, seat) {
    const posts = guardPosts(state, seat);
    const inDanger = (rival: Prisoner): boolean => posts.some((post) => threatens(state, post, rival));
    return caught(state, seat) + rivalsOf(state, seat).filter(inDanger).length;
  },
  tries(state, seat, offers) {
    const posts = guardPosts(state, seat).map(({ cell }) => cell);
    const places = rivalsOf(state, seat).flatMap((rival) => whereabouts(state, rival, state.turn.ap));
    const isBetween = (cell: Cell): boolean =>
      (posts.includes(cell) && places.some((place) => touches(cell, place))) ||
      (places.includes(cell) && posts.some((post) => touches(cell, post)));
    return tries(offers, ["shove", "drag", "informer", "alarm"], isBetween);
  },
  share: 1,
  // Bring a guard and a rival together. Failing that, hit a rival hard.
  looks(state, seat) {
    const rivals = rivalsOf(state, seat);
    const own = state.guards.filter(({ owner }) => owner === seat);
    const gaps = rivals.flatMap(({ at }) => own.map(({ cell }) => apart(centreOf(cellOf(at)), centreOf(cell))));
    const trails = rivals.reduce((sum, { trail }) => sum + trail.length, 0);
    return state.turn.seat === seat ? -10 * Math.min(5 * TILE, ...gaps) - trails : -1000;
  },
};

/**
 * A high roll, and two or three cards that move pieces or walls. The rivals' attack cards go back, so that no Parry can
 * spoil a plan, and one of them may have spent a Shifting Walls on a tile near the player.
 */
function redeal(state: State, _seat: Seat, random: Random): void {
  const { attack, board } = state;
  const { at, hand, shown } = active(state);
  const held = state.prisoners.flatMap((prisoner) => prisoner.hand.splice(0));
  attack.pile = random.shuffle([...attack.pile, ...attack.played.splice(0), ...attack.dropped.splice(0), ...held]);
  hand.push(...attack.pile.filter((card) => TOOLS.includes(card)).slice(0, HAND_LIMIT + random.int(2)));
  for (const card of hand) remove(attack.pile, card);
  state.turn.ap = 5 + random.int(2) + Number(shown.includes("boots"));
  const near = looseTiles(state).filter((cell) => apart(at, centreOf(cell)) <= 4);
  if (near.length === 0 || !hand.includes("shifting-walls")) return;
  const cell = random.pick(near);
  const tile = must(board[cell]);
  board[cell] = { ...tile, sides: random.pick(rotationsOf(tile.sides)) };
  if (!someoneCanAdvance(state)) board[cell] = tile;
}

/** Whether dice or hidden cards had no say in this event. The next turn's roll comes too late to matter. */
function isForegone(before: State, seat: Seat, event: ChillonEvent): boolean {
  switch (event.type) {
    case "cardPlayed":
      return event.rival === null || prisonerAt(before, event.rival).hand.length === 0;
    case "captured":
      return event.seat === seat || prisonerAt(before, event.seat).hidden.length === 0;
    case "tabardUsed":
      return event.seat === seat;
    default:
      return !["tileDrawn", "cardDrawn", "cardTaken", "chanceDrawn", "chestOpened", "mugRolled", "pickTried"].includes(
        event.type,
      );
  }
}

export const puzzles: Puzzles<State> = {
  goals: { win, key, catch: catchRival },
  tables: [3, 4, 4],
  grades: { easy: 2.5, medium: 4.3, hard: 5.2 },
  leastActions: 2,
  trickShare: 0.2,
  turn: ({ round, turn }) => `${round}.${turn.seat}`,
  isOpening: (state) => pending(state).step === "spend" && !state.turn.stepped,
  redeal,
  isForegone: (before, seat, events) => events.every((event) => isForegone(before, seat, event as ChillonEvent)),
  collection: () => import("./puzzles.json", { with: { type: "json" } }),
};
