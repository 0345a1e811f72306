import type { Server as HttpServer } from "node:http";
import { LocalDriver, LocalPresence, matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { LIMITS } from "../../shared/limits.ts";
import type { Gateway, Services } from "../matches/services.ts";
import { RoomGateway } from "./gateway.ts";

export interface Rooms {
  gateway: Gateway;
  close(): Promise<void>;
}

/** Starts Colyseus on the sockets of an HTTP server. Its matchmaker is global, so a process does this once. */
export async function openRooms(services: Services, server: HttpServer): Promise<Rooms> {
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LIMITS.bodyBytes,
    pingInterval: 5000,
    pingMaxRetries: 3,
  });
  transport.attachToServer(server);
  // Colyseus reports each client's mistake with a stack trace, which is no news to a host.
  const quietly = (message: unknown): void => services.log.debug({ colyseus: String(message).slice(0, 300) });
  const logger = { debug: quietly, info: quietly, warn: quietly, error: quietly, trace: quietly };
  const colyseus = new Server({
    transport,
    logger,
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    greet: false,
    gracefullyShutdown: false,
  });
  await matchMaker.accept();
  const gateway = new RoomGateway(services);
  return {
    gateway,
    async close() {
      await gateway.close();
      await colyseus.gracefullyShutdown(false);
    },
  };
}
