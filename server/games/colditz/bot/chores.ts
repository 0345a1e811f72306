import { APPEL, circle, circlesAt, circlesWhere, type CircleId } from "../../../../shared/games/colditz/board.ts";
import { EQUIPMENT, PARTS, stockSize } from "../../../../shared/games/colditz/cards.ts";
import type { Equipment, Part, Stock, TunnelId } from "../../../../shared/games/colditz/cards.ts";
import { ROOMS, TUNNELS } from "../../../../shared/games/colditz/plan.ts";
import { nth, ranked } from "../../../../shared/core/lists.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import { NOOKS } from "../cards.ts";
import { claimPairs, partsOn, symbolUnder } from "../claims.ts";
import { FAR, stepsAt } from "../../../../shared/games/colditz/distances.ts";
import { FREE, occupancy, powsAbout, powWord, type Pow, type State, type Team } from "../state.ts";
import { walk, walkRoute, walkSteps, type Walk } from "../walking.ts";
import { shortfall } from "../tolls.ts";
import { contrabandFor, diversions, exposed, holdsTunnel, means } from "./dash.ts";
import { least, routes, walkFrom, type Route } from "./routes.ts";

/** Rough prices in pips, for comparing routes. */
const PRICE = { card: 11, soldOut: 60, blocker: 30, taste: 7 };
/** How far ahead a prisoner looks for a room. */
const HORIZON = 22;
/** A team stops fetching spare Equipment at this many cards. */
const HOARD = 5;
/** What a team with nothing better to do stocks up to. */
const STORES: readonly [Equipment, number][] = [
  ["rope", 4],
  ["cutters", 1],
  ["pass", 1],
  ["key", 1],
];
/** A card that places a prisoner is played to save at least this many steps. */
const WORTH_A_CARD = { errand: 5, hideaway: 3 };
/** From the entrance and the circle behind it to the two alcoves. */
const PIPS_TO_MAN = 5;
/** A decoy is sent only by a team with this many men to spare. */
const SPARE_MEN = 3;

const ROOM_CIRCLES = new Map(
  [...EQUIPMENT, ...PARTS].map((symbol) => [
    symbol,
    circlesWhere(({ room }) => room !== null && ROOMS[room].symbol === symbol),
  ]),
);
const atDoor = (id: CircleId): boolean => circle(id).links.some(({ to }) => circle(to).kind === "doorway");
/** A prisoner in a doorway, or just inside it, shuts the room to everyone. */
const corks = (id: CircleId): boolean => circle(id).kind === "doorway" || (circle(id).room !== null && atDoor(id));
const sheltered = (id: CircleId): boolean => ["appel", "room", "safe", "tunnel"].includes(circle(id).kind);

export interface Project {
  route: Route;
  runner: Pow;
  short: Stock;
  price: number;
}

/** The team's ways out, the cheapest first. Each seat has its own taste, so that teams do not all queue for one. */
export function projects(state: State, team: Team): Project[] {
  const stock = means(state, team);
  const free = powsAbout(state, team.seat).filter((pow) => pow.parole === null && !holdsTunnel(state, pow));
  const all = routes().flatMap((route, index): Project[] => {
    if (route.car && !team.hand.includes("car")) return [];
    if (route.tunnel && !state.tunnels[route.tunnel] && !team.hand.includes(`tunnel-${route.tunnel}`)) return [];
    const runner = least(free, ({ at }) => route.steps(at));
    if (!runner || route.steps(runner.at) === FAR) return [];
    const short = shortfall(stock, route.ahead(runner.at));
    const cards = EQUIPMENT.map(
      (item) => short[item] * (short[item] > state.supply[item] ? PRICE.soldOut : PRICE.card),
    );
    const blockers = route.blockers(state, runner.at).length - diversions(team);
    const taste = (((index + 1) * (team.seat + 2) * 5) % 11) / 10;
    const price = route.steps(runner.at) + Math.max(0, blockers) * PRICE.blocker + taste * PRICE.taste;
    return [{ route, runner, short, price: cards.reduce((sum, each) => sum + each, price) }];
  });
  return ranked(all, ({ price }) => -price);
}

/** A team's work inside the castle: a Kit, then Equipment, then a runner in position. */
export class Chores {
  private readonly taken: Uint8Array;
  private readonly walks = new Map<Pow, Walk>();
  private readonly sought = new Set<Equipment>();
  /** Those not yet given a job by this round of thinking. */
  private idle: Pow[];

  constructor(
    private readonly state: State,
    private readonly team: Team,
  ) {
    this.taken = occupancy(state);
    this.idle = powsAbout(state, team.seat).filter((pow) => circle(pow.at).zone === "inner");
  }

