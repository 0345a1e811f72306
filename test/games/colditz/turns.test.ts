import { expect, test } from "vitest";
import { colditz } from "../../../server/games/colditz/index.ts";
import { APPEL, circle, INNER_POSTS, OUTER_POSTS } from "../../../shared/games/colditz/board.ts";
import { NATIONS } from "../../../shared/games/colditz/cards.ts";
import { range } from "../../../shared/core/lists.ts";
import { castle, unstarted } from "./castle.ts";

test("COL-1 each Ally picks a different one of five teams, and the German picks none", () => {
  const game = unstarted();
  expect(colditz.seats).toEqual({ min: 2, max: 6 });
  expect(game.words("team", 2)).toEqual(NATIONS);
  expect(game.starts("team", 0)).toBe(false);
  expect(game.as(2, "team dutch").words("team", 1)).toEqual(["american", "british", "french", "polish"]);
});

test("COL-2 the numbers of guards and prisoners follow the number of players", () => {
  const counts = [2, 3, 4, 5, 6].map((seats) => unstarted(seats).state);
  expect(counts.map(({ guards }) => guards.length)).toEqual([6, 12, 14, 15, 16]);
  expect(counts.map(({ pows, teams }) => pows.length / teams.length)).toEqual([8, 7, 6, 5, 4]);
});

test("COL-3 the decks are shuffled, and each Ally has a Do or Die card that he has not read", () => {
  const { state } = unstarted(6);
  expect([state.opportunityDeck.length, state.securityDeck.length]).toEqual([50, 15]);
  expect(state.opportunityDeck.slice(0, 4)).not.toEqual(Array(4).fill("release"));
  expect(state.teams.map(({ doOrDie }) => doOrDie).sort()).toEqual([3, 4, 4, 5, 6]);
  expect(JSON.stringify(colditz.secret(state, 1))).not.toMatch(/\d/);
});

test("COL-4 COL-63 Kits and Equipment are counted supplies", () => {
  expect(colditz.table(unstarted().state)).toMatchObject({
    kits: 5,
    supply: { rope: 28, key: 6, pass: 6, cutters: 10 },
  });
  expect(colditz.table(castle().give(1, "kit", "key").state)).toMatchObject({ kits: 4, supply: { key: 5 } });
});

test("COL-5 the German needs one Inner guard per team and two to seven Outer ones", () => {
  const game = unstarted();
  game.as(0, ...INNER_POSTS.slice(0, 2).map((post) => `station ${post}`), `station ${OUTER_POSTS[0]}`);
  expect(game.can(`station ${INNER_POSTS[2]}`, 0)).toBe(false);
  expect(game.can("ready", 0)).toBe(false);
  expect(game.as(0, `station ${OUTER_POSTS[1]}`).can("ready", 0)).toBe(true);
  game.as(0, ...OUTER_POSTS.slice(2, 7).map((post) => `station ${post}`));
  expect(game.words("", 0)).toEqual(["standard", "ready"]);
  expect(game.inBarracks()).toBe(3);
});

test.each([2, 3, 4, 5, 6])("COL-5 the standard deployment is legal with %i players", (seats) => {
  const zones = unstarted(seats)
    .as(0, "standard")
    .state.guards.flatMap(({ at }) => (at < 0 ? [] : circle(at).zone));
  expect(zones.filter((zone) => zone === "inner")).toHaveLength(seats - 1);
  expect(zones.filter((zone) => zone === "outer")).toHaveLength(seats === 2 ? 4 : 6);
});

test("COL-6 prisoners fill the Appel area from its lowest circle, one per team in rotation", () => {
  const game = unstarted();
  expect(["p0", "p7", "p1", "p8"].map((word) => game.piece(word).at)).toEqual(APPEL.slice(0, 4));
  game.turn(0).give(0, "appel").put({ p0: "16,11", p1: "17,11", p7: "18,11" }).do("play appel");
  expect(["p0", "p7", "p1"].map((word) => game.piece(word).at)).toEqual(APPEL.slice(0, 3));
});

test("COL-7 the Allies play in order, and the German ends the round", () => {
  const game = unstarted().as(0, "standard").as(1, "team french").as(2, "team polish");
  range(3).forEach(() => game.throw(4, 6).do("end"));
  expect(game.events("turnBegan").map(({ seat, round }) => `${round}.${seat}`)).toEqual(["1.1", "1.2", "1.0", "2.1"]);
});

test("COL-8 the program, and not the German, decides what is allowed, and says why", () => {
  const game = castle().put({ g0: "17,12" });
  expect(game.offers(0)).toBeNull();
  expect(game.whyNot("move g0 17,13", 0)).toBe("why.notYourTurn");
  expect(game.whyNot("move p7 17,13")).toBe("why.notYours");
  expect(game.whyNot("move p0 26,2")).toBe("why.needs");
});

