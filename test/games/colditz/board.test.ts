import { expect, test } from "vitest";
import { FAR, onFoot, stepsFrom, WALK_HOME, WALK_TO_TARGET } from "../../../shared/games/colditz/distances.ts";
import { daringChance } from "../../../server/games/colditz/odds.ts";
import { APPEL, CAR, circle, circleAt, CIRCLES, circlesAt, circlesWhere } from "../../../shared/games/colditz/board.ts";
import { INNER_POSTS, OBSTACLES, OUTER_POSTS, TARGETS } from "../../../shared/games/colditz/board.ts";
import { EQUIPMENT, PARTS, TUNNEL_IDS, WINGS } from "../../../shared/games/colditz/cards.ts";
import { DROPS, GATES, RELEASE, ROOMS, SEARCHLIGHTS, TUNNELS, WIRE } from "../../../shared/games/colditz/plan.ts";
import { castle } from "./castle.ts";

const count = (wanted) =>
  circlesWhere((each) => Object.entries(wanted).every(([key, value]) => each[key] === value)).length;
const about = (actual, stated) => expect(Math.abs(actual - stated)).toBeLessThanOrEqual(stated * 0.15);
const neighbours = (id) => circle(id).links.map(({ to }) => circle(to));
const areaAt = (spot) => circle(circleAt(spot)).area;
/** Steps from the Appel area, with these obstacles and tunnels open. */
const given = (...open) =>
  stepsFrom(APPEL, ({ obstacle, tunnel }) => [obstacle, tunnel].every((id) => id === null || open.includes(id)));

test("COL-103 the Inner zone has its Appel area, courtyard, nooks and sixteen rooms with one doorway each", () => {
  about(count({ zone: "inner" }), 185);
  about(count({ area: "courtyard" }) + count({ kind: "passage" }), 80);
  expect([APPEL.length, count({ area: "courtyard", post: true }), count({ area: "nook", kind: "safe" })]).toEqual([
    24, 6, 8,
  ]);
  expect([areaAt(RELEASE.inner), Object.keys(ROOMS).length]).toEqual(["courtyard", 16]);
  for (const room of Object.keys(ROOMS)) {
    expect([3, 4]).toContain(count({ room }));
    const ways = circlesWhere((each) => each.room === room).flatMap((id) => circle(id).links.filter(onFoot));
    expect(ways.map(({ to }) => circle(to)).filter((each) => each.room !== room)).toMatchObject([{ kind: "doorway" }]);
  }
});

test("COL-104 each wing has its four symbols", () => {
  const symbols = WINGS.map((wing) => Object.values(ROOMS).flatMap((room) => (room.wing === wing ? room.symbol : [])));
  expect(symbols.map((list) => list.sort().join(" "))).toEqual([
    "compass disguise food key",
    "cutters documents pass rope",
    "compass disguise key pass",
    "cutters documents food rope",
  ]);
});

test("COL-105 the Outer zone has its Causeway, Kommandantur and one continuous terrace", () => {
  const terraces = ["northTerrace", "westTerrace", "lowerTerrace"];
  about(count({ zone: "outer" }), 170);
  about(count({ area: "causeway" }), 25);
  about(count({ area: "kommandantur" }), 55);
  about(circlesWhere(({ area }) => terraces.includes(area)).length, 70);
  expect(["causeway", "kommandantur", ...terraces].map((area) => count({ area, post: true }))).toEqual([2, 4, 2, 2, 2]);
  expect([count({ area: "kommandantur", kind: "safe" }), circle(CAR).area, areaAt(RELEASE.outer)]).toEqual([
    2,
    "kommandantur",
    "causeway",
  ]);
  expect(stepsFrom(circlesAt("32,4"), (link) => onFoot(link) && !link.obstacle)[circleAt("19,27")]).toBeLessThan(FAR);
});

test("COL-106 each gate joins its two places", () => {
  const gates = Object.values(GATES).map(({ spot, needs }) => [
    needs,
    ...neighbours(circleAt(spot))
      .map(({ area }) => area)
      .sort(),
  ]);
  expect(gates.map((gate) => gate.join(" "))).toEqual([
    "pass causeway passage",
    "key causeway passage",
    "key causeway kommandantur",
    "key kommandantur northTerrace",
    "pass kommandantur townRoad",
    "pass kommandantur park",
  ]);
  expect(count({ kind: "gate", zone: "outer" })).toBe(6);
});

