// The bot's action phase: a narrow search through the actions whose result is certain.
import { opposite, SIDE, turnedSides, DIRECTIONS } from "../../../shared/core/compass.ts";
import { HAND_LIMIT, KEYS_TO_ESCAPE, QUARTERS, type Card, type Spin } from "../../../shared/games/manor/cards.ts";
import { beside, stepsFrom } from "../../../shared/games/manor/house.ts";
import { nth, ranked } from "../../../shared/core/lists.ts";
import { allActions, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Random } from "../../../shared/core/random.ts";
import { Effects } from "../../engine/effects.ts";
import { apply, offers } from "./actions.ts";
import { canUseKeys } from "./escape.ts";
import { victims } from "./hands.ts";
import { KEY_WORTH, prospects, threats, WORTH } from "./prospects.ts";
import { buildingSites } from "./rooms.ts";
import { activePlayer, cellOf, keysIn, namedCell, playerAt, roomAt, type State } from "./state.ts";
import { suspected } from "./suspicion.ts";

const DEPTH = 4;
const ESCAPE_WORTH = 40;
/** What an action is likely to bring when spent on discovering a room. */
const DISCOVERY_WORTH = 0.75;
const IDLE_WORTH = 0.05;

/** The state after an action that draws nothing. It shares with `state` whatever such actions leave alone. */
export function after(state: State, seat: Seat, path: Path, random: Random): State {
  const next: State = {
    ...state,
    house: [...state.house],
    players: state.players.map((player, each) =>
      each === seat ? { ...player, hand: [...player.hand], tally: { ...player.tally } } : { ...player },
    ),
    rooms: { pile: [], discards: [] },
    search: { pile: [], discards: [] },
    step: "tiles" in state.step ? { ...state.step, tiles: [...state.step.tiles] } : state.step,
    lasting: [...state.lasting],
    held: [],
    chaosLeft: 0,
  };
  if (path[0] === "claim") {
    next.rituals = state.rituals.map((token) => ({ ...token }));
    for (const player of next.players) player.suspects = [...player.suspects];
  }
  apply(next, seat, path, new Effects(random));
  return next;
}

/** The offered action that starts with these words and, if it must end in a discard, gives up least. */
export function cheapest(offered: Offers | null, ...start: string[]): Path[] {
  const loss = (path: Path): number => (WORTH as Record<string, number>)[nth(path, path.length - 1)] ?? 0;
  return ranked(allActions(offered, start), (path) => -loss(path)).slice(0, 1);
}

/** The cards that do their work between turns, then the search. */
export function endTurn(state: State, offered: Offers | null): Path[] {
  const { hand } = activePlayer(state);
  const keys = keysIn(hand);
  const wanted: Card[] = ["glass"];
  if (keys > 0) wanted.push("lockbox");
  if (keys >= KEYS_TO_ESCAPE) wanted.push("saltCircle");
  if (hand.length >= HAND_LIMIT) wanted.push("spiritBoard");
  return [...wanted.flatMap((card) => cheapest(offered, "play", card)), ...cheapest(offered, "search")];
}

/** The rival in the room whose hand is richest in keys, and the chance of drawing one. */
export function bestTheft(state: State): { victim: Seat; odds: number } | undefined {
  const thefts = victims(state).map((victim) => ({
    victim,
    odds: suspected(state, state.active, victim) / playerAt(state, victim).hand.length,
  }));
  return ranked(thefts, ({ odds }) => odds)[0];
}

export function theftWorth(state: State): number {
  const theft = bestTheft(state);
  if (!theft) return 0;
  const gain = keysIn(activePlayer(state).hand) >= KEYS_TO_ESCAPE ? 0.3 : 0.7;
  const setback = threats(state, state.active).includes(theft.victim) ? 0.8 : 0.2;
  return theft.odds * KEY_WORTH * (gain + setback);
}

/** What the actions left would bring here, spent on escaping or on luck. */
function leftovers(state: State): number {
  if (state.actions === 0) return 0;
  if (canUseKeys(state)) return ESCAPE_WORTH + Math.min(state.actions, 2) * 2;
  const sites = Math.min(buildingSites(state).length, state.actions);
  return Math.max(sites * DISCOVERY_WORTH, state.actions * theftWorth(state)) + state.actions * IDLE_WORTH;
}