  /** The next action, most useful first. */
  *actions(): Generator<Path | null, void, undefined> {
    // A prisoner just inside a door shuts the room to everyone, so he moves once his work there is done.
    const doormen = this.idle.filter(({ at }) => circle(at).room && atDoor(at));
    if (this.team.kit) {
      for (const pow of doormen) if (PARTS.some((part) => part === symbolUnder(pow))) yield this.stepAside(pow);
      yield* this.equip();
      yield this.head(
        doormen.filter((pow) => this.idle.includes(pow)),
        APPEL,
      );
    } else {
      yield* this.fetchKit();
      for (const pow of doormen) yield this.stepAside(pow);
    }
  }

  /** Towards the nearest of some circles: all the way, or as far as he can safely stop. */
  head(pows: readonly Pow[], goals: readonly CircleId[]): Path | null {
    const trip = this.nearest(pows, goals);
    if (!trip) return null;
    const { pow, to, steps } = trip;
    this.assign(pow);
    const shortcut = circle(pow.at).zone === "inner" && this.shortcut(pow, to, steps);
    if (shortcut) return shortcut;
    const careful = stockSize(this.team.equipment) > 0 && sheltered(pow.at);
    const way = walkRoute(this.walk(pow), to).slice(1, this.state.pips + 1);
    const mayPause = (id: CircleId): boolean => !corks(id) && (sheltered(id) || (!careful && !circle(id).lit));
    const stop = way.findLast((id) => id === to || mayPause(id));
    return stop === undefined ? null : ["move", powWord(pow), String(stop)];
  }

  /** A card that saves enough of a walk: an Errand to the room itself, or a Hideaway near it. */
  private shortcut(pow: Pow, to: CircleId, steps: number): Path | null {
    const { hand } = this.team;
    const { room } = circle(to);
    const errand = room && (`errand-${ROOMS[room].wing}` as const);
    if (errand && steps >= WORTH_A_CARD.errand && hand.includes(errand))
      return ["play", errand, powWord(pow), String(to)];
    if (!hand.includes("hideaway")) return null;
    const rest = (nook: CircleId): number => stepsAt(walkFrom(nook), to);
    const near = NOOKS.filter((id) => this.taken[id] === FREE && steps - rest(id) >= WORTH_A_CARD.hideaway);
    const nook = least(near, rest);
    return nook === undefined ? null : ["play", "hideaway", powWord(pow), String(nook)];
  }

  private assign(pow: Pow): void {
    this.idle = this.idle.filter((other) => other !== pow);
  }

  private walk(pow: Pow): Walk {
    const way = this.walks.get(pow) ?? walk(this.state, pow, HORIZON, [], this.taken);
    this.walks.set(pow, way);
    return way;
  }

  private nearest(pows: readonly Pow[], goals: readonly CircleId[]): { pow: Pow; to: CircleId; steps: number } | null {
    const free = goals.filter((id) => this.taken[id] === FREE);
    const bound = (pow: Pow): number => Math.min(...free.map((id) => stepsAt(walkFrom(pow.at), id))) % FAR;
    let best = null;
    for (const pow of free.length > 0 ? ranked(pows, (each) => -bound(each)) : []) {
      if (best && bound(pow) >= best.steps) break;
      for (const to of free) {
        const steps = walkSteps(this.walk(pow), to);
        if (steps > 0 && (!best || steps < best.steps)) best = { pow, to, steps };
      }
    }
    return best;
  }

  private *fetchKit(): Generator<Path | null, void, undefined> {
    const missing: Part[] = [];
    for (const part of PARTS.filter((each) => !this.team.hand.flatMap(partsOn).includes(each))) {
      const there = this.idle.find((pow) => symbolUnder(pow) === part);
      if (there) this.assign(there);
      else missing.push(part);
    }
    for (const part of missing) yield this.head(this.idle, ROOM_CIRCLES.get(part) ?? []);
  }

  private stepAside(pow: Pow): Path | null {
    const aside = circle(pow.at).links.find(({ to }) => circle(to).room && walkSteps(this.walk(pow), to) === 1);
    return aside && this.state.pips > 0 && this.taken[aside.to] === FREE
      ? ["move", powWord(pow), String(aside.to)]
      : null;
  }

  /** COL-30: the runner walks into the guard who closes the route, to clear it for a second man behind him. */
  private decoy({ route, runner }: Project): Path | null {
    const { state, team } = this;
    const [blocker] = ranked(route.blockers(state, runner.at), ({ at }) => route.steps(at));
    const spare = least(this.idle, ({ at }) => route.steps(at));
    if (!blocker || !spare || this.idle.length < SPARE_MEN || circle(runner.at).zone !== "inner") return null;
    this.assign(spare);
    const way = walk(state, runner, state.pips, route.ahead(runner.at), this.taken);
    const behind = stepsAt(walkFrom(spare.at), runner.at);
    if (behind > 1)
      return this.head(
        [spare],
        circle(runner.at).links.flatMap(({ to, kind }) => (kind === "walk" ? to : [])),
      );
    if (!way.stops.includes(blocker.at)) return null;
    return contrabandFor(state, team, route, runner, blocker.at) ?? ["move", powWord(runner), String(blocker.at)];
  }

