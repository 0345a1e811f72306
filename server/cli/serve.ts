import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { setFlagsFromString } from "node:v8";
import type { Redis } from "ioredis";
import { pino, type Logger } from "pino";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { signInAddress } from "../club/players/secrets.ts";
import { connectRedis, Leases } from "../cluster/leases.ts";
import { MESSAGE_CLASSES } from "../http/app.ts";
import { systemClock } from "../platform/clock.ts";
import { randomHex } from "../platform/tokens.ts";
import { assemble } from "./assemble.ts";
import { Complaint } from "./complaint.ts";
import { readSettings, type Settings } from "./settings.ts";
import { openStore } from "./storage.ts";

/** Every acknowledged action is already on disk, so a stop that hangs can be cut short. */
const STOP_MS = 8000;
/** Left to itself, V8 lets garbage grow to three times what the live matches hold before it collects. */
const HEAP_GROWTH_PERCENT = 70;

/** The bundled server lies in dist/server/cli. */
const BUILT = new URL("../../", import.meta.url);

async function listen(server: Server, { PORT, HOST }: Settings): Promise<number> {
  try {
    await once(server.listen({ port: PORT, host: HOST, backlog: 4096 }), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Complaint(`Port ${PORT} is already in use. Stop what holds it, or set PORT to another.`);
    if (code === "EACCES") throw new Complaint(`This user may not listen on port ${PORT}. Set PORT to 1024 or above.`);
    throw new Complaint(`Cannot listen on HOST "${HOST ?? ""}" (${code}).`);
  }
}

function reachRedis(url: string, log: Logger): Promise<Redis> {
  return connectRedis(url, log).catch((error: Error) =>
    Promise.reject(new Complaint(`Cannot reach Redis at REDIS_URL (${error.message}).`)),
  );
}

function listensEverywhere({ HOST }: Settings): boolean {
  return HOST === undefined || HOST === "0.0.0.0" || HOST === "::";
}

function lanAddress(): string | undefined {
  return Object.values(networkInterfaces())
    .flat()
    .find((face) => face?.family === "IPv4" && !face.internal)?.address;
}

function peerHost(settings: Settings): string {
  return settings.PEER_HOST ?? (listensEverywhere(settings) ? lanAddress() : settings.HOST) ?? "127.0.0.1";
}

function announce(settings: Settings, port: number, adminInvitation: string | null): void {
  const { HOST = "", PUBLIC_URL } = settings;
  const host = listensEverywhere(settings) ? "localhost" : HOST.includes(":") ? `[${HOST}]` : HOST;
  const lan = listensEverywhere(settings) && lanAddress();
  const outside = PUBLIC_URL?.href ?? (lan && `http://${lan}:${port}/`);
  const adminLink =
    adminInvitation && signInAddress(PUBLIC_URL ?? new URL(`http://${host}:${port}/`), "invitation", adminInvitation);
  if (adminLink) console.log(`This site has no admin. To become one, use this link, once, before the next start: ${adminLink}`);
  console.log(`Postern is ready: open http://${host}:${port}/${outside ? `\nOthers can use ${outside}` : ""}`);
}

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  const log = pino({ level: settings.LOG_LEVEL });
  const store = await openStore(settings);
  const redis = settings.REDIS_URL ? await reachRedis(settings.REDIS_URL, log) : null;

  // The port comes first, since the other processes are told it. Requests wait until the parts stand.
  const server = createServer({ ...MESSAGE_CLASSES, keepAliveTimeout: 65_000 }).setTimeout(LIMITS.stalledMs);
  const port = await listen(server, settings);
  const leases = redis && new Leases(redis, { secret: randomHex(32), host: peerHost(settings), port });
  const assembling = assemble(settings, { store, leases, server, log, clock: systemClock, built: BUILT });
  server.on("request", (request, response) => void assembling.then(({ handle }) => handle(request, response)));
  const running = await assembling;
  // No single failure in the background is worth every match's sockets.
  process.on("unhandledRejection", (error) => log.error({ reason: String(error) }, "a background step failed"));
  const stopped = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  announce(settings, port, running.adminInvitation);

  await stopped;
  log.info("stopping");
  setTimeout(() => process.exit(0), STOP_MS).unref();
  server.close();
  await running.stop();
  await store.close();
  log.info("stopped");
  log.flush(() => process.exit(0));
}
