import { ClientState, CloseCode, Room, type Client, type Serializer } from "@colyseus/core";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { Viewer } from "../../shared/core/play.ts";
import type { ApiError } from "../../shared/protocol/protocol.ts";
import type { Ask } from "../../shared/protocol/requests.ts";
import type { Report } from "../engine/effects.ts";
import { answer } from "../matches/answers.ts";
import { Bots } from "../matches/bots.ts";
import { Dropped, type Match } from "../matches/match.ts";
import { checkNesting, parseAsk, Refusal } from "../matches/refusal.ts";
import { errorBody, type Caller } from "../matches/services.ts";
import { Timekeeper } from "../matches/timekeeper.ts";
import { Broadcast } from "./broadcast.ts";
import { cut, guardOutput, Pulse, type SocketCounts } from "./sockets.ts";
import { SharedBufferSerializer, type MatchState } from "./state.ts";

/** A match leaves memory after one to two of these with no socket, request or bot's turn. */
const TICK_MS = 5000;
/** With more spectators than this, one who joins is counted a moment later. */
const CROWD = 24;
const JOIN_MS = 15_000;
const ASKS_IN_FLIGHT = 64;
/** With no patch rate at all, Colyseus ticks each room's clock 60 times a second. Patches are sent by hand. */
const RARELY_MS = 86_400_000;

/** What a seat reservation carries from the join route to the socket. */
export interface Ticket {
  caller: Caller;
  hostHash: string | null;
}

interface Guest extends Ticket {
  viewer: Viewer;
  isHost: boolean;
  asking: number;
  joinedAt: number;
  pulse: Pulse;
}

/** An answer in a form that can cross between processes. */
export type Reply<T = object> = { result: T } | { error: ApiError } | { dropped: true };

/** The room of one live match. While it exists, its process owns the match. */
export abstract class MatchRoom extends Room<{ state: MatchState }> {
  protected abstract readonly sockets: SocketCounts;
  match!: Match;
  private bots!: Bots;
  private wire: Broadcast | null = null;
  private readonly guests = new Map<Client, Guest>();
  private requests = 0;
  private used = true;
  private ticker: NodeJS.Timeout | undefined;
  private presenceTimer: NodeJS.Timeout | undefined;

  /** The loaded match for a new room. */
  protected abstract claim(id: string): Match;

  override onCreate({ id }: { id: string }): void {
    this.roomId = id;
    this.match = this.claim(id);
    this.autoDispose = false;
    this.patchRate = RARELY_MS;
    this.onMessage("ask", (client: Client, message: unknown): unknown => this.onAsk(client, message));
    this.onMessage("*", (client) => {
      client.send("error", { error: new Refusal("malformed", `The only message is the request "ask".`).body });
    });
    this.survivePoorFrames();
  }

  /** Sets the match going, once this room is known to be its only one. */
  start(): void {
    const { match } = this;
    match.watchers.add({
      changed: (told) => this.publish(told),
      pointed: (pointed) => this.broadcast("pointed", pointed),
      closed: () => void this.disconnect(CloseCode.SERVER_SHUTDOWN),
    });
    this.bots = new Bots(match);
    match.watchers.add(this.bots).add(new Timekeeper(match));
    this.ticker = setInterval(() => this.tick(), TICK_MS);
  }

  override setSerializer(_given: Serializer<MatchState>): void {
    super.setSerializer(new SharedBufferSerializer());
  }

  /** The HTTP door, from this process or another. */
  serve(caller: Caller, ask: Ask): Promise<Reply> {
    return this.reply(() => answer(this.match, caller, ask));
  }

  /** Checks a caller before a seat is reserved for their socket. */
  screen({ caller }: Ticket): Promise<Reply<Viewer>> {
    return this.reply(() => this.match.inTurn(() => this.admissible(caller)));
  }

  override async onJoin(client: Client, _options: unknown, ticket: Ticket): Promise<void> {
    guardOutput(client);
    await this.match.inTurn(() => {
      if (client.state !== ClientState.JOINING) return;
      const viewer = this.admissible(ticket.caller);
      const isHost = ticket.hostHash === this.match.course.header.hostHash;
      const guest = { ...ticket, viewer, isHost, asking: 0, joinedAt: Date.now(), pulse: new Pulse(client) };
      this.guests.set(client, guest);
      this.count(guest, 1);
      this.opened().add(client, viewer);
      if (viewer !== null || this.match.presence.socketsOf(null) <= CROWD) return this.publish([], client);
      this.opened().greet(client, viewer);
      this.publishPresenceSoon();
    });
  }

  override onLeave(client: Client): void {
    const guest = this.guests.get(client);
    if (!guest) return;
    this.guests.delete(client);
    this.wire?.remove(client, guest.viewer);
    this.count(guest, -1);
    this.used = true;
    this.publishPresenceSoon();
  }

