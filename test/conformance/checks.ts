import assert from "node:assert/strict";
import { randomAction } from "../../server/bots/levels.ts";
import { Effects, eventsFor } from "../../server/engine/effects.ts";
import { newReuse } from "../../server/engine/reuse.ts";
import { NotAllowed, Run, UNDO } from "../../server/engine/run.ts";
import { allActions, isOffered } from "../../shared/core/offers.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { translator } from "../../shared/core/translate.ts";

const JUNK = [["__proto__"], ["constructor", "name"], ["no-such-word"], ["@nothing"], [""], []];
const MAX_OFFER_BYTES = 64 * 1024;

export const copy = (value) => JSON.parse(JSON.stringify(value));
const fork = (run) => new Run(run.game, run.key, run.checkpoint);
const sample = (list, count, random) => random.shuffle([...list]).slice(0, count);

/** Fails under the check's name, which is how the faulty games show that each check can fail. */
export function same(check, actual, expected) {
  if (JSON.stringify(actual) === JSON.stringify(expected)) return;
  try {
    assert.deepEqual(actual, expected);
  } catch (error) {
    throw new Error(`${check}\n${error.message}`, { cause: error });
  }
  throw new Error(`${check}\nThe keys are in a different order.`);
}

/** Everything that a viewer is sent about a state, events apart. */
export function knowledge(game, state, seats, viewer) {
  const over = game.outcome(state);
  const prompt = over || viewer === null ? null : game.prompt(state, viewer);
  return copy({
    table: game.table(state),
    secret: viewer === null ? null : game.secret(state, viewer),
    prompt,
    offers: prompt && game.offers(state, viewer),
    window: game.window(state),
    due: over ? [] : seats.map((seat) => game.prompt(state, seat)?.due === true),
    outcome: over,
  });
}

export function checkOffers(run, random) {
  const { game } = run;
  const say = translator("en", [game.messages]);
  const before = JSON.stringify(run.state);
  assert.ok(run.due.length > 0, "dead end: nobody is due");
  for (const seat of run.seats) {
    const prompt = run.prompt(seat);
    const offers = run.offers(seat);
    const refused = [...JUNK];
    if (prompt) {
      const actions = allActions(offers).filter((action) => action.length > 0);
      assert.ok(actions.length > 0, "dead end: a prompt with no offers");
      assert.ok(JSON.stringify(offers).length < MAX_OFFER_BYTES, "the offers pass 64 KB");
      say(prompt.phrase);
      const reuse = newReuse();
      for (const action of [
        ...sample(actions, 3, random),
        randomAction(offers, random),
        randomAction(offers, random),
      ]) {
        for (let length = 1; length <= action.length; length++) {
          const path = action.slice(0, length);
          const detail = game.describe(run.state, seat, path);
          assert.deepEqual(
            game.describe(run.state, seat, path, reuse),
            detail,
            "a reused search changes a description",
          );
          const { phrase, warning } = detail;
          say(phrase);
          if (warning) say(warning);
        }
        try {
          fork(run).perform({ seat, action });
        } catch (error) {
          throw new Error(`an offer is not accepted: ${action.join(" ")}`, { cause: error });
        }
        refused.push(action.slice(0, -1), [...action, "more"], [...action.slice(0, -1), "__proto__"]);
      }
    }
    for (const other of run.due) refused.push(randomAction(run.offers(other), random));
    for (const action of refused.filter((path) => !isOffered(offers, path))) {
      assert.throws(() => run.perform({ seat, action }), NotAllowed);
      const reason = game.whyNot(run.state, seat, action);
      if (reason) say(reason);
    }
  }
  assert.ok(JSON.stringify(run.state) === before, "asking or being refused changes the state");
}

export function checkRoundTrip(run) {
  assert.deepEqual(copy(run.state), run.state, "the state does not survive JSON");
  same("a run resumed from its checkpoint differs", new Run(run.game, run.key, copy(run.checkpoint)).state, run.state);
}

export function checkInvariants(suite, state) {
  try {
    suite.invariants(state);
  } catch (error) {
    throw new Error(`an invariant is broken: ${error.message}`, { cause: error });
  }
}

/** The state with all that the viewer may not see changed, by the test's own scrambler. */
function scrambled(suite, state, viewer, random) {
  const other = copy(state);
  suite.scramble(other, viewer, random);
  return other;
}

function play(game, state, { seat, action }, viewer) {
  const after = copy(state);
  const effects = new Effects(seededRandom("both worlds"));
  game.apply(after, seat, action, effects);
  return { after, events: eventsFor(effects.told, viewer) };
}

/** Returns whether the scrambler changed anything. `input` is the action about to be played. */
export function checkSecrecy(suite, run, viewer, input, random) {
  const { game, state, seats } = run;
  const other = scrambled(suite, state, viewer, random);
  checkInvariants(suite, other);
  const known = knowledge(game, state, seats, viewer);
  same("leak in a view or prompt", knowledge(game, other, seats, viewer), known);

  if (viewer !== null) {
    for (const action of sample(allActions(run.offers(viewer)), 4, random)) {
      same("leak in a description", game.describe(other, viewer, action), game.describe(state, viewer, action));
    }
    if (!isOffered(run.offers(viewer), input.action)) {
      same("leak in a refusal", game.whyNot(other, viewer, input.action), game.whyNot(state, viewer, input.action));
    }
    const world = game.imagine(state, viewer, seededRandom("imagine"));
    same("leak in an imagined world", game.imagine(other, viewer, seededRandom("imagine")), world);
    same("an imagined world forgets what the seat knows", knowledge(game, world, seats, viewer), known);
    checkInvariants(suite, world);
  }

  if (game.prompt(other, input.seat) && isOffered(game.offers(other, input.seat), input.action)) {
    const worlds = [state, other].map((each) => play(game, each, input, viewer));
    const reveals = worlds.map(({ events }) => events.findIndex((event) => suite.reveals(event, viewer)));
    const until = Math.min(...reveals.map((index) => (index < 0 ? Infinity : index)));
    same("leak in events", ...worlds.map(({ events }) => events.slice(0, until)));
    if (until === Infinity && !worlds.some(({ after }) => game.outcome(after))) {
      same("leak after an action", ...worlds.map(({ after }) => knowledge(game, after, seats, viewer)));
    }
  }
  return JSON.stringify(other) !== JSON.stringify(state);
}

/** `before` is the state in which `input` was played. */
export function checkUndo(suite, run, before, input, random) {
  const { game, seats } = run;
  const aside = game.isAside?.(input.action);
  if (run.canUndo(input.seat) && !input.action[0].startsWith("@") && !aside) {
    const worlds = [before, scrambled(suite, before, input.seat, random)].map((state) => {
      const { after, events } = play(game, state, input, input.seat);
      return { events, known: knowledge(game, after, seats, input.seat) };
    });
    same("undo crosses new information", ...worlds);
    const undone = fork(run);
    undone.perform({ seat: input.seat, action: [UNDO] });
    same("undo does not restore the state", undone.state, before);
  }
  for (const seat of seats.filter((each) => (aside || each !== input.seat) && run.canUndo(each))) {
    const undone = fork(run);
    undone.perform({ seat, action: [UNDO] });
    checkInvariants(suite, undone.state);
  }
}

/** A viewer's `seq` counts events, so a change without one would never wake a waiting program. */
export function checkNoSilentChange(run, before, told) {
  for (const viewer of [...run.seats, null].filter((each) => eventsFor(told, each).length === 0)) {
    const views = [run.state, before].map((state) => knowledge(run.game, state, run.seats, viewer));
    same("a view changes without an event", ...views);
  }
}
