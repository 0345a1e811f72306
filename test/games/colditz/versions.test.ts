import { expect, test } from "vitest";
import { firstCheckpoint, Run, UNDO } from "../../../server/engine/run.ts";
import { colditz, colditzVersions } from "../../../server/games/colditz/index.ts";
import { circleAt } from "../../../shared/games/colditz/board.ts";
import { castle, firstVersion } from "./castle.ts";

/** What the same play gives in version 2, and in version 1. */
const inBoth = (play) => [castle, firstVersion].map(play);

test("COL-13 a held trade cannot give the next Ally a fourth card before his throw", () => {
  const hands = inBoth((begin) => {
    const game = begin(4).turn(0).give(1, "rope", "rope", "sprint", "sprint").give(2, "release").give(3, "release");
    for (const seat of [2, 3]) game.offer(1, seat, ["rope"], ["release"]).accept(seat);
    return game.do("end").hand(1).length;
  });
  expect(hands).toEqual([3, 4]);
});

test("COL-31 a guard who has made an arrest, or taken a surrender, can be posted in the German's turn", () => {
  const arrest = (begin) => begin().turn(0).put({ g0: "17,4", p0: "19,4" }).do("move g0 19,4");
  const surrender = (begin) => begin().put({ g0: "17,4", p0: "18,4" }).do("move p0 17,4").until(0);
  const resting = (game) => game.piece("g0").resting;
  expect([inBoth(arrest).map(resting), inBoth(surrender).map(resting)]).toEqual([
    [false, true],
    [false, true],
  ]);
  expect(arrest(castle).do("post 17,4").at("g0")).toBe("17,4");
});

test("COL-42 one Wire Cutters serves two prisoners at different gaps, for that turn", () => {
  const cut = (begin) => begin().give(1, "cutters").put({ p0: "26,4", p1: "7,18", p2: "7,20" }).do("move p0 26,2");
  expect(inBoth(cut).map((game) => game.can("move p1 5,18"))).toEqual([true, false]);
  const game = cut(castle);
  expect(game.describe("move p1 5,18").warning).toBeUndefined();
  expect(game.do("move p1 5,18").events("opened").at(-1)).toMatchObject({ obstacle: "westWire1", spent: 0 });
  expect(game.until(1).can("move p2 5,20")).toBe(false);
});

test("COL-42 a card serves each prisoner once, so two drops take two Ropes", () => {
  const game = castle().give(1, "rope").put({ p0: "12,12", p1: "13,12" }).do("move p0 9,12");
  expect([game.can("move p0 7,12"), game.can("move p1 10,12")]).toEqual([false, true]);
  game.give(1, "rope").do("move p0 7,11", "move p1 7,12");
  expect(game.team(1).equipment.rope).toBe(0);
});

const opened = (begin) =>
  begin().turn(1, 30).give(1, "tunnel-canteen").put({ p0: "24,8", p1: "24,9", p2: "25,9" }).do("play tunnel-canteen");

test("COL-52 a tunnel waits for its pair, with its exit shut", () => {
  const game = opened(castle).do("move p0 29.1,5.25");
  expect([game.can("move p0 29,4"), game.describe("end").warning.key]).toEqual([false, "warn.pips"]);
  expect(game.until(1).do("move p1 24.6,5.9").state.tunnels.canteen).toEqual({ opener: 1, manned: true });
});

test("COL-52 COL-53 with only two inside neither may take the exit, and going back out loses the tunnel", () => {
  const pair = () => opened(castle).do("move p0 29.1,5.25", "move p1 24.3,4.95").until(1);
  expect([pair().can("move p0 29,4"), pair().whyNot("move p0 29,4")]).toEqual([false, "why.crew"]);
  expect(pair().do("move p2 23.65,5.9", "move p0 29,4").state.tunnels.canteen).not.toBeNull();
  expect(pair().describe("move p1 24,8").warning.key).toBe("warn.collapse");
  expect(pair().do("move p1 24,8").state.tunnels.canteen).toBeNull();
});

test("COL-62 a released man loses his safe conduct by leaving pips unused, or by waiting behind a team-mate", () => {
  const released = (begin, pieces, pips) => {
    const game = begin().turn(1, pips).put(pieces);
    game.piece("p0").parole = 0;
    return game;
  };
  const safe = (game) => game.do("end").piece("p0").parole !== null;
  expect(inBoth((begin) => released(begin, { p0: "25,26" }, 14).do("move p0 24,26")).map(safe)).toEqual([false, true]);
  expect(inBoth((begin) => released(begin, { p0: "23,22", p1: "23,21" }, 5)).map(safe)).toEqual([false, true]);
  expect(safe(released(castle, { p0: "25,26" }, 1).do("move p0 24,26"))).toBe(true);

  const standing = castle().turn(1, 13).give(1, "release").put({ p0: "outer cells" }).do("play release outer");
  expect([standing.describe("end").warning.key, safe(standing)]).toEqual(["warn.parole", false]);
});

