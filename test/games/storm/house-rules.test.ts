import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SelfPlay } from "../../../server/bots/selfplay.ts";
import { simulate } from "../../../server/bots/simulate.ts";
import { storm } from "../../../server/games/storm/index.ts";
import { RANKS, TOWER_CELL } from "../../../shared/games/storm/castle.ts";
import { quest } from "./quest.ts";

const stops = (position, roll) => quest(position).roll(roll).actions.toSorted();

test("STO-27 a move may stop short of the roll, on any square of a later row", () => {
  const options = { shortMoves: true };
  const shorter = [1, 2, 3].flatMap((roll) => stops({}, roll));
  expect(stops({ options }, 3)).toEqual([...new Set(shorter)].sort());
  expect(stops({}, 3).length).toBeLessThan(stops({ options }, 3).length);
});

test("STO-27 a step to the side is a whole move only on a roll of 1", () => {
  const [here, beside] = RANKS.approach[1];
  const sidesteps = [1, 2].map((roll) =>
    stops({ at: here.id, options: { shortMoves: true } }, roll).includes(`go ${beside.id}`),
  );
  expect(sidesteps).toEqual([true, false]);
});

test("STO-28 the Tower Key is kept when it has opened the cell", () => {
  const jailed = { at: TOWER_CELL, step: "cell", items: ["key"] };
  expect(quest({ ...jailed, options: { lastingKey: true } }).do("key").fate).toBe("march at 16 with key");
  expect(quest(jailed).do("key").fate).toBe("march at 16");
});

test.each([{ shortMoves: true }, { lastingKey: true }, { shortMoves: true, lastingKey: true }])(
  "with %j the bot wins as often as the solved chance, which the rules page states",
  (options) => {
    const matches = 1000;
    const { startChance: chance } = storm.table(new SelfPlay(storm, ["normal"], 1, options).run.state);
    const { wins, unfinished } = simulate(storm, { bots: ["normal"], matches, seed: 1, options });
    expect(unfinished).toBe(0);
    expect(Math.abs(wins[0] / matches - chance)).toBeLessThan(3 * Math.sqrt((chance * (1 - chance)) / matches));
    expect(readFileSync("docs/rules/storm.md", "utf8")).toContain(`| ${(chance * 100).toFixed(2)}%`);
  },
);
