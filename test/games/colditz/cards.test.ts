import { expect, test } from "vitest";
import { circle, circleAt } from "../../../shared/games/colditz/board.ts";
import { OPPORTUNITY, SECURITY } from "../../../shared/games/colditz/cards.ts";
import { breakout, castle, firstVersion } from "./castle.ts";

const KIT_ROOMS = { p0: "24,9", p1: "22,9", p2: "14,12", p3: "16,9" };
const count = (deck, kind) => Object.values(deck).reduce((sum, face) => sum + (face.kind === kind ? face.count : 0), 0);

test("COL-35 a Kit takes its four parts at once, from rooms or from cards", () => {
  expect(
    castle()
      .put({ ...KIT_ROOMS, p3: "16,10" })
      .starts("kit"),
  ).toBe(false);
  expect(castle().put(KIT_ROOMS).do("kit rooms").team(1).kit).toBe(true);
  const game = castle().give(1, "food-compass", "disguise-documents").do("kit disguise-documents+food-compass");
  expect([game.team(1).kit, game.hand(1)]).toEqual([true, []]);
});

test("COL-36 rooms and cards mix, the prisoners stay, and a team has one Kit", () => {
  const game = castle().give(1, "documents-compass", "food-documents").put({ p0: "24,9", p1: "22,9" });
  expect(game.words("kit")).toEqual(["documents-compass"]);
  expect(game.do("kit documents-compass").at("p0")).toBe("24,9");
  expect(game.put(KIT_ROOMS).starts("kit")).toBe(false);
});

test("COL-37 Equipment takes two prisoners, in one of its rooms or both, who go back to Appel", () => {
  expect(castle().put({ p0: "14,15" }).starts("claim")).toBe(false);
  for (const second of ["13,15", "27,10"]) {
    const game = castle().put({ p0: "14,15", p1: second }).do("claim rope p0+p1");
    expect([game.team(1).equipment.rope, game.area("p0"), game.area("p1")]).toEqual([1, "appel", "appel"]);
  }
});

test("COL-38 a claim is optional, free and for one's own turn, and Equipment has no limit", () => {
  const game = castle().give(1, "rope", "rope", "key", "pass").put({ p0: "14,15", p1: "13,15" }).until(2);
  expect(game.starts("claim", 1)).toBe(false);
  game.until(1).do("claim rope p0+p1");
  expect([game.state.pips, game.starts("move p0"), game.can("end")]).toEqual([10, true, true]);
});

test("COL-39 an exhausted type cannot be had from a room or a card", () => {
  const game = castle()
    .give(2, ...Array(10).fill("cutters"))
    .give(1, "contraband-cutters")
    .put({ p0: "27,16", p1: "28,16" });
  expect([game.starts("claim"), game.starts("play"), game.whyNot("claim cutters")]).toEqual([
    false,
    false,
    "why.supply",
  ]);
});

test("COL-40 COL-41 played Equipment goes back to the supply, and serves that team for that turn", () => {
  const game = castle().give(1, "pass").put({ p0: "23,21", p1: "23,20", p2: "23,19", p7: "22,20" });
  game.do("move p0 23,25", "move p1 23,24");
  expect(game.state.supply.pass).toBe(6);
  expect(game.until(2).can("move p7 23,22")).toBe(false);
  expect(game.until(1).can("move p2 23,22")).toBe(false);
});

test("COL-42 in version 1 a card opens one particular gate or link", () => {
  const game = firstVersion().give(1, "cutters").put({ p0: "28,4" }).do("open northWire1");
  expect(game.describe("move p0 28,2")).toMatchObject({ cost: 5, opens: [] });
});

test("COL-64 cards come after the throw, cost nothing, and without an effect can only be discarded", () => {
  const game = castle().turn(1, null).give(1, "cover", "release");
  expect(game.starts("play")).toBe(false);
  expect(game.throw(4, 6).words("play")).toEqual(["cover"]);
  expect([game.do("play cover").state.pips, game.can("discard release")]).toEqual([10, true]);
});

test("COL-65 Out of Solitary releases one prisoner for nothing", () => {
  const game = castle().give(1, "release").put({ p0: "inner cells" }).do("play release inner");
  expect([game.at("p0"), game.state.pips, count(OPPORTUNITY, "release")]).toEqual(["17,13", 12, 4]);
});

test("COL-66 there is one Kit Parts card for each pair, used only in a claim", () => {
  const pairs = Object.values(OPPORTUNITY).flatMap((face) => (face.parts ? face.parts.toSorted().join() : []));
  expect([new Set(pairs).size, count(OPPORTUNITY, "parts")]).toEqual([6, 6]);
  expect(castle().give(1, "food-compass").starts("play")).toBe(false);
});

test("COL-67 Contraband takes its Equipment from the supply", () => {
  const game = castle().give(1, "contraband-key").do("play contraband-key");
  expect([game.team(1).equipment.key, game.state.supply.key, count(OPPORTUNITY, "contraband")]).toEqual([1, 5, 14]);
});

