import { ClientState, CloseCode, Room, type Client, type Serializer } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import type { Viewer } from "../../shared/core/play.ts";
import type { Report } from "../engine/effects.ts";
import type { LiveMatch } from "../match/live/live-match.ts";
import type { Caller } from "../platform/caller.ts";
import { every, type Clock } from "../platform/clock.ts";
import { Refusal } from "../platform/errors.ts";
import type { Admission } from "./admission.ts";
import { SocketRequests, type RequestParts } from "./socket-requests.ts";
import { Audiences } from "./audiences.ts";
import { Crowd } from "./crowd.ts";
import { Connection, SharedBufferSerializer, survivePoorFrames } from "./internals.ts";
import { TypedState } from "./typed/typed-state.ts";

const BEAT_MS = 5000;
const JOIN_MS = 15_000;
/** With more spectators than this, one who joins is counted a moment later, and is written to after the players. */
const CROWD = 24;
/** With no patch rate at all, Colyseus ticks each room's clock 60 times a second. Patches are sent by hand. */
const RARELY_MS = 86_400_000;

export interface RoomOptions {
  id: string;
  live: LiveMatch;
  clock: Clock;
  admission: Admission;
  requestParts: RequestParts;
  onGone(): void;
}

/** What a seat reservation carries from the join route to the socket. */
export interface Joiner {
  caller: Caller;
  isHost: boolean;
}

interface Attendee {
  viewer: Viewer;
  /** The entry with which the attendee's seat was taken. If another takes it, the attendee must go. */
  holder: number | null;
  isHost: boolean;
  uncount(): void;
  joinedAt: number;
  connection: Connection;
  requests: SocketRequests;
}

/** The sockets of one live match. It passes their requests on, and writes what the match announces into its state. */
export class MatchRoom extends Room<{ state: Schema }> {
  private options!: RoomOptions;
  private wire!: Audiences;
  private crowd: Crowd | undefined;
  private unsubscribe!: () => void;
  private readonly attendees = new Map<Client, Attendee>();
  private stopBeating!: () => void;
  private attendanceTimer: NodeJS.Timeout | undefined;

  override onCreate(options: RoomOptions): void {
    const { id, live } = (this.options = options);
    const state = new TypedState(live.match.game.schemas, live.match.seats.length);
    this.stopBeating = every(options.clock, BEAT_MS, () => this.beat());
    this.roomId = id;
    this.patchRate = RARELY_MS;
    this.state = state.root;
    this.wire = new Audiences(live, state, options.clock, () => this.broadcastPatch());
    this.onMessage("ask", (client: Client, message: unknown): unknown =>
      this.attendees.get(client)?.requests.answer(message),
    );
    this.onMessage("*", (client) => {
      client.send("error", { error: new Refusal("malformed", `The only message is the request "ask".`).body });
    });
    survivePoorFrames(this);
    this.unsubscribe = live.subscribe({
      changed: (reports) => this.publish(reports),
      pointed: (pointed) => this.broadcast("pointed", pointed),
      marked: (sketch, viewers) => this.wire.send(viewers, "marks", sketch),
      aired: (news) => this.wire.send([null], "aired", news),
      closed: () => void this.disconnect(CloseCode.SERVER_SHUTDOWN),
    });
  }

  override setSerializer(_given: Serializer<Schema>): void {
    super.setSerializer(new SharedBufferSerializer());
  }

  override onJoin(client: Client, _options: unknown, { caller, isHost }: Joiner): void {
    const { live, admission, requestParts } = this.options;
    const viewer = admission.check(live, caller);
    const isCrowd = viewer === null && live.attendance.socketsOf(null) >= CROWD;
    const attendee: Attendee = {
      viewer,
      holder: viewer === null ? null : live.match.seat(viewer).holder,
      isHost,
      uncount: admission.count(live, caller, () => attendee.connection.cut()),
      joinedAt: this.options.clock.now(),
      connection: new Connection(client, isCrowd ? (this.crowd ??= new Crowd()) : undefined),
      requests: new SocketRequests(live, caller, requestParts),
    };
    this.attendees.set(client, attendee);
    this.count(attendee, 1);
    this.wire.add(client, viewer);
    if (isCrowd || !this.wire.publish([]).includes(viewer)) this.wire.greet(client, viewer);
    if (viewer !== null || !live.delayed) return;
    const news = live.delayed.whole();
    if (news || live.delayed.isOver) client.send("aired", news);
    else live.delayed.start();
  }

  override onLeave(client: Client): void {
    const attendee = this.attendees.get(client);
    if (!attendee) return;
    this.attendees.delete(client);
    attendee.requests.stop();
    attendee.uncount();
    this.wire.remove(client, attendee.viewer);
    this.count(attendee, -1);
  }

  override onDispose(): void {
    this.stopBeating();
    this.unsubscribe();
    this.wire.close();
    this.options.onGone();
  }

  /** Each arrival is news to everyone, so the larger the room, the more of them are told together. */
  private count({ viewer, isHost }: Attendee, change: 1 | -1): void {
    const { live } = this.options;
    live.attendance.count(viewer, change);
    if (isHost) live.attendance.count("host", change);
    this.attendanceTimer ??= setTimeout(
      () => {
        this.attendanceTimer = undefined;
        live.announce((subscriber) => subscriber.changed?.([]));
      },
      50 + 2 * this.attendees.size,
    );
  }

  /** A socket that has lost its seat is closed before anything more is sent. */
  private publish(reports: Report[]): void {
    const { match } = this.options.live;
    for (const [client, { viewer, holder }] of this.attendees) {
      if (viewer === null || (match.seat(viewer).holder === holder && !match.seat(viewer).expelled)) continue;
      client.state = ClientState.LEAVING;
      this.onLeave(client);
      client.leave(CloseCode.CONSENTED);
    }
    this.wire.publish(reports);
  }

  private beat(): void {
    for (const [client, { joinedAt, connection }] of this.attendees) {
      connection.beat();
      if (client.state === ClientState.JOINING && this.options.clock.now() - joinedAt > JOIN_MS) connection.cut();
    }
    // Being out of touch comes with time alone, and matters only while somebody has no socket.
    const { match, attendance } = this.options.live;
    const isMissing = (seat: number): boolean => match.seat(seat).kind === "human" && attendance.socketsOf(seat) === 0;
    if (match.seats.some(isMissing)) this.publish([]);
  }
}
