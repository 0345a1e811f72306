import { setTimeout as sleep } from "node:timers/promises";
import { must } from "../../shared/core/lists.ts";
import { isOffered, type Path } from "../../shared/core/offers.ts";
import type { BotLevel, Seat } from "../../shared/core/play.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { randomAction } from "../bots/levels.ts";
import { heardBy, type Report } from "../engine/effects.ts";
import { RESIGN } from "../engine/run.ts";
import { botAt } from "./clocks.ts";
import { seqOf } from "./ledger.ts";
import { Dropped, type Match, type Watcher } from "./match.ts";
import { outOfActions, runFor } from "./playing.ts";
import { Refusal } from "./refusal.ts";
import { hintsAllowed } from "./snapshots.ts";

const RETRY_MS = 1000;
/** A bot that is not due is quicker, so that it gets its word in before one that is. */
const OUT_OF_TURN_PACE = 0.6;

/** Call it inside the queue. The thinker is given an imagined world and never the real one. */
function think(match: Match, seat: Seat, level: BotLevel): Promise<Path | null> {
  const { game, header, ledger } = match.course;
  const run = must(match.course.run);
  const seed = `${header.botSeed} ${run.promptId(seat)} ${seqOf(ledger, seat)}`;
  const world = game.imagine(run.state, seat, seededRandom(`world ${seed}`));
  const { botQueue } = match.services.metrics;
  botQueue.inc();
  return match.services.thinker
    .think({ game, world, seat, seats: header.seats.length }, level, seed)
    .finally(() => botQueue.dec());
}

export function hintFor(match: Match, seat: Seat): Promise<{ promptId: string; action: Path | null }> {
  const run = runFor(match.course, seat);
  if (!hintsAllowed(match.course)) throw new Refusal("forbidden", "This match was set up without hints.");
  if (!run.prompt(seat)) throw new Refusal("conflict", "You have nothing to decide just now.");
  const promptId = run.promptId(seat);
  return think(match, seat, "hard").then((action) => ({ promptId, action }));
}

/** Plays the seats that bots hold. Each has one thought under way at most, and one for each event that it sees. */
export class Bots implements Watcher {
  private readonly busy = new Set<Seat>();
  private readonly alerted = new Set<Seat>();
  private readonly stopped = new AbortController();

  constructor(private readonly match: Match) {
    for (const seat of match.course.seats) this.alert(seat);
  }

  get active(): boolean {
    return this.busy.size > 0;
  }

  changed(told: Report[]): void {
    for (const seat of this.match.course.seats) if (told.some((each) => heardBy(each, seat))) this.alert(seat);
  }

  closed(): void {
    this.stopped.abort();
  }

  private alert(seat: Seat): void {
    const { course } = this.match;
    if (course.ledger.status !== "playing" || !botAt(course, seat)) return;
    this.alerted.add(seat);
    if (!this.busy.has(seat)) void this.attend(seat);
  }

  private async attend(seat: Seat): Promise<void> {
    this.busy.add(seat);
    while (!this.match.closed && this.alerted.delete(seat)) {
      try {
        await this.consider(seat);
      } catch (error) {
        if (error instanceof Dropped || this.match.closed) break;
        if (!(error instanceof Refusal)) this.match.log.error({ err: error, seat }, "a bot's action failed");
        this.alerted.add(seat);
        await this.pause(RETRY_MS);
      }
    }
    this.busy.delete(seat);
  }

  private async pause(ms: number): Promise<void> {
    if (ms === 0) await new Promise(setImmediate);
    else await sleep(ms, undefined, { signal: this.stopped.signal }).catch(() => undefined);
  }

  /** The pause runs beside the thinking and does not depend on the hand, so timing tells nothing. */
  private async consider(seat: Seat): Promise<void> {
    const { match } = this;
    const { course } = match;
    await new Promise(setImmediate);
    const thought = await match.inTurn(() => {
      this.alerted.delete(seat);
      const level = botAt(course, seat);
      const prompt = course.run?.prompt(seat);
      if (!level) return null;
      const promptId = must(course.run).promptId(seat);
      // Having a prompt out of turn can mean holding a card, so a bot without one pauses just as long.
      if (!prompt) return { choice: Promise.resolve(null), due: false, promptId };
      const choice = think(match, seat, level).catch((error: unknown) => {
        match.log.error({ err: error, seat }, "a bot's judgement failed");
        return null;
      });
      return { choice, due: prompt.due, promptId };
    });
    if (!thought) return;
    // Bots that are asked together would otherwise always answer in seat order.
    const jitter = 1 + seededRandom(`${course.header.botSeed} ${thought.promptId}`).int(100) / 1000;
    const [choice] = await Promise.all([
      thought.choice,
      this.pause(course.header.botPaceMs * (thought.due ? 1 : OUT_OF_TURN_PACE) * jitter),
    ]);
    await match.inTurn(async () => {
      const action = this.playable(seat, choice, thought.promptId);
      if (action) await match.commit({ type: "input", seat, action, byServer: true });
    });
  }

  /** The choice, if it still stands. A due bot with no usable choice plays at random, so that nobody waits for ever. */
  private playable(seat: Seat, choice: Path | null, promptId: string): Path | null {
    const { course } = this.match;
    const run = must(course.run);
    const offers = run.offers(seat);
    if (!offers || !botAt(course, seat) || run.promptId(seat) !== promptId) return null;
    if (outOfActions(run, seat)) return [RESIGN];
    if (choice && isOffered(offers, choice)) return choice;
    if (this.alerted.has(seat) || !run.prompt(seat)?.due) return null;
    return randomAction(offers, seededRandom(`${course.header.botSeed} ${promptId}`));
  }
}
