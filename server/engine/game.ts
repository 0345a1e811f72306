import type { ZodType } from "zod";
import type { Offers, Path } from "../../shared/core/offers.ts";
import type { Catalogue, Phrase } from "../../shared/core/phrase.ts";
import type { Detail, GameEvent, Outcome, Seat } from "../../shared/core/play.ts";
import type { Random } from "../../shared/core/random.ts";
import type { HouseRules } from "../../shared/core/house-rules.ts";
import type { Puzzles } from "./goals.ts";
import type { Reuse } from "./reuse.ts";

/** The only effects that rules can have, apart from changing the state. */
export interface Turn<Event extends GameEvent = GameEvent> {
  /** Any use bars undo for everyone, so only an action that everyone sees may use it. */
  readonly random: Random;
  /** Tells everyone. The event must not share arrays or objects with the state. */
  emit(event: Event): void;
  /** Tells only `seats`. The rest, spectators included, get `others`, or learn nothing at all without it. */
  whisper(seats: readonly Seat[], event: Event, others?: Event): void;
  /** Bars undo: the result depended on something hidden from the actor, such as the top of a pile. */
  reveal(): void;
}

export interface Prompt {
  /** What is asked. */
  phrase: Phrase;
  /** Whether play waits for this seat. Everyone is told, so it must follow from public facts. */
  due: boolean;
  /**
   * The time that a due seat has, in a live match and in one played by days. It runs from when the seat fell due in
   * this window, and ends in a `timeout` interrupt.
   */
  limit?: { liveMs: number; daysMs: number };
}

export type Interrupt =
  | { type: "resign"; seat: Seat }
  /** The seat's `Prompt.limit` passed. Afterwards the seat must not be due in the same window. */
  | { type: "timeout"; seat: Seat }
  /** The game's `timeLimitMs` passed. It comes once. */
  | { type: "timeUp" };

/** Options that set-up offers under one name. */
export interface Preset<Options = unknown> {
  /** Its name is the message `preset.ID` in the game's catalogue. */
  id: string;
  /** Whatever is left out has its default. */
  options: Partial<Options>;
  /** How long people usually take. */
  minutes: number;
}

/** An answer that a player can leave with the server. Its name is the message `order.ID` in the game's catalogue. */
export interface StandingOrder {
  /** The offered action that it takes for a seat that is due, or null to leave the choice to the player. */
  answer(offers: Offers): Path | null;
  /** Set if the answer depends on the seat's secrets. It then comes a random while after the other seats' own answers. */
  readsSecrets?: true;
  /** Set if the answer leaves the player nothing to do, so that they need not be told of their turn. */
  endsTurn?: true;
}

/** A prepared position from which a guided match begins. */
export interface LessonStart<State, Options> {
  seats: number;
  /** Whatever is left out has its default. */
  options: Partial<Options>;
  /** Turns a state from `setup` into the position, in place. */
  arrange(state: State): void;
}

/** The table of the daily deal. Bots take the other seats. */
export interface DailyTable<State, Options> {
  seats: number;
  /** The player's. */
  seat: Seat;
  /** Whatever is left out has its default. */
  options: Partial<Options>;
  /** For a game that is too long to play every day: turns a state from `setup` into the day's position, in place. */
  arrange?(state: State, random: Random): void;
}

/** One way to play a turn. */
export interface Style<State> {
  /** An offered action for a seat that is due. */
  next(state: State, seat: Seat, random: Random): Path;
  /** A few such actions, best first, where a search should weigh more than the first. */
  moves?(state: State, seat: Seat, random: Random): Path[];
}

/** A game's own judgement. It is only ever shown worlds from `imagine`, and must leave them unchanged. */
export interface Judgement<State> {
  /**
   * A few sensible offered actions, best first. The `normal` bot plays the first, `easy` sometimes a later one, and
   * `hard` searches among them. For a seat that is not due, an empty list lets the moment pass.
   */
  moves(state: State, seat: Seat, random: Random): Path[];
  /**
   * For a game where one changed action gains nothing, because the rest of the turn undoes it: other ways to play the
   * whole turn, the most promising first. `hard` then searches among these and the way that `normal` plays it.
   */
  styles?: readonly Style<State>[];
  /**
   * For where a search has not been shown to help: the action that `hard` takes without one, for a seat that is due.
   * Null leaves the choice to the search.
   */
  expert?(state: State, seat: Seat, random: Random): Path | null;
  /** A quick estimate of the seat's chance of winning an unfinished match, from 0 to 1. */
  value(state: State, seat: Seat): number;
  /** Why the judgement would play this action, for a hint. */
  reason(state: State, seat: Seat, action: Path): Phrase;
  /** The keys of the warnings that only name a price, which `reason` answers. A hint avoids every other warning. */
  prices?: readonly string[];
  /** The keys of the prompts to which `moves` never has an answer, so that no world need be imagined for them. */
  ignores?: readonly string[];
  /** How often in 100 `easy` errs, for a game where the usual rate would leave it no chance. */
  mistakes?: number;
  /** Set when the first of `moves` is provably best, so that `hard` need not search. */
  exact?: boolean;
}

/** One way for a match to end: who would win, and the measures of a position that speak for or against it. */
export interface Side {
  seats: readonly Seat[];
  signs: Readonly<Record<string, number>>;
  /** The chance of winning with a roll or a move that is at hand. Every side's signs are then those after its failure. */
  atOnce?: number;
}

