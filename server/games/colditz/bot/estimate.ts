// Each side's chance, from the pips that a team still needs and those that it has left.
import { circle } from "../../../../shared/games/colditz/board.ts";
import { EQUIPMENT, FACES, stockSize } from "../../../../shared/games/colditz/cards.ts";
import type { Equipment, Stock } from "../../../../shared/games/colditz/cards.ts";
import { houseRule } from "../../../../shared/games/colditz/house-rules.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import type { Seat } from "../../../../shared/core/play.ts";
import { arrestable } from "../arrests.ts";
import { innerPows } from "../cards.ts";
import { FAR, stepsAt, WALK_TO_TARGET } from "../../../../shared/games/colditz/distances.ts";
import { lastDaringRound, lastRound } from "../ending.ts";
import { daringChance, TURN_PIPS } from "../odds.ts";
import { powsAbout, score, unreadCards, type Pow, type State, type Team } from "../state.ts";
import { shortfall } from "../tolls.ts";
import { worth } from "./bargains.ts";
import { getaway, leadOf } from "./chase.ts";
import { leakage } from "./cordon.ts";
import { exposed, means, STILL_INSIDE } from "./dash.ts";
import { routes } from "./routes.ts";
import { PATIENCE, stockInView, threatsOf } from "./threats.ts";

/** In pips. `waiting` is for a throw that is good enough to run on. */
const PRICE = { kit: 30, waiting: 35, laterEscape: 130, noWayOut: 150, man: 4, manInTheOpen: 3 };
/** What each card of a kind is worth beyond opening the nearest route: it opens others, or serves the next break. */
const SPARE: Record<Equipment, number[]> = {
  rope: [4, 4, 4, 4, 4, 4, 3, 3],
  cutters: [4, 3],
  key: [1.5],
  pass: [1.5],
};
/** The pips of a turn that go towards an escape. */
const USEFUL_PIPS = 6.2;
const MEAN_PIPS = TURN_PIPS.reduce((sum, odds, pips) => sum + odds * pips, 0);
/** With no end in sight, the estimate looks this many rounds ahead. */
const HORIZON = 50;
/** COL-115. */
const SHORTEST_DARE = 36;

function spareWorth(stock: Stock): number {
  const cards = EQUIPMENT.flatMap((item) =>
    SPARE[item].map((each, held) => each * Math.max(0, Math.min(1, stock[item] - held))),
  );
  return cards.reduce((sum, each) => sum + each);
}

/** The pips to the next escape by a man who is still in shelter. */
function pipsToEscape(state: State, team: Team, viewer: Seat): number {
  const stock = stockInView(state, team, viewer);
  const nearest = Math.min(PRICE.noWayOut, -PATIENCE * Math.log(leakage(state, threatsOf(state, team, viewer, stock))));
  let pips = nearest + PRICE.waiting + (team.kit ? 0 : PRICE.kit) - spareWorth(stock);
  for (const pow of powsAbout(state, team.seat)) pips -= PRICE.man - (inTheOpen(state, pow) ? PRICE.manInTheOpen : 0);
  for (const card of viewer === team.seat ? team.hand : []) {
    if (FACES[card].kind !== "contraband") pips -= worth(state, team, card) / 3;
  }
  return pips + PRICE.man * state.pows.filter(({ seat }) => seat === team.seat).length;
}

function inTheOpen(state: State, pow: Pow): boolean {
  return !circle(pow.at).room && arrestable(state, pow);
}

/** The chance that a man who has broken cover gets to a target. */
function runningChance(state: State, team: Team, viewer: Seat, pow: Pow, midTurn: boolean): number {
  const stock = viewer === team.seat ? means(state, team) : team.equipment;
  const open = routes().filter(
    (route) =>
      !route.car &&
      route.steps(pow.at) < FAR &&
      stockSize(shortfall(stock, route.ahead(pow.at))) === 0 &&
      route.blockers(state, pow.at).length === 0,
  );
  if (open.length === 0) return 0;
  const toGo = Math.min(...open.map((route) => route.steps(pow.at)));
  const lead = leadOf(state, pow.trail);
  const after = (pips: number): number => getaway(lead + pips, toGo - pips);
  const toThrow = midTurn ? state.phase === "throw" : viewer === GERMAN && state.active !== GERMAN;
  const chance = toThrow
    ? TURN_PIPS.reduce((sum, odds, pips) => sum + odds * after(pips), 0)
    : after(midTurn ? state.pips : 0);
  return chance * (circle(pow.at).zone === "outside" ? 1 : STILL_INSIDE);
}

