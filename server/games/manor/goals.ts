import { ACTIONS_PER_TURN, KEYS_TO_ESCAPE, type Card } from "../../../shared/games/manor/cards.ts";
import { CELLS, COLOURS, columnOf, distance, maskOf, rowOf } from "../../../shared/games/manor/house.ts";
import { nth } from "../../../shared/core/lists.ts";
import { allActions, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Random } from "../../../shared/core/random.ts";
import type { Goal, Puzzles } from "../../engine/goals.ts";
import { openRituals } from "./rituals.ts";
import { shapesOf, sizeOf } from "./shapes.ts";
import { activePlayer, cellOf, exitCell, keysIn, mayUseItems, playerAt, rivalsOf, type State } from "./state.ts";

function usable(state: State, card: Card): number {
  return mayUseItems(state, state.active) ? activePlayer(state).hand.filter((each) => each === card).length : 0;
}

const actionsLeft = (state: State): number => state.actions + usable(state, "food");
const hasFewActions = (state: State): boolean => actionsLeft(state) <= ACTIONS_PER_TURN + 1;

const OUT_OF_REACH = 9;

const IN_LINE = CELLS.map((cell) =>
  maskOf(CELLS.filter((other) => rowOf(other) === rowOf(cell) || columnOf(other) === columnOf(cell))),
);

/**
 * For the nearest ritual: the fewest actions that it can take, and how far off its missing rooms are. An empty cell
 * takes a move, and two if no room of the colour is in line with it. A room of the wrong colour takes two or a Chalk,
 * and stepping into the shape a walk or a Hidden Door.
 */
function nearestRitual(state: State, chalks: number, doors: number): { actions: number; far: number } {
  const here = cellOf(state, state.active);
  const built = maskOf(CELLS.filter((cell) => state.house[cell]));
  const colours = COLOURS.map((colour) => maskOf(CELLS.filter((cell) => state.house[cell]?.colour === colour)));
  const best = { actions: OUT_OF_REACH, far: 0 };
  for (const ritual of openRituals(state)) {
    for (const shape of shapesOf(state, ritual)) {
      const empty = sizeOf(shape & ~built);
      const least = empty + Number(doors === 0 && !(shape & (1 << here)));
      for (const coloured of least > best.actions ? [] : colours) {
        const missing = shape & ~coloured;
        const replacing = least + 2 * Math.max(0, sizeOf(missing) - empty - chalks);
        if (replacing > best.actions || sizeOf(coloured) + chalks < sizeOf(shape)) continue;
        const roundACorner = CELLS.filter((cell) => missing & (1 << cell) && !(nth(IN_LINE, cell) & coloured));
        const actions = replacing + Math.max(0, roundACorner.length - chalks);
        if (actions > best.actions) continue;
        const far = CELLS.reduce((sum, cell) => sum + ((missing || shape) & (1 << cell) ? distance(here, cell) : 0), 0);
        if (actions < best.actions || far < best.far) Object.assign(best, { actions, far });
      }
    }
  }
  return best;
}

function ritualActions(state: State): number {
  return nearestRitual(state, usable(state, "chalk"), usable(state, "hiddenDoor")).actions;
}

function tries(state: State, offers: Offers, verbs: string[], cards: string[]): Path[] {
  const here = cellOf(state, state.active);
  const rivalIsNear = rivalsOf(state, state.active).some((rival) => distance(here, cellOf(state, rival)) === 1);
  // Food can wait until it is needed, which is sooner for moving a room with someone in it.
  const timely = [...(state.actions === 0 || rivalIsNear ? ["food"] : []), ...(rivalIsNear ? ["poltergeist"] : [])];
  return [
    ...verbs.flatMap((verb) => allActions(offers, [verb])),
    ...[...cards, ...timely].flatMap((card) => allActions(offers, ["play", card])),
  ];
}

const GOING = { verbs: ["walk"], cards: ["hiddenDoor", "lantern", "crowbar"] };
const BUILDING = ["slide", "rotate", "demolish", "unbar"];

const key: Goal<State> = {
  count: (state, seat) => playerAt(state, seat).tally.rituals,
  ceiling: (state, seat) => playerAt(state, seat).tally.rituals + Number(ritualActions(state) <= actionsLeft(state)),
  tries(state, _seat, offers) {
    const claims = allActions(offers, ["claim"]);
    if (claims.length > 0) return claims.slice(0, 1);
    const mayDetour = actionsLeft(state) > ritualActions(state);
    const verbs = mayDetour ? BUILDING : ["slide", "demolish"];
    return tries(state, offers, [...GOING.verbs, ...verbs], [...GOING.cards, "chalk"]);
  },
  looks(state) {
    const { actions, far } = nearestRitual(state, 0, 0);
    return -100 * actions - far;
  },
  share: 0.55,
  // With more actions to spare, there are too many ways for any to be a surprise.
  suits: (state) => actionsLeft(state) - ritualActions(state) <= 1 && hasFewActions(state),
};

