import { APPEL, CAR, circle, circlesAt, OBSTACLES, TARGETS } from "../../../../shared/games/colditz/board.ts";
import type { CircleId, ObstacleId } from "../../../../shared/games/colditz/board.ts";
import type { TunnelId } from "../../../../shared/games/colditz/cards.ts";
import { must, nth, ranked } from "../../../../shared/core/lists.ts";
import {
  descend,
  FAR,
  stepsAt,
  stepsFrom,
  stepsTo,
  type Field,
  type LinkTest,
} from "../../../../shared/games/colditz/distances.ts";
import type { State } from "../state.ts";

interface Scheme {
  opens: ObstacleId[];
  /** The sheltered circles where a runner can wait for a good throw, in order. */
  stages: string;
  tunnel?: TunnelId;
  car?: true;
}

/** The ways out that the bots know: those of COL-111, and their variations. */
const SCHEMES: Scheme[] = [
  { opens: [], stages: "4.6,15.1", tunnel: "chapel" },
  { opens: ["northWire2"], stages: "29.1,5.25", tunnel: "canteen" },
  { opens: ["southWall"], stages: "15.35,25.1", tunnel: "theatre" },
  { opens: ["dentistWindow", "northWire1"], stages: "20,7" },
  { opens: ["officeWindow", "westEaves", "westWire1"], stages: "12,12 9,12" },
  { opens: ["sickBayWindow", "lawnWall", "westWall"], stages: "12,19 10,24" },
  { opens: ["guardHouseWindow", "southWall"], stages: "19,24" },
  { opens: ["orderliesWindow", "eastEaves", "moatParapet"], stages: "30,18 32,18 36,21" },
  { opens: ["orderliesWindow", "eastEaves", "mainGate"], stages: "30,18 32,18 31,27" },
  { opens: ["orderliesWindow", "eastEaves"], stages: "30,18 32,18", car: true },
  { opens: ["officersWindow", "arch", "mainGate"], stages: "26,23 31,27" },
  { opens: ["officersWindow", "arch", "parkGate"], stages: "26,23 31,27" },
  { opens: ["officersWindow", "arch"], stages: "26,23 31,27", car: true },
  { opens: ["innerGate", "arch", "mainGate"], stages: "23,17 31,27" },
  { opens: ["postern", "arch", "parkGate"], stages: "23,17 31,27" },
];

export function guardMayStand(id: CircleId): boolean {
  const { kind, zone, area } = circle(id);
  return kind === "plain" && zone !== "outside" && !["westRoof", "eastRoof", "lawn"].includes(area);
}

export class Route {
  readonly opens: ObstacleId[];
  readonly stages: CircleId[];
  readonly tunnel: TunnelId | null;
  readonly car: boolean;
  readonly toGo: Field;
  /** The Outer circles where one guard closes it, in order. */
  readonly chokes: CircleId[];
  private readonly allowed: LinkTest;
  private readonly tolls = new Map<CircleId, ObstacleId[]>();

  constructor({ opens, stages, tunnel, car }: Scheme) {
    this.opens = opens;
    this.stages = circlesAt(stages);
    this.tunnel = tunnel ?? null;
    this.car = car ?? false;
    this.allowed = (link) =>
      (!link.obstacle || opens.includes(link.obstacle)) && (!link.tunnel || link.tunnel === tunnel);
    const goals = car ? [CAR] : TARGETS;
    this.toGo = stepsTo(goals, this.allowed);
    const start = nth(APPEL, 0);
    const cuts = (id: CircleId): boolean =>
      stepsTo(goals, (link, from) => link.to !== id && this.allowed(link, from))[start] === FAR;
    this.chokes = descend(this.toGo, start, this.allowed).filter(
      (id) => circle(id).zone === "outer" && guardMayStand(id) && cuts(id),
    );
  }

  steps(from: CircleId): number {
    return stepsAt(this.toGo, from);
  }

  /** The obstacles still ahead of a circle from which the route can be taken. */
  ahead(from: CircleId): ObstacleId[] {
    let tolls = this.tolls.get(from);
    if (!tolls) {
      const way = descend(this.toGo, from, this.allowed).slice(1);
      tolls = this.opens.filter((id) => way.includes(must(OBSTACLES[id].circles.at(-1))));
      this.tolls.set(from, tolls);
    }
    return tolls;
  }

  /** The guards who close the rest of it. */
  blockers(state: State, from: CircleId): State["guards"] {
    return state.guards.filter(({ at }) => this.chokes.includes(at) && this.steps(at) < this.steps(from));
  }
}

let known: Route[] | undefined;

export function routes(): Route[] {
  return (known ??= SCHEMES.map((scheme) => new Route(scheme)));
}

const WALKS = new Map<CircleId, Field>();

/** Steps on foot from a circle, for a guard or within the Inner zone, whatever stands in the way. */
export function walkFrom(id: CircleId): Field {
  let field = WALKS.get(id);
  if (!field) {
    field = stepsFrom([id], ({ kind, to }) => kind === "walk" && circle(to).zone !== "outside");
    WALKS.set(id, field);
  }
  return field;
}

export function least<T>(list: readonly T[], cost: (item: T) => number): T | undefined {
  return ranked(list, (item) => -cost(item))[0];
}
