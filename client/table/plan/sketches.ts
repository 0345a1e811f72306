import { computed, signal, type Signal } from "@preact/signals";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Commentator, Mark, MarkChannel, Sketch } from "../../../shared/protocol/planning.ts";
import { site } from "../../app/site.ts";
import { recall, remember } from "../../app/storage.ts";
import { randomId } from "../../net/api.ts";
import { ownName } from "../../ui/fields.tsx";
import { say } from "../state/events.ts";
import type { Notices } from "../state/notices.ts";
import { speakerOf, type MatchSession, type SessionListener } from "../state/session.ts";

const keyOf = ({ channel, seat, commentator }: Sketch): string => `${channel} ${seat} ${commentator?.author}`;
const isSame = (one: Mark, other: Mark): boolean => one.from === other.from && one.to === other.to;

/** The marks that this viewer may see, and their own changes to them. */
export class Sketches implements SessionListener {
  /** The commentator whom a spectator follows. */
  readonly followed: Signal<string | null>;
  /** What the server calls this spectator, once they have drawn for the gallery. */
  readonly author: Signal<string | undefined>;
  readonly stop: () => void;
  private readonly wanted: Signal<MarkChannel | undefined>;
  private readonly known = signal<readonly Sketch[]>([]);
  /** The viewer's own changes, until the server has them. A spectator's for themselves stay here. */
  private readonly unsent = signal<Partial<Record<MarkChannel, Mark[]>>>({});
  /** What has been heard since the marks were last asked for, which may be newer than the answer. */
  private meanwhile: Sketch[] = [];
  private sending: Promise<unknown> = Promise.resolve();
  private step: number | null = null;
  private hasLoaded = false;

  readonly channels = computed<MarkChannel[]>(() => ["self", ...this.session.snapshot.channels.toReversed()]);
  /** Where hands are secret, a mark is for nobody else until the player says so. */
  readonly channel = computed<MarkChannel>(() => {
    const wanted = this.wanted.value ?? (this.isOpenGame ? "table" : "self");
    return this.channels.value.includes(wanted) ? wanted : "self";
  });
  readonly commentators = computed<Commentator[]>(() =>
    this.known.value.flatMap((sketch) =>
      this.isOwn(sketch) || this.isMuted(sketch) ? [] : (sketch.commentator ?? []),
    ),
  );
  readonly shown = computed<Sketch[]>(() => [
    ...this.known.value.filter((sketch) => {
      const isFollowed = !sketch.commentator || sketch.commentator.author === this.followed.value;
      return isFollowed && !this.isOwn(sketch) && !this.isMuted(sketch);
    }),
    ...this.channels.value.map((channel) => ({ channel, seat: this.session.snapshot.seat, marks: this.own(channel) })),
  ]);

  constructor(
    private readonly session: MatchSession,
    private readonly notices: Notices,
    private readonly isOpenGame: boolean,
  ) {
    const { follows, author, markChannel } = recall(session.id);
    const linked = /^[\w-]+/.exec(new URLSearchParams(location.search).get("follow") ?? "")?.[0];
    this.followed = signal(linked ?? follows ?? null);
    this.author = signal(author);
    this.wanted = signal(markChannel);
    const seat = computed(() => session.snapshot.seat);
    const holders = computed(() => session.snapshot.seats.map(({ newcomers }) => newcomers).join());
    const stops = [
      session.subscribe(this),
      // The next player at this device is not shown the marks of the last.
      seat.subscribe((viewer) => {
        this.known.value = [];
        this.hasLoaded = viewer === null;
        this.unsent.value = viewer === null ? { self: recall(session.id).marks ?? [] } : {};
      }),
      computed(() => session.online.value && `${seat.value} ${holders.value}`).subscribe(
        (isOnline) => void (isOnline && this.load().catch(() => undefined)),
      ),
    ];
    this.stop = () => stops.forEach((stop) => stop());
  }

  own(channel: MarkChannel): Mark[] {
    const isThat = (sketch: Sketch): boolean => sketch.channel === channel && this.isOwn(sketch);
    return this.unsent.value[channel] ?? this.known.value.find(isThat)?.marks ?? [];
  }

  marks(sketch: Sketch): void {
    const before = this.known.peek().find((each) => keyOf(each) === keyOf(sketch));
    this.meanwhile.push(sketch);
    this.keep(sketch);
    const { seat, marks } = sketch;
    if (seat !== null && !this.isOwn(sketch) && !this.isMuted(sketch) && marks.length > (before?.marks.length ?? 0))
      this.notices.tell(say("marks.by", { who: { seat } }));
  }

