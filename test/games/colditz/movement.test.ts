import { expect, test } from "vitest";
import { circleAt, OUTER_POSTS } from "../../../shared/games/colditz/board.ts";
import { breakout, castle, firstVersion, spot } from "./castle.ts";

const WOODS = circleAt("26,2");

test("COL-15 a step costs a pip, and pips are shared among one's pieces", () => {
  const game = castle().turn(1, 5).put({ p0: "16,11", p1: "25,11" }).do("move p0 16,14");
  expect([game.can("move p1 25,13"), game.can("move p1 25,14")]).toEqual([true, false]);
  expect(game.do("move p1 25,13").state.pips).toBe(0);
});

test("COL-16 a piece cannot pass through another", () => {
  const game = castle().put({ p0: "9,4", p7: "11,4" });
  expect([game.can("move p0 10,4"), game.can("move p0 12,4")]).toEqual([true, false]);
  expect(castle().turn(0).put({ g0: "9,4", g1: "11,4" }).can("move g0 12,4")).toBe(false);
});

test("COL-17 a piece moves again, but not where it has been this turn, unless it was placed", () => {
  const game = castle().give(1, "hideaway").put({ p0: "16,11" }).do("move p0 18,11");
  expect(["16,11", "17,11", "19,11"].map((to) => game.can(`move p0 ${to}`))).toEqual([false, false, true]);
  expect(game.do("play hideaway p0 17,10").can("move p0 17,11")).toBe(true);
  expect(castle().turn(0).put({ g0: "9,4" }).do("move g0 11,4").can("move g0 10,4")).toBe(false);
});

test("COL-18 a move takes a shortest way round whoever stands in it", () => {
  const game = castle().put({ p0: "18,11", p7: "19,11" });
  expect(game.can("move p0 19,11")).toBe(false);
  expect(game.describe("move p0 20,11").route.map(spot)).toEqual(["18,11", "18,12", "19,12", "20,12", "20,11"]);
  expect(game.do("move p0 20,11").state.pips).toBe(8);
});

test("COL-19 posting costs a pip, and a guard withdrawn from a post stays away this turn", () => {
  const game = castle(2)
    .turn(0)
    .do(...OUTER_POSTS.slice(0, 6).map((post) => `post ${post}`), "move g1 18,4");
  expect(game.state.pips).toBe(5);
  expect(game.can("withdraw g1")).toBe(false);
  expect(game.do("withdraw g0").starts("post")).toBe(false);
  expect(game.until(0).starts("post")).toBe(true);
});

test("COL-20 withdrawing is free, and a posted guard moves at once", () => {
  const game = castle().turn(0, 2).put({ g0: "32,4" }).do("withdraw g0", "post 17,4", "move g1 18,4");
  expect([game.at("g0"), game.at("g1"), game.state.pips]).toEqual(["barracks", "18,4", 0]);
});

test("COL-21 a guard enters a room only under a card, and stays out of doorways and passages", () => {
  const game = castle().turn(0).give(1, "key").give(0, "search-north").put({ g0: "20,12", p0: "20,8" });
  expect(["20,8", "20,10", "26,11"].filter((to) => game.can(`move g0 ${to}`))).toEqual([]);
  expect(game.do("play search-north").can("move g0 20,8")).toBe(true);
  expect(game.can("move g0 20,9")).toBe(false);
});

test("COL-22 a guard never cuts a room off, stops in a gate, or enters the Appel area or a safe circle", () => {
  const game = castle().turn(0).put({ g0: "21,12", g1: "24,25" });
  expect(["20,11", "23,17", "18,10"].filter((to) => game.can(`move g0 ${to}`))).toEqual([]);
  expect([game.can("move g1 29,26"), game.can("move g1 30,26")]).toEqual([false, true]);
  expect(game.can("move g0 20,12")).toBe(true);
  expect(game.put({ g2: "19,11", g3: "21,11" }).can("move g0 20,12")).toBe(false);
  expect(game.put({ g0: "24,13" }).can("post 20,12")).toBe(false);
  expect(game.give(1, "key").put({ p0: "24,10" }).can("move g0 24,10")).toBe(true);
});

test("COL-32 a guard goes over the wire only after a prisoner, and to barracks when he is home", () => {
  expect(castle().turn(0).put({ g0: "26,4" }).can("move g0 26,2")).toBe(false);
  const game = breakout().put({ g0: "26,4", g1: "28,4" }).until(0);
  expect(game.can("move g1 28,2")).toBe(false);
  game.do("move g0 26,2").until(1);
  game.state.pips = 11;
  expect(game.do(`move p0 ${WOODS + 13}`).at("g0")).toBe("barracks");
});

test("COL-33 a trail runs from the Inner zone, and binds its pursuer", () => {
  const game = breakout();
  expect(game.piece("p0").trail.slice(0, 2).map(spot)).toEqual(["20,7", "20,4"]);
  game.put({ g0: "26,4", p7: "escaped" }).until(0).do("move g0 26,2");
  expect(game.piece("g0").pursues).toBe(0);
  expect(game.words("move g0").map(Number)).toEqual([WOODS + 1, WOODS + 2]);
  expect(
    game
      .put({ p8: spot(WOODS + 1) })
      .do(`move g0 ${WOODS + 1}`)
      .at("p8"),
  ).toBe("outer cells");
});

test("COL-33 going back into the Inner zone erases the trail", () => {
  const game = castle().give(1, "pass", "pass").put({ p0: "23,21" }).do("move p0 23,23");
  expect(game.piece("p0").trail).toHaveLength(3);
  expect(game.until(1).do("move p0 23,21").piece("p0").trail).toEqual([]);
});

