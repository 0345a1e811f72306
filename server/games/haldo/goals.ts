import { columnOf, hasUnburntCottage, neighbours, rowOf, TILES, type Tile } from "../../../shared/games/haldo/land.ts";
import type { Item, Keeper } from "../../../shared/games/haldo/cards.ts";
import { nth } from "../../../shared/core/lists.ts";
import { allActions, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Random } from "../../../shared/core/random.ts";
import type { Goal, Puzzles } from "../../engine/goals.ts";
import { isJump } from "./dragon.ts";
import { activePlayer, has, type State } from "./state.ts";

/** No card, Keeper and Item together make a turn burn more. */
const MOST_TILES = 9;
const STEW_AP = 2;

/** Those that change what Trogdor can do in phase one. */
const KEEPERS: readonly Keeper[] = ["drummer", "wanderer", "dancer", "miner", "cook", "thatcher", "woodcutter"];
const ITEMS: readonly Item[] = ["stew", "ring", "sling", "bell"];

const green = ({ land }: State, tiles: readonly Tile[] = TILES): Tile[] => tiles.filter((tile) => !land.burnt[tile]);
const cottagesLeft = ({ land }: State): Tile[] => land.cottages.filter((tile) => hasUnburntCottage(land, tile));
const peasants = ({ land }: State): Tile[] => [...land.standing, ...land.fallen];
/** HAL-13 */
const surroundings = (state: State, cottage: Tile): Tile[] => green(state, [cottage, ...neighbours(cottage)]);

function stepsTo({ land }: State, tiles: Tile[]): number {
  const steps = (to: Tile): number =>
    Math.abs(columnOf(to) - columnOf(land.trogdor)) + Math.abs(rowOf(to) - rowOf(land.trogdor));
  return Math.min(10, ...tiles.map(steps));
}

/** A spent Item counts too, since it may recharge in time. */
function mayUse(state: State, item: Item): number {
  return Number(activePlayer(state).item === item && !state.now.itemUsed);
}

/** The action points that are left, with a free jump counted as one. */
function effort(state: State): number {
  const jump = Number(isJump(state) && !state.now.powerUsed);
  return state.now.ap + STEW_AP * mayUse(state, "stew") + mayUse(state, "ring") + jump;
}

/** The most tiles that can still burn, if so many action points go on other things. Each takes a step and a breath. */
function burnable(state: State, reserved: number = 0): number {
  const { land, now } = state;
  if (state.phase === "card") return MOST_TILES;
  const forests = has(state, "woodcutter") ? green(state).filter((tile) => land.terrain[tile] === "forest").length : 0;
  const ap = effort(state) + forests - reserved;
  const blast = !now.powerUsed && (now.card === "sideBlast" || now.card === "cornerBlast" || now.card === "longSpit");
  const onFoot = has(state, "hotFeet") ? ap : Math.floor((ap + Number(!land.burnt[land.trogdor])) / 2);
  return onFoot + Number(blast) + mayUse(state, "sling");
}

const cottageCost = (state: State): number => Number(!has(state, "thatcher"));

function tries(state: State, _seat: number, offers: Offers): Path[] {
  const { item } = activePlayer(state);
  const helps = [...ITEMS, ...(state.land.meter === 0 ? ["buckler", "biscuit"] : [])];
  const useless = ["end", "hide", "burn-peasant", ...(item && helps.includes(item) ? [] : ["item"])];
  return allActions(offers).filter((action) => !useless.includes(nth(action, 0)));
}

/** Work that is done counts most, then how near the rest of it lies, and then what the card promises. */
function looksWith(work: (state: State) => Tile[], burning: boolean = true): Goal<State>["looks"] {
  return (state) => {
    const left = work(state);
    const burns = state.phase === "act" && burning && green(state, left).length > 1;
    return -100 * left.length - 5 * stepsTo(state, left) + state.now.ap + (burns ? 2 * burnable(state) : 0);
  };
}