const hasKeys = (state: State): boolean => keysIn(activePlayer(state).hand) >= KEYS_TO_ESCAPE;
const isAtExit = (state: State): boolean => cellOf(state, state.active) === exitCell(state);
/** MAN-24: a rival with no cards, or under a Hex, has no answer to the keys, whatever is hidden. */
const couldAnswer = (state: State, seat: Seat): Seat[] =>
  rivalsOf(state, seat).filter((rival) => playerAt(state, rival).hand.length > 0 && mayUseItems(state, rival));
const keysAreTurning = (state: State, seat: Seat): boolean =>
  state.step.phase === "lastChance" && state.active === seat;

function canReachLock(state: State): boolean {
  const walk = Number(!isAtExit(state) && usable(state, "hiddenDoor") === 0);
  const spare = actionsLeft(state) - 1;
  if (!mayUseItems(state, state.active) || spare < walk) return false;
  return (
    hasKeys(state) || (keysIn(activePlayer(state).hand) === KEYS_TO_ESCAPE - 1 && ritualActions(state) + walk <= spare)
  );
}

function towardsLock(state: State, seat: Seat, offers: Offers): Path[] {
  if (!hasKeys(state)) return key.tries(state, seat, offers);
  if (isAtExit(state)) return tries(state, offers, ["escape"], []);
  // The last action turns the keys, and the one before it must enter the exit.
  const mayDetour = actionsLeft(state) + usable(state, "hiddenDoor") > 2;
  return tries(state, offers, [...GOING.verbs, ...(mayDetour ? BUILDING : [])], GOING.cards);
}

function nearnessOfExit(state: State, seat: Seat): number {
  return hasKeys(state) ? 1000 - distance(cellOf(state, seat), exitCell(state)) : key.looks(state, seat);
}

const lock: Goal<State> = {
  count: (state, seat) => Number(keysAreTurning(state, seat)),
  ceiling: (state) => Number(canReachLock(state)),
  tries: towardsLock,
  looks: nearnessOfExit,
  suits: hasFewActions,
};

const win: Goal<State> = {
  count: (state, seat) => Number(keysAreTurning(state, seat) && couldAnswer(state, seat).length === 0),
  ceiling: (state, seat) => Number(couldAnswer(state, seat).length <= usable(state, "hex") && canReachLock(state)),
  tries(state, seat, offers) {
    const [rival] = couldAnswer(state, seat);
    const mustHex = rival !== undefined && hasKeys(state) && isAtExit(state);
    return mustHex ? allActions(offers, ["play", "hex", String(rival)]) : towardsLock(state, seat, offers);
  },
  looks: nearnessOfExit,
  suits: hasFewActions,
};

/** Swaps each item of the hand for one of the pile, or for a rival's key. The player may have walked elsewhere, too. */
function redeal(state: State, seat: Seat, random: Random): void {
  const player = playerAt(state, seat);
  const { hand } = player;
  const stealsKeys = random.int(2) === 0;
  for (const [place, held] of hand.entries()) {
    const robbed = rivalsOf(state, seat).find((rival) => playerAt(state, rival).hand.includes("key"));
    const from: Card[] =
      robbed !== undefined && stealsKeys && !hasKeys(state) ? playerAt(state, robbed).hand : state.search.pile;
    if (held === "key" || from.length === 0) continue;
    const index = from.includes("key") ? from.indexOf("key") : random.int(from.length);
    hand[place] = nth(from, index);
    from[index] = held;
  }
  player.at = random.pick(CELLS.filter((cell) => state.house[cell] && cell !== exitCell(state)));
}

export const puzzles: Puzzles<State> = {
  goals: { win, lock, key },
  tables: [2, 2, 3],
  grades: { easy: 5.5, medium: 7.5, hard: 9.5 },
  leastActions: 3,
  trickShare: 0.07,
  turn: ({ round, active }) => `${round}.${active}`,
  isOpening: ({ step, actions }) => step.phase === "act" && actions === ACTIONS_PER_TURN,
  redeal,
  // Turning the keys shows them to the rivals, and shows the player nothing.
  isForegone: (_before, _seat, events) => events.every((event) => event.type === "keysUsed"),
  collection: () => import("./puzzles.json", { with: { type: "json" } }),
};
