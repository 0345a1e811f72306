import { expect, test } from "vitest";
import { eventsFor } from "../../server/engine/effects.ts";
import { GameRegistry } from "../../server/engine/registry.ts";
import { NotAllowed, OPTIONAL_ACTIONS, Run, UNDO } from "../../server/engine/run.ts";
import { pebbles } from "../kit/pebbles.ts";

function start(game = pebbles) {
  const { run } = Run.start(game, {}, 2, new Uint8Array(32));
  return Object.assign(run, {
    play: (seat, ...words) => words.flatMap((word) => run.perform({ seat, action: [word] })),
  });
}

test("undo takes back one action at a time, as far as the last roll or draw", () => {
  for (const barrier of ["roll", "draw"]) {
    const run = start();
    run.play(0, "step", barrier, "step", "step", UNDO, UNDO);
    expect(run.state.steps).toEqual([1, 0]);
    expect(() => run.play(0, UNDO)).toThrow(NotAllowed);
  }
});

test("an undo leaves the dice as they were, however many rolls came before", () => {
  for (let rolls = 0; rolls < 20; rolls++) {
    const [plain, undone] = [start(), start()];
    for (const run of [plain, undone]) run.play(0, ...Array(rolls).fill("roll"));
    undone.play(0, "step", UNDO);
    expect(undone.canUndo(0)).toBe(false);
    expect([undone.play(0, "roll", "roll"), undone.state]).toEqual([plain.play(0, "roll", "roll"), plain.state]);
  }
});

test("another seat's visible action bars undo, even once it is taken back", () => {
  const run = start();
  run.play(0, "pass");
  expect(run.canUndo(0)).toBe(true);
  run.play(1, "step", UNDO);
  expect(run.canUndo(0)).toBe(false);
});

test("a secret action neither bars another's undo nor is undone by it, and its own undo is secret", () => {
  const run = start();
  run.play(0, "step");
  run.play(1, "note", "note");
  expect(eventsFor(run.play(1, UNDO), 0)).toEqual([]);
  run.play(0, UNDO);
  expect(run.state).toMatchObject({ steps: [0, 0], notes: [0, 1] });
});

test("a prompt id goes stale on its seat's own action and on a new window, and never comes back", () => {
  const run = start();
  const ids = [run.promptId(0)];
  run.play(1, "note");
  expect(run.promptId(0)).toBe(ids[0]);
  for (const [seat, word] of [
    [0, "step"],
    [0, UNDO],
    [0, "pass"],
    [1, "pass"],
    [1, UNDO],
  ]) {
    run.play(seat, word);
    ids.push(run.promptId(0));
  }
  expect(new Set(ids).size).toBe(6);
});

test("a seat that is not due has a budget of actions, which the next window renews", () => {
  const run = start();
  run.play(1, ...Array(OPTIONAL_ACTIONS).fill("note"));
  expect([run.prompt(1), run.offers(1)]).toEqual([null, null]);
  run.play(0, ...Array(OPTIONAL_ACTIONS).fill("roll"), "pass");
  run.play(1, "pass", "note");
  expect(run.state.notes).toEqual([0, OPTIONAL_ACTIONS + 1]);
});

test("a throw inside the rules changes nothing, not even the next die", () => {
  const apply = (state, seat, path, turn) => {
    pebbles.apply(state, seat, path, turn);
    if (path[0] === "pass") throw new Error(`A fault after rolling ${turn.random.die()}`);
  };
  const [sound, faulty] = [start(), start({ ...pebbles, apply })];
  for (const run of [sound, faulty]) run.play(0, "step");
  expect(() => faulty.play(0, "pass")).toThrow("A fault");
  expect([faulty.state, faulty.checkpoint]).toEqual([sound.state, sound.checkpoint]);
  expect(faulty.play(0, "roll", "roll", "roll")).toEqual(sound.play(0, "roll", "roll", "roll"));
});

test("a new match takes the newest rules, and an old one finds its own", () => {
  const newer = { ...pebbles, rulesVersion: 2 };
  const library = new GameRegistry([pebbles, newer]);
  expect([library.current, library.find("pebbles", 1), library.find("pebbles", 3)]).toEqual([
    [newer],
    pebbles,
    undefined,
  ]);
});
