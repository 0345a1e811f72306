import { BARRACKS, circle, CIRCLES, INNER_POSTS, OUTER_POSTS } from "../../../shared/games/colditz/board.ts";
import type { CircleId } from "../../../shared/games/colditz/board.ts";
import { ROOMS } from "../../../shared/games/colditz/plan.ts";
import type { PowId } from "../../../shared/games/colditz/view.ts";
import { must, nth, ranked } from "../../../shared/core/lists.ts";
import { arrest, arrestable } from "./arrests.ts";
import { chokePoints } from "./blocking.ts";
import { FREE, guardsAbout, occupancy, type Guard, type Pow, type State, type Turn } from "./state.ts";

/** The end of a shortest legal way for a guard. */
export interface March {
  at: CircleId;
  steps: number;
  pursues: PowId | null;
  previous: March | null;
}

/** What every guard's search needs to know about the board, worked out once. */
export interface Survey {
  /** `CLEAR`, `BLOCKED` or `QUARRY` for each circle. */
  ground: Uint8Array;
  /** Prisoners with trails, the longest first. */
  fugitives: Pow[];
  inner: CircleId[];
  chokes: Set<CircleId>;
}

const CLEAR = 0;
const BLOCKED = 1;
const QUARRY = 2;

/** COL-22. */
const OFF_LIMITS = Uint8Array.from(CIRCLES, ({ kind }) =>
  ["appel", "safe", "tunnel", "target", "room"].includes(kind) ? BLOCKED : CLEAR,
);
const ROOM_CIRCLES = CIRCLES.filter(({ room }) => room);

export function survey(state: State): Survey {
  const ground = OFF_LIMITS.slice();
  if (state.rollCall || state.searched.length > 0) {
    for (const { id, room } of ROOM_CIRCLES) {
      if (state.rollCall || state.searched.includes(ROOMS[must(room)].wing)) ground[id] = CLEAR;
    }
  }
  for (const pow of state.pows) {
    if (pow.at >= 0) ground[pow.at] = ground[pow.at] === CLEAR && arrestable(state, pow) ? QUARRY : BLOCKED;
  }
  const guards = guardsAbout(state).map(({ at }) => at);
  for (const at of guards) ground[at] = BLOCKED;
  const inner = guards.filter((at) => circle(at).zone === "inner");
  const fugitives = ranked(
    state.pows.filter(({ trail }) => trail.length > 0),
    ({ trail }) => trail.length,
  );
  return { ground, fugitives, inner, chokes: chokePoints(inner) };
}

function follows(trail: readonly CircleId[], from: CircleId, to: CircleId): boolean {
  for (let index = trail.indexOf(from); index >= 0; index = trail.indexOf(from, index + 1)) {
    if (trail[index + 1] === to) return true;
  }
  return false;
}

/** COL-15 to COL-18, COL-21 to COL-23, COL-32, COL-33: every circle where the guard may stop or make an arrest. */
export function marches(state: State, guard: Guard, pips = state.pips, view = survey(state)): March[] {
  const { ground, fugitives, inner } = view;
  const chokes = inner.includes(guard.at) ? chokePoints(inner.filter((at) => at !== guard.at)) : view.chokes;
  const ends: March[] = [];
  const queue: March[] = [{ at: guard.at, steps: 0, pursues: guard.pursues, previous: null }];
  const listed = new Uint8Array(CIRCLES.length);
  // Arriving free beats arriving later as anyone's pursuer, so `closed` ends all searching through a circle.
  const closed = new Uint8Array(CIRCLES.length);
  const pursued = new Set<number>();
  for (const id of [guard.at, ...guard.left]) closed[id] = 1;

  function arrive(previous: March, at: CircleId, pursues: PowId | null): void {
    if (pursues === null) closed[at] = 1;
    else if (pursued.has(pursues * CIRCLES.length + at)) return;
    else pursued.add(pursues * CIRCLES.length + at);
    const march = { at, steps: previous.steps + 1, pursues, previous };
    const quarry = ground[at] === QUARRY;
    if (!quarry) queue.push(march);
    if (!listed[at] && (quarry || (circle(at).kind === "plain" && !chokes.has(at)))) ends.push(march);
    listed[at] = 1;
  }

  for (const here of queue) {
    if (here.steps >= pips) break;
    for (const { to, kind } of circle(here.at).links) {
      if (closed[to] || ground[to] === BLOCKED) continue;
      if (here.pursues === null && kind === "walk" && circle(to).zone !== "outside") arrive(here, to, null);
      else {
        for (const { id, trail } of fugitives) {
          if ((here.pursues ?? id) === id && follows(trail, here.at, to)) arrive(here, to, id);
        }
      }
    }
  }
  return ends;
}

