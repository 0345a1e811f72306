import { z } from "zod";
import { LEAF, menu } from "../../shared/core/offers.ts";

const phrase = { key: "ask" };

/**
 * The smallest game with everything that the engine cares about. In turn, a seat steps, draws a hidden card, rolls or
 * passes; ten steps win. Out of turn, it can make a secret note.
 */
export const pebbles = {
  id: "pebbles",
  name: "Pebbles",
  rulesVersion: 1,
  seats: { min: 2, max: 2 },
  options: z.strictObject({}),
  houseRules: {},
  presets: [{ id: "standard", options: {}, minutes: 1 }],
  schemas: {
    table: z.object({ steps: z.array(z.int()), turn: z.int() }),
    secret: z.object({ card: z.int(), notes: z.int() }),
    event: z.discriminatedUnion("type", [
      z.object({ type: z.literal("noted"), count: z.int() }),
      z.object({ type: z.literal("rolled"), seat: z.int(), dice: z.array(z.int()) }),
      z.object({ type: z.literal("drew"), seat: z.int(), card: z.int().optional() }),
      z.object({ type: z.enum(["step", "pass"]), seat: z.int() }),
    ]),
  },
  board: {},
  endings: ["race", "resignation"],
  messages: { ask: "Play." },
  bot: {
    moves: (state, seat, random) => (seat === state.turn % 2 ? [[random.pick(["step", "draw", "roll", "pass"])]] : []),
    value: () => 0.5,
    reason: () => phrase,
  },
  setup(_options, _seats, turn) {
    const pile = turn.random.shuffle([1, 2, 3, 4, 5, 6, 7, 8]);
    return { pile, hands: pile.splice(0, 2), notes: [0, 0], steps: [0, 0], turn: 0, resigned: null };
  },
  prompt: (state, seat) => ({ phrase, due: seat === state.turn % 2 }),
  offers: (state, seat) =>
    menu(seat === state.turn % 2 ? { step: LEAF, draw: LEAF, roll: LEAF, pass: LEAF } : { note: LEAF }),
  apply(state, seat, [verb], turn) {
    if (verb === "note") return turn.whisper([seat], { type: "noted", count: ++state.notes[seat] });
    if (verb === "roll") return turn.emit({ type: "rolled", seat, dice: [turn.random.die()] });
    if (verb === "step") state.steps[seat]++;
    if (verb === "pass") state.turn++;
    if (verb !== "draw") return turn.emit({ type: verb, seat });
    state.pile.unshift(state.hands[seat]);
    state.hands[seat] = state.pile.pop();
    turn.reveal();
    turn.whisper([seat], { type: "drew", seat, card: state.hands[seat] }, { type: "drew", seat });
  },
  interrupt: (state, { seat }) => void (state.resigned = seat),
  window: (state) => String(state.turn),
  round: (state) => 1 + (state.turn >> 1),
  outcome({ steps, resigned }) {
    if (resigned !== null) return { winners: [1 - resigned], reason: "resignation" };
    return steps.includes(10) ? { winners: [steps.indexOf(10)], reason: "race" } : null;
  },
  table: ({ steps, turn }) => ({ steps: [...steps], turn }),
  secret: ({ hands, notes }, seat) => ({ card: hands[seat], notes: notes[seat] }),
  describe: () => ({ phrase }),
  whyNot: () => null,
  imagine(state, seat, random) {
    const pile = random.shuffle([...state.pile, state.hands[1 - seat]].sort());
    return {
      ...structuredClone(state),
      hands: state.hands.with(1 - seat, pile.pop()),
      notes: state.notes.with(1 - seat, 0),
      pile,
    };
  },
};

export const pebblesSuite = {
  invariants({ pile, hands }) {
    if ([...pile, ...hands].sort().join("") !== "12345678") throw new Error("a card is lost");
  },
  scramble(state, viewer, random) {
    for (const seat of [0, 1].filter((each) => each !== viewer)) {
      state.pile.push(state.hands[seat]);
      state.hands[seat] = state.pile.shift();
      state.notes[seat]++;
    }
    random.shuffle(state.pile);
  },
  reveals: (event, viewer) => event.type === "drew" && event.seat === viewer,
};
