import { sql } from "kysely";
import type { Lane, Listener } from "./jobs.ts";
import type { Db } from "./store.ts";
import type { JobRow } from "./tables.ts";

const CANDIDATES = 100;
const COLUMNS = { group: "group_id", subgroup: "subgroup_id" } as const;

type Level = keyof typeof COLUMNS;
type Candidate = Pick<JobRow, "id" | "group_id" | "subgroup_id">;

/** The jobs of one kind in one process. A job that finds no place stays in the store as it is, and costs nothing. */
export class JobLane {
  readonly listeners: Listener<never>[] = [];
  readonly running = new Map<string, JobRow>();
  /** Until when a group or a subgroup has asked to be left alone. */
  private readonly held = { group: new Map<string, number>(), subgroup: new Map<string, number>() };

  constructor(
    readonly kind: string,
    readonly limits: Lane,
  ) {}

  hold(level: Level, job: JobRow, until: number): void {
    this.held[level].set(job[COLUMNS[level]], until);
  }

  /** The ids of the oldest due jobs that there is room for. A full group's backlog holds up no other group. */
  async pick(db: Db, now: number): Promise<string[]> {
    const taken: Candidate[] = [...this.running.values()];
    const picked: string[] = [];
    for (let more = true; more && taken.length < this.limits.atOnce;) {
      const page = await this.candidates(db, now, taken);
      for (const job of page) {
        const isFull = (level: Level): boolean => this.closed(level, taken, now).includes(job[COLUMNS[level]]);
        if (taken.length === this.limits.atOnce || isFull("group") || isFull("subgroup")) continue;
        taken.push(job);
        picked.push(job.id);
      }
      more = page.length === CANDIDATES;
    }
    return picked;
  }

  private candidates(db: Db, now: number, taken: Candidate[]): Promise<Candidate[]> {
    const without = (column: string, values: string[]): ReturnType<typeof sql<boolean>> =>
      values.length > 0 ? sql<boolean>`${sql.ref(column)} not in (${sql.join(values)})` : sql<boolean>`true`;
    return db
      .selectFrom("outbox")
      .select(["id", "group_id", "subgroup_id"])
      .where("kind", "=", this.kind)
      .where("due_at", "<=", now)
      .where(
        without(
          "id",
          taken.map(({ id }) => id),
        ),
      )
      .where(without("group_id", this.closed("group", taken, now)))
      .where(without("subgroup_id", this.closed("subgroup", taken, now)))
      .orderBy("due_at")
      .limit(CANDIDATES)
      .execute();
  }

  /** The groups, or subgroups, that can take no further job. Jobs with none have no such limit. */
  private closed(level: Level, taken: Candidate[], now: number): string[] {
    const held = this.held[level];
    for (const [name, until] of held) if (until <= now) held.delete(name);
    const limit = (level === "group" ? this.limits.perGroup : this.limits.perSubgroup) ?? Infinity;
    const counts = new Map<string, number>();
    for (const { [COLUMNS[level]]: name } of taken) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
    return [...held.keys(), ...[...counts].flatMap(([name, count]) => (count >= limit ? name : []))];
  }
}
