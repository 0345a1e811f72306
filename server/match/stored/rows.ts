import type { Result } from "../../../shared/protocol/protocol.ts";
import type { Progress } from "../../store/commits.ts";
import {
  HIDDEN,
  type EntryRow,
  type HolderRow,
  type MatchRow,
  type SeatRow,
  type SnapshotRow,
} from "../../store/tables.ts";
import type { Rows } from "../../store/writing.ts";
import { hash } from "../../platform/tokens.ts";
import type { Step } from "../model/advance.ts";
import { nextDeadline, seatDeadline } from "../model/clocks.ts";
import type { Match } from "../model/match.ts";
import type { Holder } from "../model/people.ts";
import { resultOf } from "../model/result.ts";
import type { MatchState } from "../model/state.ts";
import { jobsAfter } from "./jobs.ts";
import { topicsAfter } from "./topics.ts";

// A match as rows of the store.

export const ENTRIES_PER_SNAPSHOT = 32;

/** The rows that say how a match stands, for those who do not load it. */
export interface Summary {
  progress: Progress;
  seats: SeatRow[];
}

/** When and how a match ended. */
export interface Ending {
  readonly finishedAt: number | null;
  readonly result: Result | null;
}

/** An ending that is `known` stays as it is. */
export function endingAfter({ match, time }: Step, known?: Ending): Ending {
  if (known?.finishedAt || match.state.status !== "finished")
    return { finishedAt: known?.finishedAt ?? null, result: known?.result ?? null };
  return { finishedAt: time, result: resultOf(match) };
}

export function summaryOf(match: Match, { finishedAt, result }: Ending): Summary {
  const { status, seats, waits } = match.state;
  const awaitsBot = !match.isPaused && match.due.some((seat) => match.botAt(seat));
  return {
    progress: {
      status,
      outcome: JSON.stringify(status === "finished" ? match.run?.outcome : null),
      result: result && JSON.stringify(result),
      wake_at: awaitsBot ? 0 : (nextDeadline(match)?.at ?? null),
      finished_at: finishedAt,
    },
    seats: seats.map(({ kind, holder, newcomers, expelled, last, unread = 0 }, seat) => ({
      match_id: match.header.id,
      seat,
      kind,
      holder,
      newcomers,
      due: Number(waits[seat] !== null),
      deadline: seatDeadline(match, seat)?.at ?? null,
      gone: Number(match.hasResigned(seat) || match.hasForfeited(seat) || expelled === true),
      last: last ? JSON.stringify(last) : null,
      unread,
      finished_by: match.finishedBy(seat),
    })),
  };
}

/** Undefined if no column differs. Writing a column updates its indexes even when its value stays. */
export function differences<Row extends object>(row: Row, before: Row | undefined): Partial<Row> | undefined {
  let changed: Partial<Row> | undefined;
  for (const column in row)
    if (row[column] !== before?.[column]) (changed ??= {} as Partial<Row>)[column] = row[column];
  return changed;
}

export function entryRow({ match: { header, state }, change, reports, time }: Step, once: string | null): EntryRow {
  const heard = [...state.heard, state.alliesChats].join();
  const [changeText, events] = [JSON.stringify(change), JSON.stringify(reports)];
  return { match_id: header.id, n: state.n, time, once, change: changeText, events, heard };
}

/** A player's name is looked up when it is shown, so it is not stored here. */
export function holderRow(match: string, { n, seat, name, player, playerId, credential }: Holder): HolderRow {
  return { match_id: match, n, seat, name: player ? "" : name, player_id: playerId, credential, ended_at: null };
}

export function countsIn({ heard }: EntryRow): Pick<MatchState, "heard" | "alliesChats"> {
  const counts = heard.split(",").map(Number);
  return { alliesChats: counts.pop() ?? 0, heard: counts };
}

/** The digest shows up a snapshot that is damaged and yet still JSON. */
export function snapshotRow({ header, state }: Match): SnapshotRow {
  const text = JSON.stringify(state);
  return { match_id: header.id, n: state.n, state: `${hash(text)} ${text}` };
}

/** Null for a snapshot that is missing or damaged. The log alone then rebuilds the match. */
export function stateIn(snapshot: SnapshotRow | undefined): MatchState | null {
  if (!snapshot) return null;
  const space = snapshot.state.indexOf(" ");
  const text = snapshot.state.slice(space + 1);
  return snapshot.state.slice(0, space) === hash(text) ? (JSON.parse(text) as MatchState) : null;
}

/** The rows of a new match that has come to this step, apart from its log. */
export function newMatchRows(step: Step, holders: readonly Holder[] = []): Rows {
  const { header } = step.match;
  const { id, game, visibility, createdAt } = header;
  const summary = summaryOf(step.match, endingAfter(step));
  const { progress, seats } = summary;
  const row: MatchRow = {
    id,
    game,
    visibility: header.puzzle ? HIDDEN : visibility,
    header: JSON.stringify(header),
    created_at: createdAt,
    damaged: 0,
    seen: null,
    ...progress,
  };
  return {
    matches: [row],
    seats,
    snapshots: [snapshotRow(step.match)],
    outbox: jobsAfter(null, step, holders),
    holders: holders.map((holder) => holderRow(id, holder)),
    topics: topicsAfter(header, holders, summary),
  };
}