test("COL-9 a double earns another throw, up to three", () => {
  expect(castle().turn(1, null).throw(2, 2, 1, 5).state.throws).toHaveLength(2);
  expect(castle().turn(1, null).throw(2, 2, 3, 3, 6, 6, 1, 1).state.throws).toHaveLength(3);
});

test("COL-10 the throws come first and make one pool, which is not saved", () => {
  const game = castle().turn(1, null).give(1, "sprint");
  expect(game.starts("move") || game.starts("play")).toBe(false);
  expect(game.throw(2, 2, 1, 5).state.pips).toBe(10);
  expect(game.until(1).state.pips).toBe(10);
});

test("COL-11 a 3, 7 or 11 earns an Ally an Opportunity card and the German a Security card", () => {
  const cards = (seat, ...dice) =>
    castle()
      .turn(seat, null)
      .throw(...dice)
      .hand(seat).length;
  expect([cards(1, 1, 2), cards(1, 3, 4), cards(1, 5, 6), cards(1, 4, 5), cards(0, 6, 1)]).toEqual([1, 1, 1, 0, 1]);
  expect(castle().turn(0, null).throw(6, 1).state.securityDeck).toHaveLength(14);
});

test("COL-12 a single throw earns the card, which can be played at once", () => {
  expect(castle().turn(1, null).throw(1, 1, 2, 3).hand(1)).toEqual([]);
  const game = castle().turn(1, null);
  game.state.opportunityDeck.sort((a, b) => Number(a === "sprint") - Number(b === "sprint"));
  expect(game.throw(1, 1, 3, 4).can("play sprint")).toBe(true);
});

test("COL-13 a turn cannot end with more than three cards", () => {
  const game = castle().give(1, "sprint", "sprint", "cover", "car");
  expect(game.whyNot("end")).toBe("why.handLimit");
  expect(game.can("end")).toBe(false);
  expect(game.do("discard car").can("end")).toBe(true);
});

test("COL-14 cards are played and discarded in one's own turn, and go under the deck", () => {
  const game = castle().give(1, "sprint", "car").give(2, "sprint");
  expect(game.can("play sprint", 2) || game.can("discard sprint", 2)).toBe(false);
  game.do("play sprint", "discard car");
  expect(game.state.opportunityDeck.slice(0, 2)).toEqual(["car", "sprint"]);
  expect(game.starts("play")).toBe(false);
});

test("COL-98 the options have these defaults and bounds", () => {
  const defaults = { quota: 2, length: "race", rounds: 22, timeLimit: "off", tunnelVariant: false, timer: "off" };
  expect(colditz.options.parse({})).toMatchObject(defaults);
  const bad = [{ quota: 3 }, { rounds: 7 }, { rounds: 101 }, { timeLimit: 29 }, { timeLimit: 241 }, { timer: 601 }];
  expect(bad.filter((options) => colditz.options.safeParse(options).success)).toEqual([]);
  expect(colditz.timeLimitMs(colditz.options.parse({}))).toBeNull();
  expect(colditz.timeLimitMs(colditz.options.parse({ timeLimit: 30 }))).toBe(1_800_000);
  expect(colditz.prompt(castle(3, { timer: 45 }).state, 1).limit.liveMs).toBe(45_000);
});

test("COL-99 in the tunnel variant the German keeps one of the top two cards", () => {
  const game = castle(3, { tunnelVariant: true }).turn(0, null);
  const [second, top] = game.state.securityDeck.slice(-2);
  expect(colditz.secret(game.throw(3, 4).state, 0).choice).toEqual([top, second]);
  expect(game.words()).toEqual(["keep"]);
  expect(game.do(`keep ${second}`).hand(0)).toEqual([second]);
  expect(game.state.securityDeck[0]).toBe(top);
});

test("COL-100 a timeout throws, discards the newest excess card and ends the turn", () => {
  const game = castle(3, { timer: 60 }).turn(1, null).give(1, "sprint", "cover", "car");
  game.state.opportunityDeck.sort((a, b) => Number(a === "sprint") - Number(b === "sprint"));
  game.load(3, 4).interrupt({ type: "timeout", seat: 1 });
  expect(game.events("threw")).toHaveLength(1);
  expect(game.hand(1)).toEqual(["sprint", "cover", "car"]);
  expect(game.state.active).toBe(2);
});

test("COL-100 a timeout takes the first option of a forced choice", () => {
  const game = castle().turn(0).give(1, "key", "pass").put({ p0: "18,4", g0: "17,4" }).do("move g0 18,4");
  expect(game.interrupt({ type: "timeout", seat: 1 }).team(1).equipment).toMatchObject({ key: 0, pass: 1 });
  expect(game.state.active).toBe(0);
  expect(unstarted().interrupt({ type: "timeout", seat: 2 }).team(2).nation).toBe("american");
});
