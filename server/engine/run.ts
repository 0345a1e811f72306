import { nth, range } from "../../shared/core/lists.ts";
import { isOffered, type Offers, type Path } from "../../shared/core/offers.ts";
import type { Detail, EngineEvent, Outcome, Seat, View, Viewer } from "../../shared/core/play.ts";
import { KeyedRandom, type StreamPosition } from "../../shared/core/random.ts";
import type { Origin } from "../../shared/protocol/record.ts";
import { Effects, heardBy, type Report } from "./effects.ts";
import type { Game, Interrupt, Prompt } from "./game.ts";
import { taskAt, verdictOn, type Task } from "./goals.ts";

/** Inputs that no game offers. They stand in logs and records as actions of one word. */
export const UNDO = "@undo";
export const RESIGN = "@resign";
export const TIMEOUT = "@timeout";
export const TIME_UP = "@time-up";
export const ABANDON = "@abandon";

/** A seat that is not due has this many actions in a window, so that nobody can flood the others with trades. */
export const OPTIONAL_ACTIONS = 100;

/** Copying the state costs more than most actions do, so it waits until about this many can be replaced by the copy. */
const STEPS_PER_BASE = 8;

/** One line of a match's history. `seat` is null for `TIME_UP` and `ABANDON`. */
export interface Input {
  seat: Seat | null;
  action: Path;
}

interface Step {
  seat: Seat;
  action: Path;
  seenBy: Viewer[];
}

/** All that a run needs to go on. It is plain JSON and never changed, so holding one is a free way back. */
export interface Checkpoint {
  /** The state, as JSON, at a recent point that undo cannot go past. */
  readonly base: string;
  /** The actions since then. */
  readonly steps: readonly Step[];
  /** Per seat: how many of its steps it may take back. */
  readonly undoable: readonly number[];
  /** Per seat: its inputs so far. */
  readonly acts: readonly number[];
  /** Per seat: the actions in this window that play was not waiting for. */
  readonly extras: readonly number[];
  /** Where the dice and cards stood at the base. */
  readonly position: StreamPosition;
  readonly window: string;
  readonly windows: number;
  readonly resigned: readonly Seat[];
  readonly abandoned: boolean;
  /** Set in a puzzle. */
  readonly task?: Task;
}

/** An input that the rules do not allow now. Nothing has changed. */
export class NotAllowed extends Error {}

/** A match's rules in motion: checks inputs, applies them, and keeps what undo needs. */
export class Run<State = unknown> {
  state!: State;
  checkpoint!: Checkpoint;
  private random!: KeyedRandom;
  /** By seat, for the present state. */
  private knownPrompts: (Prompt | null)[] = [];
  private knownOffers: (Offers | null)[] = [];

  constructor(
    readonly game: Game<State>,
    readonly key: Uint8Array,
    checkpoint: Checkpoint,
  ) {
    this.restore(checkpoint);
  }

  static start<State>(
    game: Game<State>,
    options: unknown,
    seats: number,
    key: Uint8Array,
    origin?: Origin,
  ): { run: Run<State>; told: Report[] } {
    const random = new KeyedRandom(key);
    if (origin) {
      const state = structuredClone(origin.position) as State;
      game.reshuffle?.(state, random);
      const checkpoint = { ...firstCheckpoint(game, state, seats, random.position), resigned: origin.resigned };
      const task = origin.aim && { task: taskAt(game.puzzles, state, origin.aim) };
      return { run: new Run(game, key, { ...checkpoint, ...task }), told: [] };
    }
    const effects = new Effects(random);
    const state = game.setup(options, seats, effects);
    return { run: new Run(game, key, firstCheckpoint(game, state, seats, random.position)), told: effects.told };
  }

  get seats(): Seat[] {
    return range(this.checkpoint.acts.length);
  }

  get outcome(): Outcome | null {
    const { abandoned, task } = this.checkpoint;
    if (abandoned) return { winners: [], reason: "abandoned" };
    return this.game.outcome(this.state) ?? (task ? verdictOn(this.game.puzzles, this.state, task) : null);
  }