  override onDispose(): void {
    clearInterval(this.ticker);
    clearTimeout(this.presenceTimer);
    this.wire?.close();
    this.match.close();
  }

  private opened(): Broadcast {
    if (!this.wire) {
      this.wire = new Broadcast(this.match, () => this.broadcastPatch());
      this.state = this.wire.state;
      this.wire.open();
    }
    return this.wire;
  }

  private admissible({ tokenHash, address }: Caller): Viewer {
    const visitor = this.match.identify(tokenHash);
    const viewer = visitor === "host" ? null : visitor;
    const [limit, who] =
      viewer === null ? [LIMITS.spectatorsPerMatch, "spectators"] : [LIMITS.socketsPerSeat, "sockets on your seat"];
    if (this.match.presence.socketsOf(viewer) >= limit) {
      throw new Refusal("rate_limited", `This match has ${limit} ${who}, which is the limit.`, { retryAfter: 10 });
    }
    this.sockets.check(address);
    return viewer;
  }

  private count({ viewer, isHost, caller }: Guest, change: 1 | -1): void {
    this.match.presence.count(viewer, change);
    if (isHost) this.match.presence.count("host", change);
    this.sockets.count(caller.address, change);
  }

  /** A socket whose token has lost its seat is closed before anything more is sent. */
  private publish(told: Report[], newcomer?: Client): void {
    const { chairs } = this.match.course.ledger;
    for (const [client, { viewer, caller }] of told.some(({ event }) => /^(seated|left)$/.test(event.type))
      ? this.guests
      : []) {
      if (viewer === null || chairs[viewer]?.tokenHash === caller.tokenHash) continue;
      client.state = ClientState.LEAVING;
      this.onLeave(client);
      client.leave(CloseCode.CONSENTED);
    }
    this.wire?.publish(told, newcomer);
  }

  /** Each arrival is news to everyone, so the larger the room, the more of them are told together. */
  private publishPresenceSoon(): void {
    this.presenceTimer ??= setTimeout(() => this.publishPresence(), 50 + 2 * this.guests.size);
  }

  private publishPresence(): void {
    clearTimeout(this.presenceTimer);
    this.presenceTimer = undefined;
    this.match.inTurn(() => this.publish([])).catch(() => undefined);
  }

  private tick(): void {
    for (const [client, { joinedAt, pulse }] of this.guests) {
      pulse.beat();
      if (client.state === ClientState.JOINING && Date.now() - joinedAt > JOIN_MS) cut(client);
    }
    // Being out of touch comes with time alone, and matters only while somebody has no socket.
    const { seats, ledger } = this.match.course;
    const missing = seats.some((seat) => ledger.chairs[seat]?.kind === "human" && !this.match.presence.socketsOf(seat));
    if (this.guests.size > 0 && missing) this.publishPresence();
    const idle = !this.used && this.requests === 0 && this.clients.length === 0 && !this.bots.active;
    this.used = false;
    if (idle) this.match.inTurn(() => this.used || this.bots.active || this.match.close()).catch(() => undefined);
  }

  private async reply<T>(work: () => Promise<T>): Promise<Reply<T>> {
    this.requests++;
    this.used = true;
    try {
      return { result: await work() };
    } catch (error) {
      if (error instanceof Dropped) return { dropped: true };
      return { error: errorBody(this.match.log, error) };
    } finally {
      this.requests--;
      this.used = true;
    }
  }

  /** The socket door. Its answer is HTTP's body, without the snapshot that a patch has already brought. */
  private async onAsk(client: Client, message: unknown): Promise<object> {
    const guest = this.guests.get(client);
    const reply = await this.reply(async () => {
      if (!guest) throw new Refusal("unauthorized", "That token holds no seat in this match.");
      if (guest.asking >= ASKS_IN_FLIGHT)
        throw new Refusal("rate_limited", "Too many requests at once.", { retryAfter: 1 });
      guest.asking++;
      try {
        await this.match.services.rates.spend("requestsPerAddress", guest.caller.address);
        checkNesting(message);
        return await answer(
          this.match,
          guest.caller,
          parseAsk((message as { type?: unknown } | null)?.type, message),
          true,
        );
      } finally {
        guest.asking--;
      }
    });
    if ("dropped" in reply) return { error: new Refusal("unavailable", "The match has moved. Join it again.").body };
    if ("result" in reply) return reply.result;
    this.match.services.metrics.refusals.inc({ code: reply.error.code });
    return reply;
  }

  /** Colyseus reads a frame's header outside any `try`, so a cut-off frame would end the process. */
  private survivePoorFrames(): void {
    const room = this as unknown as { _onMessage(client: Client, frame: unknown): void };
    const receive = room._onMessage.bind(this);
    room._onMessage = (client, frame) => {
      try {
        receive(client, frame);
      } catch {
        client.leave(CloseCode.WITH_ERROR);
      }
    };
  }
}
