import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { simulate } from "../../../server/bots/simulate.ts";
import { storm } from "../../../server/games/storm/index.ts";
import { hasWon, opening } from "../../../server/games/storm/rules.ts";
import { solved } from "../../../server/games/storm/solved.ts";
import { Solution, solve } from "../../../server/games/storm/solver.ts";
import { numbered, RANKS } from "../../../shared/games/storm/castle.ts";
import en from "../../../shared/games/storm/messages/en.json" with { type: "json" };
import { RESULTS } from "../../../shared/games/storm/scenes.ts";
import { landedOn, match } from "./quest.ts";

/** The chance that the knight is `wanted` when he first leaves these steps. */
function chance({ knight }, steps, wanted) {
  const payoff = (position) => (!position.ending && steps.includes(position.step) ? null : Number(wanted(position)));
  return new Solution(solve(knight, payoff)).value(knight);
}
const free = ({ ending, step }) => !ending && step === "march";
const dead = (position) => position.ending !== null && !hasWon(position);
const jailed = ({ step }) => step === "cell";
const exactly = (...fractions) => fractions.map((fraction) => expect.closeTo(fraction, 15));

test("a guard combat is won 1/2, fatal 1/4 and ends in the cell 1/4", () => {
  expect([free, dead, jailed].map((end) => chance(landedOn(6), ["combat"], end))).toEqual(exactly(1 / 2, 1 / 4, 1 / 4));
});

test("the cell is left 2/3 of the time without a key, and always with one", () => {
  const knights = [landedOn(1).roll(1), landedOn(1, "key").roll(1)];
  expect(knights.map((knight) => chance(knight, ["cell"], free))).toEqual(exactly(2 / 3, 1));
});

test("an empty-handed visit to the Throne Room wins 8/11, kills 5/22 and jails 1/22", () => {
  const chances = [hasWon, dead, jailed].map((end) => chance(landedOn(15), ["throne", "combat"], end));
  expect(chances).toEqual(exactly(8 / 11, 5 / 22, 1 / 22));
});

test("5,000 matches of the bot agree with the solved chance within three standard errors", () => {
  const matches = 5000;
  const expected = solved(opening()).value(opening());
  const { wins } = simulate(storm, { bots: ["normal"], matches, seed: 1 });
  expect(Math.abs(wins[0] / matches - expected)).toBeLessThan(3 * Math.sqrt((expected * (1 - expected)) / matches));
});

test("matches of random choices agree with the solved chance for them", () => {
  const matches = 3000;
  const expected = solved(opening()).blindValue(opening());
  const { wins } = simulate(storm, { bots: ["random"], matches, seed: 1 });
  expect(Math.abs(wins[0] / matches - expected)).toBeLessThan(3 * Math.sqrt((expected * (1 - expected)) / matches));
});

test("the rules page states the solved chance", () => {
  expect(readFileSync("docs/rules/storm.md", "utf8")).toContain(
    `${(solved(opening()).value(opening()) * 100).toFixed(2)}%`,
  );
});

test("the adviser gives every choice its odds, and a worse choice is booked as regret", () => {
  const { odds, chance: before } = storm.table(match(2).state);
  const [worst, ...rest] = Object.keys(odds).sort((a, b) => odds[a] - odds[b]);
  expect(Object.keys(odds).sort()).toEqual(
    RANKS.approach
      .slice(1)
      .flat()
      .map(({ id }) => `go ${id}`)
      .sort(),
  );
  expect(odds[rest.at(-1)]).toBe(before);
  expect(storm.table(match(2, worst).state).ledger).toMatchObject({
    choices: 1,
    best: 0,
    regret: before - odds[worst],
  });
  expect(storm.table(match(2, rest.at(-1)).state).ledger).toMatchObject({ choices: 1, best: 1, regret: 0 });
});

test("luck and regret account for the whole of a defeat", () => {
  const { ending, startChance, ledger } = storm.table(match(2, `go ${numbered(1)}`, 4, 3).state);
  expect(ending).toBe("slain");
  expect(ledger.luck - ledger.regret).toBeCloseTo(-startChance, 12);
});

test("every result and every ending has its own text", () => {
  const keys = [...Object.keys(RESULTS).map((id) => `tale.${id}`), ...storm.endings.map((id) => `ending.${id}`)];
  expect(new Set(keys.map((key) => en[key]).filter(Boolean)).size).toBe(keys.length);
});
