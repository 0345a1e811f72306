import { batch, computed, signal } from "@preact/signals";
import type { Answer, AskBody, AskType } from "../../../shared/client.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Seat, Viewer } from "../../../shared/core/play.ts";
import type { AiredNews } from "../../../shared/protocol/broadcast.ts";
import type { MatchEvent, Numbered, Snapshot } from "../../../shared/protocol/protocol.ts";
import { forgetSeat, holdByCookie, recall, remember, seatsHeld } from "../../app/storage.ts";
import { ensureCookie, loadSite } from "../../net/account.ts";
import { randomId, refusedAs, server } from "../../net/api.ts";
import { MatchLink, type LinkListener } from "../../net/link.ts";
import { addNonce } from "../../net/nonces.ts";
import { Airing, type Shown } from "./airing.ts";
import { isHostEvent } from "./events.ts";

export type Said = Numbered<MatchEvent & { type: "chat" }>;

export type SessionListener = Partial<Pick<LinkListener, "update" | "pointed" | "marks">>;

/** This page's stay at a match: as which viewer, over which link, and all that has arrived. */
export class MatchSession {
  /** For a spectator of a broadcast, this and `events` are as old as its delay. */
  readonly latest = signal<Shown | null>(null);
  readonly events = signal<readonly Numbered[]>([]);
  readonly failure = signal<unknown>(null);
  /** Set when a seat that this browser held has passed to someone else. */
  readonly unseated = signal(false);
  private readonly link = signal<MatchLink | null>(null);
  readonly online = computed(() => this.link.value?.online.value ?? false);
  readonly airing: Airing;
  private readonly said = signal<readonly Said[]>([]);
  /** What the players say is held back with the board, since it would give the story away. */
  readonly chat = computed(() => {
    const through = this.airing.manner.value === "delayed" ? this.snapshot.seq : Infinity;
    return this.said.value.filter(({ seat, seq }) => seat === null || seq <= through);
  });
  private present: Snapshot | null = null;
  private readonly listeners = new Set<SessionListener>();

  constructor(
    readonly id: string,
    seat?: Seat,
    /** An anonymous session is a spectator's, whatever seats and cookies this browser has. A `live` one skips a broadcast's delay. */
    private readonly manner: { anonymous?: boolean; live?: boolean } = {},
  ) {
    this.airing = new Airing(manner.live ?? false);
    this.connect(seat);
  }

  /** The match as it stands, once the first news of it is in. */
  get snapshot(): Shown {
    return must(this.latest.value);
  }

  /** Whether `events` has the match from its start. Joining fetches only the recent ones. */
  get hasWholeHistory(): boolean {
    // A broadcast's events leave the chat out.
    if (this.airing.manner.value === "delayed") return this.events.value[0]?.seq === 1;
    return this.events.value.length >= this.snapshot.seq;
  }

  async loadHistory(): Promise<void> {
    const { connection } = this;
    const { seq } = this.snapshot;
    const earlier = await connection.events(0, seq);
    if (connection === this.connection)
      this.events.value = [...earlier, ...this.events.peek().filter((event) => event.seq > seq)];
  }

  /** What the host's requests carry. Undefined unless the visitor is the host. */
  get hostToken(): string | undefined {
    return this.link.value?.hosts.value ? (recall(this.id).hostToken ?? "host") : undefined;
  }

  /** Frees a seat before the start. Its token is kept until the server has agreed. */
  async free(seat: Seat, forGood?: boolean): Promise<void> {
    const [{ tokens }, { hostToken }] = [recall(this.id), this];
    // The link would go on using the token, and take its refusal for the loss of the seat.
    const own = seat === this.snapshot.seat;
    if (own) this.close();
    try {
      await server()
        .match(this.id, tokens[seat] ?? hostToken)
        .ask("unseat", { seat, forGood });
      forgetSeat(this.id, seat);
    } finally {
      if (own) this.connect();
    }
  }

  /** Turns from a broadcast's delayed view to the match as it is now, with no hands, or back. */
  watchLive(live: boolean): void {
    this.airing.skipDelay(live);
    this.connect(null);
  }