  get position(): StreamPosition {
    return this.random.position;
  }

  /** The seats that play waits for. */
  get due(): Seat[] {
    return this.seats.filter((seat) => this.prompt(seat)?.due);
  }

  prompt(seat: Seat): Prompt | null {
    if (this.outcome) return null;
    let prompt = this.knownPrompts[seat];
    if (prompt === undefined) prompt = this.knownPrompts[seat] = this.game.prompt(this.state, seat);
    // In a puzzle, nobody acts out of turn.
    const mayInterrupt = !this.checkpoint.task && nth(this.checkpoint.extras, seat) < OPTIONAL_ACTIONS;
    return prompt?.due || mayInterrupt ? prompt : null;
  }

  /** Made of a public count and the seat's own, so it is never reused and betrays nobody else's secret actions. */
  promptId(seat: Seat): string {
    return `${seat}.${this.checkpoint.windows}.${nth(this.checkpoint.acts, seat)}`;
  }

  offers(seat: Seat): Offers | null {
    let offers = this.knownOffers[seat];
    if (offers === undefined) offers = this.knownOffers[seat] = this.prompt(seat) && this.game.offers(this.state, seat);
    return offers;
  }

  view(viewer: Viewer, sealed: boolean = false): View {
    return {
      table: this.game.table(this.state, sealed),
      secret: viewer === null ? null : this.game.secret(this.state, viewer),
    };
  }

  canUndo(seat: Seat): boolean {
    return nth(this.checkpoint.undoable, seat) > 0 && !this.outcome;
  }

  /** The action that the seat's undo would take back, as it was described before it was played. */
  describeUndo(seat: Seat): Detail {
    const [{ steps }, index] = [this.checkpoint, this.undoIndex(seat)];
    const before = new Run(this.game, this.key, { ...this.checkpoint, steps: steps.slice(0, index) });
    return this.game.describe(before.state, seat, nth(steps, index).action);
  }

  /** Plays one input and returns its events. Whatever it throws, the run is as it was. */
  perform(input: Input): Report[] {
    const objection = this.objection(input);
    if (objection) throw new NotAllowed(objection);
    const before = this.checkpoint;
    const extra = input.seat !== null && input.action[0] !== UNDO && !this.prompt(input.seat)?.due ? input.seat : null;
    try {
      const told = this.dispatch(input);
      this.forget();
      const window = this.game.window(this.state);
      this.checkpoint = {
        ...this.checkpoint,
        acts: before.acts.map((count, seat) => (seat === input.seat ? count + 1 : count)),
        extras: before.extras.map((count, seat) => (window === before.window ? count + Number(seat === extra) : 0)),
        window,
        windows: before.windows + (window === before.window ? 0 : 1),
      };
      const outcome = this.outcome;
      return outcome ? [...told, announce({ type: "ended", outcome })] : told;
    } catch (error) {
      this.restore(before);
      throw error;
    }
  }

  restore(checkpoint: Checkpoint): void {
    this.checkpoint = checkpoint;
    this.random = new KeyedRandom(this.key, checkpoint.position);
    this.forget();
    this.state = JSON.parse(checkpoint.base) as State;
    for (const { seat, action } of checkpoint.steps)
      this.game.apply(this.state, seat, action, new Effects(this.random));
  }

  private forget(): void {
    this.knownPrompts = [];
    this.knownOffers = [];
  }

  private objection({ seat, action }: Input): string | null {
    if (this.outcome) return "The match is over.";
    const word = action.length === 1 ? action[0] : undefined;
    if (seat === null) return word === TIME_UP || word === ABANDON ? null : "That action needs a seat.";
    if (this.checkpoint.acts[seat] === undefined) return `There is no seat ${seat}.`;
    if (this.checkpoint.resigned.includes(seat)) return "You have resigned.";
    if (word === RESIGN) return null;
    if (word === TIMEOUT) return this.prompt(seat)?.limit ? null : "That seat has no time limit.";
    if (word === UNDO) {
      return this.canUndo(seat) ? null : "Nothing to undo: undo stops at a roll, a draw, a reveal or another's action.";
    }
    return isOffered(this.offers(seat), action) ? null : "That action is not offered.";
  }

