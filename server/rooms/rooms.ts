import type { IncomingMessage, Server as HttpServer } from "node:http";
import type { Duplex } from "node:stream";
import { LocalDriver, LocalPresence, matchMaker, Server, type IRoomCache } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import type { Viewer } from "../../shared/core/play.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { RoomShape } from "../../shared/protocol/typed.ts";
import type { Membership } from "../cluster/membership.ts";
import { relay } from "../cluster/peers.ts";
import type { LiveMatch } from "../match/live/live-match.ts";
import { credentialsOf, credentialsOfToken, hostOf } from "../match/model/people.ts";
import type { Caller } from "../platform/caller.ts";
import type { Clock } from "../platform/clock.ts";
import type { CredentialWatch } from "../platform/credentials.ts";
import { randomHex } from "../platform/tokens.ts";
import { Admission } from "./admission.ts";
import type { RequestParts } from "./socket-requests.ts";
import { MatchRoom, type Joiner, type RoomOptions } from "./room.ts";
import { classesOf } from "./typed/typed-state.ts";

const ROOM = "match";
/** Colyseus keeps a reservation for 15 s. */
const RESERVED_MS = 20_000;

export interface Reserved {
  reservation: Record<string, unknown>;
  seat: Viewer;
  host: boolean;
  shape: RoomShape;
}

export interface JoinRequest {
  caller: Caller;
  hostHash: string | null;
}

/** A socket's address ends in its room's id, which is its match's and a random ending. */
function idsIn({ url = "" }: IncomingMessage): { room: string; match: string } {
  const [, room = "", match = ""] = /\/(([\w-]{1,64})_[0-9a-f]{8})\?/.exec(url) ?? [];
  return { room, match };
}

/**
 * This process's rooms. A match has one while it has a socket or a reservation. Clients cannot make one, since
 * Colyseus's own routes are never mounted. Colyseus is told of no other process: the leases say where a match is.
 */
export class Rooms {
  private readonly open = new Map<LiveMatch, Promise<IRoomCache>>();
  private readonly admission: Admission;
  private readonly transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LIMITS.bodyBytes,
    // Each room watches its own sockets. The transport would ping them all at once, and hold up every match.
    pingInterval: 0,
  });

  constructor(
    private readonly requestParts: RequestParts,
    private readonly credentials: CredentialWatch,
    private readonly clock: Clock,
    log: Logger,
  ) {
    this.admission = new Admission(requestParts.rates.enabled, requestParts.metrics, credentials, clock);
    // Colyseus reports each client's mistake with a stack trace, which is no news to a host.
    const quietly = (message: unknown): void => log.debug({ colyseus: String(message).slice(0, 300) });
    // Making a server sets up Colyseus's matchmaker, which is global. Nothing else of it is used.
    new Server({
      transport: this.transport,
      logger: { debug: quietly, info: quietly, warn: quietly, error: quietly, trace: quietly },
      presence: new LocalPresence(),
      driver: new LocalDriver(),
      greet: false,
      gracefullyShutdown: false,
    });
  }

  /** Takes the server's sockets. One for another process's room is relayed there. */
  async attach(server: HttpServer, membership: Membership | null): Promise<void> {
    await matchMaker.accept(true);
    matchMaker.defineRoomType(ROOM, MatchRoom);
    const isLocal = (request: IncomingMessage): boolean => !!matchMaker.getLocalRoomById(idsIn(request).room);
    this.transport.attachToServer(server, { filter: isLocal });
    server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      if (isLocal(request)) return;
      socket.on("error", () => socket.destroy());
      void Promise.resolve(membership?.otherOwner(idsIn(request).match)).then((owner) => {
        if (!owner || socket.destroyed) return void socket.destroy();
        this.requestParts.metrics.relayed.inc();
        relay(owner, request, socket, head);
      });
    });
  }

  async reserve(live: LiveMatch, request: JoinRequest): Promise<Reserved> {
    const { caller } = request;
    const credentials = credentialsOf(live, caller);
    // A sweep notices the end only of what is watched, and the socket that will watch these has not come yet.
    if (credentials.length > 0)
      this.clock.after(
        RESERVED_MS,
        this.credentials.watch(() => credentials),
      );
    await this.credentials.check(credentials);
    const joiner: Joiner = { caller, isHost: await this.isHost(live, request) };
    return live.change(async () => {
      const seat = this.admission.check(live, caller);
      const reservation = { ...(await matchMaker.reserveSeatFor(await this.roomOf(live), {}, joiner)) };
      return { reservation, seat, host: joiner.isHost, shape: classesOf(live.match.game.schemas).shape };
    });
  }

  /** Each room has closed with its match. Colyseus's own shutdown would wait for every reservation to run out. */
  close(): void {
    this.transport.shutdown();
  }

  private async isHost(live: LiveMatch, { caller, hostHash }: JoinRequest): Promise<boolean> {
    if (caller.account && hostOf(live)?.playerId === caller.account.id) return true;
    if (hostHash !== live.match.header.hostHash) return false;
    return this.credentials.areValid(credentialsOfToken(live, { kind: "token", tokenHash: hostHash }));
  }

  /** A room that has closed keeps its id until its last socket has gone, so each gets a new one. */
  private roomOf(live: LiveMatch): Promise<IRoomCache> {
    const known = this.open.get(live);
    if (known) return known;
    const options: RoomOptions = {
      id: `${live.id}_${randomHex(4)}`,
      live,
      clock: this.clock,
      admission: this.admission,
      requestParts: this.requestParts,
      onGone: () => void this.open.delete(live),
    };
    const room = matchMaker.handleCreateRoom(ROOM, options);
    this.open.set(live, room);
    return room;
  }
}