test("COL-69 an Errand places an Inner prisoner on a free room circle of its wing", () => {
  const game = castle().give(1, "errand-west").put({ p1: "17,4", p7: "11,15" });
  const rooms = new Set(game.words("play errand-west p0").map((id) => circle(Number(id)).room));
  expect(rooms).toEqual(new Set(["sickBay", "parcels", "chapel", "office"]));
  expect(game.starts("play errand-west p1") || game.can("play errand-west p0 11,15")).toBe(false);
  expect(game.do("play errand-west p0 12,12").at("p0")).toBe("12,12");
});

test("COL-70 a Hideaway places an Inner prisoner in a nook", () => {
  const game = castle().give(1, "hideaway");
  expect(game.words("play hideaway p0")).toHaveLength(8);
  expect(game.do("play hideaway p0 26,14").area("p0")).toBe("nook");
});

test("COL-71 COL-79 Sprint adds ten pips, or four in version 1, and Alarm four", () => {
  const sprint = (game) => game.give(1, "sprint").do("play sprint").state.pips;
  expect([castle(), firstVersion()].map(sprint)).toEqual([22, 16]);
  expect(castle().turn(0).give(0, "alarm").do("play alarm").state.pips).toBe(16);
});

test("COL-72 a Diversion sends a guard, but not a pursuer, to rest in barracks", () => {
  const game = breakout().give(1, "diversion").put({ g0: "26,4", g1: "17,4" }).until(0).do("move g0 26,2").until(1);
  expect(game.words("play diversion")).toEqual(["g1"]);
  expect(game.do("play diversion g1").until(0).piece("g1")).toMatchObject({ at: -3, resting: true });
});

test("COL-73 a Cover Story stops Appel and Shoot to Kill until the team's next turn", () => {
  const game = firstVersion()
    .give(1, "cover")
    .give(0, "appel", "appel", "shoot")
    .put({ p0: "19,4", p7: "16,11", g0: "17,4" });
  game.do("play cover").until(0).do("play appel");
  expect([game.at("p0"), game.area("p7"), game.starts("play shoot")]).toEqual(["19,4", "appel", false]);
  expect(game.until(0).do("play appel").area("p0")).toBe("appel");
});

test("COL-74 the Staff Car drives a prisoner with a Kit from the car circle to Town Road", () => {
  const game = castle().give(1, "car").put({ p0: "31,22" });
  expect(game.starts("play")).toBe(false);
  expect(game.give(1, "kit").do("play car").events("escaped")).toMatchObject([{ target: "townRoad", means: ["car"] }]);
});

test("COL-75 in version 1 Appel calls in Inner and Outer prisoners, takes nothing and opens the rooms", () => {
  const game = firstVersion().turn(0).give(0, "appel").give(1, "rope").give(2, "key");
  game.put({ p0: "20,7", p1: "19,4", p2: "26,2", p3: "inner cells", p7: "22,9", g0: "20,12" }).team(2).covered = true;
  game.do("play appel");
  expect([game.area("p0"), game.area("p1"), game.at("p2"), game.at("p3")]).toEqual([
    "appel",
    "appel",
    "26,2",
    "inner cells",
  ]);
  expect([game.team(1).equipment.rope, game.can("move g0 22,9")]).toEqual([1, true]);
});

test("COL-76 in version 1 a Search lets guards arrest anyone in one wing's rooms, this turn", () => {
  const game = firstVersion()
    .turn(0)
    .give(0, "search-north")
    .put({ p0: "20,9", p1: "14,12", g0: "17,12" })
    .do("play search-north");
  expect([game.can("move g0 20,9"), game.can("move g0 14,12")]).toEqual([true, false]);
  expect(game.until(0).can("move g0 20,9")).toBe(false);
});

test("COL-77 Tunnel Found closes its tunnel, if open, and empties it", () => {
  const game = castle()
    .give(0, "found-chapel", "found-theatre")
    .give(1, "tunnel-chapel")
    .put({ p0: "11,15", p1: "12,15" });
  game.do("play tunnel-chapel", "move p0 9.95,16", "move p1 9.9,15").until(0);
  expect(game.words("play")).toEqual(["found-chapel"]);
  expect([game.do("play found-chapel").state.tunnels.chapel, game.area("p0")]).toEqual([null, "appel"]);
});

test("COL-78 a Shakedown confiscates the card that the German picks", () => {
  const game = castle().turn(0).give(0, "shakedown").give(2, "rope", "pass");
  expect(game.words("play shakedown")).toEqual(["2"]);
  expect(game.do("play shakedown 2 pass").team(2).equipment).toMatchObject({ rope: 1, pass: 0 });
});

test("COL-80 Shoot to Kill removes a prisoner within five links of a guard, over wire and past other pieces", () => {
  const game = breakout().give(0, "shoot").put({ g0: "28,4", g1: "29,4", g2: "27,4", g3: "17,12", p1: "18,12" });
  game.give(1, "key").until(0);
  expect([game.words("play shoot"), game.words("play shoot p0")]).toEqual([["p0"], ["g0", "g2"]]);
  expect(game.piece("p0").at).toBe(circleAt("26,2") + 2);
  expect([game.do("play shoot p0 g0").at("p0"), game.at("g0"), count(SECURITY, "shoot")]).toEqual([
    "gone",
    "barracks",
    1,
  ]);
});
