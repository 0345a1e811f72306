import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { nth } from "../../shared/core/lists.ts";
import { BOT_LEVELS } from "../../shared/core/play.ts";
import { balanceOf } from "../bots/balance.ts";
import { percent } from "../bots/intervals.ts";
import { summarise, type Summary } from "../bots/simulate.ts";
import type { Game } from "../engine/game.ts";
import { CliError } from "./cli-error.ts";
import { ExternalBot } from "./external-bot.ts";
import { library } from "./library.ts";
import { playAll } from "./parallel.ts";
import { reportFiles } from "./report.ts";

export interface SimulateFlags {
  bots?: string;
  matches: string;
  seed: string;
  options: string;
  patience: string;
  threads?: string;
  report?: string;
  json?: boolean;
}

const isModule = (name: string): boolean => /[/\\]|\.[cm]?[jt]s$/.test(name);

function botsFor(game: Game, list: string | undefined): string[] {
  const { min, max } = game.seats;
  const names = list?.split(",").map((name) => name.trim()) ?? Array<string>(Math.min(max, 4)).fill("normal");
  if (names.length < min || names.length > max) {
    throw new CliError(`--bots: ${game.name} takes ${min === max ? min : `${min} to ${max}`}, not ${names.length}.`);
  }
  return names.map((name) => {
    if (isModule(name)) return name;
    const level = BOT_LEVELS.find((known) => known === name.toLowerCase());
    if (level) return level;
    throw new CliError(
      `--bots: "${name}" is not a level. The levels are ${BOT_LEVELS.join(", ")}, and a module is a path like ./mine.js.`,
    );
  });
}

function optionsFor(game: Game, text: string): unknown {
  let given: unknown;
  try {
    given = JSON.parse(text);
  } catch {
    throw new CliError("--options is not valid JSON.");
  }
  const { data, error } = game.options.safeParse(given);
  if (error)
    throw new CliError(
      `--options: ${error.issues.map(({ path, message }) => [...path, message].join(": ")).join("; ")}`,
    );
  return data;
}

function inWords(game: Game, bots: string[], summary: Summary): string {
  const { matches, unfinished, wins, winRates, medianRounds, p90Rounds, endings, lastRound } = summary;
  const share = (count: number): string => `${count} (${percent(count / matches)})`;
  const late = (reason: string): string => (reason in lastRound ? `, ${lastRound[reason]} in the last round` : "");
  const tail = p90Rounds === null ? "" : `, 90% within ${p90Rounds}`;
  return [
    `${game.name}: ${matches} matches, ${unfinished} unfinished, median ${medianRounds ?? "no"} rounds${tail}`,
    ...winRates.map(
      ({ low, high }, seat) =>
        `  seat ${seat} (${bots[seat]}) won ${share(nth(wins, seat))}, 95% interval ${percent(low)} to ${percent(high)}`,
    ),
    ...Object.entries(endings).map(([reason, count]) => `  ended by ${reason}: ${share(count)}${late(reason)}`),
  ].join("\n");
}

function countFor(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new CliError(`${flag} must be a whole number above 0.`);
  return Number(text);
}

function writeInto(folder: string, files: Record<string, string>): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  } catch (error) {
    throw new CliError(`--report: cannot write to ${folder}: ${(error as Error).message}`);
  }
}

export async function simulate(id: string, flags: SimulateFlags): Promise<void> {
  const game = library.find(id);
  if (!game)
    throw new CliError(`There is no game "${id}". The games are ${library.current.map((each) => each.id).join(", ")}.`);
  const matches = countFor("--matches", flags.matches);
  const threads = flags.threads === undefined ? availableParallelism() : countFor("--threads", flags.threads);
  const bots = botsFor(game, flags.bots);
  const simulation = { bots, matches, seed: flags.seed, options: optionsFor(game, flags.options) };
  // A bad folder is refused before the wait, and not after it.
  if (flags.report !== undefined) writeInto(flags.report, {});

  const patience = countFor("--patience", flags.patience);
  const externals = new Map(
    bots.flatMap((bot, seat) => (isModule(bot) ? [[seat, new ExternalBot(bot, patience)]] : [])),
  );
  const onProgress = (done: number): void => {
    if (process.stderr.isTTY)
      process.stderr.write(`\r${done} of ${matches} matches${done === matches ? "\r\x1b[K" : ""}`);
  };
  const results = await Promise.all([...externals.values()].map((external) => external.load()))
    .then(() => playAll({ game: id, simulation, study: flags.report !== undefined }, threads, externals, onProgress))
    .finally(() => Promise.all([...externals.values()].map((external) => external.close())));
  const summary = summarise(results, bots.length);
  console.log(flags.json ? JSON.stringify(summary) : inWords(game, bots, summary));
  if (flags.report !== undefined) {
    writeInto(flags.report, reportFiles(game, simulation, balanceOf(game, bots.length, results)));
  }
}
