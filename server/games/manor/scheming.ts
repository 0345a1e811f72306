// A style that plays the whole race: it spoils a rival's ritual, robs him of items, and keeps its keys out of his reach.
import { HAND_LIMIT } from "../../../shared/games/manor/cards.ts";
import { COLOURS, stepsFrom } from "../../../shared/games/manor/house.ts";
import { nth, ranked } from "../../../shared/lists.ts";
import { allActions, follow, type Path } from "../../../shared/offers.ts";
import type { Random } from "../../../shared/random.ts";
import { offers } from "./actions.ts";
import { canUseKeys } from "./escape.ts";
import { victims } from "./hands.ts";
import { after, cheapest, endTurn, isWorthTrying, plans } from "./planning.ts";
import { FAR, MISSING_ROOM, ritualEffort, starts, type Start } from "./prospects.ts";
import { chanceOf, raceOf, UNSEEN, type Runner } from "./race.ts";
import { buildingSites } from "./rooms.ts";
import { activePlayer, cellOf, isUnder, mayUseItems, namedCell, rivalsOf, type State } from "./state.ts";

export const P = { width: 4, disc: 0.8, idle: 0.002, after: 8 };
/** From log-odds to the planner's unit, which is about an action. */
const SCALE = 20;

/** A way to spend the actions that a plan leaves, and the chance of winning that it brings. */
interface Gamble {
  words: string[];
  chance: number;
}

/** Every race here begins with the player's own runner. The search that ends the turn adds a card to his hand. */
function afterSearch([own, ...rivals]: Runner[]): number {
  const { seat, cards, worth } = own as Runner;
  const drawn = cards < HAND_LIMIT ? { ...(own as Runner), cards: cards + 1, worth: worth + UNSEEN.worth } : own;
  return chanceOf(seat, [drawn as Runner, ...rivals]);
}

function robbed(race: Runner[], victim: number, keys: number): Runner[] {
  const [own, rival] = [nth(race, 0), nth(race, victim)];
  const items = 1 - keys;
  const full = own.cards >= HAND_LIMIT;
  const moved = (runner: Runner, sign: number): Runner => ({
    ...runner,
    keys: Math.max(0, runner.keys + sign * keys),
    cards: Math.min(HAND_LIMIT, runner.cards + sign),
    worth: runner.worth + sign * items * UNSEEN.worth - (sign > 0 && full ? 0.6 : 0),
    stoppers: runner.stoppers + sign * items * UNSEEN.stoppers,
    hexes: runner.hexes + sign * items * UNSEEN.hexes,
  });
  return race.with(0, moved(own, 1)).with(victim, moved(rival, -1));
}

function stealing(race: Runner[], victim: number, times: number): number {
  const { keys, cards } = nth(race, victim);
  if (times === 0 || cards === 0) return afterSearch(race);
  const odds = Math.min(1, keys / cards);
  const then = (taken: number): number => stealing(robbed(race, victim, taken), victim, times - 1);
  return (odds > 0 ? odds * then(1) : 0) + (odds < 1 ? (1 - odds) * then(0) : 0);
}

/** Each room drawn may be of the colour that a ritual nearby lacks. */
function discovering(state: State, race: Runner[], begun: Start[], now: number): number {
  const own = nth(race, 0);
  const sites = buildingSites(state);
  const reach = sites.reduce((set, cell) => set | (1 << cell), 0);
  const plan = mayUseItems(state, own.seat) && activePlayer(state).hand.includes("floorPlan");
  const draws = Math.min(sites.length, state.actions + Number(plan));
  if (draws === 0) return 0;
  const hit = 1 - (1 - 1 / COLOURS.length) ** (draws + 2 * Number(plan));
  const gains = COLOURS.map((_, colour) => {
    const helped = begun.filter((start) => start.colour === colour && start.missing & reach);
    const ritual = ritualEffort(helped, own.effort) - MISSING_ROOM;
    if (ritual >= own.ritual || helped.length === 0) return 0;
    if (ritual > 0.01) return P.disc * (afterSearch(race.with(0, { ...own, ritual })) - now);
    const rivals = race.map((runner) => ({ ...runner, ritual: Math.max(runner.ritual, P.after) }));
    return afterSearch(rivals.with(0, { ...own, keys: own.keys + 1, cards: Math.min(HAND_LIMIT, own.cards + 1), ritual: P.after })) - now;
  });
  const [best = 0, second = 0] = gains.sort((a, b) => b - a);
  return now + hit * best + (1 - hit) * hit * second + draws * P.idle * now * (1 - now);
}