  private dispatch({ seat, action }: Input): Report[] {
    const [word] = action;
    if (seat === null) {
      if (word === TIME_UP) return this.interrupt({ type: "timeUp" });
      this.checkpoint = { ...this.checkpoint, abandoned: true };
      return [];
    }
    if (word === UNDO) return this.undo(seat);
    if (word === TIMEOUT) return [announce({ type: "timedOut", seat }), ...this.interrupt({ type: "timeout", seat })];
    if (word !== RESIGN) return this.act(seat, action);
    this.checkpoint = { ...this.checkpoint, resigned: [...this.checkpoint.resigned, seat] };
    return [announce({ type: "resigned", seat }), ...this.interrupt({ type: "resign", seat })];
  }

  private act(seat: Seat, action: Path): Report[] {
    const effects = new Effects(this.random);
    const { dice, cards } = this.position;
    this.game.apply(this.state, seat, action, effects);
    const barred = effects.revealed || dice !== this.position.dice || cards !== this.position.cards;
    const { steps } = this.checkpoint;
    if (barred && steps.length >= STEPS_PER_BASE) {
      this.rebase();
    } else {
      const seenBy = [...this.seats, null].filter((viewer) => effects.told.some((told) => heardBy(told, viewer)));
      const step = { seat, action, seenBy };
      const undoable = barred ? this.seats.map(() => 0) : this.undoableAfter(step, 1);
      this.checkpoint = { ...this.checkpoint, steps: [...steps, step], undoable };
    }
    return effects.told;
  }

  private undoIndex(seat: Seat): number {
    return this.checkpoint.steps.findLastIndex((step) => step.seat === seat && !this.game.isAside?.(step.action));
  }

  /** Plays the steps again without the seat's last, which keeps what others did in secret meanwhile. */
  private undo(seat: Seat): Report[] {
    const { steps } = this.checkpoint;
    const index = this.undoIndex(seat);
    const step = nth(steps, index);
    this.restore({ ...this.checkpoint, steps: steps.toSpliced(index, 1), undoable: this.undoableAfter(step, -1) });
    const told = announce({ type: "undone", seat });
    return [step.seenBy.length > this.seats.length ? told : { ...told, to: step.seenBy }];
  }

  /** Seeing another seat act, or take an action back, puts one's own earlier actions out of reach. */
  private undoableAfter(step: Step, change: number): number[] {
    return this.checkpoint.undoable.map((count, seat) => {
      if (this.game.isAside?.(step.action)) return count;
      if (seat === step.seat) return count + change;
      return step.seenBy.includes(seat) ? 0 : count;
    });
  }

  private interrupt(input: Interrupt): Report[] {
    const effects = new Effects(this.random);
    this.game.interrupt(this.state, input, effects);
    this.rebase();
    return effects.told;
  }

  private rebase(): void {
    this.checkpoint = {
      ...this.checkpoint,
      base: JSON.stringify(this.state),
      steps: [],
      undoable: this.checkpoint.undoable.map(() => 0),
      position: this.random.position,
    };
  }
}

/** The checkpoint of a run that begins at this state. */
export function firstCheckpoint<State>(
  game: Game<State>,
  state: State,
  seats: number,
  position: StreamPosition = { dice: 0, cards: 0 },
): Checkpoint {
  const zeros = range(seats).map(() => 0);
  return {
    base: JSON.stringify(state),
    steps: [],
    undoable: zeros,
    acts: zeros,
    extras: zeros,
    position,
    window: game.window(state),
    windows: 1,
    resigned: [],
    abandoned: false,
  };
}

function announce(event: EngineEvent): Report {
  return { event };
}
