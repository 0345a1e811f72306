import { expect, test } from "vitest";
import { SelfPlay } from "../../../server/bots/selfplay.ts";
import { simulate } from "../../../server/bots/simulate.ts";
import { routes } from "../../../server/games/colditz/bot/routes.ts";
import { colditz } from "../../../server/games/colditz/index.ts";
import { ESCAPED, OBSTACLES, TARGETS } from "../../../shared/games/colditz/board.ts";
import { stepsAt, WALK_TO_TARGET } from "../../../shared/games/colditz/distances.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { isOffered } from "../../../shared/core/offers.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { castle, secondVersion, spot } from "./castle.ts";

const random = seededRandom("bot");
const choice = (game, seat) => colditz.bot.moves(game.state, seat, random)[0];
const allOut = (game, seat) => colditz.bot.expert(game.state, seat, random);

/** Lets the bot finish the turn. */
function botTurn(game, choose = choice) {
  const { active } = game.state;
  while (game.state.active === active && !game.state.outcome) game.do(choose(game, active).join(" "));
  return game;
}

test("every candidate of either bot is offered, and every value is a chance", () => {
  const play = new SelfPlay(colditz, Array(4).fill("normal"), "candidates");
  for (const { run } = play; !run.outcome; play.perform(play.nextInput())) {
    const [seat] = run.due;
    const candidates = [...colditz.bot.moves(run.state, seat, random), allOut(run, seat)];
    expect(candidates.filter((path) => !isOffered(run.offers(seat), path))).toEqual([]);
    expect(Math.abs(colditz.bot.value(run.state, seat) - 0.5)).toBeLessThanOrEqual(0.5);
  }
});

test("an Ally takes a gift, and declines to give its tunnel for a Hideaway", () => {
  const game = () => castle().give(1, "rope", "hideaway").give(2, "tunnel-chapel");
  expect(choice(game().offer(1, 2, ["rope"], []), 2)[0]).toBe("accept");
  expect(choice(game().offer(1, 2, ["hideaway"], ["tunnel-chapel"]), 2)[0]).toBe("decline");
  expect(choice(game(), 2)).toBeUndefined();
});

test("an Ally at the window waits on a poor throw, and runs on a good one", () => {
  const after = (pips) =>
    botTurn(castle().turn(1, pips).give(1, "kit", "rope", "rope", "cutters").put({ p0: "20,7" })).area("p0");
  expect([after(5), after(17)]).toEqual(["dentist", "woods"]);
});

test("an Ally does not leave a prisoner where he shuts a room", () => {
  expect(botTurn(castle().turn(1, 30).give(1, "kit").put({ p6: "22,9" })).at("p6")).not.toBe("22,9");
});

test("the German guards the route that a team's Equipment opens", () => {
  const game = botTurn(castle().turn(0, 7).give(1, "kit", "rope", "rope", "cutters").put({ p0: "20,7" }));
  expect(game.at("g0")).toBe("26,4");
});

test("an Ally plays a Hideaway to shorten a walk", () => {
  const game = castle(2).turn(1, 2).give(1, "hideaway");
  expect(botTurn(game).state.teams[0].hand).toEqual([]);
});

test("stopping with pips unspent is a possible slip, but not while a man is running", () => {
  const last = (game) => colditz.bot.moves(game.state, 1, random).at(-1)[0];
  const game = () => castle().turn(1, 6).give(1, "kit");
  expect([last(game()), last(game().put({ p0: "26,2" }))]).toEqual(["end", "move"]);
});

/** One escape short, so many rounds before the last in which Do or Die can be tried. */
function lateMatch(roundsLeft, pips, begin = castle) {
  const game = begin(2).turn(1, pips).give(1, "kit", "rope");
  game.state.round = game.state.options.rounds - rulings(game.state).roundsWithoutDaring - roundsLeft;
  game.state.pows[7].at = ESCAPED;
  return game;
}

