import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { follow, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { View, Viewer } from "../../../shared/core/play.ts";
import type { Snapshot } from "../../../shared/protocol/protocol.ts";
import { recall, remember } from "../../app/storage.ts";
import type { GameClient, GameEntry, Lesson, Tutorial } from "../../kit/game.ts";
import { startsWith } from "../../kit/paths.ts";
import { say } from "./events.ts";
import type { Position } from "./playback.ts";

/** What the guide says now. `ways` do what it says, and are empty when it only says what to work towards. */
export interface Advice {
  phrase: Phrase;
  ways: Path[];
}

/** The steps that a guided match has for this seat. */
export function tutorialFor(entry: GameEntry, client: GameClient, seat: Viewer): Tutorial {
  return (seat === entry.otherSide?.seat ? client.otherTutorial : undefined) ?? client.tutorial;
}

function offeredWays(lesson: Lesson, view: View, offers: Offers | null): Path[] {
  return offers ? lesson.ways(view, offers).filter((way) => follow(offers, way)) : [];
}

/** The first lesson still to do that can be done now. `offers` is null unless the player is due. */
export function adviceFor({ lessons, closing }: Tutorial, learnt: number[], view: View, offers: Offers | null): Advice {
  const left = lessons.filter((_, index) => !learnt.includes(index));
  const possible = left
    .map((lesson) => ({ phrase: lesson.phrase, ways: offeredWays(lesson, view, offers) }))
    .find(({ ways }) => ways.length > 0);
  if (possible) return possible;
  if (left.length === 0) return { phrase: closing, ways: [] };
  return { phrase: left[0]?.meanwhile ?? say(offers ? "coach.playOn" : "coach.wait"), ways: [] };
}

/** What has been learnt once an action is played. */
export function learntBy({ lessons }: Tutorial, learnt: number[], view: View, offers: Offers, action: Path): number[] {
  const done = lessons.findIndex(
    (lesson, index) =>
      !learnt.includes(index) && offeredWays(lesson, view, offers).some((way) => startsWith(action, way)),
  );
  return done < 0 ? learnt : [...learnt, done];
}

/** The progress of a guided match. */
export class Guide {
  /** Undefined in a match that is not guided. */
  readonly learnt: Signal<number[] | undefined>;

  readonly advice = computed<Advice | null>(() => {
    const { live, view } = this.shown.value;
    if (!this.learnt.value || live?.status !== "playing" || live.seat === null) return null;
    return adviceFor(this.tutorial, this.learnt.value, view, live.prompt?.due ? live.prompt.offers : null);
  });

  constructor(
    private readonly id: string,
    readonly tutorial: Tutorial,
    private readonly shown: ReadonlySignal<Position>,
  ) {
    this.learnt = signal(recall(id).learnt);
  }

  /** Takes note of an action that was accepted in this position. */
  played(action: Path, { view, prompt }: Snapshot): void {
    const learnt = this.learnt.peek();
    if (learnt && prompt) this.keep(learntBy(this.tutorial, learnt, view, prompt.offers, action));
  }

  /** Whether a pick does what the advice says, or is a step towards it. */
  advises(path: Path): boolean {
    return (this.advice.value?.ways ?? []).some((way) => startsWith(way, path) || startsWith(path, way));
  }

  /** Whether a pick would begin as the advice says, and then fail to do it. */
  misleads(path: Path): boolean {
    return (this.advice.value?.ways ?? []).some(([verb]) => verb === path[0]) && !this.advises(path);
  }

  end(): void {
    this.keep(undefined);
  }

  private keep(learnt: number[] | undefined): void {
    this.learnt.value = learnt;
    remember(this.id, (memory) => (memory.learnt = learnt));
  }
}
