import { must, nth } from "../../shared/core/lists.ts";
import type { BotLevel, Seat } from "../../shared/core/play.ts";
import { matchKey, seededRandom, seedFrom } from "../../shared/core/random.ts";
import type { MatchRecord } from "../../shared/protocol/record.ts";
import { heardBy, type Report } from "../engine/effects.ts";
import type { Game } from "../engine/game.ts";
import { diceOf, makeRecord } from "../engine/record.ts";
import { Run, type Input } from "../engine/run.ts";
import { decide } from "./levels.ts";

/** A match still going after this many actions counts as unfinished. */
export const MAX_SELFPLAY_ACTIONS = 20_000;

/** One match between bots, with no server. The label fixes its dice and the bots' choices. */
export class SelfPlay<State = unknown> {
  readonly run: Run<State>;
  readonly options: unknown;
  readonly actions: Input[] = [];
  readonly told: Report[];
  private readonly seed: string;
  private readonly nonces: string[];
  private readonly random;
  /** Seats that have seen an event since they last thought. */
  private readonly alerted = new Set<Seat>();

  constructor(
    readonly game: Game<State>,
    private readonly bots: readonly BotLevel[],
    private readonly label: string | number,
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

  /** What the bots do next. As on a server, those out of turn get one thought for each event that they see. */
  nextInput(): Input {
    const due = this.run.due;
    for (const seat of this.alerted) {
      this.alerted.delete(seat);
      const input = due.includes(seat) || !this.run.prompt(seat) ? null : this.think(seat);
      if (input) return input;
    }
    if (due.length === 0) throw new Error("Dead end: the match is not over, and nobody is due");
    return must(this.think(due.length > 1 ? this.random.pick(due) : nth(due, 0)), "action from a bot that is due");
  }

  perform(input: Input): Report[] {
    const told = this.run.perform(input);
    this.actions.push(input);
    this.told.push(...told);
    for (const seat of this.run.seats) if (told.some((each) => heardBy(each, seat))) this.alerted.add(seat);
    return told;
  }

  /** Plays until the match ends or has this many actions. */
  playOut(maxActions: number = MAX_SELFPLAY_ACTIONS): this {
    while (!this.run.outcome && this.actions.length < maxActions) this.perform(this.nextInput());
    return this;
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

  private think(seat: Seat): Input | null {
    const world = this.game.imagine(this.run.state, seat, this.random);
    const action = decide({ game: this.game, world, seat, seats: this.bots.length }, nth(this.bots, seat), this.random);
    return action && { seat, action };
  }
}
