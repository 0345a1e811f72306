import { Migrator, type Kysely, type Migration } from "kysely";
import type { Tables } from "../tables.ts";
import * as matches from "./001-matches.ts";
import * as seatsChatOutbox from "./002-seats-chat-outbox.ts";
import * as club from "./003-club.ts";
import * as reviews from "./004-reviews.ts";
import * as credentials from "./005-credentials.ts";
import * as resultsAndTime from "./006-results-and-time.ts";
import * as marksAndBrackets from "./007-marks-and-brackets.ts";
import * as dealsAndPuzzles from "./008-deals-and-puzzles.ts";
import * as setups from "./009-setups.ts";

/** A released migration is never edited, and imports nothing that may change. All that are due run in one transaction. */
export const MIGRATIONS: Record<string, Migration> = {
  "001-matches": matches,
  "002-seats-chat-outbox": seatsChatOutbox,
  "003-club": club,
  "004-reviews": reviews,
  "005-credentials": credentials,
  "006-results-and-time": resultsAndTime,
  "007-marks-and-brackets": marksAndBrackets,
  "008-deals-and-puzzles": dealsAndPuzzles,
  "009-setups": setups,
};

/** Brings the tables up to date. A database that a newer version has migrated is refused before any write. */
export async function migrate(db: Kysely<Tables>, ownSchema?: string): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (tables.some(({ name, schema }) => name === "kysely_migration" && schema === ownSchema)) {
    const applied = await db.selectFrom("kysely_migration").select("name").execute();
    const unknown = applied.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
    if (unknown)
      throw new Error(`it comes from a newer version of Postern (migration ${unknown.name}), so upgrade first`);
    if (applied.length === Object.keys(MIGRATIONS).length) return;
  }
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  // Without its schema's name, Kysely takes another program's table of migrations for ours.
  const { error } = await new Migrator({ db, provider, migrationTableSchema: ownSchema }).migrateToLatest();
  if (error) throw error instanceof Error ? error : new Error("a migration failed", { cause: error });
}
