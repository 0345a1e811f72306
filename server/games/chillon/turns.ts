import { cellOf, centreOf, type Cell } from "../../../shared/games/chillon/grid.ts";
import { rulings } from "../../../shared/games/chillon/rulings.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { seatsAfter } from "../../engine/order.ts";
import { digSites, repairs, testForBlock } from "./blocked.ts";
import { moveGuard } from "./capture.ts";
import { canPickLock, roll } from "./choices.ts";
import { dismiss } from "./guards.ts";
import { overChestLimit, returnItems } from "./items.ts";
import { land, resolveTile } from "./landing.ts";
import { victims } from "./mugging.ts";
import { shutIn, someoneCanAdvance } from "./routes.ts";
import { active, inPlay, inPlayAfter, next } from "./state.ts";
import type { Automatic, Choice, Prisoner, State, Turn } from "./state.ts";
import { turnings } from "./tiles.ts";

/** CHI-7, CHI-13. The die rolls by itself unless the prisoner could dig or try a pick instead. */
function begin(state: State, turn: Turn): void {
  const prisoner = active(state);
  const missed = prisoner.missesTurn;
  state.turn = { seat: prisoner.seat, ap: 0, stepped: false, mugged: false, beganShutIn: shutIn(state, prisoner) };
  state.agenda = [{ step: "wakeGuards" }, { step: "end" }];
  prisoner.missesTurn = false;
  turn.emit({ type: "turnBegan", seat: prisoner.seat, round: state.round, missed });
  if (missed) return;
  prisoner.inTrap = false;
  if (canPickLock(state) || digSites(state).length > 0) next(state, { step: "open" });
  else roll(state, turn);
}

/** CHI-19: this player's guards move, oldest first. */
function wakeGuards(state: State): void {
  const own = state.guards.filter((guard) => guard.owner === state.turn.seat);
  next(state, ...own.filter((guard) => !guard.waking).map(({ id }) => ({ step: "moveGuard" as const, guard: id })));
}

/** CHI-15: each used "?" and chest that the prisoner is not on. */
function cellsLeft(state: State): Cell[] {
  const { at, used } = active(state);
  const here = cellOf(at);
  const stillOnIt = state.board[here]?.kind === "chest" || at === centreOf(here);
  return used.filter((cell) => cell !== here || !stillOnIt);
}

/** CHI-15: these work for the prisoner again. */
function renew(prisoner: Prisoner, cells: readonly Cell[]): void {
  prisoner.used = prisoner.used.filter((cell) => !cells.includes(cell));
}

function moveOn(state: State): void {
  if (rulings(state).restsUntilNextTurn) state.turn.movedOff = cellsLeft(state);
  else renew(active(state), cellsLeft(state));
}

function end(state: State, turn: Turn): void {
  const prisoner = active(state);
  renew(prisoner, rulings(state).leftOnOwnRoll ? (state.turn.movedOff ?? []) : cellsLeft(state));
  delete state.turn.movedOff;
  // CHI-31
  prisoner.turnsShutIn = state.turn.beganShutIn && shutIn(state, prisoner) ? prisoner.turnsShutIn + 1 : 0;
  for (const guard of state.guards) guard.waking = false;

  for (const seat of seatsAfter(prisoner.seat, state.prisoners.length)) {
    if (seat === state.first) state.round++;
    state.turn.seat = seat;
    if (!active(state).resigned) break;
  }
  next(state, { step: "begin" });
  // CHI-30: a broken pick or a resignation can leave nobody able to advance, too.
  testForBlock(state, turn);
}

/** Plays an automatic step, or passes over a choice that is not needed. Returns true to wait for a player instead. */
function waitsAt(state: State, step: Choice | Automatic, turn: Turn): boolean {
  switch (step.step) {
    case "open":
    case "place":
      return true;
    case "spend":
      return state.turn.ap > 0;
    case "mug":
      return victims(state).length > 0;
    case "returnItem":
      return overChestLimit(active(state));
    case "turnTile":
      return turnings(state) !== null;
    case "pickLock":
      return canPickLock(state);
    case "repair":
      if (someoneCanAdvance(state)) return false;
      if (!repairs(state)) state.outcome = { winners: [], reason: "blocked" };
      return true;
    case "begin":
      begin(state, turn);
      return false;
    case "moveOn":
      if (state.turn.stepped) moveOn(state);
      return false;
    case "land":
      land(state, turn);
      return false;
    case "resolveTile":
      resolveTile(state, turn);
      return false;
    case "wakeGuards":
      wakeGuards(state);
      return false;
    case "moveGuard":
      for (const guard of state.guards.filter(({ id }) => id === step.guard)) moveGuard(state, guard, turn);
      return false;
    case "end":
      end(state, turn);
      return false;
  }
}

/** Works through the agenda until a player has to choose or the game is over. */
export function proceed(state: State, turn: Turn): void {
  while (!state.outcome) {
    const step = nth(state.agenda.splice(0, 1), 0);
    if (waitsAt(state, step, turn)) return next(state, step);
  }
}

/** The prisoner and their guards leave, and all that they hold goes back where it came from. */
export function resign(state: State, seat: Seat, turn: Turn): void {
  const prisoner = nth(state.prisoners, seat);
  prisoner.resigned = true;
  returnItems(state, prisoner, turn);
  state.attack.dropped.push(...prisoner.hand.splice(0));
  for (const guard of state.guards.filter(({ owner }) => owner === seat)) dismiss(state, guard, turn);
  for (const guard of state.guards) if (guard.follows?.seat === seat) guard.follows = null;

  const left = inPlay(state).map((each) => each.seat);
  if (left.length === 1) state.outcome = { winners: left, reason: "resignation" };
  for (const step of state.agenda) {
    if (step.step === "repair" && step.seat === seat) step.seat = nth(inPlayAfter(state, seat), 0).seat;
    if (step.step === "place" && state.turn.seat === seat)
      state.tiles = turn.random.shuffle([...state.tiles, step.tile]);
  }
  if (state.turn.seat === seat) {
    state.turn.ap = 0;
    state.agenda = [...state.agenda.filter(({ step }) => step === "repair"), { step: "end" }];
  }
}
