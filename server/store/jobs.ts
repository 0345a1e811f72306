import type { JobRow } from "./tables.ts";

/** How the jobs of one kind share a process. */
export interface Lane {
  atOnce: number;
  perGroup?: number;
  perSubgroup?: number;
  /** Set if a commit need not wake the lane. Its jobs then run within a second, and many share a transaction. */
  unhurried?: true;
  /** Set if its jobs are short and somebody waits for them, so they do not wait for spare time. */
  prompt?: true;
}

/** A kind of job, which has a lane of its own. `Data` is JSON. */
export class JobKind<Data> {
  /** Only for the compiler. */
  declare readonly data: Data;

  constructor(
    readonly name: string,
    readonly lane: Lane = { atOnce: 16 },
  ) {}

  /** A row to write in the transaction that causes the job. It replaces a waiting job of this kind with the same key. */
  row(key: string, data: Data, dueAt: number, group: string = "", subgroup: string = ""): JobRow {
    const { name } = this;
    const groups = { group_id: group, subgroup_id: subgroup };
    return {
      id: `${name} ${key}`,
      kind: name,
      data: JSON.stringify(data),
      due_at: dueAt,
      tries: 0,
      claim: null,
      ...groups,
    };
  }
}

export interface Attempt {
  /** It counts this one. */
  tries: number;
  /** Aborted when the process stops. A job that then throws is left for the next. */
  signal: AbortSignal;
}

/** `again` is a time at which the job is to run once more. `givenUp` counts a failure that no retry could mend. */
export type Verdict = { again: number } | "givenUp" | undefined;

/** It runs at least once, so its effects must bear repeating. If it throws, it runs again after a growing pause. */
export type Listener<Data> = (data: Data, attempt: Attempt) => Promise<Verdict> | Promise<void> | undefined;

export interface Job {
  kind: JobKind<unknown>;
  listener: Listener<never>;
}

export function on<Data>(kind: JobKind<Data>, listener: Listener<Data>): Job {
  return { kind, listener };
}

/** A passing failure, whose cause has said how long to wait. Nothing else of the group or subgroup `holds` runs meanwhile. */
export class RetryLater extends Error {
  constructor(
    readonly ms: number = 0,
    readonly holds?: "group" | "subgroup",
  ) {
    super("The job is to be tried again.");
  }
}

/** What a host's command has changed in the store. */
export const CHANGED_ELSEWHERE = new JobKind<{ topics: string[] }>("changed-elsewhere", { atOnce: 64, prompt: true });