/** The team's turns up to the end of a round, with the one that it may be taking. */
function turnsUntil(state: State, team: Team, round: number): number {
  const rounds = Math.min(HORIZON, round - state.round);
  return rounds + Number(state.active !== GERMAN && state.active <= team.seat);
}

/** Those of its turns to come in which it could try Do or Die. */
export function daringTurnsAhead(state: State, team: Team): number {
  return state.options.noDoOrDie ? 0 : turnsUntil(state, team, lastDaringRound(state));
}

/** The chance that Do or Die would give, on the last of so many turns. With more than one, a man is taken to be moved up. */
export function lastResort(state: State, team: Team, turns: number): number {
  if (!team.kit || unreadCards(state, team.seat).length === 0 || turns <= 0) return 0;
  const steps = innerPows(state, team.seat).map(({ at }) => stepsAt(WALK_TO_TARGET, at));
  return daringChance(state, turns > 1 ? SHORTEST_DARE : Math.min(FAR, ...steps));
}

/** The chance that so many turns are enough for work that usually takes these pips. */
function chanceWithin(turns: number, pips: number): number {
  const slack = turns * USEFUL_PIPS - pips;
  return (1 - Math.exp(-turns / 3)) / (1 + Math.exp(-slack / (30 + 1.25 * turns)));
}

/**
 * The chance that the team would meet the quota in time, if no other team did first. A search asks between turns. With
 * `midTurn` it is the team's turn, and the pips that it has left count.
 */
export function chanceOfQuota(state: State, team: Team, viewer: Seat, midTurn = false): number {
  if (team.out) return 0;
  const turns = turnsUntil(state, team, lastRound(state));
  const daringTurns = daringTurnsAhead(state, team);
  const thrown = midTurn && state.phase === "move" ? USEFUL_PIPS * (state.pips / MEAN_PIPS - 1) : 0;
  const next = pipsToEscape(state, team, viewer) - thrown;
  const later = PRICE.laterEscape + (houseRule(state, "kitEach") ? PRICE.kit : 0);
  const withToGo = (escapes: number): number => {
    if (escapes <= 0) return 1;
    const chance = chanceWithin(turns, next + (escapes - 1) * later);
    const daring = escapes === 1 ? lastResort(state, team, daringTurns) : 0;
    if (daring === 0 || daringTurns === turns) return chance + (1 - chance) * daring;
    // Do or Die closes early, so a team that has not got out by then must choose between it and its other turns.
    const early = chanceWithin(daringTurns - 1, next);
    return Math.max(chance, early + (1 - early) * daring);
  };
  const runners = powsAbout(state, team.seat).filter(({ at, parole }) => team.kit && parole === null && exposed(at));
  const running =
    turns > 0 ? Math.max(0, ...runners.map((pow) => runningChance(state, team, viewer, pow, midTurn))) : 0;
  const toGo = state.options.quota - score(state, team.seat);
  return running * withToGo(toGo - 1) + (1 - running) * withToGo(toGo);
}

/** The German wins if no team meets the quota. The teams share the rest by their odds, unless they win together. */
export function chanceOfWinning(state: State, seat: Seat): number {
  const chances = state.teams.map((team) => chanceOfQuota(state, team, seat));
  const held = chances.reduce((product, chance) => product * (1 - chance), 1);
  if (seat === GERMAN || held === 1) return seat === GERMAN ? held : 0;
  if (houseRule(state, "alliesTogether")) return 1 - held;
  const odds = chances.map((chance) => chance / (1.01 - chance));
  return ((1 - held) * (odds[seat - 1] ?? 0)) / odds.reduce((sum, each) => sum + each);
}
