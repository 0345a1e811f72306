import type { AiredNews } from "../../../shared/protocol/broadcast.ts";
import type { Answer } from "../../../shared/protocol/commands.ts";
import type { Numbered, ReplayFrame } from "../../../shared/protocol/protocol.ts";
import { report } from "../../platform/errors.ts";
import type { EntryRow } from "../../store/tables.ts";
import { advance, type Step } from "../model/advance.ts";
import { Match } from "../model/match.ts";
import type { Holder } from "../model/people.ts";
import { firstState, type Change } from "../model/state.ts";
import { playTime } from "../model/time.ts";
import { showEvent } from "../views/events.ts";
import { OnAir, type Frame } from "../views/on-air.ts";
import type { LiveParts, MatchQueue } from "./parts.ts";

const ENTRIES_PER_READ = 64;
/** More entries than this at once are a backlog, which is background work. */
const ENTRIES_PER_SLICE = 8;
const RETRY_MS = 1000;

/**
 * A broadcast: a second copy of the match, which plays the log again so long after the first. The delay is in play time,
 * so a pause or an outage does not let it catch up. It does no work until somebody asks, and then once for everybody.
 */
export class DelayedView {
  private readonly onAir = new OnAir();
  /** The copy, as far as the log has been played. */
  private copy: Match;
  /** Its last step, while that is not yet old enough to be shown. */
  private held: Step | null = null;
  private unplayed: EntryRow[] = [];
  private lagMs = 0;
  private isWanted = false;
  /** Until then nothing is told, since those who join meanwhile would see the match so far go by. */
  private hasCaughtUp = false;
  private catchingUp: Promise<void> | null = null;
  private cancelTimer = (): void => undefined;

  constructor(
    private readonly live: MatchQueue & { readonly holders: readonly Holder[]; readonly finishedAt: number | null },
    private readonly delayMs: number,
    private readonly parts: LiveParts,
    private readonly tell: (news: AiredNews) => void,
  ) {
    const { header, game } = live.match;
    this.copy = new Match(header, game, firstState(header));
  }

  get step(): number | null {
    return this.onAir.frames.at(-1)?.step ?? null;
  }

  /** Whether the next to ask for it will have the match played again from its start. */
  get isCold(): boolean {
    return !this.isWanted;
  }

  present(): Answer<"broadcast"> {
    const { view, chances } = this.onAir;
    if (!view) return { step: null, table: null, secrets: null, chances: null };
    return { step: this.step, table: view.table, secrets: view.secrets, chances };
  }

  /** Whether the match ended so long ago that nothing is left to hold back. */
  get isOver(): boolean {
    const { finishedAt, match } = this.live;
    return finishedAt !== null && this.msUntil({ match, time: finishedAt }) <= 0;
  }

  /** For a socket that joins. If it is null, the socket is told when there is something to show. */
  whole(): AiredNews | null {
    const frame = this.hasCaughtUp ? this.onAir.whole() : null;
    return frame && this.newsOf(frame, true);
  }

  async replay(names: string[]): Promise<ReplayFrame[]> {
    await this.parts.background.yield(`broadcast replay ${this.live.id}`);
    return this.onAir.frames.map(({ step, events, changes }, index) => ({
      step,
      events: events.filter(({ type }) => type !== "seated" && type !== "left"),
      changes,
      ...(index === 0 && { names }),
    }));
  }

  /** Shows all that is old enough, and from then on keeps up by itself. */
  catchUp(): Promise<void> {
    this.isWanted = true;
    return (this.catchingUp ??= this.showWhatIsDue().then(
      () => this.waitForNext(0),
      (error: unknown) => {
        this.waitForNext(RETRY_MS);
        throw error;
      },
    ));
  }

  start(): void {
    this.catchUp().catch(
      (error: unknown) => this.live.closed || report(this.live.log, error, "the broadcast is behind"),
    );
  }

  /** After each change of the match, and when it closes. */
  reset(): void {
    if (this.isWanted && !this.catchingUp) this.waitForNext(0);
  }

  private waitForNext(leastMs: number): void {
    this.catchingUp = null;
    this.cancelTimer();
    const { match, closed } = this.live;
    const isIdle = this.held ? match.isPaused && this.msUntil(this.held) > 0 : this.copy.state.n >= match.state.n;
    if (closed || (isIdle && this.hasCaughtUp)) return;
    const ms = Math.max(leastMs, this.held ? this.msUntil(this.held) : 0);
    this.cancelTimer = this.parts.clock.after(ms, () => this.start());
  }

  private msUntil({ match, time }: Pick<Step, "match" | "time">): number {
    return playTime(match.state, time) + this.delayMs - playTime(this.live.match.state, this.parts.clock.now());
  }

  private async showWhatIsDue(): Promise<void> {
    const { live, parts } = this;
    await live.change(() => live.heedOutages());
    for (let count = 1; !live.closed; count++) {
      if (count % ENTRIES_PER_SLICE === 0) await parts.background.yield(`broadcast ${live.id}`);
      const step = (this.held ??= await this.playNext());
      if (!step || this.msUntil(step) > 0) break;
      this.held = null;
      this.lagMs = this.delayMs + (live.match.state.stoodMs ?? 0) - (step.match.state.stoodMs ?? 0);
      const isFirst = this.onAir.view === null;
      const frame = this.onAir.add(step);
      if (frame && this.hasCaughtUp) this.tell(this.newsOf(frame, isFirst));
    }
    if (this.hasCaughtUp) return;
    this.hasCaughtUp = true;
    const news = this.whole();
    if (news) this.tell(news);
  }

  private async playNext(): Promise<Step | null> {
    const [after, through] = [this.copy.state.n, this.live.match.state.n];
    if (this.unplayed.length === 0 && after < through)
      this.unplayed = await this.parts.store.entries(this.live.id, { after, through, limit: ENTRIES_PER_READ });
    const [entry] = this.unplayed;
    if (!entry && after < through) throw new Error(`entry ${after + 1} is missing`);
    if (!entry) return null;
    const step = advance(this.copy, JSON.parse(entry.change) as Change, entry.time);
    this.unplayed.shift();
    this.copy = step.match;
    return step;
  }

  private newsOf(frame: Frame, whole: boolean): AiredNews {
    const named = ({ seq, ...event }: Numbered): Numbered => ({ seq, ...showEvent(event, this.live.holders, []) });
    return { ...frame, events: frame.events.map(named), whole, lagMs: this.lagMs };
  }
}
