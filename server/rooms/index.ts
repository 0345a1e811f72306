import type { IncomingMessage, Server as HttpServer } from "node:http";
import type { Duplex } from "node:stream";
import { LocalDriver, LocalPresence, matchMaker, Server } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Redis } from "ioredis";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { Gateway, Services } from "../matches/services.ts";
import { Cluster } from "./cluster.ts";
import { RoomGateway } from "./gateway.ts";
import { Leases } from "./leases.ts";
import { LocalRooms } from "./local.ts";

export interface Rooms {
  gateway: Gateway;
  close(): Promise<void>;
}

/** For one of several processes: Redis, and where the others can reach this one. */
export interface Peering {
  redis: Redis;
  host: string;
  port: number;
}

/** A socket's address ends in its process and its match. */
function matchIn({ url = "" }: IncomingMessage): string | undefined {
  return /\/[\w-]+\/([\w-]{1,64})\?/.exec(url)?.[1];
}

/** Starts Colyseus on the sockets of an HTTP server. Its matchmaker is global, so a process does this once. */
export async function openRooms(services: Services, server: HttpServer, peering: Peering | null): Promise<Rooms> {
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LIMITS.bodyBytes,
    // Each room watches its own sockets. The transport would ping them all at once, and hold up every match.
    pingInterval: 0,
  });
  // Colyseus reports each client's mistake with a stack trace, which is no news to a host.
  const quietly = (message: unknown): void => services.log.debug({ colyseus: String(message).slice(0, 300) });
  const colyseus = new Server({
    transport,
    logger: { debug: quietly, info: quietly, warn: quietly, error: quietly, trace: quietly },
    presence: peering ? new RedisPresence(peering.redis) : new LocalPresence(),
    driver: peering ? new RedisDriver(peering.redis) : new LocalDriver(),
    greet: false,
    gracefullyShutdown: false,
  });
  // The leases say which processes are alive.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();

  const local = new LocalRooms(services);
  const leases =
    peering && new Leases(peering.redis, { id: matchMaker.processId, host: peering.host, port: peering.port });
  const cluster = leases && new Cluster(leases, local, services.log);
  await cluster?.start();

  const isLocal = (request: IncomingMessage): boolean => local.match(matchIn(request) ?? "") !== undefined;
  transport.attachToServer(server, { filter: isLocal });
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (isLocal(request)) return;
    const id = matchIn(request);
    if (cluster && id) void cluster.relay(id, request, socket, head);
    else socket.destroy();
  });

  const gateway = new RoomGateway(services, local, cluster);
  return {
    gateway,
    async close() {
      await gateway.close();
      await cluster?.stop();
      await colyseus.gracefullyShutdown(false);
    },
  };
}
