import { signal } from "@preact/signals";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { explain } from "../../net/api.ts";
import { Refusal } from "../../net/link.ts";
import { say } from "./events.ts";

const NOTICE_MS = 4000;

/** What the table tells the player in passing, and what it asks them first. */
export class Notices {
  readonly notice = signal<string | null>(null);
  /** Explains what is under the pointer. */
  readonly tip = signal<string | null>(null);
  readonly question = signal<{ text: string; answer: (yes: boolean) => void } | null>(null);
  private timer: number | undefined;
  private tipTimer: number | undefined;

  constructor(private readonly text: (phrase: Phrase) => string) {}

  tell(phrase: Phrase): void {
    this.notice.value = this.text(phrase);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (this.notice.value = null), NOTICE_MS);
  }

  /** A finger does not move off what it has tapped, so its tip is `passing`. */
  explain(tip: Phrase | null, passing: boolean = false): void {
    this.tip.value = tip && this.text(tip);
    clearTimeout(this.tipTimer);
    if (tip && passing) this.tipTimer = window.setTimeout(() => this.explain(null), NOTICE_MS);
  }

  /** Says that something was not done, and why. */
  readonly fail = (error: unknown): void => {
    const phrase = error instanceof Refusal ? error.reason.phrase : undefined;
    this.tell(say("notice.refused", { reason: phrase ?? explain(error) }));
  };

  confirm(question: Phrase): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.question.value = null;
        resolve(yes);
      };
      this.question.value = { text: this.text(question), answer };
    });
  }
}
