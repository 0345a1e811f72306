import { must, nth } from "../../core/lists.ts";
import { keysOf, type Equipment, type TunnelId } from "./cards.ts";
import { smoothed, spacedAlong } from "./curve.ts";
import * as plan from "./plan.ts";
import { pointsOf, type GateId, type GroundId, type Point, type RoomId, type TargetId, type Zone } from "./plan.ts";

export type CircleId = number;
export type ObstacleId = GateId | keyof typeof plan.DROPS | keyof typeof plan.WIRE;
export type Area = GroundId | RoomId | GateId | TargetId | `${TunnelId}Tunnel`;
export type CircleKind = "plain" | "appel" | "passage" | "safe" | "room" | "doorway" | "gate" | "tunnel" | "target";

/** One way only: a walk link is listed at both of its ends. */
export interface Link {
  to: CircleId;
  kind: "walk" | "rope" | "wire" | "tunnel";
  /** What a prisoner must open to take it. */
  obstacle: ObstacleId | null;
  tunnel: TunnelId | null;
}

export interface Circle {
  id: CircleId;
  x: number;
  y: number;
  /** Null in a tunnel. */
  zone: Zone | null;
  area: Area;
  kind: CircleKind;
  /** Set for the circles inside a room, and not for its doorway. */
  room: RoomId | null;
  tunnel: TunnelId | null;
  post: boolean;
  lit: boolean;
  links: Link[];
}

export interface Obstacle {
  kind: "gate" | "rope" | "wire";
  needs: Equipment;
  cards: number;
  /** The gate itself, or the two ends of the link. */
  circles: CircleId[];
}

const circles: Circle[] = [];
const byPoint = new Map<string, Circle>();
const obstacles = {} as Record<ObstacleId, Obstacle>;
const KINDS: Partial<Record<GroundId, CircleKind>> = { appel: "appel", passage: "passage", nook: "safe" };

function add([x, y]: Point, zone: Zone | null, area: Area, kind: CircleKind): Circle {
  const id = circles.length;
  const made: Circle = { id, x, y, zone, area, kind, room: null, tunnel: null, post: false, lit: false, links: [] };
  circles.push(made);
  byPoint.set(`${x},${y}`, made);
  return made;
}

function marked(spots: plan.Spots): Circle[] {
  return pointsOf(spots).map((point) => must(byPoint.get(point.join()), `circle at ${point.join()}`));
}

function beside({ x, y }: Circle): Circle[] {
  return [`${x},${y - 1}`, `${x + 1},${y}`, `${x},${y + 1}`, `${x - 1},${y}`].flatMap((key) => byPoint.get(key) ?? []);
}

function join(a: Circle, b: Circle, tunnel: TunnelId | null = null): void {
  for (const [from, to] of [[a, b] as const, [b, a] as const]) {
    if (from.links.some((link) => link.to === to.id)) continue;
    const obstacle = to.kind === "gate" ? (to.area as GateId) : null;
    from.links.push({ to: to.id, kind: tunnel ? "tunnel" : "walk", obstacle, tunnel });
  }
}

function chain(line: Circle[], tunnel: TunnelId | null = null): void {
  line.slice(1).forEach((next, index) => join(nth(line, index), next, tunnel));
}

function floorOf({ area }: Circle): string | null {
  return area in plan.GROUNDS ? plan.GROUNDS[area as GroundId].floor : null;
}

function buildGrounds(): void {
  for (const id of keysOf(plan.GROUNDS)) {
    const { zone, spots } = plan.GROUNDS[id];
    for (const point of pointsOf(spots)) if (!byPoint.has(point.join())) add(point, zone, id, KINDS[id] ?? "plain");
  }
  for (const here of circles) for (const next of beside(here)) if (floorOf(next) === floorOf(here)) join(here, next);
  for (const id of keysOf(plan.GATES)) {
    const { spot, needs } = plan.GATES[id];
    const gate = add(nth(pointsOf(spot), 0), "outer", id, "gate");
    for (const next of beside(gate)) join(gate, next);
    obstacles[id] = { kind: "gate", needs, cards: 1, circles: [gate.id] };
  }
}

