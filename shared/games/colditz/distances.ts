import { circle, CIRCLES, circlesWhere, TARGETS } from "./board.ts";
import type { Circle, CircleId, Link } from "./board.ts";
import { must } from "../../core/lists.ts";

/** Steps on the empty board, by circle. */
export type Field = Int16Array;
export type LinkTest = (link: Link, from: Circle) => boolean;
export const FAR = 999;

const ARRIVALS = CIRCLES.map((): [Link, Circle][] => []);
for (const from of CIRCLES) for (const link of from.links) ARRIVALS[link.to]?.push([link, from]);

function flood(starts: readonly CircleId[], next: (id: CircleId) => CircleId[]): Field {
  const field = new Int16Array(CIRCLES.length).fill(FAR);
  const queue = [...starts];
  for (const id of starts) field[id] = 0;
  for (const id of queue) {
    for (const to of next(id)) {
      if (field[to] !== FAR) continue;
      field[to] = stepsAt(field, id) + 1;
      queue.push(to);
    }
  }
  return field;
}

const ahead = (id: CircleId, allowed: LinkTest): CircleId[] =>
  circle(id).links.flatMap((link) => (allowed(link, circle(id)) ? link.to : []));
const behind = (id: CircleId, allowed: LinkTest): CircleId[] =>
  must(ARRIVALS[id]).flatMap(([link, from]) => (allowed(link, from) ? from.id : []));

export function stepsAt(field: Field, id: CircleId): number {
  return field[id] ?? FAR;
}

export function stepsFrom(starts: readonly CircleId[], allowed: LinkTest): Field {
  return flood(starts, (id) => ahead(id, allowed));
}

export function stepsTo(goals: readonly CircleId[], allowed: LinkTest): Field {
  return flood(goals, (id) => behind(id, allowed));
}

const RANGES: Field[] = [];

/** COL-80: any links but tunnels, in either direction. */
export function rangeFrom(id: CircleId): Field {
  const aboveGround: LinkTest = ({ kind }) => kind !== "tunnel";
  return (RANGES[id] ??= flood([id], (here) => [...ahead(here, aboveGround), ...behind(here, aboveGround)]));
}

/** A shortest way from a circle to a goal of a `stepsTo` field, with both ends. */
export function descend(field: Field, from: CircleId, allowed: LinkTest): CircleId[] {
  const route = [from];
  for (let here = from; stepsAt(field, here) > 0; route.push(here)) {
    const nearer = stepsAt(field, here) - 1;
    here = must(ahead(here, allowed).find((to) => field[to] === nearer));
  }
  return route;
}

export const onFoot: LinkTest = ({ kind }) => kind === "walk";

/** COL-62. */
export const WALK_HOME = stepsTo(
  circlesWhere(({ zone }) => zone === "inner"),
  onFoot,
);

/** COL-90. */
export const WALK_TO_TARGET = stepsTo(TARGETS, onFoot);
