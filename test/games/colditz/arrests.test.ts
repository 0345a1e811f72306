import { expect, test } from "vitest";
import { OUTER_POSTS } from "../../../shared/games/colditz/board.ts";
import { castle, firstVersion } from "./castle.ts";

const german = (pieces) => castle().turn(0).put(pieces);

test("COL-23 a guard arrests by stepping onto a prisoner, with pips to spare", () => {
  const game = german({ g0: "17,4", p0: "19,4" }).do("move g0 19,4");
  expect([game.at("p0"), game.at("g0"), game.state.pips]).toEqual(["outer cells", "barracks", 10]);
});

test("COL-24 an Inner arrest needs Equipment, and takes none", () => {
  const game = german({ g0: "17,12", p0: "18,12" });
  expect(game.can("move g0 18,12")).toBe(false);
  expect(game.give(1, "rope").do("move g0 18,12").team(1).equipment.rope).toBe(1);
});

test("COL-25 COL-40 an arrest elsewhere sends one Equipment card back to the supply", () => {
  const game = german({ g0: "17,4", p0: "19,4" }).give(1, "rope", "rope").do("move g0 19,4");
  expect([game.team(1).equipment.rope, game.state.supply.rope]).toEqual([1, 27]);
});

test("COL-26 Equipment is the team's, cards do not count, and the owner picks the forfeit", () => {
  expect(german({ g0: "17,12", p3: "18,12" }).give(1, "contraband-rope").can("move g0 18,12")).toBe(false);
  const game = german({ g0: "17,4", p3: "19,4" }).give(1, "rope", "key").do("move g0 19,4");
  expect([game.offers(0), game.words("forfeit", 1)]).toEqual([null, ["rope", "key"]]);
  expect(game.as(1, "forfeit key").team(1).equipment).toMatchObject({ rope: 1, key: 0 });
  expect(game.can("end", 0)).toBe(true);
});

test("COL-27 nobody is arrested in the Appel area, a tunnel or a safe circle", () => {
  const game = german({ g0: "17,14", g1: "32,25", p1: "31,27", p2: "15,14" }).give(1, "rope");
  expect(["g0 18,14", "g1 31,27", "g0 15,14"].filter((move) => game.can(`move ${move}`))).toEqual([]);
  game.state.tunnels.chapel = { opener: 1, manned: false };
  expect(game.put({ p3: "9.9,15" }).give(0, "search-west").do("play search-west").can("move g0 9.9,15")).toBe(false);
});

test("COL-28 a prisoner may stop on a post, and be arrested there", () => {
  const game = castle().put({ p0: "19,4", g0: "15,4" }).do("move p0 17,4").until(0);
  expect(game.do("move g0 17,4").at("p0")).toBe("outer cells");
});

test("COL-29 posting a guard arrests a prisoner on the post, and anyone else blocks it", () => {
  const game = german({ p0: "17,4", p1: "17,12", g0: "32,4" });
  expect([game.can("post 17,12"), game.can("post 32,4")]).toEqual([false, false]);
  expect(game.do("post 17,4").at("p0")).toBe("outer cells");
});

test("COL-30 a prisoner gives himself up by stepping onto a guard, who goes to barracks", () => {
  const game = castle().put({ p0: "16,12", g0: "17,12" });
  expect(game.describe("move p0 17,12").warning.key).toBe("warn.giveUp");
  expect([game.do("move p0 17,12").at("p0"), game.at("g0")]).toEqual(["inner cells", "barracks"]);
});

test("COL-31 in version 1 that guard rests through the next German turn, and one who arrests until this turn ends", () => {
  const others = Object.fromEntries(OUTER_POSTS.slice(2, 7).map((_, index) => [`g${index + 1}`, `7,${index + 5}`]));
  const game = firstVersion(2)
    .give(1, "key")
    .put({ ...others, p0: "18,4", g0: "17,4" })
    .do("move p0 17,4")
    .until(0);
  expect([game.team(1).equipment.key, game.starts("post")]).toEqual([0, false]);
  game.until(0).put({ p1: "17,4" }).do("post 17,4");
  expect(game.starts("post")).toBe(false);
  expect(game.until(0).starts("post")).toBe(true);
});

test("COL-56 Inner captures go to the inner cells and others to the outer, however many", () => {
  const game = german({ g0: "17,12", p0: "18,12", p1: "17,4", p2: "32,4" }).give(1, "rope");
  game.do("move g0 18,12", "post 17,4", "post 32,4");
  expect(["p0", "p1", "p2"].map(game.at)).toEqual(["inner cells", "outer cells", "outer cells"]);
});

const jailed = (cells, ...dice) =>
  castle()
    .turn(1, null)
    .put({ p0: cells, p1: cells, p2: cells })
    .throw(...dice);

test("COL-57 a double releases a prisoner for one pip", () => {
  expect(jailed("inner cells", 4, 6).starts("release")).toBe(false);
  expect(jailed("inner cells", 2, 2, 1, 3).do("release inner").state.pips).toBe(7);
});

test("COL-58 each double releases one, who may move at once", () => {
  const game = jailed("inner cells", 2, 2, 3, 3, 1, 3).do("release inner", "release inner");
  expect([game.starts("release"), game.starts("move p0"), game.at("p2")]).toEqual([false, true, "inner cells"]);
});

test("COL-59 he goes to the release circle, where he can be arrested again", () => {
  const game = jailed("inner cells", 2, 2, 1, 3).give(1, "key").put({ g0: "17,12" }).do("release inner");
  expect(game.at("p0")).toBe("17,13");
  expect(game.until(0).can("move g0 17,13")).toBe(true);
});

test("COL-60 when it is taken he goes to the nearest free circle, the lowest on a tie", () => {
  const game = jailed("outer cells", 2, 2, 3, 3, 1, 3).put({ g0: "25,26" }).do("release outer", "release outer");
  expect(["p0", "p1"].map(game.at)).toEqual(["25,25", "24,26"]);
});

const paroled = (begin = castle) =>
  begin().turn(1, null).put({ p0: "outer cells", g0: "28,26" }).throw(3, 3, 1, 3).do("release outer");

test("COL-61 from the outer cells he walks home untouched, and through the gate with no card", () => {
  expect(paroled().turn(0).can("move g0 25,26")).toBe(false);
  const game = paroled().do("move p0 23,21");
  expect(game.piece("p0").parole).toBeNull();
  expect(paroled().can("move p0 29,26")).toBe(false);
});

test("COL-62 the protection covers shooting, and ends with a wrong step", () => {
  expect(paroled().give(0, "shoot").turn(0).starts("play shoot")).toBe(false);
  expect(paroled().do("move p0 26,26").turn(0).can("move g0 26,26")).toBe(true);
});

test("COL-62 in version 1 it ends with a later turn in which he could have moved, and did not", () => {
  const first = () => paroled(firstVersion);
  expect(first().until(0).can("move g0 25,26")).toBe(false);
  expect(first().until(1).until(0).can("move g0 25,26")).toBe(true);
  expect(first().until(1).do("move p0 24,26").until(0).can("move g0 24,26")).toBe(false);
  expect(first().put({ g1: "24,26", g2: "25,25" }).until(1).until(0).can("move g0 25,26")).toBe(false);
});
