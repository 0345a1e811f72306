import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import { nth } from "../../../shared/core/lists.ts";
import { follow, isLeaf, isOffered, nextWords, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Detail } from "../../../shared/core/play.ts";
import type { Description, PromptInfo } from "../../../shared/protocol/protocol.ts";
import { samePath, startsWith } from "../../kit/paths.ts";
import { refusedAs } from "../../net/api.ts";
import type { Details } from "./details.ts";
import { say } from "./events.ts";
import type { Notices } from "./notices.ts";

/** What picking needs from the rest of the table. */
export interface PickingHost {
  /** The prompt that can be answered now. */
  prompt: ReadonlySignal<PromptInfo | null>;
  /** The server's latest prompt, which the board may have yet to catch up with. */
  coming: ReadonlySignal<PromptInfo | null>;
  /** Skips the animations, so that the coming prompt opens. */
  catchUp(): void;
  asksFirst(action: Path): boolean;
  turnings(path: Path, words: string[]): string[] | null;
  details: Details;
  describe(path: Path): Promise<Description>;
  send(promptId: string, action: Path): Promise<unknown>;
  notices: Pick<Notices, "confirm" | "tell" | "fail">;
}

/** The action that a player is putting together, from the first word until the server's answer. */
export class Picking {
  /** The drafts so far, so that Escape can step back through them. */
  private readonly picks = signal<Path[]>([]);
  private readonly turns = signal(0);
  private readonly hovering = signal<Path | null>(null);
  readonly hovered: ReadonlySignal<Path | null> = this.hovering;
  /** A whole action that a first tap, or a hint, has put up for confirming. */
  readonly armed = signal<Path | null>(null);
  readonly pending = signal<Path | null>(null);
  readonly detail = signal<{ path: Path; description: Detail } | null>(null);
  readonly stop: () => void;

  readonly offers = computed<Offers | null>(() =>
    this.pending.value ? null : (this.host.prompt.value?.offers ?? null),
  );

  readonly draft = computed<Path>(() => {
    const offers = this.host.prompt.value?.offers ?? null;
    const picked = this.picks.value.findLast((path) => follow(offers, path));
    const first = nextWords(offers);
    return picked ?? (first.length === 1 && !isOffered(offers, first) ? first : []);
  });

  /** While a preview is being turned: the action that confirming would play. */
  readonly turned = computed<Path | null>(() => this.turnedBy(this.draft.value, this.turns.value));

  /** What the board previews. */
  readonly pointed = computed<Path | null>(() => {
    const hovered = this.offers.value && this.hovering.value;
    const settled = this.pending.value ?? this.turned.value;
    return settled ?? (hovered && (this.turnedBy(hovered, 0) ?? hovered)) ?? (this.offers.value && this.armed.value);
  });

  /** What the player has put together, and could put back. */
  readonly picked = computed<Path>(() => this.armed.value ?? this.picks.value.at(-1) ?? []);

  readonly canStepBack = computed(() => this.picked.value.length > 0);

  constructor(private readonly host: PickingHost) {
    const promptId = computed(() => host.coming.value?.id);
    const stops = [
      promptId.subscribe(() => this.carryOver()),
      host.prompt.subscribe(() => host.details.forget()),
      this.pointed.subscribe((path) => this.fetchDetail(path)),
    ];
    this.stop = () => stops.forEach((stop) => stop());
  }

  /** With `careful`, as for a finger, which cannot hover, a whole action is previewed first and played on a second pick. */
  choose(path: Path, careful: boolean = false): void {
    if (this.pending.peek()) return;
    const node = follow(this.offers.peek(), path);
    if (!node) return this.chooseEarly(path);
    if (!isLeaf(node)) return this.setDraft(path);
    if ((careful || this.host.asksFirst(path)) && !samePath(path, this.armed.peek())) this.armed.value = path;
    else void this.play(path);
  }

  /** As `choose`, but it never plays. */
  propose(path: Path): void {
    if (!samePath(path, this.armed.peek())) this.choose(path, true);
  }

  hover(path: Path | null): void {
    if (!samePath(path, this.hovering.peek())) this.hovering.value = path;
  }

  turn(): void {
    if (this.turned.peek()) this.turns.value++;
  }

  stepBack(): void {
    batch(() => {
      if (this.armed.peek()) this.armed.value = null;
      else this.picks.value = this.picks.peek().slice(0, -1);
    });
  }

  /** Puts an action up for confirming, in place of any draft. */
  suggest(path: Path): void {
    this.reset();
    this.armed.value = path;
  }

  /** A pick that is made while the board is still catching up with its prompt is kept, and never played unseen. */
  private chooseEarly(path: Path): void {
    const node = follow(this.host.coming.peek()?.offers ?? null, path);
    if (!node) return this.explain(path);
    this.reset();
    if (isLeaf(node)) this.armed.value = path;
    else this.picks.value = [path];
    this.host.catchUp();
  }

  private turnedBy(path: Path, turns: number): Path | null {
    const words = path.length > 0 ? this.host.turnings(path, nextWords(this.offers.value, path)) : null;
    return words && words.length > 0 ? [...path, nth(words, turns % words.length)] : null;
  }

  private setDraft(path: Path): void {
    if (samePath(path, this.draft.peek())) return this.turned.peek() ? this.turn() : this.stepBack();
    const leadsHere = (pick: Path): boolean => pick.length < path.length && startsWith(path, pick);
    batch(() => {
      this.picks.value = [...this.picks.peek().filter(leadsHere), path];
      this.turns.value = 0;
      this.armed.value = null;
      this.hovering.value = null;
    });
  }

  private async play(action: Path): Promise<void> {
    const prompt = this.host.prompt.peek();
    if (!prompt) return;
    this.pending.value = action;
    try {
      const warning = (await this.host.details.of(action))?.warning;
      if (warning && !(await this.host.notices.confirm(warning))) return;
      await this.host.send(prompt.id, action);
      this.reset();
    } catch (error) {
      this.host.details.forget();
      if (!refusedAs(error, "stale_prompt")) return this.host.notices.fail(error);
      // Someone else got in first. What is still possible needs only to be confirmed again.
      const possible = isOffered(this.host.coming.peek()?.offers ?? null, action);
      this.reset();
      if (possible) this.armed.value = action;
      this.host.notices.tell(say(possible ? "notice.confirmAgain" : "notice.putBack"));
    } finally {
      this.pending.value = null;
    }
  }

  /** When someone else's action brings a new prompt, a half-made action stays if it can, and is never dropped unsaid. */
  private carryOver(): void {
    const picked = this.picked.peek();
    const interrupted = picked.length > 0 && !this.pending.peek();
    if (interrupted && follow(this.host.coming.peek()?.offers ?? null, picked)) return;
    this.reset();
    if (interrupted) this.host.notices.tell(say("notice.putBack"));
  }

  explain(path: Path): void {
    this.host.describe(path).then(
      (description) => description.offered || this.host.notices.tell(description.phrase),
      () => undefined,
    );
  }

  private fetchDetail(path: Path | null): void {
    if (!path) return;
    this.host.details.of(path).then(
      (description) =>
        description && samePath(path, this.pointed.peek()) && (this.detail.value = { path, description }),
      () => undefined,
    );
  }

  reset(): void {
    batch(() => {
      this.picks.value = [];
      this.turns.value = 0;
      this.hovering.value = null;
      this.armed.value = null;
      this.detail.value = null;
    });
  }
}
