import { BOT_LEVELS, type BotLevel } from "../../shared/play.ts";
import { simulate as play, type Summary } from "../bots/simulate.ts";
import type { Game } from "../engine/game.ts";
import { Complaint } from "./complaint.ts";
import { library } from "./library.ts";

export interface SimulateFlags {
  bots?: string;
  matches: string;
  seed: string;
  options: string;
  json?: boolean;
}

function botsFor(game: Game, list: string | undefined): BotLevel[] {
  const { min, max } = game.seats;
  const names =
    list?.split(",").map((name) => name.trim().toLowerCase()) ?? Array<string>(Math.min(max, 4)).fill("normal");
  if (names.length < min || names.length > max) {
    throw new Complaint(`--bots: ${game.name} takes ${min === max ? min : `${min} to ${max}`}, not ${names.length}.`);
  }
  return names.map((name) => {
    const level = BOT_LEVELS.find((known) => known === name);
    if (!level) throw new Complaint(`--bots: "${name}" is not a level. The levels are ${BOT_LEVELS.join(", ")}.`);
    return level;
  });
}

function optionsFor(game: Game, text: string): unknown {
  let given: unknown;
  try {
    given = JSON.parse(text);
  } catch {
    throw new Complaint("--options is not valid JSON.");
  }
  const { data, error } = game.options.safeParse(given);
  if (error)
    throw new Complaint(
      `--options: ${error.issues.map(({ path, message }) => [...path, message].join(": ")).join("; ")}`,
    );
  return data;
}

function inWords(game: Game, bots: BotLevel[], { matches, unfinished, wins, medianRounds, endings }: Summary): string {
  const share = (count: number): string => `${count} (${((100 * count) / matches).toFixed(1)}%)`;
  return [
    `${game.name}: ${matches} matches, ${unfinished} unfinished, median ${medianRounds ?? "no"} rounds`,
    ...wins.map((count, seat) => `  seat ${seat} (${bots[seat]}) won ${share(count)}`),
    ...Object.entries(endings).map(([reason, count]) => `  ended by ${reason}: ${share(count)}`),
  ].join("\n");
}

export function simulate(id: string, flags: SimulateFlags): void {
  const game = library.find(id);
  if (!game)
    throw new Complaint(
      `There is no game "${id}". The games are ${library.current.map((each) => each.id).join(", ")}.`,
    );
  if (!/^[1-9]\d*$/.test(flags.matches)) throw new Complaint("--matches must be a whole number above 0.");
  const bots = botsFor(game, flags.bots);
  const matches = Number(flags.matches);
  const summary = play(
    game,
    { bots, matches, seed: flags.seed, options: optionsFor(game, flags.options) },
    (_match, index) => {
      if (process.stderr.isTTY)
        process.stderr.write(`\r${index + 1} of ${matches} matches${index + 1 === matches ? "\r\x1b[K" : ""}`);
    },
  );
  console.log(flags.json ? JSON.stringify(summary) : inWords(game, bots, summary));
}
