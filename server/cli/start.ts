import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { connectRedis, Leases } from "../cluster/leases.ts";
import { relayChanges } from "../cluster/relay.ts";
import { MESSAGE_CLASSES } from "../http/app.ts";
import { randomHex } from "../platform/tokens.ts";
import { assemble, type Surroundings } from "./assemble.ts";
import { CliError } from "./cli-error.ts";
import type { Settings } from "./settings.ts";
import { openStore } from "./storage.ts";

async function listen(server: Server, { PORT, HOST }: Settings): Promise<number> {
  try {
    await once(server.listen({ port: PORT, host: HOST, backlog: 4096 }), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new CliError(`Port ${PORT} is already in use. Stop what holds it, or set PORT to another.`);
    if (code === "EACCES") throw new CliError(`This user may not listen on port ${PORT}. Set PORT to 1024 or above.`);
    throw new CliError(`Cannot listen on HOST "${HOST ?? ""}" (${code}).`);
  }
}

function reachRedis(url: string, log: Logger): Promise<Redis> {
  return connectRedis(url, log).catch((error: Error) =>
    Promise.reject(new CliError(`Cannot reach Redis at REDIS_URL (${error.message}).`)),
  );
}

export function listensEverywhere({ HOST }: Settings): boolean {
  return HOST === undefined || HOST === "0.0.0.0" || HOST === "::";
}

export function lanAddress(): string | undefined {
  return Object.values(networkInterfaces())
    .flat()
    .find((face) => face?.family === "IPv4" && !face.internal)?.address;
}

function peerHost(settings: Settings): string {
  return settings.PEER_HOST ?? (listensEverywhere(settings) ? lanAddress() : settings.HOST) ?? "127.0.0.1";
}

export interface Running {
  port: number;
  adminInvitation: string | null;
  stop(): Promise<void>;
}

/** Opens the store, takes the port and starts the parts. */
export async function startServer(settings: Settings, surroundings: Surroundings): Promise<Running> {
  const store = await openStore(settings, new URL("server/cli/store-worker.js", surroundings.built));
  const redis = settings.REDIS_URL ? await reachRedis(settings.REDIS_URL, surroundings.log) : null;
  const stopRelaying = redis && (await relayChanges(redis, store.changes, surroundings.clock));

  // The port comes first, since the other processes are told it. Requests wait until the parts stand.
  const server = createServer({ ...MESSAGE_CLASSES, keepAliveTimeout: 65_000 }).setTimeout(LIMITS.stalledMs);
  const port = await listen(server, settings);
  const leases = redis && new Leases(redis, { secret: randomHex(32), host: peerHost(settings), port });
  const assembling = assemble(settings, { ...surroundings, store, leases, server });
  server.on("request", (request, response) => void assembling.then(({ handle }) => handle(request, response)));
  const parts = await assembling;

  async function stop(): Promise<void> {
    server.close();
    await parts.stop();
    await store.close();
    server.closeAllConnections();
    stopRelaying?.();
    redis?.disconnect();
  }
  return { port, adminInvitation: parts.adminInvitation, stop };
}
