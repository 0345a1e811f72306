import { range } from "../../shared/core/lists.ts";
import type { Listing } from "../../shared/protocol/protocol.ts";
import type { Report } from "../engine/effects.ts";
import type { Library } from "../engine/library.ts";
import type { Standing } from "../store/commits.ts";
import type { WholeMatch } from "../store/store.ts";
import type { EntryRow, ListedRow, SnapshotRow } from "../store/tables.ts";
import { botIsDue, nextDeadline } from "./clocks.ts";
import { Course } from "./course.ts";
import { emptyLedger, type Change, type Header, type Ledger } from "./ledger.ts";
import { hash } from "./tokens.ts";

// A match as rows of the store, and back.

export function dueSeats({ waits }: Ledger): number[] {
  return range(waits.length).filter((seat) => waits[seat]);
}

export function standingOf(course: Course, time: number): Standing {
  const { ledger, run } = course;
  const seats = ledger.chairs.map(({ name, kind }) => ({ name, kind }));
  return {
    status: ledger.status,
    listing: JSON.stringify({ seats, due: dueSeats(ledger), outcome: run?.outcome ?? null }),
    wake_at: botIsDue(course) ? 0 : (nextDeadline(course)?.at ?? null),
    finished_at: ledger.status === "finished" ? time : null,
  };
}

/** Writing a column updates its indexes even when its value stays, so only those that differ are written. */
export function changesIn(standing: Standing, before: Standing): Partial<Standing> | undefined {
  const changes = Object.entries(standing).filter(([column, value]) => value !== before[column as keyof Standing]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

export function listingOf({ id, game, status, listing }: ListedRow): Listing {
  return { id, game, status, ...JSON.parse(listing) } as Listing;
}

export function entryOf(
  { header, ledger }: Course,
  change: Change,
  told: Report[],
  time: number,
  once: string | null,
): EntryRow {
  return { match_id: header.id, n: ledger.n, time, once, change: JSON.stringify(change), events: JSON.stringify(told) };
}

/** The digest shows up a snapshot that is damaged and yet still JSON. */
export function snapshotRowOf({ header, ledger }: Course): SnapshotRow {
  const text = JSON.stringify(ledger);
  return { match_id: header.id, n: ledger.n, ledger: `${hash(text)} ${text}` };
}

/** All the rows of a new match, whose course has had these entries. */
export function wholeMatchOf(course: Course, entries: EntryRow[]): WholeMatch {
  const { header } = course;
  const { id, game, visibility, createdAt } = header;
  const fixed = { id, game, visibility, header: JSON.stringify(header), created_at: createdAt, damaged: 0 };
  return { match: { ...fixed, ...standingOf(course, createdAt) }, snapshot: snapshotRowOf(course), entries };
}

/** The ledger in a snapshot, or null for one that is missing or damaged. The log alone then rebuilds the match. */
export function ledgerIn(snapshot: SnapshotRow | undefined): Ledger | null {
  if (!snapshot) return null;
  const space = snapshot.ledger.indexOf(" ");
  const text = snapshot.ledger.slice(space + 1);
  return snapshot.ledger.slice(0, space) === hash(text) ? (JSON.parse(text) as Ledger) : null;
}

/** Throws when the rows do not make a match. `entries` are those after the ledger. */
export function courseFrom(library: Library, headerText: string, ledger: Ledger | null, entries: EntryRow[]): Course {
  const header = JSON.parse(headerText) as Header;
  const game = library.find(header.game, header.rulesVersion);
  if (!game) throw new Error("this server does not have the match's game and rules version");
  const course = new Course(header, game, ledger ?? emptyLedger(header));
  for (const { n, change, time } of entries) {
    if (n !== course.ledger.n + 1) throw new Error(`entry ${course.ledger.n + 1} is missing`);
    course.advance(JSON.parse(change) as Change, time);
  }
  if (course.ledger.n === 0) throw new Error("the log is empty");
  return course;
}