test("COL-43 a prisoner crosses a searchlight but cannot stay in it", () => {
  const game = castle().put({ p0: "20,4" });
  expect([game.can("move p0 22,4"), game.can("move p0 24,4")]).toEqual([false, true]);
  expect(game.whyNot("move p0 22,4")).toBe("why.searchlight");
});

test("COL-44 guards stop in searchlights, and a prisoner may give up there", () => {
  const game = castle().turn(0).put({ g0: "24,4", p0: "20,4" }).do("move g0 22,4").until(1);
  expect(game.do("move p0 22,4").at("p0")).toBe("outer cells");
});

test("COL-45 wire is crossed at its gaps, with Cutters", () => {
  const game = castle().put({ p0: "26,4" });
  expect(game.can("move p0 26,2")).toBe(false);
  expect(game.give(1, "cutters").describe("move p0 27,2").route.map(spot)).toEqual(["26,4", "26,2", "27,2"]);
  expect(game.do("move p0 26,2").team(1).equipment.cutters).toBe(0);
});

test("COL-46 a drop takes one Rope for 30 feet and two for 60", () => {
  const game = castle().give(1, "rope").put({ p0: "20,7", p1: "12,12" });
  expect([game.can("move p0 20,4"), game.can("move p1 10,12")]).toEqual([false, true]);
  expect(game.give(1, "rope").can("move p0 20,4")).toBe(true);
});

test("COL-47 a rope or wire link costs one pip and leads only outwards", () => {
  const game = castle().give(1, "rope", "rope", "rope", "cutters").put({ p0: "20,7", p1: "26,2" }).do("move p0 20,4");
  expect([game.state.pips, game.team(1).equipment.rope]).toEqual([11, 1]);
  expect(game.give(1, "rope").until(1).can("move p0 20,7") || game.can("move p1 26,4")).toBe(false);
});

test("COL-48 a Pass opens a gate and is no protection", () => {
  const game = castle().give(1, "pass").put({ p0: "23,21", g0: "24,25" }).do("move p0 23,22").until(0);
  expect(game.do("move g0 23,22").at("p0")).toBe("outer cells");
});

test("COL-49 stepping onto a gate takes its card from either side, and stepping off nothing", () => {
  const game = castle().give(1, "pass").put({ p0: "28,26", p1: "30,26", p2: "27,20" });
  expect([game.can("move p0 29,26"), game.can("move p1 29,26"), game.can("move p2 28,20")]).toEqual([
    false,
    false,
    true,
  ]);
  expect(game.give(1, "key").describe("move p1 29,26")).toMatchObject({
    opens: ["arch"],
    warning: { key: "warn.spend" },
  });
});

test("COL-50 Appel passes over safe circles and tunnels", () => {
  const game = castle()
    .give(1, "tunnel-chapel")
    .give(0, "appel")
    .put({ p0: "11,15", p1: "12,15", p2: "31,27", p3: "17,10" });
  game.do("play tunnel-chapel", "move p0 9.95,16", "move p1 9.9,15").until(0).do("play appel");
  expect(["p0", "p1", "p2", "p3"].map(game.at)).toEqual(["9.95,16", "9.9,15", "31,27", "17,10"]);
});

const digging = (begin = castle) =>
  begin().turn(1, 30).give(1, "tunnel-canteen").put({ p0: "24,8", p1: "24,9", p7: "25,9" });
const dug = (begin = castle) => digging(begin).do("play tunnel-canteen", "move p0 23.65,5.9", "move p1 24.3,4.95");

test("COL-51 COL-68 a tunnel needs its card, stays open with two inside, and may be shared", () => {
  expect(digging().can("move p0 24.6,5.9")).toBe(false);
  const game = dug().until(2);
  expect(game.state.tunnels).toMatchObject({ canteen: { opener: 1 }, chapel: null });
  expect(game.do("move p7 29,4").at("p7")).toBe("29,4");
});

test("COL-52 in version 1 the exit opens once two are inside, and is one-way", () => {
  const game = digging(firstVersion).do("play tunnel-canteen", "move p0 29.1,5.25");
  expect(game.can("move p0 29,4")).toBe(false);
  expect(game.do("move p1 24.6,5.9").can("move p0 29,4")).toBe(true);
  expect(dug(firstVersion).put({ p2: "29,4" }).can("move p2 29.1,5.25")).toBe(false);
});

test("COL-53 in version 1 a tunnel closes at the deadline, or when its pair is broken, and can be opened again", () => {
  const late = digging(firstVersion).do("play tunnel-canteen", "move p0 24.6,5.9", "end");
  expect([late.state.tunnels.canteen, late.area("p0")]).toEqual([null, "appel"]);
  const game = dug(firstVersion).until(1).do("move p0 29,4");
  expect([game.state.tunnels.canteen, game.area("p1"), game.at("p0")]).toEqual([null, "appel", "29,4"]);
  expect(game.give(1, "tunnel-canteen").can("play tunnel-canteen")).toBe(true);
});

test("COL-54 COL-55 a prisoner who reaches a target leaves the board and scores", () => {
  const game = castle()
    .give(1, "kit")
    .put({ p0: spot(WOODS + 10) })
    .do(`move p0 ${WOODS + 13}`);
  expect(game.at("p0")).toBe("escaped");
  expect(game.events("escaped")).toMatchObject([{ seat: 1, target: "woods", total: 1 }]);
});

test("COL-34 a target needs a Kit, which an arrest does not take", () => {
  const game = castle().put({ p0: spot(WOODS + 10) });
  expect(game.whyNot(`move p0 ${WOODS + 13}`)).toBe("why.noKit");
  expect(game.can(`move p0 ${WOODS + 13}`)).toBe(false);
  game.give(1, "kit").put({ p1: "18,4", g0: "17,4" }).do("move p1 17,4");
  expect(game.team(1).kit).toBe(true);
});