/** The chances that a review shows. A side's log-odds are its signs times their weights. */
export interface Forecast<State> {
  /** Of an unfinished match. It may read every hand, but not the order of a pile. */
  sides(state: State): Side[];
  /** By sign, as `bench/review/fit.ts` writes them. */
  weights: Readonly<Record<string, number>>;
  /** How many rounds a review plays on to confirm a mistake, and how many actions it may play for one match in all. */
  depth: { rounds: number; actions: number };
}

/**
 * One version of one game's rules. `State` is plain JSON, with no `undefined`. Only `apply` and `interrupt` change it.
 * Once `outcome` is set, the engine asks for views alone.
 */
export interface Game<
  State = unknown,
  Options = unknown,
  Table = unknown,
  Secret = unknown,
  Event extends GameEvent = GameEvent,
> {
  readonly id: string;
  readonly name: string;
  readonly rulesVersion: number;
  readonly seats: { min: number; max: number };
  /** A strict object of booleans, enums and bounded integers, each with a default. It also draws the set-up form. */
  readonly options: ZodType<Options>;
  /** Those of the options that are house rules. Only the newest version needs to have any. */
  readonly houseRules: HouseRules;
  /** At least one. The first is `standard`, with every option at its default. */
  readonly presets: readonly Preset<Options>[];
  /** What `table`, `secret` and the events hold, with a line of meaning for each field. All versions share them. */
  readonly schemas: { table: ZodType<Table>; secret: ZodType<Secret>; event: ZodType<Event> };
  /** What never changes and a bot needs, as plain JSON: the map, and the newest version's cards. */
  readonly board: object;
  /** Every `Outcome.reason` that the rules can give. */
  readonly endings: readonly string[];
  /** The English catalogue, for the `text` of prompts and descriptions. */
  readonly messages: Catalogue;
  readonly bot: Judgement<State>;
  /** Without it, a review shows the judgement's `value`. */
  readonly forecast?: Forecast<State>;
  /** Calculators that need no match, served at `POST /api/games/:id/:tool`. They throw `BadInput`. */
  readonly tools?: Readonly<Record<string, (body: unknown) => object>>;
  /** By id. The first that a player has given and that has an answer is carried out. */
  readonly orders?: Readonly<Record<string, StandingOrder>>;
  /** By the name that a new match's `lesson` gives. */
  readonly lessons?: Readonly<Record<string, LessonStart<State, Options>>>;
  /** Without it, the daily deal is the standard game at its smallest table. */
  readonly daily?: DailyTable<State, Options>;
  readonly puzzles?: Puzzles<State>;

  setup(options: Options, seats: number, turn: Turn<Event>): State;
  /** Null exactly when the seat has no offers. */
  prompt(state: State, seat: Seat): Prompt | null;
  /** The one statement of what a seat may do. Asked only of a seat with a prompt. No word starts with "@". */
  offers(state: State, seat: Seat): Offers | null;
  /**
   * Plays an offered action. Whoever's view, prompt or offers it changes must get an event from it. An action that
   * some seat gets no event from must stay playable when that seat undoes its earlier actions.
   */
  apply(state: State, seat: Seat, path: Path, turn: Turn<Event>): void;
  /**
   * Marks talk, such as drafting a trade, that undo passes over: it is never taken back, and bars nobody's undo.
   * It must stay playable when any earlier action is undone.
   */
  isAside?(path: Path): boolean;
  interrupt(state: State, input: Interrupt, turn: Turn<Event>): void;
  /** Names the current turn or window, from public facts. A new name stales every prompt id and restarts limits. */
  window(state: State): string;
  /** Counted from 1. */
  round(state: State): number;
  outcome(state: State): Outcome | null;

  /**
   * What everyone sees, built field by field and sharing nothing with the state. It shows the secrets at the end,
   * unless the match is `sealed` because others have yet to play the same deal.
   */
  table(state: State, sealed?: boolean): Table;
  /** What this seat alone sees. */
  secret(state: State, seat: Seat): Secret;
  /** Names an offered path, whole or not, and gives its cost, route or preview. Paths that are described together share `reuse`. */
  describe(state: State, seat: Seat, path: Path, reuse?: Reuse): Detail;
  /** Why a path is not offered, or null for no special reason. The words may be anything, and so may the seat. */
  whyNot(state: State, seat: Seat, path: Path): Phrase | null;
  /** A new state with all that this seat does not know dealt afresh. It depends on that knowledge and `random` alone. */
  imagine(state: State, seat: Seat, random: Random): State;
  /** Shuffles, in place, the face-down cards that are in nobody's hand. Every game that has such cards needs it. */
  reshuffle?(state: State, random: Random): void;
  /** Makes a position the start of a new match, in place, for a game that keeps an account of how well it was played. */
  beginHere?(state: State): void;

  /** The last round that these options allow, or null where nothing limits the rounds. */
  roundLimit?(options: Options): number | null;
  /** How long the whole match may last before a `timeUp` interrupt. */
  timeLimitMs?(options: Options): number | null;
  /** The seats that share the private "allies" chat. */
  allies?(seats: number): Seat[];
}

/** Thrown by a game's tool, with a message that names the part it could not read. */
export class BadInput extends Error {}
