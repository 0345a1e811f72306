import { writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { postern, scratchFolder } from "../kit/server.ts";

const FIRST_OFFER = `
  function first(offers) {
    const [word] = Object.keys(offers);
    return word === undefined ? [] : [word, ...first(offers[word])];
  }`;

/** Plays the module in seat 0. */
function simulate(source, game, rivals, ...flags) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  writeFileSync(`${path}/Mine.mjs`, FIRST_OFFER + source);
  return postern(["simulate", game, "--bots", [`${path}/Mine.mjs`, ...rivals].join(), "--matches", "4", ...flags]);
}

test("a module plays with its own seat's view, and gets a win rate with an interval", async () => {
  const source = `
    import assert from "node:assert/strict";
    export default async function ({ seat, view, prompt, ...more }) {
      assert.deepEqual([seat, more, Object.keys(view), prompt.due], [0, {}, ["table", "secret"], true]);
      assert.equal(view.secret.hand.length, view.table.prisoners[0].cards);
      return first(prompt.offers);
    }`;
  const { stdout, stderr } = await simulate(source, "chillon", ["normal"]);
  expect(stderr).toBe("");
  expect(stdout).toMatch(/seat 0 \(.*Mine\.mjs\) won 0 \(0\.0%\), 95% interval 0\.0% to 49\.0%/);
  expect(stdout).toContain("seat 1 (normal) won 4 (100.0%)");
});

test("a module that exports outOfTurn is also asked when play does not wait for it", async () => {
  const source = `
    export default ({ prompt }) => (prompt.offers.search ? first({ search: prompt.offers.search }) : first(prompt.offers));
    export const outOfTurn = ({ prompt }) => (prompt.due ? null : ["caught", "out", "of", "turn"]);`;
  expect((await simulate(source, "manor", ["normal"])).stderr).toContain('picked ["caught","out","of","turn"]');
});

test.each([
  ["throws", 'throw new Error("oops")', /threw Error: oops\n.*Mine\.mjs:\d+/],
  ["hangs", "for (;;);", /gave no answer in 3 s/],
  ["picks what is not offered", 'return ["fly"]', /picked \["fly"\], which is not offered/],
  ["answers nothing", "return", /picked nothing, which is not offered/],
])("when a module %s, the message has the seed, the step and the offers", async (_name, fault, message) => {
  const source = `
    let asked = 0;
    export default function ({ prompt }) {
      if (++asked < 2) return first(prompt.offers);
      ${fault}
    }`;
  const { code, stdout, stderr } = await simulate(source, "storm", [], "--seed", "9", "--patience", "3");
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/seed is 9\/0, and this was step 2, for seat 0\.\nThe offers were \{"\w+":/);
});

test("a path that is no bot is refused before any match", async () => {
  expect((await simulate("export const x = 1;", "storm", [])).stderr).toMatch(/^--bots: loading .* not a function/);
  expect((await postern(["simulate", "storm", "--bots", "./absent.js"])).stderr).toMatch(/^--bots: loading .*absent/);
});
