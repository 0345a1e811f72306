import { LOCAL, type Changes } from "../../platform/changes.ts";
import type { Clock } from "../../platform/clock.ts";

/** With a player's id after it, this topic tells every process that they are here. */
const SEEN = "seen ";
/** Published when someone has come or gone. */
export const HERE = `${LOCAL}here`;

/** A page asks again at least every 25 s. */
const TOLD_MS = 20_000;
const SHOWN_MS = 60_000;

/** The players who have the hall open. It is kept in memory, so waiting there costs the store nothing. */
export class Presence {
  private readonly visits = new Map<string, { at: number; cancel(): void }>();

  constructor(
    private readonly changes: Changes,
    private readonly clock: Clock,
  ) {
    changes.watchPrefix(SEEN, (id) => void (id === null || this.hear(id)));
  }

  get ids(): string[] {
    return [...this.visits.keys()];
  }

  note(id: string): void {
    const last = this.visits.get(id)?.at ?? -Infinity;
    if (this.clock.now() - last >= TOLD_MS) this.changes.publish([SEEN + id]);
  }

  private hear(id: string): void {
    const known = this.visits.get(id);
    known?.cancel();
    const cancel = this.clock.after(SHOWN_MS, () => {
      this.visits.delete(id);
      this.changes.publish([HERE]);
    });
    this.visits.set(id, { at: this.clock.now(), cancel });
    if (!known) this.changes.publish([HERE]);
  }
}
