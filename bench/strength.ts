// One level against another, in each seat in turn: tsx bench/strength.ts GAME LEVEL OTHER [MATCHES] [SEED] [SEATS]
import { share } from "../server/bots/intervals.ts";
import { simulate } from "../server/bots/simulate.ts";
import { library } from "../server/cli/library.ts";
import { must, nth, range } from "../shared/core/lists.ts";
import { shareInWords } from "./wording.ts";

const [id = "chillon", level = "hard", other = "normal", count = "200", seed = "1", table = "2"] =
  process.argv.slice(2);
const game = must(library.find(id), "game");
const matches = Number(count);
const seats = Math.min(Number(table), game.seats.max);

/** Every seating meets the same deals. An unfinished match counts as not won. */
function againstTheRest(): void {
  const each = Math.ceil(matches / seats);
  const wins = range(seats).map((seat) => {
    const bots = range(seats).map((place) => (place === seat ? level : other));
    return nth(simulate(game, { bots, matches: each, seed }).wins, seat);
  });
  const total = wins.reduce((sum, won) => sum + won);
  console.log(`${id}: ${level} beat ${other} in ${shareInWords(share(total, seats * each))}`);
  for (const [seat, won] of wins.entries()) console.log(`  in seat ${seat}: ${shareInWords(share(won, each))}`);
}

/** Where nobody has a rival, each level plays the same deals with a table of its own kind. */
function sideBySide(): void {
  const [one, two] = [level, other].map((each) => {
    const won = share(simulate(game, { bots: Array<string>(seats).fill(each), matches, seed }).wins[0], matches);
    console.log(`${id}: ${each} won ${shareInWords(won)}`);
    return won;
  });
  // Newcombe's interval for a difference.
  const gap = one.value - two.value;
  const low = gap - Math.hypot(one.value - one.low, two.high - two.value);
  const high = gap + Math.hypot(one.high - one.value, two.value - two.low);
  console.log(
    `  difference in points: ${(100 * gap).toFixed(1)} (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`,
  );
}

if (["haldo", "storm"].includes(id)) sideBySide();
else againstTheRest();
