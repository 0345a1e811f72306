import { expect, test } from "vitest";
import { z } from "zod";
import { pebbles, pebblesSuite } from "../kit/pebbles.ts";
import { unrecordedEndings, untestedRules } from "./coverage.ts";
import { examine } from "./examine.ts";
import { clashingEvents, undescribedFields } from "./declarations.ts";

function examineAll(game, suite = pebblesSuite) {
  return [1, 2, 3, 4, 5, 6].reduce(
    (sum, seed) => sum + examine(game, suite, { seats: 2 }, { seed, wildness: 50, resignFrom: 400 }),
    0,
  );
}

/** The sound game's `apply`, with a changed `turn` or something more afterwards. */
const applying = ({ turn = () => ({}), after }) => ({
  apply(state, seat, path, real) {
    const sound = {
      random: real.random,
      emit: real.emit.bind(real),
      whisper: real.whisper.bind(real),
      reveal: real.reveal.bind(real),
    };
    pebbles.apply(state, seat, path, { ...sound, ...turn(sound) });
    after?.(state, path[0], seat, real);
  },
});

let calls = 0;

const FAULTS = [
  [
    "dead end: nobody is due",
    { prompt: (state, seat) => ({ ...pebbles.prompt(state, seat), due: state.turn === 0 && seat === 0 }) },
  ],
  ["dead end: a prompt with no offers", { offers: (state, seat) => (seat === 1 ? null : pebbles.offers(state, seat)) }],
  [
    "the offers pass 64 KB",
    { offers: (state, seat) => ({ ...pebbles.offers(state, seat), ["x".repeat(70_000)]: {} }) },
  ],
  ["an offer is not accepted", applying({ after: (state, verb) => verb === "note" && state.missing.field })],
  ["asking or being refused changes the state", { whyNot: (state) => void (state.asked = calls++) }],
  ["an invariant is broken", applying({ after: (state, verb) => verb === "draw" && state.pile.pop() })],
  ["the state does not survive JSON", applying({ after: (state) => (state.extra = undefined) })],
  ["the table does not fit its declaration", { table: (state) => ({ ...pebbles.table(state), more: 1 }) }],
  ["a secret does not fit its declaration", { secret: (...args) => ({ ...pebbles.secret(...args), notes: null }) }],
  [
    "an event does not fit its declaration",
    applying({ after: (_state, _verb, _seat, turn) => turn.emit({ type: "new" }) }),
  ],
  ["leak in a view or prompt", { table: (state) => ({ ...pebbles.table(state), turn: state.pile.at(-1) }) }],
  ["leak in a description", { describe: (state) => ({ phrase: { key: "ask" }, cost: state.pile[0] }) }],
  ["leak in a refusal", { whyNot: (state) => ({ key: "ask", params: { top: state.pile[0] } }) }],
  ["leak in an imagined world", { imagine: (state) => structuredClone(state) }],
  [
    "an imagined world forgets",
    { imagine: (state, seat, random) => ({ ...pebbles.imagine(state, seat, random), turn: state.turn + 2 }) },
  ],
  ["leak in events", applying({ turn: (sound) => ({ whisper: (_seats, event) => sound.emit(event) }) })],
  ["undo crosses new information", applying({ turn: () => ({ reveal() {} }) })],
  [
    "a view changes without an event",
    applying({ turn: (sound) => ({ emit: (event) => event.type === "step" || sound.emit(event) }) }),
  ],
  ["a view shares objects with the state", { table: ({ steps, turn }) => ({ steps, turn }) }],
  [
    "an event shares objects with the state",
    {
      ...applying({
        after: (state, verb, _seat, turn) => verb === "step" && turn.emit({ type: "at", steps: state.steps }),
      }),
      schemas: { ...pebbles.schemas, event: z.any() },
    },
  ],
  [
    "a die is not in a public event",
    applying({ after: (_state, verb, _seat, turn) => verb === "draw" && turn.random.die() }),
  ],
  ["the ending race is not declared", { endings: [] }],
  [
    "the record does not replay",
    { setup: (...args) => ({ ...pebbles.setup(...args), steps: [calls++ % 2, calls % 2] }) },
  ],
];

test("a sound game passes, and a scrambler that changes nothing shows", () => {
  expect(examineAll(pebbles)).toBeGreaterThan(0);
  expect(examineAll(pebbles, { ...pebblesSuite, scramble() {} })).toBe(0);
});

test.each(FAULTS)("the suite reports: %s", (message, fault) => {
  expect(() => examineAll({ ...pebbles, ...fault })).toThrow(message);
});

test("a rule with no test, and an ending with no record, are found", () => {
  expect(
    untestedRules("- **PEB-1** a - **PEB-2** b - **PEB-12** c", [
      'test("PEB-12 x"); // PEB-1',
      'test.each([1])("PEB-2 y")',
    ]),
  ).toEqual(["PEB-1"]);
  expect(unrecordedEndings(pebbles, [{ rulesVersion: 1, outcome: { reason: "race" } }])).toEqual(["resignation"]);
});

test("an event type that the host uses, and a field with no meaning, are found", () => {
  const event = z.discriminatedUnion("type", [z.object({ type: z.literal("left").describe("Went."), seat: z.int() })]);
  expect(clashingEvents({ schemas: { event } })).toEqual(["left"]);
  expect(undescribedFields({ schemas: { event } })).toEqual(["seat"]);
});
