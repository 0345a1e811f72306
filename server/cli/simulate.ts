import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { BOT_LEVELS, type BotLevel } from "../../shared/core/play.ts";
import { balanceOf } from "../bots/balance.ts";
import { summarise, type Summary } from "../bots/simulate.ts";
import type { Game } from "../engine/game.ts";
import { Complaint } from "./complaint.ts";
import { library } from "./library.ts";
import { playAll } from "./parallel.ts";
import { reportFiles } from "./report.ts";

export interface SimulateFlags {
  bots?: string;
  matches: string;
  seed: string;
  options: string;
  threads?: string;
  report?: string;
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

function countFor(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Complaint(`${flag} must be a whole number above 0.`);
  return Number(text);
}

function writeInto(folder: string, files: Record<string, string>): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  } catch (error) {
    throw new Complaint(`--report: cannot write to ${folder}: ${(error as Error).message}`);
  }
}

export async function simulate(id: string, flags: SimulateFlags): Promise<void> {
  const game = library.find(id);
  if (!game)
    throw new Complaint(
      `There is no game "${id}". The games are ${library.current.map((each) => each.id).join(", ")}.`,
    );
  const matches = countFor("--matches", flags.matches);
  const threads = flags.threads === undefined ? availableParallelism() : countFor("--threads", flags.threads);
  const bots = botsFor(game, flags.bots);
  const simulation = { bots, matches, seed: flags.seed, options: optionsFor(game, flags.options) };
  // A bad folder is refused before the wait, and not after it.
  if (flags.report !== undefined) writeInto(flags.report, {});

  const results = await playAll({ game: id, simulation, study: flags.report !== undefined }, threads, (done) => {
    if (process.stderr.isTTY)
      process.stderr.write(`\r${done} of ${matches} matches${done === matches ? "\r\x1b[K" : ""}`);
  });
  const summary = summarise(results, bots.length);
  console.log(flags.json ? JSON.stringify(summary) : inWords(game, bots, summary));
  if (flags.report !== undefined) {
    writeInto(flags.report, reportFiles(game, simulation, balanceOf(game, bots.length, results)));
  }
}
