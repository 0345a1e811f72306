#!/usr/bin/env node
import { Command } from "commander";
import { Complaint } from "./complaint.ts";
import type { SimulateFlags } from "./simulate.ts";

// Each command loads its own code, so that a quick one does not wait for the server's.
const program = new Command("postern").description("Castle-and-escape board games, played online from a browser");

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
  .description("copy the matches in DATA_DIR into the database at DATABASE_URL")
  .action(async () => (await import("./manage.ts")).moveToPostgres());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Complaint ? error.message : error);
  process.exit(1);
}