/** A burning peasant scorches several tiles for one action point, so with one at hand luck does better than thought. */
const noPeasantAtHand = (state: State): boolean => stepsTo(state, state.land.standing) > 2;

const allWork = (state: State): Tile[] => [...green(state), ...cottagesLeft(state), ...peasants(state)];

const win: Goal<State> = {
  count: ({ outcome }) => Number(Boolean(outcome?.winners.length)),
  ceiling(state) {
    const meals = Math.max(0, peasants(state).length - Number(has(state, "cook")));
    const reserved = Math.max(0, cottagesLeft(state).length * cottageCost(state) + meals - mayUse(state, "sling"));
    return Number(green(state).length <= burnable(state, reserved));
  },
  tries,
  looks: looksWith(allWork),
};

const tiles: Goal<State> = {
  count: (state) => TILES.length - green(state).length,
  ceiling: (state) => Math.min(TILES.length, TILES.length - green(state).length + burnable(state)),
  tries,
  looks: looksWith(green),
  least: 3,
  suits: noPeasantAtHand,
};

const cottage: Goal<State> = {
  count: ({ land }) => land.flaming.length,
  ceiling(state) {
    const most = burnable(state, mayUse(state, "sling") ? 0 : cottageCost(state));
    return (
      state.land.flaming.length + cottagesLeft(state).filter((tile) => surroundings(state, tile).length <= most).length
    );
  },
  tries,
  looks(state) {
    const nearness = cottagesLeft(state).map((tile) =>
      looksWith((now) => [tile, ...surroundings(now, tile)])(state, 0),
    );
    return 2000 * state.land.flaming.length + Math.max(-1000, ...nearness);
  },
  suits: (state) => noPeasantAtHand(state) && cottagesLeft(state).every((tile) => surroundings(state, tile).length > 0),
};

const chomp: Goal<State> = {
  count: ({ tally }) => tally.chomped,
  ceiling(state) {
    const left = peasants(state);
    const walks = new Set(left.filter((tile) => tile !== state.land.trogdor)).size - mayUse(state, "bell");
    const ap = state.phase === "card" ? Infinity : effort(state) + Number(has(state, "cook"));
    // With too few action points for everyone, at least one is left.
    return state.tally.chomped + Math.min(ap, left.length - Number(ap < left.length + walks));
  },
  tries: (state, seat, offers) => tries(state, seat, offers).filter(([verb]) => !verb?.startsWith("burn-")),
  looks: looksWith(peasants, false),
  share: 0.2,
  suits: (state) => peasants(state).length >= 3,
  least: 3,
};

/** Another Keeper and Item, and other cards of the pile. */
function redeal(state: State, _seat: number, random: Random): void {
  const { hand } = Object.assign(activePlayer(state), {
    keeper: random.pick(KEEPERS),
    item: random.pick(ITEMS),
    charged: random.int(3) > 0,
  });
  const { pile } = state.action;
  for (const [place, held] of hand.entries()) {
    const index = random.int(pile.length + 1);
    const card = pile[index];
    if (!card || card === "troghammer") continue;
    pile[index] = held;
    hand[place] = card;
  }
}

export const puzzles: Puzzles<State> = {
  goals: { win, tiles, cottage, chomp },
  tables: [1],
  grades: { easy: 7, medium: 9.5, hard: 13 },
  leastActions: 5,
  trickShare: 0.07,
  turn: ({ tally }) => String(tally.turns),
  isOpening: ({ phase }) => phase === "card",
  redeal,
  // The first damage shuffles the action deck, from which nothing is drawn before the turn is over.
  isForegone: (_before, _seat, events) =>
    events.some((event) => event.type === "hammerWoke") &&
    events.every((event) => !["raged", "ran", "movementDrawn"].includes(event.type)),
  collection: () => import("./puzzles.json", { with: { type: "json" } }),
};
