import { computed, signal } from "@preact/signals";
import { digestOf } from "../../../shared/core/digest.ts";
import { explain, refusedAs } from "../../net/api.ts";
import type { MatchLink } from "../../net/link.ts";

const SAVE_AFTER_MS = 800;

/** Both devices' notes: the other's, and then the lines that were written here since `before`. */
export function merged(before: string, theirs: string, ours: string): string {
  const known = new Set([...before.split("\n"), ...theirs.split("\n")]);
  return [theirs, ...ours.split("\n").filter((line) => !known.has(line))].filter(Boolean).join("\n");
}

/** One seat's notes. They are saved as they are typed, and what another device wrote meanwhile is kept too. */
export class Notepad {
  /** Null until they have been fetched. */
  readonly text = signal<string | null>(null);
  readonly saved = signal("");
  readonly isUnsaved = computed(() => this.text.value !== null && this.text.value !== this.saved.value);
  readonly problem = signal<string | null>(null);
  private work: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** The link is one seat's, so that notes never go to the next player at this device. */
  constructor(private readonly link: Pick<MatchLink, "http">) {}

  type(text: string): void {
    this.text.value = text;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.sync(), SAVE_AFTER_MS);
  }

  /** Saves what has been typed, or else fetches what is stored. */
  sync(): Promise<void> {
    clearTimeout(this.timer);
    return (this.work = this.work
      .then(() => (this.isUnsaved.peek() ? this.save() : this.fetch()))
      .then(
        () => void (this.problem.value = null),
        (error: unknown) => void (this.problem.value = explain(error)),
      ));
  }

  private async fetch(): Promise<void> {
    const { text } = await this.link.http().ask("notes", {});
    const [before, ours] = [this.saved.peek(), this.text.peek()];
    if (ours === null || text !== before)
      this.text.value = ours === null || ours === before ? text : merged(before, text, ours);
    this.saved.value = text;
  }

  private async save(): Promise<void> {
    const text = this.text.peek() ?? "";
    try {
      await this.link.http().ask("setNotes", { text, replaces: digestOf(this.saved.peek()) });
      this.saved.value = text;
    } catch (error) {
      if (!refusedAs(error, "conflict")) throw error;
      await this.fetch();
      await this.save();
    }
  }
}
