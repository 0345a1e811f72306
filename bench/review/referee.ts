// Holds the review's verdicts against play-outs to the end of the match: tsx bench/review/referee.ts GAME MATCHES WORLDS
import { meanOf, share } from "../../server/bots/intervals.ts";
import { randomAction } from "../../server/bots/levels.ts";
import type { Move } from "../../server/bots/review/entries.ts";
import type { Decision } from "../../server/bots/review/expectation.ts";
import { compare, usualMove } from "../../server/bots/review/onward.ts";
import { reviewAtOnce } from "../../server/bots/review/work.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { isPublic } from "../../server/engine/effects.ts";
import type { Input } from "../../server/engine/run.ts";
import { median, must, range } from "../../shared/core/lists.ts";
import type { Path } from "../../shared/core/offers.ts";
import { seededRandom, type Random } from "../../shared/core/random.ts";
import { shareInWords } from "../wording.ts";
import { startOf } from "./matches.ts";

/** One in so many of a bot's actions is swapped for a random one, so that the review has lesser slips to sort out. */
const SLIPS_EVERY = 10;
const BLUNDER = 0.2;
/** So many random actions are tried in the last third of a match, where most that costs 20 points happens. */
const TRIES = 40;
/** One is planted if it loses this much in each of these rounds of play-outs. */
const SIEVES = [
  { worlds: 3, loss: 0.01 },
  { worlds: 6, loss: 0.15 },
  { worlds: 12, loss: 0.2 },
];

const [id = "chillon", count = "10", worlds = "120", seed = "referee"] = process.argv.slice(2);
const game = must(library.find(id), "game");
const seats = game.seats.min;

interface Choice {
  decision: Decision;
  played: Path;
  better: Path;
}

/** What the move played lost, in paired worlds whose seeds no review uses. */
function referee({ decision, ...moves }: Choice, name: string, many: number): { value: number; high: number } {
  const label = (world: number): string => `${name} ${decision.label} ${world}`;
  return meanOf(range(many).map((world) => compare({ ...decision, label: label(world) }, moves, Infinity).gain));
}

/** Plays on with `normal` bots that now and then slip. */
function finish(play: SelfPlay, random: Random): SelfPlay {
  while (play.goesOn()) {
    const input = play.nextInput();
    const seat = must(input.seat);
    const slips = play.run.prompt(seat)?.due && random.int(SLIPS_EVERY) === 0;
    play.perform(slips ? { seat, action: randomAction(must(play.run.offers(seat)), random) } : input);
  }
  return play;
}

function replayed(label: string, inputs: Input[]): SelfPlay {
  const play = new SelfPlay(game, Array<string>(seats).fill("normal"), label);
  for (const input of inputs) play.perform(input);
  return play;
}

/** A match, with a likely blunder at the index `planted.at` of its inputs if one could be found. */
function plantedMatch(label: string): { play: SelfPlay; planted?: Choice & { at: number } } {
  const random = seededRandom(`planting ${label}`);
  const whole = finish(replayed(label, []), random);
  const { length } = whole.actions;
  for (const attempt of range(TRIES)) {
    const at = length - 1 - random.int(Math.ceil(length / 3));
    const play = replayed(label, whole.actions.slice(0, at));
    const [seat] = play.run.due;
    const decision = { game, state: structuredClone(play.run.state), seat, seats, label: `${label} ${at}` };
    const played = randomAction(must(play.run.offers(seat)), random);
    const choice = { decision, played, better: must(usualMove(game, decision.state, seat, random)) };
    const passes = (sieve: (typeof SIEVES)[0]): boolean =>
      referee(choice, `sieve ${attempt} ${sieve.worlds}`, sieve.worlds).value >= sieve.loss;
    if (played.join() === choice.better.join() || !SIEVES.every(passes)) continue;
    play.perform({ seat, action: played });
    return { play: finish(play, random), planted: { ...choice, at } };
  }
  return { play: whole };
}

/** For each step of the replay: its position, and the index of the input that ends it. */
function stepsOf(play: SelfPlay): { state: unknown; at: number }[] {
  const run = startOf(game, play.record());
  return play.actions.flatMap((input, at) => {
    const state = structuredClone(run.state);
    return isPublic(run.perform(input)) ? { state, at } : [];
  });
}

const named: { stated: number; value: number; high: number }[] = [];
const blundersFound: boolean[] = [];
const seconds: number[] = [];

function refereeMatch(label: string): void {
  const { play, planted } = plantedMatch(label);
  const moves = play.actions.map((input): Move => ({ ...input, by: "person" }));
  const began = process.cpuUsage();
  const review = reviewAtOnce(startOf(game, play.record()), moves, `review ${label}`);
  seconds.push(process.cpuUsage(began).user / 1e6);

  const steps = stepsOf(play);
  const verdicts = new Map<number, number>();
  for (const { step, seat, played, better, loss } of review.seats.flatMap(({ moments }) => moments)) {
    const { state, at } = steps[step];
    const decision = { game, state, seat, seats, label: `${label} ${at}` };
    const verdict = referee({ decision, played, better }, "referee", Number(worlds));
    named.push({ stated: loss, ...verdict });
    verdicts.set(at, verdict.value);
    console.error(
      `${label}: "${played.join(" ")}" lost ${loss.toFixed(2)}, and by the referee ${verdict.value.toFixed(2)}`,
    );
  }
  if (!planted) return;
  const loss = verdicts.get(planted.at) ?? referee(planted, "referee", Number(worlds)).value;
  if (loss >= BLUNDER) blundersFound.push(verdicts.has(planted.at));
  console.error(
    `${label}: planted "${planted.played.join(" ")}" lost ${loss.toFixed(2)}, named: ${verdicts.has(planted.at)}`,
  );
}

const points = (numbers: number[]): string => (100 * (median(numbers) ?? NaN)).toFixed(1);

function printTally(): void {
  const agreed = share(named.filter(({ value }) => value > 0).length, named.length);
  const gaps = named.map(({ stated, value }) => Math.abs(stated - value));
  // Half of a normal error is within 0.674 standard errors, and an interval reaches 1.96 of them.
  const noise = named.map(({ value, high }) => ((high - value) * 0.674) / 1.96);
  const found = share(blundersFound.filter(Boolean).length, blundersFound.length);
  console.log(`${id}, ${seconds.length} matches: the referee agrees with ${shareInWords(agreed)}`);
  console.log(`  median gap: ${points(gaps)} points, where the referee's own noise would give ${points(noise)}`);
  console.log(`  planted blunders found: ${shareInWords(found)}`);
  console.log(`  seconds for a review: ${Math.min(...seconds).toFixed(1)} to ${Math.max(...seconds).toFixed(1)}`);
}

// A long run can be stopped after any match, and its last tally stands.
for (const match of range(Number(count))) {
  refereeMatch(`${seed} ${match}`);
  printTally();
}