function buildRoom(id: RoomId): void {
  const doorway = add(nth(pointsOf(plan.ROOMS[id].doorway), 0), "inner", id, "doorway");
  const inside = pointsOf(plan.ROOMS[id].spots).map((point) => add(point, "inner", id, "room"));
  for (const here of inside) {
    here.room = id;
    for (const next of beside(here)) if (next.area === id) join(here, next);
  }
  for (const next of beside(doorway)) if (next.area === "courtyard" || next.area === "passage") join(doorway, next);
}

function buildRoad(id: TargetId): void {
  const road: { circles: number; via: string; feeders?: readonly string[]; gate?: GateId } = plan.ROADS[id];
  const lay = (points: Point[]): Circle[] => points.map((point) => add(point, "outside", id, "plain"));
  const line = lay(spacedAlong(smoothed(pointsOf(road.via)), road.circles));
  nth(line, line.length - 1).kind = "target";
  chain(road.gate ? [...marked(plan.GATES[road.gate].spot), ...line] : line);
  for (const feeder of road.feeders ?? []) chain([...lay(pointsOf(feeder)), nth(line, 0)]);
}

function buildTunnel(id: TunnelId): void {
  const { entrance, spots, alcoves, exit } = plan.TUNNELS[id];
  const dig = (text: string): Circle[] =>
    pointsOf(text).map((point) => Object.assign(add(point, null, `${id}Tunnel`, "tunnel"), { tunnel: id }));
  const line = dig(spots);
  chain([...marked(entrance), ...line], id);
  for (const alcove of dig(alcoves)) join(nth(line, 0), alcove, id);
  nth(line, line.length - 1).links.push({ to: circleAt(exit), kind: "tunnel", obstacle: null, tunnel: id });
}

function buildCrossing(id: ObstacleId, kind: "rope" | "wire", ends: { from: string; to: string }, cards: number): void {
  const [from, to] = [circleAt(ends.from), circleAt(ends.to)];
  circle(from).links.push({ to, kind, obstacle: id, tunnel: null });
  obstacles[id] = { kind, needs: kind === "rope" ? "rope" : "cutters", cards, circles: [from, to] };
}

export function circle(id: CircleId): Circle {
  return nth(circles, id);
}

export function circlesAt(spots: plan.Spots): CircleId[] {
  return marked(spots).map(({ id }) => id);
}

export function circleAt(spot: plan.Spots): CircleId {
  return nth(circlesAt(spot), 0);
}

export function circlesWhere(test: (circle: Circle) => boolean): CircleId[] {
  return circles.filter(test).map(({ id }) => id);
}

buildGrounds();
keysOf(plan.ROOMS).forEach(buildRoom);
keysOf(plan.ROADS).forEach(buildRoad);
keysOf(plan.TUNNELS).forEach(buildTunnel);
for (const id of keysOf(plan.DROPS)) buildCrossing(id, "rope", plan.DROPS[id], plan.DROPS[id].feet / 30);
for (const id of keysOf(plan.WIRE)) buildCrossing(id, "wire", plan.WIRE[id], 1);
for (const post of marked(`${plan.POSTS.inner} ${plan.POSTS.outer}`)) post.post = true;
for (const lit of plan.SEARCHLIGHTS.flatMap(marked)) lit.lit = true;
for (const safe of marked(plan.OUTER_SAFE)) safe.kind = "safe";

export const CIRCLES: readonly Circle[] = circles;
export const OBSTACLES: Readonly<Record<ObstacleId, Obstacle>> = obstacles;
export const APPEL = circlesWhere(({ kind }) => kind === "appel");
export const TARGETS = circlesWhere(({ kind }) => kind === "target");
/** In the order in which the standard deployment fills them. */
export const INNER_POSTS = circlesAt(plan.POSTS.inner);
export const OUTER_POSTS = circlesAt(plan.POSTS.outer);
export const CAR = circleAt(plan.STAFF_CAR);

/** Where a piece is: a circle, or one of the places below. */
export type Place = number;
export const INNER_CELLS = -1;
export const OUTER_CELLS = -2;
export const BARRACKS = -3;
export const ESCAPED = -4;
export const GONE = -5;