test("COL-107 each drop joins its two places", () => {
  expect(Object.values(DROPS).map(({ from, to, feet }) => `${areaAt(from)} ${areaAt(to)} ${feet}`)).toEqual([
    "dentist northTerrace 60",
    "guardHouse lowerTerrace 60",
    "officers causeway 30",
    "causeway lowerTerrace 30",
    "office westRoof 30",
    "westRoof westTerrace 30",
    "orderlies eastRoof 30",
    "eastRoof kommandantur 30",
    "sickBay lawn 30",
    "lawn lowerTerrace 30",
    "kommandantur riverbank 30",
    "lowerTerrace railway 60",
    "lowerTerrace mill 60",
  ]);
});

test("COL-108 two terraces have two wire links each, and four places a searchlight", () => {
  expect(Object.values(WIRE).map(({ from }) => areaAt(from))).toEqual([
    "northTerrace",
    "northTerrace",
    "westTerrace",
    "westTerrace",
  ]);
  const lit = ["northTerrace", "westTerrace", "lawn", "kommandantur"].map((area) => count({ area, lit: true }));
  expect(lit).toEqual([6, 6, 6, 6]);
  expect(neighbours(circleAt(GATES.mainGate.spot)).some((each) => each.lit)).toBe(true);
});

test("COL-109 each tunnel has its length, two alcoves and no zone", () => {
  const facts = TUNNEL_IDS.map((id) => [
    areaAt(TUNNELS[id].entrance),
    count({ tunnel: id, zone: null }) - 2,
    areaAt(TUNNELS[id].exit),
  ]);
  expect(facts).toEqual([
    ["chapel", 10, "orchard"],
    ["canteen", 6, "northTerrace"],
    ["theatre", 7, "lowerTerrace"],
  ]);
  for (const { spots, alcoves } of Object.values(TUNNELS)) {
    const first = circle(circlesAt(spots)[0]);
    expect(circlesAt(alcoves).map(neighbours)).toEqual([[first], [first]]);
  }
});

test("COL-110 Outside is seven separate single-file paths, each with one target", () => {
  about(count({ zone: "outside" }), 100);
  expect(TARGETS).toHaveLength(7);
  for (const target of TARGETS) {
    const steps = stepsFrom([target], ({ to }) => circle(to).zone === "outside");
    const path = circlesWhere(({ id }) => steps[id] < FAR);
    expect(path).toEqual(circlesWhere(({ area }) => area === circle(target).area));
    expect(path.flatMap(neighbours).filter(({ zone }) => zone === "outside")).toHaveLength(2 * (path.length - 1));
  }
});

test.each([
  ["townRoad", "innerGate arch mainGate", "key pass pass", 40],
  ["townRoad", "officersWindow arch mainGate", "key pass rope", 37],
  ["car", "innerGate arch", "key pass", 21],
  ["park", "postern arch parkGate", "key key pass", 44],
  ["riverbank", "innerGate arch moatParapet", "key pass rope", 35],
  ["riverbank", "orderliesWindow eastEaves moatParapet", "rope rope rope", 28],
  ["woods", "dentistWindow northWire1", "cutters rope rope", 28],
  ["woods", "canteen northWire1", "cutters", 31],
  ["orchard", "officeWindow westEaves westWire1", "cutters rope rope", 29],
  ["orchard", "chapel", "", 32],
  ["railway", "theatre southWall", "rope rope", 31],
  ["mill", "sickBayWindow lawnWall westWall", "rope rope rope rope", 26],
])("COL-111 COL-112 to %s by %s has its cost and its length", (target, by, cost, steps) => {
  const goal = target === "car" ? CAR : TARGETS.find((id) => circle(id).area === target);
  const opens = by.split(" ");
  expect(Math.abs(given(...opens)[goal] - steps)).toBeLessThanOrEqual(2);
  const cards = opens.flatMap((id) => (OBSTACLES[id] ? Array(OBSTACLES[id].cards).fill(OBSTACLES[id].needs) : []));
  expect(cards.sort().join(" ")).toBe(cost);
  for (const spare of opens) expect(given(...opens.filter((id) => id !== spare))[goal]).toBe(FAR);
});

