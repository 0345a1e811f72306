import { beforeEach, expect, test, vi } from "vitest";
import { Playback } from "../../client/table/state/playback.ts";
import { range } from "../../shared/core/lists.ts";

const at = (table) => ({ seat: 0, view: { table, secret: null }, names: ["Ada"], live: null });
const frame = (table, ...types) => ({ position: at(table), events: types.map((type) => ({ type })) });

beforeEach(() => {
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
});

/** Playback with a board whose animations end when the test says so. */
function table(manner = {}) {
  const playback = new Playback(at("start"), {
    lineFor: ({ type }) => ({ phrase: { key: type }, place: "here" }),
    momentOf: ({ type }) => (type === "escaped" ? { title: { key: "out" } } : null),
    speed: () => 1,
    hurried: () => false,
    ...manner,
  });
  const animations = [];
  playback.animateWith(({ type }) => new Promise((end, fail) => animations.push({ type, end, fail })));
  return {
    playback,
    animations,
    animated: () => animations.map(({ type }) => type),
    logged: () => playback.log.value.map(({ event }) => event.type),
    shown: () => playback.shown.value.view.table,
  };
}

test("events are animated and logged one at a time, and the position follows the last", async () => {
  const { playback, animations, animated, logged, shown } = table();
  playback.add(frame("after", "walked", "caught"));
  expect([animated(), logged(), shown(), playback.busy.value]).toEqual([["walked"], ["walked"], "start", true]);
  animations[0].end();
  await expect.poll(animated).toEqual(["walked", "caught"]);
  expect(shown()).toBe("start");
  animations[1].end();
  await expect.poll(() => [shown(), playback.busy.value]).toEqual(["after", false]);
});

test("the host's events are logged, and never reach the game's board", async () => {
  const { playback, animated, logged, shown } = table();
  playback.add(frame("after", "resigned", "ended"));
  await expect.poll(shown).toBe("after");
  expect([animated(), logged()]).toEqual([[], ["resigned", "ended"]]);
});

test("a long backlog is logged whole and not animated", async () => {
  const { playback, animations, animated, logged, shown } = table();
  for (const step of range(20)) playback.add(frame(step, "walked"));
  animations[0].end();
  await expect.poll(shown).toBe(19);
  expect([animated().length, logged().length]).toEqual([1, 20]);
});

test("a jump in mid-animation drops what was queued", async () => {
  const { playback, animations, logged, shown } = table();
  playback.add(frame("after", "walked", "caught"));
  playback.jump(at("elsewhere"), [{ type: "dug" }]);
  animations[0].end();
  await expect.poll(() => playback.busy.value).toBe(false);
  expect([logged(), shown()]).toEqual([["dug"], "elsewhere"]);
});

test("a failed animation does not hold up the position", async () => {
  const { playback, animations, shown } = table();
  const reported = vi.spyOn(console, "error").mockImplementation(() => undefined);
  playback.add(frame("after", "walked"));
  animations[0].fail("torn");
  await expect.poll(shown).toBe("after");
  expect(reported).toHaveBeenCalledWith("torn");
});

test("events shown again are not logged again", () => {
  const { playback, animated, logged } = table();
  playback.again([{ type: "arrow" }]);
  expect([animated(), logged()]).toEqual([["arrow"], []]);
});

test("each line keeps the name of whoever held the seat then", () => {
  const { playback } = table();
  const seated = (name) => ({ type: "seated", seat: 0, name });
  playback.jump({ ...at("now"), names: ["Eve"] }, [
    seated("Ada"),
    { type: "walked" },
    seated("Eve"),
    { type: "walked" },
  ]);
  expect(playback.log.value.map(({ names }) => names[0])).toEqual(["Ada", "Ada", "Eve", "Eve"]);
});

/** Playback whose director and listener write down what they are asked. */
function theatre(manner) {
  const made = table(manner);
  const calls = [];
  const note = (call) => async () => void calls.push(call);
  made.playback.staging.directWith({ approach: note("approach"), effect: note("effect"), leave: note("leave") });
  made.playback.listen({ rolled: note("rolled"), happened: ({ type }) => calls.push(`heard ${type}`) });
  return { ...made, calls, staged: () => made.playback.staging.current.value };
}

test("a big moment takes the camera there, is heard and shown, and a skip ends it and silences the rest", async () => {
  const { playback, animations, calls, staged, shown } = theatre();
  playback.add(frame("after", "escaped", "walked"));
  await expect.poll(() => animations.length).toBe(1);
  expect(staged()).toMatchObject({ line: { key: "escaped" }, place: "here", captionOnly: false });
  playback.skip();
  animations[0].end();
  await expect.poll(shown).toBe("after");
  expect([calls, staged()]).toEqual([["approach", "heard escaped", "effect", "leave"], null]);
});

test("an effect on arrival waits for the piece to get there", async () => {
  const { playback, animations, calls } = theatre({ momentOf: () => ({ title: { key: "out" }, onArrival: true }) });
  playback.add(frame("after", "walked"));
  await expect.poll(() => animations.length).toBe(1);
  expect(calls).not.toContain("effect");
  animations[0].end();
  await expect.poll(() => calls).toContain("effect");
  playback.skip();
});

test("with reduced motion a big moment is a caption and a sound, and holds nothing up", async () => {
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  const { playback, animated, calls, staged, shown } = theatre();
  playback.add(frame("after", "escaped"));
  await expect.poll(shown).toBe("after");
  expect([calls, animated(), staged().captionOnly]).toEqual([["heard escaped"], [], true]);
});

test("while the viewer's clock runs, a big moment leaves the camera and the board alone", () => {
  const { playback, animated, calls, staged } = theatre({ hurried: () => true });
  playback.add(frame("after", "escaped"));
  expect([calls, animated(), staged().captionOnly]).toEqual([["heard escaped"], ["escaped"], true]);
});
