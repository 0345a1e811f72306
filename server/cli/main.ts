#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { CliError } from "./cli-error.ts";
import type { PuzzleFlags } from "./puzzles.ts";
import type { SimulateFlags } from "./simulate.ts";

// Each command loads its own code, so that a quick one does not wait for the server's.
const program = new Command("postern").description("Castle-and-escape board games, played online from a browser");
const manifest = readFileSync(new URL("../../../package.json", import.meta.url), "utf8");
program.version((JSON.parse(manifest) as { version: string }).version);

program
  .command("serve")
  .description("run the server; its settings are environment variables")
  .action(async () => (await import("./serve.ts")).serve());

program
  .command("simulate <game>")
  .description("let bots play each other, with no server")
  .option("--bots <bots>", "one a seat, separated by commas: random, easy, normal, hard, or your module's path")
  .option("--patience <seconds>", "how long your module may take over one action", "10")
  .option("--matches <count>", "how many matches", "200")
  .option("--seed <seed>", "the same seed gives the same matches", "1")
  .option("--options <json>", "the game's options", "{}")
  .option("--threads <count>", "how many matches at a time, which does not change the result (default: one a core)")
  .option("--report <folder>", "write a balance report there, in Markdown with SVG plots")
  .option("--json", "print the result as JSON")
  .action(async (game: string, flags: SimulateFlags) => (await import("./simulate.ts")).simulate(game, flags));

program
  .command("puzzles <game>")
  .description("find puzzles in the bots' matches, and prove each, with no server")
  .option("--count <count>", "how many puzzles", "10")
  .option("--seed <seed>", "the same seed and count give the same puzzles", "1")
  .option("--goal <goal>", "only puzzles with this goal")
  .option("--json", "print them as JSON, with their positions")
  .action(async (game: string, flags: PuzzleFlags) => (await import("./puzzles.ts")).minePuzzles(game, flags));

program
  .command("verify <record>")
  .description("replay a record, and check its seed, actions and outcome")
  .action(async (file: string) => (await import("./verify.ts")).verify(file));

program
  .command("matches")
  .description("list the stored matches, newest first")
  .option("--json", "print a JSON object a line")
  .action(async (flags: { json?: boolean }) => (await import("./manage.ts")).listMatches(flags));

program
  .command("delete <id...>")
  .description("delete matches for good")
  .action(async (ids: string[]) => (await import("./manage.ts")).deleteMatches(ids));

program
  .command("backup <file>")
  .description("copy the SQLite data, even while the server runs")
  .action(async (file: string) => (await import("./manage.ts")).backup(file));

program
  .command("move-to-postgres")
  .description("copy all that is in DATA_DIR into the empty database at DATABASE_URL, with every server stopped")
  .action(async () => (await import("./manage.ts")).moveToPostgres());

const players = (): Promise<typeof import("./players.ts")> => import("./players.ts");
const player = program.command("player").description("add and look after players");
player
  .command("add <name>")
  .description("make a player, with a sign-in link and a token")
  .option("--admin", "make them an admin")
  .option("--json", "print the result as JSON")
  .action(async (name: string, flags: { admin?: boolean; json?: boolean }) => (await players()).addPlayer(name, flags));
player
  .command("link <name>")
  .description("print a new sign-in link, for someone who is locked out")
  .action(async (name: string) => (await players()).printLink(name));
player
  .command("list")
  .description("list the players")
  .option("--json", "print a JSON object a line")
  .action(async (flags: { json?: boolean }) => (await players()).listPlayers(flags));
player
  .command("ban <name>")
  .description("shut a player out, and give their seats to bots")
  .action(async (name: string) => (await players()).setBanned(name, true));
player
  .command("unban <name>")
  .description("let a player in again")
  .action(async (name: string) => (await players()).setBanned(name, false));

program
  .command("forget <name>")
  .description("erase a player's name, chat, addresses and sessions for good")
  .action(async (name: string) => (await players()).forgetPlayer(name));

program
  .command("rebuild-ratings")
  .description("work all ratings out again from the results")
  .action(async () => (await players()).rebuild());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof CliError ? error.message : error);
  process.exit(1);
}
