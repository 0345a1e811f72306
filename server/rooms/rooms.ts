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
import { randomHex } from "../platform/tokens.ts";
import { Admission } from "./admission.ts";
import type { AskParts } from "./asks.ts";
import { ChunkedState } from "./chunked-state.ts";
import { MatchRoom, type Joiner, type RoomOptions } from "./room.ts";
import { classesOf, TypedState } from "./typed/typed-state.ts";

const ROOM = "match";

export interface Reserved {
  reservation: Record<string, unknown>;
  seat: Viewer;
  shape?: RoomShape;
}

export interface JoinRequest extends Joiner {
  state: "typed" | "chunks";
}

/** A socket's address ends in its room's id, which is its match's and a random ending. */
function idsIn({ url = "" }: IncomingMessage): { room: string; match: string } {
  const [, room = "", match = ""] = /\/(([\w-]{1,64})_[0-9a-f]{8})\?/.exec(url) ?? [];
  return { room, match };
}

/**
 * This process's rooms. A match has one for each kind of state in which it has a socket or a reservation, so
 * the first release's chunks cost nothing while nobody asks for them. Clients cannot make one, since
 * Colyseus's own routes are never mounted. Colyseus is told of no other process: the leases say where a match is.
 */
export class Rooms {
  private readonly open = {
    typed: new Map<LiveMatch, Promise<IRoomCache>>(),
    chunks: new Map<LiveMatch, Promise<IRoomCache>>(),
  };
  readonly admission: Admission;
  private readonly colyseus: Server;
  private readonly transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LIMITS.bodyBytes,
    // Each room watches its own sockets. The transport would ping them all at once, and hold up every match.
    pingInterval: 0,
  });

  /** Colyseus's matchmaker is global, so a process makes one of these. */
  constructor(
    private readonly askParts: AskParts,
    log: Logger,
  ) {
    this.admission = new Admission(askParts.rates.enabled, askParts.metrics);
    // Colyseus reports each client's mistake with a stack trace, which is no news to a host.
    const quietly = (message: unknown): void => log.debug({ colyseus: String(message).slice(0, 300) });
    this.colyseus = new Server({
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
    await matchMaker.accept();
    matchMaker.defineRoomType(ROOM, MatchRoom);
    const isLocal = (request: IncomingMessage): boolean => !!matchMaker.getLocalRoomById(idsIn(request).room);
    this.transport.attachToServer(server, { filter: isLocal });
    server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      if (isLocal(request)) return;
      socket.on("error", () => socket.destroy());
      void Promise.resolve(membership?.otherOwner(idsIn(request).match)).then((owner) => {
        if (!owner || socket.destroyed) return void socket.destroy();
        this.askParts.metrics.relayed.inc();
        relay(owner, request, socket, head);
      });
    });
  }

  reserve(live: LiveMatch, { state, ...joiner }: JoinRequest): Promise<Reserved> {
    return live.change(async () => {
      const seat = this.admission.check(live, joiner.caller);
      const reservation = { ...(await matchMaker.reserveSeatFor(await this.roomOf(live, state), {}, joiner)) };
      return { reservation, seat, shape: state === "typed" ? classesOf(live.match.game.schemas).shape : undefined };
    });
  }

  async close(): Promise<void> {
    await this.colyseus.gracefullyShutdown(false);
  }

  /** A room that has closed keeps its id until its last socket has gone, so each gets a new one. */
  private roomOf(live: LiveMatch, state: JoinRequest["state"]): Promise<IRoomCache> {
    const known = this.open[state].get(live);
    if (known) return known;
    const options: RoomOptions = {
      id: `${live.id}_${randomHex(4)}`,
      live,
      state: state === "typed" ? new TypedState(live.match.game.schemas, live.match.seats.length) : new ChunkedState(),
      admission: this.admission,
      askParts: this.askParts,
      onGone: () => void this.open[state].delete(live),
    };
    const room = matchMaker.handleCreateRoom(ROOM, options);
    this.open[state].set(live, room);
    return room;
  }
}