  drawFor(channel: MarkChannel): void {
    const wasCommentating = this.channel.peek() === "gallery";
    this.wanted.value = channel;
    remember(this.session.id, (memory) => (memory.markChannel = channel));
    if (wasCommentating) this.step = null;
    if (wasCommentating || channel === "gallery") this.replace("gallery", []);
  }

  follow(author: string | null): void {
    this.followed.value = author;
    remember(this.session.id, (memory) => (memory.follows = author));
  }

  /** Draws a mark, or rubs it out if it is there. Beyond the limit, the oldest goes. */
  toggle(mark: Mark, channel: MarkChannel = this.channel.peek()): void {
    // A change sends the whole list, which would replace the marks that a seat has stored.
    if (!this.hasLoaded) {
      const { connection } = this.session;
      const retry = (): void => void (connection === this.session.connection && this.toggle(mark, channel));
      return void this.load().then(retry, this.notices.fail);
    }
    const marks = this.own(channel);
    const others = marks.filter((each) => !isSame(each, mark));
    this.replace(channel, others.length < marks.length ? others : [...marks, mark].slice(-LIMITS.marksPerChannel));
  }

  clear(): void {
    for (const channel of this.channels.peek()) if (this.own(channel).length > 0) this.replace(channel, []);
  }

  /** Takes a commentator's followers to a step, or with null back to the present. What was drawn on the last position goes. */
  lookAt(step: number | null): void {
    if (this.channel.peek() !== "gallery" || step === this.step) return;
    this.step = step;
    this.replace("gallery", []);
  }

  private replace(channel: MarkChannel, marks: Mark[]): void {
    const { id, seat } = this.session.snapshot;
    this.unsent.value = { ...this.unsent.peek(), [channel]: marks };
    if (seat === null && channel === "self") return remember(id, (memory) => (memory.marks = marks));
    const isLatest = (): boolean => this.unsent.peek()[channel] === marks;
    this.sending = this.sending
      .then(() => (isLatest() ? this.send(channel, marks) : undefined))
      .catch(this.notices.fail)
      .then(() => isLatest() && (this.unsent.value = { ...this.unsent.peek(), [channel]: undefined }));
  }

  private async send(channel: MarkChannel, marks: Mark[]): Promise<void> {
    const { session, step } = this;
    if (channel !== "gallery") return void (await session.ask("setMarks", { channel, marks }));
    remember(session.id, (memory) => (memory.sender ??= randomId()));
    const [name, { sender }] = [ownName(), recall(session.id)];
    const { author = "" } = await session.ask("setMarks", { channel, marks, name, sender, step });
    remember(session.id, (memory) => (memory.author = this.author.value = author));
    // The answer may come before the socket's word of it.
    this.keep({ channel, seat: null, marks, commentator: { author, name, player: false, step } });
  }

  private async load(): Promise<void> {
    const { connection } = this.session;
    this.meanwhile = [];
    const { marks, commentators = [] } = await this.session.ask("marks", {});
    if (connection !== this.session.connection) return;
    const sketches = new Map<string, Sketch>();
    const sketchOf = (sketch: Sketch): Sketch => {
      if (!sketches.has(keyOf(sketch))) sketches.set(keyOf(sketch), sketch);
      return sketches.get(keyOf(sketch)) ?? sketch;
    };
    for (const commentator of commentators) sketchOf({ channel: "gallery", seat: null, commentator, marks: [] });
    for (const { channel, seat, author, ...mark } of marks) {
      const commentator = commentators.find((each) => each.author === author);
      sketchOf({ channel, seat, commentator, marks: [] }).marks.push(mark);
    }
    for (const sketch of this.meanwhile.splice(0)) sketches.set(keyOf(sketch), sketch);
    this.known.value = [...sketches.values()];
    this.hasLoaded = true;
    // A commentator who left while looking back would keep their followers there.
    const own = commentators.find(({ author }) => author === this.author.peek());
    if (own && own.step !== this.step) this.replace("gallery", []);
  }

  private keep(sketch: Sketch): void {
    const known = this.known.peek();
    const index = known.findIndex((each) => keyOf(each) === keyOf(sketch));
    this.known.value = index < 0 ? [...known, sketch] : known.with(index, sketch);
  }

  private isOwn({ seat, commentator }: Sketch): boolean {
    return commentator ? commentator.author === this.author.value : seat === this.session.snapshot.seat;
  }

  private isMuted({ seat, commentator }: Sketch): boolean {
    const { name, player } = commentator ?? this.session.snapshot.seats[seat ?? -1] ?? {};
    const speaker = speakerOf({ seat, name: name ?? "", author: commentator?.author });
    const isBlocked = player === true && (site.value.you?.blocks ?? []).includes(name ?? "");
    return isBlocked || recall(this.session.id).muted.includes(speaker);
  }
}