test("COL-112 the board has 420 to 520 circles, and each symbol is in two rooms", () => {
  expect(Math.abs(CIRCLES.length - 470)).toBeLessThanOrEqual(50);
  const symbols = Object.values(ROOMS).map(({ symbol }) => symbol);
  expect(symbols.sort()).toEqual([...EQUIPMENT, ...PARTS, ...EQUIPMENT, ...PARTS].sort());
});

test("COL-113 every room is 3 to 9 steps from Appel, and every circle can be reached", () => {
  const steps = given();
  for (const room of Object.keys(ROOMS)) {
    const nearest = Math.min(...circlesWhere((each) => each.room === room).map((id) => steps[id]));
    expect(Math.abs(nearest - 6), room).toBeLessThanOrEqual(3);
  }
  expect(given(...Object.keys(OBSTACLES), ...TUNNEL_IDS)).not.toContain(FAR);
});

test("COL-114 no way out of the Inner zone is free, and no target costs fewer than three cards", () => {
  const free = given();
  expect(circlesWhere(({ id, zone }) => free[id] < FAR && zone !== "inner")).toEqual([]);
  const ids = Object.keys(OBSTACLES);
  const cheap = ids.flatMap((a) =>
    ids.filter((b) => a === b || OBSTACLES[a].cards + OBSTACLES[b].cards < 3).map((b) => [a, b]),
  );
  expect(cheap.filter((pair) => TARGETS.some((id) => given(...pair)[id] < FAR))).toEqual([]);
});

test("COL-115 the shortest Do or Die run is 36 steps, with a chance of about 29%", () => {
  expect(Math.min(...circlesWhere(({ zone }) => zone === "inner").map((id) => WALK_TO_TARGET[id]))).toBe(36);
  expect(daringChance(castle().state, 36)).toBeCloseTo(0.29, 2);
});

test("COL-116 a searchlight is crossed in four steps, and lights no special circle", () => {
  const crossings = [
    ["20,4", "24,4"],
    ["7,14", "7,18"],
    ["10,20", "10,24"],
    ["35,26", "35,29"],
  ];
  expect(crossings).toHaveLength(SEARCHLIGHTS.length);
  for (const [from, to] of crossings) expect(stepsFrom(circlesAt(from), onFoot)[circleAt(to)]).toBeLessThanOrEqual(4);
  const special = circlesAt([...Object.values(RELEASE), ...Object.values(TUNNELS).map(({ exit }) => exit)].join(" "));
  expect(circlesWhere(({ id, lit, post, kind }) => lit && (post || kind !== "plain" || special.includes(id)))).toEqual(
    [],
  );
});

test("COL-117 posts are legal stops, even all at once, and three steps from every way over", () => {
  const game = castle(6)
    .turn(0)
    .do(...INNER_POSTS.map((post) => `post ${post}`));
  expect(game.words("post").map(Number)).toEqual(OUTER_POSTS.toSorted((a, b) => a - b));
  const ways = [...Object.values(WIRE), ...Object.values(DROPS)].map(({ from }) => from);
  const steps = stepsFrom(circlesAt([...ways, ...Object.values(TUNNELS).map(({ exit }) => exit)].join(" ")), onFoot);
  expect(circlesWhere(({ id, post, kind }) => post && (steps[id] < 3 || kind !== "plain"))).toEqual([]);
});

test("COL-118 the outer release circle is near, circles are apart, and walk links are two-way and never cross", () => {
  expect(WALK_HOME[circleAt(RELEASE.outer)]).toBeLessThanOrEqual(8);
  const close = CIRCLES.filter((a) => CIRCLES.some((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < 0.8));
  expect(close.map(({ x, y }) => `${x},${y}`)).toEqual([]);
  const links = CIRCLES.flatMap((from) => from.links.filter(onFoot).map(({ to }) => [from, circle(to)]));
  expect(links.filter(([from, to]) => !to.links.some((link) => onFoot(link) && link.to === from.id))).toEqual([]);
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const cross = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
  expect(links.filter((one) => links.some((other) => cross(one, other)))).toEqual([]);
});