  private fetch(item: Equipment): Path | null {
    const [pair] = claimPairs(this.state, this.team.seat, item);
    if (pair) return ["claim", item, pair];
    const first = this.idle.find((pow) => symbolUnder(pow) === item) ?? null;
    const circles = ROOM_CIRCLES.get(item) ?? [];
    const deep = circles.filter((id) => !atDoor(id));
    const inside = powsAbout(this.state, this.team.seat).some((pow) => symbolUnder(pow) === item);
    const aside = first && atDoor(first.at) && this.stepAside(first);
    if (aside) return aside;
    if (first) this.assign(first);
    // The first one in leaves room by the door for the second.
    return this.head(this.idle, inside ? circles : deep);
  }

  /** The card waits until its pair are at the entrance, which gives the German the least time to find the tunnel. */
  private *dig(tunnel: TunnelId): Generator<Path | null, void, undefined> {
    const entrance = nth(circlesAt(TUNNELS[tunnel].entrance), 0);
    const first = this.idle.find(({ at }) => at === entrance);
    if (!first) {
      yield this.head(this.idle, [entrance]);
      return;
    }
    this.assign(first);
    const behind = circle(entrance).links.flatMap(({ to, kind }) => (kind === "walk" ? to : []));
    if (!this.idle.some(({ at, left }) => behind.includes(at) && !left.includes(entrance))) {
      yield this.head(this.idle, behind);
      return;
    }
    for (const pow of this.idle) if (behind.includes(pow.at)) this.assign(pow);
    if (this.state.pips >= PIPS_TO_MAN) yield ["play", `tunnel-${tunnel}`];
  }

  private stage({ route, runner }: Project): Path | null {
    const { state, team } = this;
    const onwards = route.stages.filter((id) => route.steps(id) < route.steps(runner.at) || circle(id).kind === "safe");
    if (runner.at === route.stages.at(-1) || exposed(runner.at)) return null;
    if (route.tunnel) {
      const way = walk(state, runner, state.pips, [], this.taken);
      const deepest = least(
        way.stops.filter(sheltered).filter((id) => this.taken[id] === FREE),
        (id) => route.steps(id),
      );
      const gains = deepest !== undefined && route.steps(deepest) < route.steps(runner.at);
      return gains ? ["move", powWord(runner), String(deepest)] : null;
    }
    if (route.blockers(state, runner.at).length <= diversions(team)) {
      const way = walk(state, runner, state.pips, route.ahead(runner.at), this.taken);
      const to = onwards.findLast((id) => way.stops.includes(id));
      if (to !== undefined)
        return contrabandFor(state, team, route, runner, to) ?? ["move", powWord(runner), String(to)];
    }
    const window = nth(route.stages, 0);
    return circle(runner.at).zone === "inner" && runner.at !== window ? this.head([runner], [window]) : null;
  }

  private *equip(): Generator<Path | null, void, undefined> {
    const { state, team } = this;
    for (const [index, project] of projects(state, team).slice(0, 3).entries()) {
      const { route, runner, short } = project;
      if (stockSize(short) > 0) {
        const wanted =
          index === 0 || stockSize(team.equipment) < HOARD ? EQUIPMENT.filter((item) => short[item] > 0) : [];
        for (const item of wanted) yield* this.fetchOnce(item);
        continue;
      }
      if (route.tunnel && !state.tunnels[route.tunnel]) {
        yield* this.dig(route.tunnel);
        break;
      }
      if (circle(runner.at).zone === "inner" && !this.idle.includes(runner)) continue;
      this.assign(runner);
      yield this.stage(project);
      if (index === 0 && !route.tunnel && runner.at === route.stages[0]) yield this.decoy(project);
      if (route.tunnel) {
        const second = least(this.idle, ({ at }) => route.steps(at));
        if (second) yield this.stage({ ...project, runner: second });
        break;
      }
    }
    // Rooms get shut and ways guarded, and the pips are better spent on the next break than not at all.
    const stock = means(state, team);
    for (const [item, cards] of STORES) if (stock[item] < cards) yield* this.fetchOnce(item);
  }

  private *fetchOnce(item: Equipment): Generator<Path | null, void, undefined> {
    if (this.sought.has(item) || this.state.supply[item] === 0) return;
    this.sought.add(item);
    yield this.fetch(item);
  }
}