test("in the turn before its last chance, a hard Ally brings men to where Do or Die is shortest", () => {
  const shortestRun = (choose) => {
    const { pows } = botTurn(lateMatch(1, 12, secondVersion), choose).state;
    return Math.min(...pows.flatMap(({ at }) => (at < 0 ? [] : stepsAt(WALK_TO_TARGET, at))));
  };
  expect([shortestRun(choice) > 36, shortestRun(allOut)]).toEqual([true, 36]);
});

test("at its last chance, a hard Ally dares unless a man outside is likelier to get there on the dice", () => {
  expect(allOut(lateMatch(0, null).put({ p0: "23,21" }), 1)[0]).toBe("do-or-die");
  expect(allOut(lateMatch(0, null, secondVersion).put({ p0: spot(TARGETS[0] - 1) }), 1)).toEqual(["throw"]);
});

test("a normal Ally dares only if that is a better chance than the rounds that are left", () => {
  const stranded = lateMatch(0, null).put({ p0: "23,21" });
  const equipped = lateMatch(0, null).put({ p0: "23,21", p1: "20,7" }).give(1, "rope", "cutters", "sprint", "sprint");
  expect([stranded, equipped].map((game) => choice(game, 1)[0])).toEqual(["do-or-die", "throw"]);
  expect(choice(lateMatch(1, null).put({ p0: "23,21" }), 1)).toEqual(["throw"]);
});

test("the hard German closes all five ways that four Ropes and Cutters open, and knows it is better", () => {
  const game = castle(2).turn(0, 36).give(1, "kit", "rope", "rope", "rope", "rope", "cutters");
  const open = () => routes().filter((route) => route.opens.length > 1 && route.blockers(game.state, 0).length === 0);
  const byRopeAndWire = ({ opens, car }) => !car && opens.every((id) => /rope|cutters/.test(OBSTACLES[id].needs));
  const before = colditz.bot.value(game.state, 0);
  expect(open().filter(byRopeAndWire)).toHaveLength(5);
  expect(colditz.bot.value(botTurn(game, allOut).state, 0)).toBeGreaterThan(before);
  expect(open().filter(byRopeAndWire)).toEqual([]);
});

test.each([0, 1])("in seat %i, the normal bot beats the random one", (seat) => {
  const bots = ["random", "random"].with(seat, "normal");
  expect(simulate(colditz, { bots, matches: 10, seed: 1 }).wins[seat]).toBeGreaterThanOrEqual(9);
});

test("an Ally offers what it cannot use for what it needs, takes back an ignored offer, and then keeps quiet", () => {
  const game = castle().turn(1, null).give(1, "kit", "rope", "rope", "food-compass").give(2, "cutters", "cutters");
  const beforeThrow = () => {
    const actions = [];
    for (let action; (action = choice(game, 1))[0] !== "throw"; game.do(action.join(" ")))
      actions.push(action.join(" "));
    return actions;
  };
  expect(beforeThrow()).toEqual(["draft give food-compass", "draft want cutters", "offer 2"]);
  expect(choice(game, 2)[0]).toBe("accept");
  const later = [1, 2, 5, 6].map((rounds) => {
    game.state.round = 1 + rounds;
    return beforeThrow().at(-1);
  });
  expect(later).toEqual(["retract 2", undefined, undefined, "offer 2"]);
});

test("an Ally plays two Diversions on two guards who close its way", () => {
  const game = castle().turn(1, 20).give(1, "kit", "rope", "rope", "cutters", "diversion", "diversion");
  expect(botTurn(game.put({ p0: "20,7", g0: "25,4", g1: "26,4" })).events("recalled")).toHaveLength(2);
});

test("the German calls an Appel on a runner whom no guard can catch", () => {
  const game = castle().turn(0, 2).give(0, "appel").give(1, "kit").put({ p0: "26,2" });
  expect(choice(game, 0)).toEqual(["play", "appel"]);
});
