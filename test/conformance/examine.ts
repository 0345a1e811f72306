import assert from "node:assert/strict";
import { randomAction } from "../../server/bots/levels.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { GameRegistry } from "../../server/engine/registry.ts";
import { diceOf, firstDifference } from "../../server/engine/record.ts";
import { ABANDON, RESIGN, TIME_UP, TIMEOUT, UNDO } from "../../server/engine/run.ts";
import { KeyedRandom, matchKey, seededRandom } from "../../shared/core/random.ts";
import {
  checkInvariants,
  checkNoSilentChange,
  checkOffers,
  checkRoundTrip,
  checkSecrecy,
  checkUndo,
  copy,
  same,
} from "./checks.ts";
import { checkDeclarations } from "./declarations.ts";

/** What `test/games/<id>/suite.ts` exports as `suite`. */
export interface Suite<State = never> {
  /** Between them, every number of seats and every option. */
  setups: { seats: number; options?: object }[];
  /** Throws when cards or pieces are not conserved, or the state is otherwise impossible. */
  invariants(state: State): void;
  /** Changes, in place, all that the viewer (null for a spectator) may not see. Written from "Who sees what". */
  scramble(state: State, viewer: number | null, random: KeyedRandom): void;
  /** Whether this event, as the viewer gets it, rightly shows or follows from something that was hidden from them. */
  reveals(event: never, viewer: number | null): boolean;
  /** Set for a game whose state hides nothing, so that a scramble cannot change it. */
  open?: boolean;
}

/** The costly checks run before one action in this many. */
const DEEP_EVERY = 6;

/** Mostly the bots' choice, mixed with everything else that can happen to a match. */
function pickInput(play, random, wildness) {
  const { run } = play;
  const chance = random.int(1000);
  const undoer = run.seats.find((seat) => run.canUndo(seat));
  const timed = run.due.find((seat) => run.prompt(seat).limit);
  if (chance < 30 && undoer !== undefined) return { seat: undoer, action: [UNDO] };
  if (chance >= 30 && chance < 45 && timed !== undefined) return { seat: timed, action: [TIMEOUT] };
  if (random.int(100) >= wildness) return play.nextInput();
  const seat = random.pick(random.int(3) > 0 ? run.due : run.seats.filter((each) => run.prompt(each)));
  return { seat, action: randomAction(run.offers(seat), random) };
}

/**
 * Plays one seeded match under every check. `wildness` is the percentage of actions picked at random. From action
 * `resignFrom` on, seats resign one by one. Returns how many scrambles changed the state.
 */
export function examine(game, suite, { seats, options = {} }, { seed, wildness, resignFrom }) {
  const random = seededRandom(`examine ${seed}`);
  const play = new SelfPlay(game, Array(seats).fill("normal"), seed, options);
  const { run } = play;
  const spoken = copy(play.told);
  checkDeclarations(run, play.told);
  let scrambles = 0;
  while (!run.outcome) {
    const count = play.actions.length;
    const deep = count < 3 || random.int(DEEP_EVERY) === 0;
    if (deep || run.due.some((seat) => !run.offers(seat))) checkOffers(run, random);
    let input = pickInput(play, random, wildness);
    if (deep && !input.action[0].startsWith("@")) {
      for (const viewer of [...run.seats, null]) scrambles += Number(checkSecrecy(suite, run, viewer, input, random));
    }
    if (count === 40 && game.timeLimitMs?.(play.options)) input = { seat: null, action: [TIME_UP] };
    if (count >= resignFrom && (count - resignFrom) % 15 === 0) {
      const left = run.seats.filter((seat) => !run.checkpoint.resigned.includes(seat));
      input = left.length > 0 ? { seat: random.pick(left), action: [RESIGN] } : { seat: null, action: [ABANDON] };
    }

    const before = copy(run.state);
    const asked = input.seat === null ? null : { prompt: run.prompt(input.seat), offers: run.offers(input.seat) };
    const view = { ...run.view(input.seat), ...asked };
    const viewThen = copy(view);
    const window = run.checkpoint.window;
    const told = play.perform(input);
    spoken.push(...copy(told));
    same("a view shares objects with the state", view, viewThen);
    checkDeclarations(run, told);
    checkInvariants(suite, run.state);
    checkNoSilentChange(run, before, told);
    if (input.action[0] === TIMEOUT && run.checkpoint.window === window) {
      assert.ok(!run.due.includes(input.seat), "a seat is still due after its timeout");
    }
    if (input.action[0] === RESIGN) assert.equal(run.prompt(input.seat), null, "a seat that resigned has a prompt");
    if (deep) checkRoundTrip(run);
    if (deep && input.seat !== null) checkUndo(suite, run, before, input, random);
  }

  same("an event shares objects with the state", play.told, spoken);
  assert.ok(game.endings.includes(run.outcome.reason), `the ending ${run.outcome.reason} is not declared`);
  const record = copy(play.record());
  assert.equal(firstDifference(record, new GameRegistry([game])), null, "the record does not replay");
  const stream = new KeyedRandom(matchKey(record.seed, record.nonces));
  const rolled = [];
  while (stream.position.dice < run.position.dice) rolled.push(stream.die());
  same("a die is not in a public event", diceOf(play.told.filter(({ to }) => !to)), rolled);
  return scrambles;
}