function escaping(state: State, race: Runner[], now: number): number {
  const armed = race.slice(1).filter(({ seat }) => !isUnder(state, seat, "hex"));
  const answers = ranked(armed, ({ stoppers }) => stoppers).slice(nth(race, 0).hexes);
  const clear = Math.exp(-1.5 * answers.reduce((sum, { stoppers }) => sum + stoppers, 0)) * (state.actions > 1 ? 0.999 : 0.9);
  return clear + (1 - clear) * now;
}

function bestGamble(state: State, random: Random): Gamble {
  const seat = state.active;
  const begun = starts(state, FAR);
  const race = raceOf(state, seat, nth(rivalsOf(state, seat), 0), begun);
  const own = nth(race, 0);
  const [claim] = own.ritual === 0 ? cheapest(offers(state, seat), "claim") : [];
  if (claim) return { words: ["claim"], chance: bestGamble(after(state, seat, claim, random), random).chance };
  own.locked ||= mayUseItems(state, seat) && activePlayer(state).hand.includes("lockbox");
  const now = afterSearch(race);
  const gambles: Gamble[] = [
    { words: ["search"], chance: now },
    { words: ["discover"], chance: discovering(state, race, begun, now) },
  ];
  for (const victim of state.actions > 0 ? victims(state) : []) {
    const place = race.findIndex((runner) => runner.seat === victim);
    gambles.push({ words: ["steal", String(victim)], chance: stealing(race, place, state.actions) });
  }
  if (canUseKeys(state)) gambles.push({ words: ["escape"], chance: escaping(state, race, now) });
  return gambles.reduce((best, gamble) => (gamble.chance > best.chance ? gamble : best));
}

function judge(state: State, random: Random): number {
  const { chance } = bestGamble(state, random);
  return SCALE * Math.log(chance / (1 - chance));
}

function act(state: State, random: Random): Path | undefined {
  const offered = offers(state, state.active);
  if (follow(offered, ["claim"]) || follow(offered, ["escape"])) return undefined;
  const rivals = rivalsOf(state, state.active);
  const tries = (next: State, path: Path): boolean => isWorthTrying(next, path, rivals);
  const [first] = plans(state, { judge: (next) => judge(next, random), tries, width: P.width }, random);
  if (first) return first;
  const { words } = bestGamble(state, random);
  if (words[0] === "search") return endTurn(state, offered)[0];
  const free = words[0] === "discover" ? cheapest(offered, "play", "floorPlan") : [];
  return [...free, ...cheapest(offered, ...words)][0];
}

/** For chaos and for new rooms. A new room is best with open doorways, above all to the player's own. */
function choose(state: State, random: Random): Path | undefined {
  const seat = state.active;
  const paths = allActions(offers(state, seat)).filter(([verb]) => verb !== "play");
  return ranked(paths, (path) => {
    const next = after(state, seat, path, random);
    const doorways = path[0] === "place" ? stepsFrom(next.house, namedCell(path[2])) : [];
    return judge(next, random) + doorways.length * 0.05 + Number(doorways.includes(cellOf(next, seat))) * 0.1;
  })[0];
}

/** The active player's next action, or nothing where the usual choice serves. */
export function scheme(state: State, random: Random): Path | undefined {
  const { phase } = state.step;
  if (phase === "act") return act(state, random);
  return phase === "start" || phase === "keep" || phase === "lastChance" ? undefined : choose(state, random);
}
