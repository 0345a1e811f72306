import { nth, remove } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { circlesAt } from "../../../shared/games/colditz/board.ts";
import type { Spots } from "../../../shared/games/colditz/plan.ts";
import { GERMAN } from "../../../shared/games/colditz/view.ts";
import type { LessonStart } from "../../engine/game.ts";
import type { Options } from "./options.ts";
import { teamOf, type State } from "./state.ts";

const ALLY = 1;
const ROUNDS = 12;

function put(pieces: { at: number }[], spots: Spots): void {
  circlesAt(spots).forEach((at, index) => (nth(pieces, index).at = at));
}

function beginAt(state: State, round: number, active: Seat): void {
  Object.assign(state, { round, active, phase: "throw", deployed: true });
  teamOf(state, ALLY).nation = "british";
  // A lesson teaches one thing at a time, so it deals no opening hand.
  state.opportunityDeck.unshift(...teamOf(state, ALLY).hand.splice(0));
}

/** Two prisoners wait at the north wire. One more step completes the Kit, and the Kitchen is ready to give Cutters. */
function atTheWire(state: State): void {
  beginAt(state, 4, ALLY);
  put(state.pows, "26,4 28,4 24,10 22,9 27,13 16,9 27,15 28,16");
  put(state.guards, "21,19 11,26 24,25 34,21 32,25 36,26");
}

/** One prisoner is in the open beside a guard, and another is beyond the wire, within rifle range of a second guard. */
function onTheWatch(state: State): void {
  beginAt(state, ROUNDS - 2, GERMAN);
  put(state.pows, "24,26 5,18 14,15 13,15");
  put(state.guards, "24,25 7,19 21,19");
  nth(state.pows, 1).trail = circlesAt("7,18 5,18");
  teamOf(state, ALLY).kit = true;
  remove(state.securityDeck, "shoot");
  state.security.push("shoot");
}

const options = { quota: 1, rounds: ROUNDS, noDoOrDie: true };

export const lessons: Record<string, LessonStart<State, Options>> = {
  wire: { seats: 2, options, arrange: atTheWire },
  guards: { seats: 2, options, arrange: onTheWatch },
};
