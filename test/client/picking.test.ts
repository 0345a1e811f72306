import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Details } from "../../client/table/state/details.ts";
import { Picking } from "../../client/table/state/picking.ts";
import { PosternError } from "../../shared/client.ts";
import { nextWords } from "../../shared/core/offers.ts";

const OFFERS = {
  walk: { a1: {}, trap: {} },
  lay: { b2: { NS: {}, EW: {} } },
  hex: { 1: {} },
  discard: { rope: {} },
  end: {},
};
const asking = (id, offers = OFFERS) => ({ id, due: true, offers, phrase: { key: "ask" } });

/** Picking with a server that answers each action when the test says so. */
function table(offers = OFFERS, coming?) {
  const prompt = signal(asking("1", offers));
  const [sent, catchUp] = [[], vi.fn()];
  const notices = { confirm: vi.fn(async () => true), tell: vi.fn(), fail: vi.fn() };
  const detail = (word) => [word, [word, {}, word === "trap" ? { warning: { key: "trap" } } : {}]];
  const ask = vi.fn(async (paths) =>
    paths.map((path) => Object.fromEntries(nextWords(prompt.value.offers, path).map(detail))),
  );
  const details = new Details(ask);
  const picking = new Picking({
    prompt,
    coming: coming ?? prompt,
    catchUp,
    asksFirst: ([verb]) => verb === "discard",
    notices,
    turnings: (path, words) => (path[0] === "lay" && path.length === 2 ? words : null),
    details,
    describe: async () => ({ offered: false, phrase: { key: "why" } }),
    send: (promptId, action) => new Promise((accept, refuse) => sent.push({ promptId, action, accept, refuse })),
  });
  const actions = () => sent.map(({ action }) => action.join(" "));
  return { picking, prompt, notices, sent, actions, details, ask, catchUp };
}

test("part of an action is a draft, and stepping back unpicks it", () => {
  const { picking } = table();
  picking.choose(["lay"]);
  picking.choose(["lay", "b2"]);
  expect(picking.draft.value).toEqual(["lay", "b2"]);
  picking.stepBack();
  expect(picking.draft.value).toEqual(["lay"]);
  picking.stepBack();
  expect([picking.draft.value, picking.canStepBack.value]).toEqual([[], false]);
});

test("the only first word picks itself, unless it is a whole action", () => {
  expect(table({ walk: OFFERS.walk }).picking.draft.value).toEqual(["walk"]);
  expect(table({ end: {} }).picking.draft.value).toEqual([]);
});

test("a preview turns round and round", () => {
  const { picking } = table();
  picking.choose(["lay", "b2"]);
  const turns = [0, 1, 2].map(() => [picking.turned.value[2], picking.turn()][0]);
  expect(turns).toEqual(["NS", "EW", "NS"]);
});

test("input is locked from a pick until the answer", async () => {
  const { picking, sent, actions } = table();
  picking.choose(["walk", "a1"]);
  picking.choose(["end"]);
  expect(picking.offers.value).toBeNull();
  await expect.poll(actions).toEqual(["walk a1"]);
  sent[0].accept();
  await expect.poll(() => picking.offers.value).toBe(OFFERS);
  expect(actions()).toEqual(["walk a1"]);
});

test("a finger's first pick previews, and its second plays", async () => {
  const { picking, actions } = table();
  picking.choose(["walk", "a1"], true);
  expect([picking.pointed.value, picking.pending.value]).toEqual([["walk", "a1"], null]);
  picking.choose(["walk", "a1"], true);
  await expect.poll(actions).toEqual(["walk a1"]);
});

test("a warning that is declined sends nothing", async () => {
  const { picking, notices, actions } = table();
  notices.confirm.mockResolvedValue(false);
  picking.choose(["walk", "trap"]);
  await expect.poll(() => picking.pending.value).toBeNull();
  expect([notices.confirm.mock.calls, actions()]).toEqual([[[{ key: "trap" }]], []]);
});

