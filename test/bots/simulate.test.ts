import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { balanceOf } from "../../server/bots/balance.ts";
import { medianOf, ninetiethPercentile, share } from "../../server/bots/intervals.ts";
import { simulate } from "../../server/bots/simulate.ts";
import { kindOf } from "../../server/bots/usage.ts";
import { plot } from "../../server/cli/plot.ts";
import { reportFiles } from "../../server/cli/report.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { range } from "../../shared/core/lists.ts";
import { postern, scratchFolder } from "../kit/server.ts";

test("one thread and three give the summary of plain self-play, and the same report", async () => {
  const run = async (threads) => {
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    const flags = `--bots normal,easy --matches 5 --seed 7 --json --threads ${threads} --report`.split(" ");
    const { stdout } = await postern(["simulate", "chillon", ...flags, path]);
    return {
      stdout,
      files: Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(`${path}/${name}`, "utf8")])),
    };
  };
  const one = await run(1);
  expect(await run(3)).toEqual(one);
  const summary = simulate(chillon, { bots: ["normal", "easy"], matches: 5, seed: 7 });
  expect(one.stdout).toBe(`${JSON.stringify(summary)}\n`);

  const { "chillon.md": page, ...plots } = one.files;
  expect(page).toMatch(new RegExp(`Seat 0 +\\| ${summary.wins[0]} of 5`));
  expect(page).toMatch(/\| walk +\| 5 of 5/);
  expect(page.match(/[\w-]+\.svg/g).sort()).toEqual(Object.keys(plots).sort());
});

test.each([
  [["--threads", "0"], "--threads"],
  [["--report", "package.json/report"], "--report"],
])("%j is refused", async (flags, cause) => {
  expect(await postern(["simulate", "chillon", ...flags])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("the intervals are Wilson's, and the order statistics of a median", () => {
  const near = (number) => expect.closeTo(number, 3);
  expect(share(50, 100)).toMatchObject({ low: near(0.4038), high: near(0.5962) });
  expect(share(0, 20)).toMatchObject({ low: near(0), high: near(0.1611) });
  expect(medianOf(range(100).map((index) => 100 - index))).toEqual({ value: 50.5, low: 40, high: 61 });
  expect(medianOf([])).toBeNull();
});

test("nine in ten matches end within the 90th percentile", () => {
  expect([10, 11, 0].map((count) => ninetiethPercentile(range(count).map((index) => count - index)))).toEqual([
    9,
    10,
    null,
  ]);
});

test("an action's kind keeps its card and drops its target", () => {
  const actions = [["play", "shifting-walls", "3,1"], ["walk", "10,2"], ["move", "g3", "c117"], ["end"]];
  expect(actions.map(kindOf)).toEqual(["play shifting-walls", "walk", "move", "end"]);
});

test("a report counts a side's wins once a match, and names what was often offered and never played", () => {
  const results = range(30).map((index) => ({
    outcome: index === 0 ? null : { winners: index < 10 ? [0] : [1, 2], reason: colditz.endings[0] },
    rounds: index,
    actions: 10 * index,
    offered: ["useful", "useless", "discard useful", ...(index < 3 ? ["rare"] : [])],
    played: ["useful"],
  }));
  const balance = balanceOf(colditz, 3, results);
  const counts = (rows) => Object.fromEntries(rows.map(({ label, count }) => [label, count]));
  expect(counts(balance.wins)).toEqual({
    "Seat 0": 9,
    "Seat 1": 20,
    "Seat 2": 20,
    "Any ally (seats 1, 2)": 20,
    Nobody: 0,
  });
  expect(counts(balance.endings)).toMatchObject({ [colditz.endings[0]]: 29, unfinished: 1 });
  expect(balance.lengths.reduce((sum, { count }) => sum + count, 0)).toBe(29);
  expect(balance.lengths.at(-1).label).toBe("28–29");
  const simulation = { bots: Array(3).fill("normal"), matches: 30, seed: 1, options: {} };
  expect(reportFiles(colditz, simulation, balance)["colditz.md"]).toContain("never played: `useless`.");
});

test("a plot's bars are in proportion, and its labels are escaped", () => {
  const svg = plot("Title", [
    { label: "a<b", ...share(20, 100) },
    { label: "c", ...share(40, 100) },
  ]);
  const [short, long] = [...svg.matchAll(/width="(\d+)" height="14"/g)].map(([, width]) => Number(width));
  expect(long / short).toBeCloseTo(2, 1);
  expect(svg).toContain("a&#60;b");
});

test("`lastRound` counts the endings in the last round that the options allow", () => {
  const short = { quota: 1, rounds: 8, noDoOrDie: true };
  const late = {};
  const summary = simulate(colditz, { bots: ["normal", "normal"], matches: 12, seed: 1, options: short }, ({ run }) => {
    if (run.state.round === 8) late[run.outcome.reason] = (late[run.outcome.reason] ?? 0) + 1;
  });
  expect(summary.lastRound).toEqual(late);
  expect(summary.lastRound.held).toBe(summary.endings.held);
  expect(summary.endings.quota).toBeGreaterThan(summary.lastRound.quota ?? 0);
  const open = { bots: ["normal", "normal"], matches: 1, seed: 1, options: { ...short, timeLimit: 30 } };
  expect(simulate(colditz, open).lastRound).toEqual({});
});
