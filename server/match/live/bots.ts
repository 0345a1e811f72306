import { setImmediate } from "node:timers/promises";
import { must, nth } from "../../../shared/core/lists.ts";
import { isOffered, type Path } from "../../../shared/core/offers.ts";
import type { BotLevel, Seat } from "../../../shared/core/play.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { advise, type Advice } from "../../bots/advice.ts";
import { randomAction } from "../../bots/levels.ts";
import type { Situation } from "../../bots/playouts.ts";
import type { Riddle } from "../../bots/puzzles/tasks.ts";
import { BATCH_MS, imagined, type Question } from "../../bots/quick.ts";
import { heardBy, type Report } from "../../engine/effects.ts";
import { RESIGN } from "../../engine/run.ts";
import { pause } from "../../platform/clock.ts";
import { report } from "../../platform/errors.ts";
import { seqOf } from "../model/state.ts";
import type { LiveParts, MatchQueue } from "./parts.ts";

const RETRY_MS = 1000;
const CHOOSING_CHECK_MS = 200;
/** A bot that is not due is quicker, so that it gets its word in before one that is. */
const OUT_OF_TURN_PACE = 0.6;
/** The pause must hide the wait, out of turn too. */
const LEAST_PACE_FOR_A_BATCH_MS = 5 * BATCH_MS;

/** A seat that has asked the bots to wait, which it can do until this time in this window. */
interface Chooser {
  window: number;
  until: number;
  active: boolean;
}

/** Plays the seats that bots hold. Each has one thought under way at most, and one for each event that it sees. */
export class Bots {
  private readonly busy = new Set<Seat>();
  private readonly alerted = new Set<Seat>();
  private readonly choosers = new Map<Seat, Chooser>();
  private readonly stopped = new AbortController();

  constructor(
    private readonly live: MatchQueue,
    private readonly parts: Pick<LiveParts, "clock" | "thinker" | "background" | "metrics">,
  ) {
    for (const seat of live.match.seats) this.alert(seat);
  }

  get thinking(): boolean {
    return this.busy.size > 0;
  }

  hear(reports: Report[]): void {
    for (const seat of this.live.match.seats) if (reports.some((each) => heardBy(each, seat))) this.alert(seat);
  }

  stop(): void {
    this.stopped.abort();
  }

  /** What `hard` would do, and why. Null advises letting the moment pass. */
  async hint(seat: Seat): Promise<Advice | null> {
    const { situation, seed, choice } = await this.think(seat, "hard");
    return choice && advise(situation, choice, seededRandom(seed));
  }

  /** In a puzzle: a line that is sure to reach its goal from here, if there is one. */
  solve(asker: string, signal: AbortSignal): Promise<Path[] | null> {
    const { game, run } = this.live.match;
    const { state, checkpoint } = must(run);
    const position = JSON.stringify(state);
    const question: Riddle = { game: game.id, rulesVersion: game.rulesVersion, position, task: must(checkpoint.task) };
    return this.parts.thinker.inSpareTimeFor(asker, "solve", question, signal);
  }

  waitFor(seat: Seat, active: boolean): void {
    const window = this.live.match.state.checkpoint?.windows ?? 0;
    const known = this.choosers.get(seat);
    if (known?.window === window) known.active = active;
    else if (active) this.choosers.set(seat, { window, until: this.parts.clock.now() + LIMITS.choosingMs, active });
  }

  private alert(seat: Seat): void {
    const { match } = this.live;
    if (match.state.status !== "playing" || match.isPaused || !match.botAt(seat)) return;
    this.alerted.add(seat);
    if (!this.busy.has(seat)) void this.attend(seat);
  }

  private async attend(seat: Seat): Promise<void> {
    this.busy.add(seat);
    while (!this.live.closed && this.alerted.has(seat)) {
      try {
        await this.consider(seat);
      } catch (error) {
        report(this.live.log, error, "a bot's action failed");
        this.alerted.add(seat);
        await this.pause(RETRY_MS);
      }
    }
    this.busy.delete(seat);
  }

