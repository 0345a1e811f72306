import { signal } from "@preact/signals";
import { Client, type Room, type SeatReservation } from "colyseus.js";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { readRoom, type RoomState } from "../../shared/protocol/live.ts";
import type { ApiError, Numbered, Pointed, Snapshot } from "../../shared/protocol/protocol.ts";
import type { AskBody, AskType } from "../../shared/protocol/requests.ts";
import { SyncReader, type SyncMessage } from "../../shared/protocol/sync.ts";
import { call, Refused, ROOT } from "./api.ts";

const JOIN_MS = 10_000;
const RESEND_MS = 300;
const OUTAGES = 10;
const LONGEST_RETRY_MS = 2000;
/** How far back the log goes on joining. The replay has the rest. Chat is fetched whole. */
const HISTORY = 500;

export interface LinkListener {
  /** `live` is false for what was fetched on joining or after a gap. */
  update(snapshot: Snapshot, events: Numbered[], live: boolean): void;
  pointed(pointed: Pointed): void;
  /** The link has given up: the match is gone, or the token no longer holds a seat. */
  refused(error: Refused): void;
}

const sleep = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));

/** One viewer's connection to a match. It joins again by itself, and delivers each event once and in order. */
export class MatchLink {
  readonly online = signal(false);
  /** The server's clock less ours. */
  skewMs = 0;
  private room: Room | null = null;
  private seq = 0;
  private deliveries: Promise<void> = Promise.resolve();
  private closed = false;
  private hangUp: () => void = () => undefined;

  constructor(
    private readonly id: string,
    private readonly tokens: { token?: string; hostToken?: string },
    private readonly listener: LinkListener,
  ) {
    void this.keepUp();
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  /** Waits out a lost connection and sends again, so a change must carry an id. */
  async ask<T extends AskType, Result = object>(type: T, body: AskBody<T>): Promise<Result> {
    for (let outages = 0; !this.closed; await sleep(RESEND_MS)) {
      const answer = this.online.peek()
        ? await this.room?.request<object, Result & { error?: ApiError }>("ask", { ...body, type }).catch(() => null)
        : null;
      if (answer && !answer.error) return answer;
      // A store that failed may have saved the change all the same, and only sending it again will tell.
      const passing = answer?.error?.code === "unavailable" && ++outages < OUTAGES;
      if (answer?.error && !passing) throw new Refused(answer.error);
    }
    throw new Refused({ code: "unavailable", message: "" });
  }

  get<T>(path: string): Promise<T> {
    return call<T>("GET", `matches/${this.id}/${path}`, { token: this.tokens.token });
  }

  async events(after: number, through: number, only?: "chat"): Promise<Numbered[]> {
    const events: Numbered[] = [];
    for (let seq = after; seq < through; seq = events.at(-1)?.seq ?? through) {
      const page = (await this.get<{ events: Numbered[] }>(`events?after=${seq}${only ? `&only=${only}` : ""}`)).events;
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
        const final = ["unauthorized", "not_found", "damaged", ...(this.seq === 0 ? ["rate_limited"] : [])];
        if (error instanceof Refused && final.includes(error.error.code) && !this.closed)
          return this.listener.refused(error);
        failures++;
      }
      await sleep(Math.min(LONGEST_RETRY_MS, 100 * 2 ** failures) * (0.5 + Math.random() / 2));
    }
  }

  /** Resolves when a connection that stood has ended. */
  private async stayConnected(): Promise<void> {
    const { token, hostToken } = this.tokens;
    const admission = await call<{ reservation: SeatReservation; now: number }>("POST", `matches/${this.id}/join`, {
      body: { hostToken },
      token,
      retries: 0,
      timeoutMs: JOIN_MS,
    });
    this.skewMs = admission.now - Date.now();
    const joining = new Client(ROOT.href).consumeSeatReservation(admission.reservation);
    const room = await Promise.race([joining, sleep(JOIN_MS).then(() => null)]);
    if (!room)
      return void joining.then(
        (late) => late.leave(),
        () => undefined,
      );
    // Colyseus's own reconnection dies with the server's process. The seat's token does not.
    room.reconnection.enabled = false;
    this.room = room;

    // Seconds are counted and not timed, which spares a hidden tab, whose timers run late.
    let quiet = 0;
    const pinger = setInterval(() => {
      if (++quiet === LIMITS.quietSeconds) room.ping(() => (quiet = 0));
      if (quiet === 2 * LIMITS.quietSeconds) this.hangUp();
    }, 1000);
    const hangUp = (): void => this.hangUp();
    addEventListener("offline", hangUp);
    await new Promise<void>((resolve) => {
      this.hangUp = resolve;
      if (this.closed) resolve();
      room.onLeave(() => resolve());
      room.onMessage("pointed", (pointed: Pointed) => this.listener.pointed(pointed));
      const syncs = new SyncReader();
      room.onMessage("sync", (message: SyncMessage) => {
        quiet = 0;
        const sync = syncs.read(message);
        const snapshot = readRoom(room.state as RoomState, sync.seq);
        this.deliveries = this.deliveries.then(() => this.deliver(room, snapshot, sync.events)).catch(() => resolve());
      });
    });
    clearInterval(pinger);
    removeEventListener("offline", hangUp);
    this.room = null;
    this.online.value = false;
    room.connection.close();
  }

  private async deliver(room: Room, snapshot: Snapshot, events: Numbered[]): Promise<void> {
    const gapEnd = snapshot.seq - events.length;
    const recent = Math.max(this.seq, gapEnd - HISTORY);
    const missed = [...(await this.events(this.seq, recent, "chat")), ...(await this.events(recent, gapEnd))];
    if (this.room !== room || this.closed) return;
    const fresh = [...missed, ...events.filter(({ seq }) => seq > this.seq)];
    this.seq = snapshot.seq;
    this.listener.update(snapshot, fresh, this.online.peek() && missed.length === 0);
    this.online.value = true;
  }
}