export function marchRoute(march: March): CircleId[] {
  return march.previous ? [...marchRoute(march.previous), march.at] : [march.at];
}

export function marchTo(to: CircleId, among: March[]): March {
  return must(among.find(({ at }) => at === to));
}

function arrestAnyoneAt(state: State, guard: Guard, turn: Turn): void {
  const pow = state.pows.find(({ at }) => at === guard.at);
  if (pow) arrest(state, pow, guard, false, turn);
}

export function moveGuard(state: State, guard: Guard, to: CircleId, turn: Turn): void {
  const march = marchTo(to, marches(state, guard));
  const route = marchRoute(march);
  state.pips -= march.steps;
  Object.assign(guard, { at: to, left: [...guard.left, ...route.slice(0, -1)], pursues: march.pursues });
  const chasing = march.pursues === null ? null : nth(state.pows, march.pursues).seat;
  turn.emit({ type: "guardMoved", guard: guard.id, route, chasing });
  arrestAnyoneAt(state, guard, turn);
}

export function reserve(state: State): Guard | undefined {
  return state.guards.find(({ at, resting }) => at === BARRACKS && !resting);
}

/** COL-19, COL-29. */
export function openPosts(state: State, { ground, chokes } = survey(state)): CircleId[] {
  if (state.pips < 1 || !reserve(state)) return [];
  return [...INNER_POSTS, ...OUTER_POSTS].filter(
    (post) => ground[post] === QUARRY || (ground[post] === CLEAR && !chokes.has(post)),
  );
}

export function postGuard(state: State, post: CircleId, turn: Turn): void {
  const guard = must(reserve(state));
  state.pips--;
  guard.at = post;
  turn.emit({ type: "posted", guard: guard.id, post });
  arrestAnyoneAt(state, guard, turn);
}

const MIN_OUTER = 2;
const MAX_OUTER = 7;

/** COL-5: where the German may put his next guard before play, and whether he has put enough. */
export function deployment(state: State): { posts: CircleId[]; enough: boolean; standard: CircleId[] } {
  const taken = occupancy(state);
  const [inner, outer] = [INNER_POSTS, OUTER_POSTS].map((posts) => posts.filter((id) => taken[id] === FREE));
  const innerToGo = state.teams.length - (INNER_POSTS.length - must(inner).length);
  const outerDone = OUTER_POSTS.length - must(outer).length;
  const outerToGo = Math.min(MAX_OUTER, state.guards.length - state.teams.length) - outerDone;
  return {
    posts: [...(innerToGo > 0 ? must(inner) : []), ...(outerToGo > 0 ? must(outer) : [])],
    enough: innerToGo === 0 && outerDone >= MIN_OUTER,
    // One short of the most, which leaves a reserve in barracks even with two players.
    standard: [...must(inner).slice(0, innerToGo), ...must(outer).slice(0, Math.max(0, outerToGo - 1))],
  };
}

export function station(state: State, posts: CircleId[], turn: Turn): void {
  const guards = posts.map((at) => Object.assign(must(reserve(state)), { at }).id);
  if (posts.length > 0) turn.emit({ type: "stationed", guards, posts: [...posts] });
}
