import { computed, signal } from "@preact/signals";
import { must } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Description, Numbered, Pointed, Snapshot } from "../../../shared/protocol/protocol.ts";
import type { AskBody, AskType } from "../../../shared/protocol/requests.ts";
import { seatLook, type SeatLook } from "../../board/seats.ts";
import { explain, Refused } from "../../net/api.ts";
import type { Scene } from "../../kit/game.ts";
import { isolate, t } from "../../app/language.ts";
import { recall } from "../../app/storage.ts";
import type { LoadedGame } from "../../pages/games.tsx";
import { speakerOf } from "../social/chat.tsx";
import { isMatchEvent } from "./lines.ts";
import { Picking } from "./picking.ts";
import { Playback } from "./playback.ts";
import type { Follower, Visit } from "./session.ts";

const NOTICE_MS = 4000;
const POINTING_MS = 2500;

/** Everything on the table of a match that has started. */
export class Sitting implements Follower {
  readonly playback: Playback;
  readonly picking: Picking;
  /** While set, live play goes on unseen and a replay has the board. */
  readonly replaying = signal<{ start: "own" | "first" | number } | null>(null);
  /** Every seat's secret, in a replay that shows them all. */
  readonly hands = signal<unknown[] | null>(null);
  readonly notice = signal<string | null>(null);
  readonly question = signal<{ text: string; answer: (yes: boolean) => void } | null>(null);
  /** The place of the log line, or of the teammate's finger, that is pointing. */
  readonly place = signal<string | null>(null);
  private timers: Record<string, number> = {};

  /** The game's own events on show. */
  private readonly events = computed(() =>
    this.playback.log.value.map(({ event }) => event).filter((event) => !isMatchEvent(event)),
  );

  /** A prompt opens once the board has caught up with it, and stays open while others' actions are shown. */
  readonly prompt = computed(() => {
    const { prompt } = this.latest;
    return !this.replaying.value && prompt && this.shown.prompt?.id === prompt.id ? prompt : null;
  });

  readonly scene = computed<Scene>(() => this.sceneWith(this.picking.offers.value, this.picking.draft.value));

  /** What the viewer is to do next: the next word of their draft, or else what the prompt asks. */
  readonly asked = computed<Phrase | null>(() => {
    const scene = this.scene.value;
    // A first word that picked itself is what the prompt asks for, and the prompt also says why.
    const own = scene.offers && (scene.draft.length === 0 || this.picking.canStepBack.value);
    const guidance = own ? this.game.client.guidance?.(scene) : null;
    return guidance ?? this.prompt.value?.phrase ?? null;
  });

  constructor(
    readonly visit: Visit,
    readonly game: LoadedGame,
  ) {
    this.playback = new Playback(game.client);
    this.showPresent();
    this.picking = new Picking({
      prompt: this.prompt,
      turnings: (path, words) => game.client.turnings?.(path, words, this.sceneWith(null, path)) ?? null,
      describe: (action, next) => visit.ask<"describe", Description>("describe", { action, next }),
      send: async (promptId, action) => void (await visit.ask("action", { promptId, action })),
      confirm: (question) => this.confirm(this.text(question)),
      tell: (phrase) => this.tell(this.text(phrase)),
      fail: (error) => this.fail(error),
    });
    visit.follower = this;
  }

  get latest(): Snapshot {
    return must(this.visit.latest.value);
  }

  get shown(): Snapshot {
    return must(this.playback.shown.value);
  }

  close(): void {
    this.visit.follower = null;
    this.picking.stop();
    this.playback.skip();
  }

  update(snapshot: Snapshot, events: Numbered[], live: boolean): void {
    if (this.replaying.peek()) return;
    if (live) this.playback.add({ snapshot, events });
    else this.showPresent();
  }

  pointed({ seat, place }: Pointed): void {
    if (recall(this.visit.id).muted.includes(speakerOf({ seat, name: this.latest.seats[seat]?.name ?? "" }))) return;
    this.place.value = place;
    this.tell(t("point.by", { who: this.nameOf(seat) }));
    this.after("place", POINTING_MS, () => (this.place.value = null));
  }

  showPresent(): void {
    this.replaying.value = null;
    this.hands.value = null;
    this.playback.jump(must(this.visit.latest.peek()), this.visit.events.peek());
  }

  readonly nameOf = (seat: Seat): string =>
    isolate(this.visit.latest.peek()?.seats[seat]?.name ?? t("seat.number", { number: seat + 1 }));

  readonly text = (phrase: Phrase): string => this.game.translate(phrase, this.nameOf);

  readonly look = (seat: Seat): SeatLook => this.game.client.look?.(seat, this.shown.view.table) ?? seatLook(seat);

  tell(text: string): void {
    this.notice.value = text;
    this.after("notice", NOTICE_MS, () => (this.notice.value = null));
  }

  /** Says that something was not done, and why. */
  fail(error: unknown): void {
    const phrase = error instanceof Refused ? error.error.phrase : undefined;
    this.tell(t("notice.refused", { reason: phrase ? this.text(phrase) : explain(error) }));
  }

  /** Sends a request whose only answer is a change on the table, or a notice. */
  request<T extends AskType>(type: T, body: Omit<AskBody<T>, "id">): void {
    this.visit.ask(type, body).catch((error: unknown) => this.fail(error));
  }

  confirm(text: string): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.question.value = null;
        resolve(yes);
      };
      this.question.value = { text, answer };
    });
  }

  private after(timer: string, ms: number, job: () => unknown): void {
    clearTimeout(this.timers[timer]);
    this.timers[timer] = window.setTimeout(job, ms);
  }

  private sceneWith(offers: Scene["offers"], draft: Scene["draft"]): Scene {
    const { shown, events } = this;
    return {
      ...shown.view,
      seat: shown.seat,
      info: shown,
      offers,
      draft,
      get events() {
        return events.value;
      },
      choose: (path) => this.picking.choose(path),
      point: (path) => void (this.picking.hovered.value = path),
      showAgain: (again) => this.playback.again(again),
      text: this.text,
      look: this.look,
    };
  }
}
