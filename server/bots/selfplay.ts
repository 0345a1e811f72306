import { must, nth } from "../../shared/core/lists.ts";
import { BOT_LEVELS, type BotLevel, type Seat } from "../../shared/core/play.ts";
import { matchKey, seededRandom, seedFrom, type StreamPosition } from "../../shared/core/random.ts";
import type { MatchRecord } from "../../shared/protocol/record.ts";
import { heardBy, type Report } from "../engine/effects.ts";
import type { Game, Prompt } from "../engine/game.ts";
import { diceOf, makeRecord } from "../engine/record.ts";
import { Run, type Checkpoint, type Input } from "../engine/run.ts";
import { decide } from "./levels.ts";

/** A match still going after this many actions counts as unfinished. */
export const MAX_SELFPLAY_ACTIONS = 20_000;

/** All that a match needs to go on in another thread, as plain JSON. It leaves out the actions and events so far. */
export interface Paused {
  checkpoint: Checkpoint;
  /** How far the bots have got in their own random numbers. */
  choices: StreamPosition;
  alerted: Seat[];
}

/** One match between bots, with no server. The label fixes its dice and the bots' choices. */
export class SelfPlay<State = unknown> {
  readonly run: Run<State>;
  readonly options: unknown;
  readonly actions: Input[] = [];
  readonly told: Report[];
  private readonly seed: string;
  private readonly nonces: string[];
  private random;
  /** Seats that have seen an event since they last thought. */
  private alerted = new Set<Seat>();

  constructor(
    readonly game: Game<State>,
    /** By seat: a level, or any other name for a seat whose actions the caller supplies. */
    private readonly bots: readonly string[],
    readonly label: string | number,
    options: unknown = {},
  ) {
    this.seed = seedFrom(`match ${label}`);
    this.nonces = bots.map(() => "");
    this.random = seededRandom(`bots ${label}`);
    this.options = game.options.parse(options);
    const { run, told } = Run.start(game, this.options, bots.length, matchKey(this.seed, this.nonces));
    this.run = run;
    this.told = told;
  }

  /** Who thinks next. As on a server, those out of turn get one thought for each event that they see. */
  nextSeat(): Seat {
    for (const seat of this.alerted) {
      this.alerted.delete(seat);
      const prompt = this.run.prompt(seat);
      if (prompt && !prompt.due && this.heeds(seat, prompt)) return seat;
    }
    const due = this.run.due;
    if (due.length === 0) throw new Error("Dead end: the match is not over, and nobody is due");
    return due.length > 1 ? this.random.pick(due) : nth(due, 0);
  }

  /** What the bots do next. */
  nextInput(): Input {
    for (;;) {
      const input = this.think(this.nextSeat());
      if (input) return input;
    }
  }

  perform(input: Input): Report[] {
    const told = this.run.perform(input);
    this.actions.push(input);
    this.told.push(...told);
    for (const seat of this.run.seats) if (told.some((each) => heardBy(each, seat))) this.alerted.add(seat);
    return told;
  }

  goesOn(maxActions: number = MAX_SELFPLAY_ACTIONS): boolean {
    return !this.run.outcome && this.actions.length < maxActions;
  }

  /** Plays until the match ends or has this many actions. */
  playOut(maxActions?: number): this {
    while (this.goesOn(maxActions)) this.perform(this.nextInput());
    return this;
  }

  pause(): Paused {
    return { checkpoint: this.run.checkpoint, choices: this.random.position, alerted: [...this.alerted] };
  }

  /** Goes on exactly as the paused match of this label would have. */
  resume({ checkpoint, choices, alerted }: Paused): void {
    this.run.restore(checkpoint);
    this.random = seededRandom(`bots ${this.label}`, choices);
    this.alerted = new Set(alerted);
  }

  record(): MatchRecord {
    const { options, seed, nonces, actions } = this;
    const seats = this.bots.map((level, seat) => ({ name: `Bot ${seat + 1}`, kind: `bot:${level}` }));
    return makeRecord(this.run, {
      id: String(this.label),
      options,
      seats,
      seed,
      nonces,
      actions,
      dice: diceOf(this.told),
    });
  }

  /** Null when the bot lets a moment out of turn pass. */
  think(seat: Seat): Input | null {
    const world = this.game.imagine(this.run.state, seat, this.random);
    const level = must(this.levelOf(seat), "level");
    const action = decide({ game: this.game, world, seat, seats: this.bots.length }, level, this.random);
    if (!action && this.run.prompt(seat)?.due) throw new Error("A bot that is due has no action");
    return action && { seat, action };
  }

  private levelOf(seat: Seat): BotLevel | undefined {
    return BOT_LEVELS.find((level) => level === this.bots[seat]);
  }

  private heeds(seat: Seat, { phrase }: Prompt): boolean {
    return (this.levelOf(seat) ?? "random") === "random" || !this.game.bot.ignores?.includes(phrase.key);
  }
}