test("branches that are named together are asked for together, and playing one of their words asks nothing", async () => {
  const { picking, details, ask, actions } = table();
  const paths = ["end", "walk a1", "walk trap", "lay b2", "hex 1", "lay b2 NS", "walk wall"].map((path) =>
    path.split(" "),
  );
  const names = await Promise.all(paths.map(async (path) => (await details.of(path))?.phrase.key));
  expect(names).toEqual(["end", "a1", "trap", "b2", "1", "NS", undefined]);
  picking.choose(["walk", "a1"]);
  await expect.poll(actions).toEqual(["walk a1"]);
  expect(ask.mock.calls).toEqual([[[[], ["walk"], ["lay"], ["hex"]]], [[["lay", "b2"]]]]);
});

test("a new prompt's details are asked for afresh", async () => {
  const { prompt, details } = table();
  await details.of(["end"]);
  prompt.value = asking("2", { pass: {} });
  expect([await details.of(["end"]), (await details.of(["pass"])).phrase.key]).toEqual([undefined, "pass"]);
});

test("what is not offered is explained", async () => {
  const { picking, notices } = table();
  picking.choose(["walk", "wall"]);
  await expect.poll(() => notices.tell.mock.calls).toEqual([[{ key: "why" }]]);
});

test("a refused action is reported, and its draft is kept", async () => {
  const { picking, notices, sent } = table();
  picking.choose(["hex"]);
  picking.choose(["hex", "1"]);
  await expect.poll(() => sent.length).toBe(1);
  sent[0].refuse("no");
  await expect.poll(() => notices.fail.mock.calls).toEqual([["no"]]);
  expect(picking.draft.value).toEqual(["hex"]);
});

test("no number of presses on a card plays it, and a discard waits for confirming by any hand", async () => {
  const { picking, actions } = table();
  for (let press = 0; press < 3; press++) picking.propose(["end"]);
  expect([picking.armed.value, picking.pending.value]).toEqual([["end"], null]);
  picking.choose(["discard", "rope"]);
  expect([picking.armed.value, picking.pending.value]).toEqual([["discard", "rope"], null]);
  picking.choose(["discard", "rope"]);
  await expect.poll(actions).toEqual(["discard rope"]);
});

test("a half-made action outlasts another's turn while it is possible, and is not dropped without a word", () => {
  const { picking, prompt, notices } = table();
  picking.choose(["hex"]);
  prompt.value = asking("2");
  expect([picking.draft.value, notices.tell.mock.calls]).toEqual([["hex"], []]);
  prompt.value = asking("3", { end: {}, pass: {} });
  expect([picking.draft.value, notices.tell.mock.calls]).toEqual([[], [[{ key: "notice.putBack" }]]]);
});

test("an action that another's overtook is put up for confirming again", async () => {
  const { picking, prompt, notices, sent } = table();
  picking.choose(["hex", "1"]);
  await expect.poll(() => sent.length).toBe(1);
  prompt.value = asking("2");
  sent[0].refuse(new PosternError(409, { code: "stale_prompt", message: "That prompt is stale" }));
  await expect.poll(() => picking.armed.value).toEqual(["hex", "1"]);
  expect([notices.tell.mock.calls, notices.fail.mock.calls]).toEqual([[[{ key: "notice.confirmAgain" }]], []]);
});

test("a pick made while the board is behind its prompt ends the animation, and is kept", () => {
  const coming = signal(asking("2"));
  const { picking, prompt, catchUp, actions } = table(OFFERS, coming);
  prompt.value = null;
  picking.propose(["hex"]);
  expect(catchUp).toHaveBeenCalledOnce();
  prompt.value = coming.value;
  expect(picking.draft.value).toEqual(["hex"]);

  prompt.value = null;
  picking.choose(["end"]);
  prompt.value = coming.value;
  expect([picking.armed.value, picking.pending.value, actions()]).toEqual([["end"], null, []]);
});