test("COL-75 an Appel reaches Outside, and spares safe circles", () => {
  const after = inBoth((begin) => begin().turn(0).give(0, "appel").put({ p0: "26,2", p1: "31,27" }).do("play appel"));
  expect(after.map((game) => [game.area("p0"), game.at("p1")])).toEqual([
    ["appel", "31,27"],
    ["woods", "31,27"],
  ]);
});

test("COL-76 under a Search too, an arrest in the Inner zone needs Equipment", () => {
  const search = (begin) => begin().turn(0).give(0, "search-north").put({ p0: "20,9", g0: "17,12" });
  expect(inBoth(search).map((game) => game.do("play search-north").can("move g0 20,9"))).toEqual([false, true]);
  expect(search(castle).give(1, "key").do("play search-north").can("move g0 20,9")).toBe(true);
});

test("COL-82 a Kit and an unread Do or Die card can be traded, in everyone's sight", () => {
  const game = castle().turn(2, null).give(1, "kit").offer(1, 2, ["kit", "do-or-die"], []).accept(2);
  expect(colditz.table(game.state).teams).toMatchObject([
    { kit: false, doOrDie: false },
    { kit: true, doOrDie: true },
  ]);
  expect(game.heard(0)).toMatchObject([{ type: "traded", give: ["do-or-die", "kit"] }]);
  expect(game.as(2, "draft give do-or-die").words("draft give", 2)).toContain("do-or-die");
  expect(game.do("do-or-die p7").events("dared")).toMatchObject([{ seat: 2, throws: game.team(1).doOrDie }]);
  expect(firstVersion().give(1, "kit").starts("draft give")).toBe(false);
});

test("COL-83 nobody gets a second Kit", () => {
  expect(castle().give(1, "kit").give(2, "kit").offer(1, 2, ["kit"], []).starts("accept", 2)).toBe(false);
});

test("COL-95 the cap on rounds can be off, and never overrides a time limit", () => {
  const pastTheCap = (game) => {
    game.state.round = 100;
    return game.turn(0).do("end").state.outcome?.reason;
  };
  const games = [
    castle(),
    castle(3, { rounds: "off" }),
    castle(3, { timeLimit: 60 }),
    firstVersion(3, { timeLimit: 60 }),
  ];
  expect(games.map((game) => colditz.table(game.state).lastRound)).toEqual([
    colditz.options.parse({}).rounds,
    0,
    0,
    50,
  ]);
  expect(games.map(pastTheCap)).toEqual(["held", undefined, undefined, "held"]);
  expect(games[2].interrupt({ type: "timeUp" }).turn(0).do("end").state.outcome.reason).toBe("held");
  expect(colditzVersions[0].options.safeParse({ rounds: "off" }).success).toBe(false);
});

test("COL-96 level leaders play on, and at the limit nobody wins", () => {
  const outcomes = inBoth((begin) => {
    const game = begin(3, { length: "full", quota: 1 }).put({ p0: "escaped", p7: "escaped" }).turn(0).do("end");
    expect(game.state.outcome).toBeNull();
    return game.interrupt({ type: "timeUp" }).turn(0).do("end").state.outcome;
  });
  expect(outcomes).toEqual([
    { winners: [], reason: "tied" },
    { winners: [1, 2], reason: "most" },
  ]);
});

test("COL-98 a match can be played without Do or Die", () => {
  const game = castle(3, { noDoOrDie: true }).turn(1, null).give(1, "kit");
  expect([game.starts("do-or-die"), game.whyNot("do-or-die p0")]).toEqual([false, "why.noDare"]);
});

test("undo takes back the move, and passes over drafts, offers and refusals, one's own or an Ally's", () => {
  const { state } = castle().give(1, "rope").give(2, "key");
  const run = new Run(colditz, new Uint8Array(32), firstCheckpoint(colditz, state, 3));
  const play = (seat, action) => run.perform({ seat, action: action.split(" ") });
  const start = run.state.pows[0].at;
  const move = `move p0 ${circleAt("18,12")}`;
  const described = colditz.describe(run.state, 1, move.split(" "));
  play(1, move);
  for (const action of ["draft give key", "offer 1"]) play(2, action);
  for (const action of ["decline 2:key:", "draft give rope"]) play(1, action);
  expect([run.canUndo(1), run.canUndo(2)]).toEqual([true, false]);
  expect(run.describeUndo(1)).toEqual(described);
  play(1, UNDO);
  expect([run.state.pows[0].at, run.state.offers, run.state.teams[0].draft.give]).toEqual([start, [], ["rope"]]);
  expect(run.canUndo(1)).toBe(false);
});

test("the table asks before Equipment is used ahead of a move, and before a card that would find nobody", () => {
  expect(castle().give(1, "rope", "rope").describe("open dentistWindow").warning.key).toBe("warn.open");
  const warnings = (game) => ["play appel", "play search-north"].map((action) => game.describe(action).warning?.key);
  const german = () => castle().turn(0).give(0, "appel", "search-north");
  expect(warnings(german())).toEqual(["warn.emptyAppel", "warn.emptySearch"]);
  expect(warnings(german().put({ p0: "20,9" }))).toEqual([undefined, "warn.emptySearch"]);
  expect(warnings(german().put({ p0: "20,9" }).give(1, "key"))).toEqual([undefined, undefined]);
});