  /** Returns how to stop. */
  subscribe(listener: SessionListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Joins as a seat that this browser holds, or else as a spectator. */
  connect(seat: Viewer = seatsHeld(this.id)[0] ?? null): void {
    const { tokens, hostToken } = recall(this.id);
    let first = true;
    this.present = null;
    this.link.peek()?.close();
    this.link.value = new MatchLink(
      this.id,
      this.manner.anonymous ? this.manner : { token: seat === null ? undefined : tokens[seat], hostToken },
      {
        update: (snapshot, events, live) => {
          // With no token, the server goes by the cookie, which may stand for someone else after joining again.
          if (!first && snapshot.seat !== this.snapshot.seat) return this.lose(this.snapshot.seat);
          if (first && seat === null && snapshot.seat !== null) holdByCookie(this.id, snapshot.seat);
          if (first && snapshot.status === "open" && snapshot.seat !== null) void addNonce(this.id, snapshot.seat);
          this.witness(snapshot, live ? events : []);
          batch(() => {
            this.hearChat(events, first);
            this.hearPresent(snapshot, events, live);
          });
          first = false;
        },
        pointed: (pointed) => this.listeners.forEach((listener) => listener.pointed?.(pointed)),
        marks: (sketch) => this.listeners.forEach((listener) => listener.marks?.(sketch)),
        aired: (news) => batch(() => this.hearAired(news)),
        refused: (error) => this.refused(seat, error),
      },
    );
  }

  close(): void {
    this.link.peek()?.close();
  }

  /** Each ask gets an id, so that the link can send it again after a lost connection. */
  ask<T extends AskType>(type: T, body: Omit<AskBody<T>, "id">): Promise<Answer<T>> {
    const request = { ...body, id: randomId() } as AskBody<T>;
    const speaks = type === "chat" || type === "setMarks";
    if (!speaks || this.snapshot.seat !== null || this.manner.anonymous) return this.connection.ask(type, request);
    // A spectator speaks as a guest with a cookie, which their socket may have been opened without.
    return ensureCookie().then(() => this.connection.http().ask(type, request) as Promise<Answer<T>>);
  }

  get connection(): MatchLink {
    return must(this.link.peek());
  }

  private hearChat(events: Numbered[], first: boolean): void {
    const ours = events.filter(isHostEvent) as Numbered<MatchEvent>[];
    const said = ours.filter((event): event is Said => event.type === "chat" && event.text !== "");
    if (first || said.length > 0) this.said.value = [...(first ? [] : this.said.peek()), ...said];
    const removed = ours.flatMap((event) => (event.type === "chatRemoved" ? event.id : []));
    if (removed.length > 0) this.said.value = this.said.peek().filter(({ id }) => !removed.includes(id));
  }

  private hearPresent(snapshot: Snapshot, events: Numbered[], live: boolean): void {
    const isFirst = this.present === null;
    this.present = snapshot;
    const aired = this.airing.instead(snapshot);
    if (!aired) this.show(snapshot, [...(isFirst ? [] : this.events.peek()), ...events], events, live);
    else if (isFirst) this.show(aired, this.airing.events, [], false);
    else this.latest.value = aired;
  }

  private hearAired(news: AiredNews | null): void {
    const { airing, present } = this;
    const wasHeldBack = airing.holdsBack;
    if (news) airing.hear(news);
    else airing.end();
    if (!present) return;
    const aired = airing.instead(present);
    if (aired && news)
      this.show(aired, [...(news.whole ? [] : this.events.peek()), ...news.events], news.events, !news.whole);
    else if (wasHeldBack) this.show(present, this.events.peek(), [], false);
  }

  private show(snapshot: Shown, history: readonly Numbered[], events: Numbered[], live: boolean): void {
    this.events.value = history;
    this.latest.value = snapshot;
    for (const listener of this.listeners) listener.update?.(snapshot, events, live);
  }

  /** Keeps what the dice check will compare: the hash as first seen, and each roll as it happened. */
  private witness({ seedHash, seat, status }: Snapshot, events: Numbered[]): void {
    if (this.latest.peek() && !events.some(({ dice }) => dice)) return;
    remember(this.id, (memory) => {
      if (status !== "finished") memory.seedHash ??= seedHash;
      for (const { seq, dice } of events) if (dice) memory.rolls[`${seat}:${seq}`] = dice;
    });
  }

  private refused(seat: Seat | null, error: unknown): void {
    if (seat === null || !refusedAs(error, "unauthorized")) return void (this.failure.value = error);
    this.lose(seat);
  }

  /** Joins again as whoever the visitor is now. */
  private lose(seat: Viewer): void {
    this.unseated.value = seat !== null;
    if (seat !== null) forgetSeat(this.id, seat);
    this.connect();
    void loadSite();
  }
}

export function speakerOf({ seat, name, author }: Pick<Said, "seat" | "name" | "author">): string {
  return author ?? `${seat ?? ""}:${name}`;
}
