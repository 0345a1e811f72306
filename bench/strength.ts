// One level against another, with seats rotated: tsx bench/strength.ts GAME LEVEL OTHER [MATCHES] [SEED]
// It runs the built command, so `npm run build` comes first.
import { execFileSync } from "node:child_process";
import { percent, share, type Share } from "../server/bots/intervals.ts";
import type { Summary } from "../server/bots/simulate.ts";

const [game = "chillon", level = "hard", other = "normal", count = "200", seed = "1"] = process.argv.slice(2);
const matches = Number(count);

function simulate(bots: string[], many: number): Summary {
  const flags = ["--bots", bots.join(), "--matches", String(many), "--seed", seed, "--json"];
  const command = ["dist/server/cli/main.js", "simulate", game, ...flags];
  return JSON.parse(
    execFileSync(process.execPath, command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }),
  );
}

const inWords = ({ count, of, value, low, high }: Share): string =>
  `${count} of ${of}, ${percent(value)} (${percent(low)} to ${percent(high)})`;

/** Both seatings meet the same deals. An unfinished match counts as not won. */
function headToHead(): void {
  const half = Math.ceil(matches / 2);
  const [first, second] = [simulate([level, other], half).wins[0], simulate([other, level], half).wins[1]];
  console.log(`${game}: ${level} beat ${other} in ${inWords(share(first + second, 2 * half))}`);
  console.log(`  in seat 0: ${inWords(share(first, half))}\n  in seat 1: ${inWords(share(second, half))}`);
}

/** Where nobody has a rival, each level plays the same deals with a table of its own kind. */
function sideBySide(seats: number): void {
  const [one, two] = [level, other].map((each) => {
    const won = share(simulate(Array(seats).fill(each), matches).wins[0], matches);
    console.log(`${game}: ${each} won ${inWords(won)}`);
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

const SEATS_ON_ONE_SIDE: Record<string, number> = { haldo: 2, storm: 1 };
if (game in SEATS_ON_ONE_SIDE) sideBySide(SEATS_ON_ONE_SIDE[game]);
else headToHead();
