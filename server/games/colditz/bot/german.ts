import { APPEL, circle, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { BONUS_PIPS, EQUIPMENT, FACES, HAND_LIMIT, stockSize } from "../../../../shared/games/colditz/cards.ts";
import { TUNNEL_IDS, type Security } from "../../../../shared/games/colditz/cards.ts";
import { ROOMS } from "../../../../shared/games/colditz/plan.ts";
import { must, nth, ranked, unique } from "../../../../shared/core/lists.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import { arrestable } from "../arrests.ts";
import { calledToAppel, marksmen } from "../cards.ts";
import { FAR, stepsAt } from "../../../../shared/games/colditz/distances.ts";
import { rulings } from "../../../../shared/games/colditz/rulings.ts";
import { marches, marchRoute, openPosts, survey, type March, type Survey } from "../guards.ts";
import { guardsAbout, guardWord, powsAbout, powWord, teamOf, type Guard, type Pow, type State } from "../state.ts";
import { shortfall } from "../tolls.ts";
import { pipsBehind } from "./chase.ts";
import { exposed } from "./dash.ts";
import { least, routes, walkFrom, type Route } from "./routes.ts";

/** How far ahead a guard looks. */
const HORIZON = 45;
/** How far out of his way he goes, round other pieces. */
const DETOUR = 12;
/**
 * The circles that he watches, against one team and up. The other guards make arrests: with every way shut, a match
 * is fifty rounds of waiting.
 */
const WATCHED = [3, 2, 3, 4, 4];

/** Which Security cards to keep. */
export function cardRank(card: Security): number {
  const face = FACES[card];
  if (face.kind === "found") return face.tunnel === "chapel" ? 9 : 4;
  return { shoot: 8, alarm: 6, appel: 7, shakedown: 3 }[face.kind as string] ?? 1;
}

/** What a missing card, or a missing Kit, adds to a team's steps from freedom. Contraband makes one card short likely. */
const DELAY = { card: 7, kit: 25, car: 10, secondGuard: 12 };
/** A route further off than this is left unwatched. */
const CONCERN = 60;

/** How far the nearest team is from getting out this way, in steps. */
function imminence(state: State, route: Route, choke: CircleId): number {
  const distances = state.teams.map(({ seat, kit, equipment }) => {
    const runner = least(powsAbout(state, seat), ({ at }) => route.steps(at));
    if (!runner || route.steps(runner.at) === FAR || route.steps(runner.at) < route.steps(choke)) return FAR;
    const cards = stockSize(shortfall(equipment, route.ahead(runner.at)));
    return route.steps(runner.at) + cards * DELAY.card + (kit ? 0 : DELAY.kit) + (route.car ? DELAY.car : 0);
  });
  return Math.min(...distances);
}

/** The circles to guard, the most pressing first. A second guard on a route is the answer to a Diversion. */
function watchList(state: State): CircleId[] {
  const threats = routes().flatMap((route) => {
    if (route.tunnel && !state.tunnels[route.tunnel]) return [];
    return route.chokes
      .slice(-2)
      .reverse()
      .map((choke, rank) => ({ choke, distance: imminence(state, route, choke) + rank * DELAY.secondGuard }));
  });
  const pressing = ranked(threats, ({ distance }) => -distance).filter(({ distance }) => distance <= CONCERN);
  return unique(pressing.map(({ choke }) => choke)).slice(0, nth(WATCHED, state.teams.length - 1));
}

/** One guard's way to a circle. */
interface Order {
  pips: number;
  /** Null when the way is blocked from the first step, or the pips are spent. */
  next: Path | null;
}

export class Kommandant {
  private readonly view: Survey;
  private readonly posts: CircleId[];

  constructor(protected readonly state: State) {
    this.view = survey(state);
    this.posts = openPosts({ ...state, pips: 1 }, this.view);
  }

  /** What to do with a turn's pips, the most urgent first. */
  *actions(): Generator<Path | null, void, undefined> {
    const { state } = this;
    const hand = state.security;
    for (const id of TUNNEL_IDS) if (state.tunnels[id] && hand.includes(`found-${id}`)) yield ["play", `found-${id}`];
    const wanted = state.pows.filter((pow) => arrestable(state, pow));
    for (const pow of wanted.filter(({ at }) => circle(at).zone !== "inner")) yield this.hunt(pow);
    if (hand.includes("appel") && this.worthAnAppel()) yield ["play", "appel"];
    yield this.shakedown();
    const free = yield* this.deploy();
    for (const pow of wanted.filter(({ at }) => circle(at).zone === "inner")) {
      const order = this.order(free, pow.at, [], state.pips);
      if (order && order.pips <= state.pips) yield order.next;
    }
    yield this.search(free);
    yield hand.length > HAND_LIMIT ? ["discard", must(least(hand, cardRank))] : ["end"];
  }

  /** Stands guards on the ways out. Returns those who are free for making arrests. */
  protected *deploy(): Generator<Path | null, Guard[], undefined> {
    const { state } = this;
    const watch = watchList(state);
    const free = guardsAbout(state).filter(({ at, pursues }) => pursues === null && !watch.includes(at));
    for (const choke of watch) {
      if (!state.guards.some(({ at }) => at === choke)) yield this.order(free, choke)?.next ?? null;
    }
    return free;
  }

  /** One guard's next move towards a circle, if there is a way. */
  protected send(guard: Guard, to: CircleId): Path | null {
    const ends = marches(this.state, guard, Math.min(HORIZON, stepsAt(walkFrom(guard.at), to) + DETOUR), this.view);
    const march = ends.find(({ at }) => at === to);
    return march ? this.advance(guard, march, ends) : null;
  }

  /** The cheapest way to get one of these guards, or one from barracks, to a circle at the end of a trail. */
  protected order(
    guards: Guard[],
    to: CircleId,
    trail: CircleId[] = [],
    limit = HORIZON,
    state = this.state,
  ): Order | null {
    const view = state === this.state ? this.view : survey(state);
    const behind = (from: CircleId): number => Math.min(stepsAt(walkFrom(from), to), pipsBehind(from, trail));
    const starts = [
      ...guards.map((guard) => ({ guard, fee: 0, bound: guard.pursues === null ? behind(guard.at) : 0 })),
      ...this.posts.map((at) => ({
        guard: { id: -1, at, left: [], resting: false, pursues: null },
        fee: 1,
        bound: 1 + behind(at),
      })),
    ];
    let best: Order | null = null;
    for (const { guard, fee, bound } of ranked(starts, (start) => -start.bound).slice(0, 4)) {
      if (bound > limit || (best && bound >= best.pips)) break;
      const ends = marches(state, guard, Math.min(limit, bound + DETOUR), view);
      const march = ends.find(({ at }) => at === to);
      const pips = fee && guard.at === to ? 1 : march ? march.steps + fee : FAR;
      if (pips === FAR || (best && pips >= best.pips)) continue;
      const next = fee ? ["post", String(guard.at)] : this.advance(guard, must(march), ends);
      best = { pips, next: state.pips > 0 ? next : null };
    }
    return best;
  }

  private advance(guard: Guard, march: March, ends: March[]): Path | null {
    const way = marchRoute(march).slice(1, this.state.pips + 1);
    const stop = way.findLast((id) => ends.some(({ at }) => at === id));
    return stop === undefined ? null : ["move", guardWord(guard), String(stop)];
  }

  private hunt(pow: Pow): Path | null {
    const { state } = this;
    const order = this.order(guardsAbout(state), pow.at, pow.trail);
    if (order && order.pips <= state.pips) return order.next;
    if (!teamOf(state, pow.seat).kit || !exposed(pow.at)) return null;
    const alarms = state.security.filter((card) => card === "alarm").length;
    if (order && order.pips <= state.pips + alarms * BONUS_PIPS) return ["play", "alarm"];
    const [marksman] = state.security.includes("shoot") ? marksmen(state, pow) : [];
    if (marksman) return ["play", "shoot", powWord(pow), guardWord(marksman)];
    if (state.security.includes("appel") && calledToAppel(state).includes(pow)) return ["play", "appel"];
    return order?.next ?? null;
  }

  private worthAnAppel(): boolean {
    const called = calledToAppel(this.state);
    const outer = called.filter(({ at, parole }) => circle(at).zone === "outer" && parole === null);
    // A card that can fetch back a runner is worth keeping for one.
    const many = !rulings(this.state).appelReachesOutside && called.length >= 3 * this.state.teams.length;
    return outer.length > 0 || many || (called.length > 0 && this.crowded("appel"));
  }

  /** Whether this card would have to be discarded anyway. */
  private crowded(card: Security): boolean {
    const hand = this.state.security;
    return hand.length > HAND_LIMIT && cardRank(must(least(hand, cardRank))) === cardRank(card);
  }

  private shakedown(): Path | null {
    const { state } = this;
    const team = least(state.teams, ({ equipment }) => -stockSize(equipment));
    if (!team || !state.security.includes("shakedown")) return null;
    if (stockSize(team.equipment) < (this.crowded("shakedown") ? 1 : 3)) return null;
    const item = least(
      EQUIPMENT.filter((each) => team.equipment[each] > 0),
      (each) => state.supply[each],
    );
    return ["play", "shakedown", String(team.seat), must(item)];
  }

  /** A Search is played only when an arrest follows. */
  private search(guards: Guard[]): Path | null {
    const { state } = this;
    for (const pow of ranked(state.pows, ({ at }) => (at < 0 ? 0 : stepsAt(walkFrom(nth(APPEL, 0)), at)))) {
      const room = pow.at >= 0 ? circle(pow.at).room : null;
      const wing = room && ROOMS[room].wing;
      if (!wing || state.rollCall || state.searched.includes(wing) || !state.security.includes(`search-${wing}`))
        continue;
      const order = this.order(guards, pow.at, [], state.pips, { ...state, searched: [...state.searched, wing] });
      if (order && order.pips <= state.pips) return ["play", `search-${wing}`];
    }
    return null;
  }
}
