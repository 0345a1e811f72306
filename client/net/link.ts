import { signal } from "@preact/signals";
import { PosternError, type Answer, type AskBody, type AskType, type MatchClient } from "../../shared/client.ts";
import { ERROR_STATUS } from "../../shared/protocol/errors.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { ApiError, Numbered, Snapshot } from "../../shared/protocol/protocol.ts";
import { root } from "../app/address.ts";
import { reloadIfOlderThan } from "../app/tab.ts";
import { anonymousServer, LOCKED_OUT, refusedAs, server } from "./api.ts";
import { joinRoom, type MatchSocket, type RoomNews } from "./room.ts";

const JOIN_MS = 10_000;
const RESEND_MS = 300;
const OUTAGES = 10;
const LONGEST_RETRY_MS = 2000;
/** How far back the log goes on joining. The replay has the rest. Chat is fetched whole. */
const HISTORY = 500;

export interface LinkListener extends RoomNews {
  /** `live` is false for what was fetched on joining or after a gap. */
  update(snapshot: Snapshot, events: Numbered[], live: boolean): void;
  /** The link has given up: the match is gone, the token no longer holds a seat, or the visitor is locked out. */
  refused(error: unknown): void;
}

/** A refusal that came over the socket. */
export class Refusal extends PosternError {
  constructor(readonly reason: ApiError) {
    super(ERROR_STATUS[reason.code], reason);
  }
}

const sleep = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));

/** One viewer's connection to a match. It joins again by itself, and delivers each event once and in order. */
export class MatchLink {
  readonly online = signal(false);
  /** Whether the visitor set the match up. */
  readonly hosts = signal(false);
  /** The server's time less `performance.now()`, which does not jump when the device's clock is corrected. */
  private skewMs = Date.now() - performance.now();
  private socket: MatchSocket | null = null;
  private seq = 0;
  private deliveries: Promise<void> = Promise.resolve();
  private closed = false;
  /** Aborted to end the present connection. */
  private connection = new AbortController();

  constructor(
    private readonly id: string,
    private readonly tokens: { token?: string; hostToken?: string; anonymous?: boolean },
    private readonly listener: LinkListener,
  ) {
    void this.keepUp();
  }

  close(): void {
    this.closed = true;
    this.connection.abort();
  }

  serverTime(): number {
    return performance.now() + this.skewMs;
  }

  /** This viewer's HTTP client, for one request. */
  http(): MatchClient {
    return (this.tokens.anonymous ? anonymousServer() : server()).match(this.id, this.tokens.token);
  }

  /** Waits out a lost connection and sends again, so a change must carry an id. */
  async ask<T extends AskType>(type: T, body: AskBody<T>): Promise<Answer<T>> {
    for (let outages = 0; !this.closed; await sleep(RESEND_MS)) {
      const answer = this.online.peek() ? await this.socket?.request({ ...body, type }).catch(() => null) : null;
      if (answer && !answer.error) return answer as Answer<T>;
      // A store that failed may have saved the change all the same, and only sending it again will tell.
      const passing = answer?.error?.code === "unavailable" && ++outages < OUTAGES;
      if (answer?.error && !passing) throw new Refusal(answer.error);
    }
    throw new Refusal({ code: "unavailable", message: "" });
  }

  async events(after: number, through: number, only?: "chat"): Promise<Numbered[]> {
    const events: Numbered[] = [];
    for (let seq = after; seq < through; seq = events.at(-1)?.seq ?? through) {
      const { events: page } = await this.http().ask("events", { after: seq, only });
      events.push(...page);
      if (page.length < LIMITS.eventsPerPage) break;
    }
    return events.filter(({ seq }) => seq <= through);
  }

  private async keepUp(): Promise<void> {
    for (let failures = 0; !this.closed;) {
      try {
        await this.stayConnected();
        failures = 0;
      } catch (error) {
        // A limit ends a first visit with its reason, but one that was under way waits for room.
        const final =
          refusedAs(error, ...LOCKED_OUT, "not_found", "damaged") ||
          (this.seq === 0 && refusedAs(error, "rate_limited"));
        if (final && !this.closed) {
          this.close();
          return this.listener.refused(error);
        }
        failures++;
      }
      await sleep(Math.min(LONGEST_RETRY_MS, 100 * 2 ** failures) * (0.5 + Math.random() / 2));
    }
  }

  /** Resolves when a connection that stood has ended. */
  private async stayConnected(): Promise<void> {
    const { token, hostToken, anonymous } = this.tokens;
    const route = `/matches/${encodeURIComponent(this.id)}/join`;
    const admission = await (anonymous ? anonymousServer : server)(0, JOIN_MS).request<{
      reservation: unknown;
      host: boolean;
      now: number;
      build: string;
    }>("POST", route, { hostToken }, token);
    if (this.closed) return;
    reloadIfOlderThan(admission.build);
    this.hosts.value = admission.host;
    this.skewMs = admission.now - performance.now();
    const connection = (this.connection = new AbortController());
    const hangUp = (): void => connection.abort();
    const ended = new Promise((resolve) => connection.signal.addEventListener("abort", resolve));
    // Seconds are counted and not timed, which spares a hidden tab, whose timers run late.
    let quiet = 0;
    const pinger = setInterval(() => {
      if (++quiet === LIMITS.quietSeconds) this.socket?.ping(() => (quiet = 0));
      if (quiet >= (this.socket ? 2 * LIMITS.quietSeconds : JOIN_MS / 1000)) hangUp();
    }, 1000);
    addEventListener("offline", hangUp, { signal: connection.signal });
    const joining = joinRoom(root().href, admission, {
      closed: hangUp,
      news: this.listener,
      sync: (snapshot, events) => {
        quiet = 0;
        this.deliveries = this.deliveries.then(() => this.deliver(connection.signal, snapshot, events)).catch(hangUp);
      },
    });
    try {
      this.socket = await Promise.race([joining, ended.then(() => null)]);
      await ended;
    } finally {
      hangUp();
      clearInterval(pinger);
      this.socket = null;
      this.online.value = false;
      joining.then(
        (socket) => socket.close(),
        () => undefined,
      );
    }
  }

  private async deliver(connection: AbortSignal, snapshot: Snapshot, events: Numbered[]): Promise<void> {
    const gapEnd = snapshot.seq - events.length;
    const recent = Math.max(this.seq, gapEnd - HISTORY);
    const missed = [...(await this.events(this.seq, recent, "chat")), ...(await this.events(recent, gapEnd))];
    if (connection.aborted) return;
    const fresh = [...missed, ...events.filter(({ seq }) => seq > this.seq)];
    this.seq = snapshot.seq;
    this.listener.update(snapshot, fresh, this.online.peek() && missed.length === 0);
    this.online.value = true;
  }
}