  /** The pause runs beside the thinking and does not depend on the hand, so timing tells nothing. */
  private async consider(seat: Seat): Promise<void> {
    const { live } = this;
    await (this.hasPeople() ? setImmediate() : this.parts.background.yield("bots"));
    const [choice, promptId] = await live.read(async () => {
      this.alerted.delete(seat);
      const { header, run, game } = live.match;
      const [level, prompt, id] = [live.match.botAt(seat), run?.prompt(seat), must(run).promptId(seat)];
      // Bots that are asked together would otherwise always answer in seat order.
      const jitter = 1 + seededRandom(`${header.botSeed} ${id}`).int(100) / 1000;
      // Having a prompt out of turn can mean holding a card, so a bot without one pauses just as long.
      const paused = this.pause(live.match.botPaceMs * (prompt?.due ? 1 : OUT_OF_TURN_PACE) * jitter);
      const heeds = level && prompt && (level === "random" || !game.bot.ignores?.includes(prompt.phrase.key));
      const chosen = heeds ? await this.judge(seat, level) : null;
      await paused;
      return [chosen, id] as const;
    });
    while (this.isHeldUp(seat)) await this.pause(CHOOSING_CHECK_MS);
    await live.change(async () => {
      const action = this.playable(seat, choice, promptId);
      if (action) await live.commit({ change: { type: "input", seat, action, byServer: true } });
    });
  }

  private outlook(seat: Seat): Pick<Question, "seat" | "seats" | "seed"> {
    const { header, state } = this.live.match;
    const run = must(this.live.match.run);
    // In a daily deal, the same play must get the same answers, whatever was said or taken back meanwhile.
    const moment = header.daily
      ? `${seat} ${run.checkpoint.window} ${nth(run.checkpoint.acts, seat)}`
      : `${run.promptId(seat)} ${seqOf(state, seat)}`;
    const seed = `${header.botSeed} ${moment}`;
    return { seat, seats: header.seats.length, seed };
  }

  private async think(
    seat: Seat,
    level: BotLevel,
  ): Promise<{ situation: Situation; seed: string; choice: Path | null }> {
    const [{ game, run }, outlook] = [this.live.match, this.outlook(seat)];
    const [situation, { seed }] = [imagined(game, must(run).state, outlook), outlook];
    return { situation, seed, choice: await this.counted(this.parts.thinker.think(situation, level, seed)) };
  }

  /** A bot with hardly any pause cannot wait for a batch. Either way, it makes the same choice. */
  private async judge(seat: Seat, level: BotLevel): Promise<Path | null> {
    const [{ game, run, botPaceMs }, { quick }] = [this.live.match, this.parts.thinker];
    try {
      if (!quick || level === "hard" || botPaceMs < LEAST_PACE_FOR_A_BATCH_MS)
        return (await this.think(seat, level)).choice;
      const state = JSON.stringify(must(run).state);
      return await this.counted(
        quick.choose(game, { ...this.outlook(seat), game: game.id, rulesVersion: game.rulesVersion, state, level }),
      );
    } catch (error) {
      report(this.live.log, error, "a bot's judgement failed");
      return null;
    }
  }

  private counted(choosing: Promise<Path | null>): Promise<Path | null> {
    const { botQueue } = this.parts.metrics;
    botQueue.inc();
    return choosing.finally(() => botQueue.dec());
  }

  /** Whether play comes back to a person. If not, the bots could go on for ever, so they get only spare time. */
  private hasPeople(): boolean {
    const { match } = this.live;
    return match.seats.some((seat) => match.stillPlays(seat) && !match.seat(seat).lapsed);
  }

  /** A bot under a time limit of the rules cannot afford to wait. */
  private isHeldUp(seat: Seat): boolean {
    const { run } = this.live.match;
    const holds = ([chooser, { window, until, active }]: [Seat, Chooser]): boolean =>
      active && window === run?.checkpoint.windows && this.parts.clock.now() < until && !!run.prompt(chooser);
    return !this.live.closed && [...this.choosers].some(holds) && !run?.prompt(seat)?.limit;
  }

  private pause(ms: number): Promise<void> {
    return ms === 0 ? Promise.resolve() : pause(this.parts.clock, ms, this.stopped.signal);
  }

  /** The choice, if it still stands. A due bot with no usable choice plays at random, so that nobody waits for ever. */
  private playable(seat: Seat, choice: Path | null, promptId: string): Path | null {
    const { match } = this.live;
    const run = must(match.run);
    const offers = run.offers(seat);
    if (!offers || match.isPaused || !match.botAt(seat) || run.promptId(seat) !== promptId) return null;
    if (nth(run.checkpoint.acts, seat) >= LIMITS.actionsPerSeat) return [RESIGN];
    if (choice && isOffered(offers, choice)) return choice;
    if (this.alerted.has(seat) || !run.prompt(seat)?.due) return null;
    return randomAction(offers, seededRandom(`${match.header.botSeed} ${promptId}`));
  }
}