/** Whether turning a room would bring one of its doors round to the player's, or nearer to it. */
function opensWay(state: State, name: string | undefined, spin: Spin): boolean {
  const [own, cell] = [cellOf(state, state.active), namedCell(name)];
  if (cell === own) return true;
  const side = DIRECTIONS.find((each) => beside(own, each) === cell);
  const { doors } = roomAt(state, cell);
  if (!side) return doors !== 15 && keysIn(activePlayer(state).hand) >= KEYS_TO_ESCAPE;
  const facing = SIDE[opposite(side)];
  return !(doors & facing) && !(turnedSides(doors, -QUARTERS[spin]) & facing & ~turnedSides(doors, QUARTERS[spin]));
}

/** `rivals` are those whose way is worth spoiling. */
export function isWorthTrying(state: State, [verb, first, second]: Path, rivals: readonly Seat[]): boolean {
  switch (verb) {
    case "walk":
    case "slide":
    case "unbar":
      return true;
    case "rotate":
      return (
        opensWay(state, first, second as Spin) || rivals.some((rival) => cellOf(state, rival) === namedCell(first))
      );
    case "demolish":
      return rivals.length > 0 || buildingSites(state).length === 0;
    case "barricade":
      return rivals.length > 0;
    case "play":
      if (first === "food") return state.actions === 0 || canUseKeys(state);
      if (first === "planks") return rivals.length > 0;
      return first === "chalk" || first === "hiddenDoor" || first === "crowbar" || first === "lantern";
    default:
      return false;
  }
}

interface Plan {
  /** Null for the plan of doing nothing certain. */
  first: Path | null;
  state: State;
  score: number;
}

/** What a planner wants, and how widely it looks. */
export interface Aim {
  judge: (state: State) => number;
  tries: (state: State, path: Path) => boolean;
  /** How many plans are kept at each depth. */
  width: number;
}

/** The player's own way out, with no thought for a rival until he holds the keys. */
export function ownWay(state: State): Aim {
  const rivals = threats(state, state.active);
  return {
    judge: (next) => prospects(next, state.active, rivals) + leftovers(next),
    tries: (next, path) => isWorthTrying(next, path, rivals),
    width: 3,
  };
}

/** The first actions of the best plans, best first. */
export function plans(state: State, { judge, tries, width }: Aim, random: Random): (Path | null)[] {
  const seat = state.active;
  let beam: Plan[] = [{ first: null, state, score: judge(state) }];
  const best = new Map<Path | null, number>([[null, nth(beam, 0).score]]);
  for (let depth = 1; depth <= DEPTH; depth++) {
    const longer = beam.flatMap((plan) =>
      allActions(offers(plan.state, seat))
        .filter((path) => tries(plan.state, path))
        .map((path) => {
          const next = after(plan.state, seat, path, random);
          return { first: plan.first ?? path, state: next, score: judge(next) - depth / 100 };
        }),
    );
    for (const { first, score } of longer) best.set(first, Math.max(score, best.get(first) ?? -Infinity));
    // Unspent actions are what a longer plan is made of, so they count for more here than in the end.
    beam = ranked(longer, (plan) => plan.score + plan.state.actions * 0.4).slice(0, width);
  }
  return ranked([...best], ([, score]) => score).map(([first]) => first);
}

/** The active player's actions, cards apart. */
export function choices(state: State): Path[] {
  return allActions(offers(state, state.active)).filter(([verb]) => verb !== "play");
}

/** For chaos and for new rooms: whatever leaves the active player best placed, with ties broken by lot. */
export function byResult(state: State, judge: Aim["judge"], random: Random): Path[] {
  const seat = state.active;
  return ranked(random.shuffle(choices(state)), (path) => {
    const next = after(state, seat, path, random);
    const doorways = path[0] === "place" ? stepsFrom(next.house, namedCell(path[2])) : [];
    return judge(next) + doorways.length * 0.1 + Number(doorways.includes(cellOf(next, seat))) * 0.2;
  });
}
