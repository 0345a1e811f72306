import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { directThinker } from "../bots/thinker.ts";
import { createApp } from "../http/app.ts";
import { Metrics } from "../matches/metrics.ts";
import { Rates } from "../matches/rates.ts";
import type { Services } from "../matches/services.ts";
import { startUpkeep } from "../matches/upkeep.ts";
import { openRooms } from "../rooms/index.ts";
import { Complaint } from "./complaint.ts";
import { library } from "./library.ts";
import { readSettings, type Settings } from "./settings.ts";
import { openStore } from "./storage.ts";

const CLIENT_DIR = fileURLToPath(new URL("../../client/", import.meta.url));
const DAY_MS = 86_400_000;
/** Every acknowledged action is already on disk, so a stop that hangs can be cut short. */
const STOP_MS = 8000;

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

function announce({ HOST, PUBLIC_URL }: Settings, port: number): void {
  const everywhere = HOST === undefined || HOST === "0.0.0.0" || HOST === "::";
  const host = everywhere ? "localhost" : HOST.includes(":") ? `[${HOST}]` : HOST;
  const lan = Object.values(networkInterfaces())
    .flat()
    .find((face) => face?.family === "IPv4" && !face.internal);
  const outside = PUBLIC_URL?.href ?? (everywhere && lan ? `http://${lan.address}:${port}/` : null);
  console.log(`Postern is ready: open http://${host}:${port}/${outside ? `\nOthers can use ${outside}` : ""}`);
}

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const log = pino({ level: settings.LOG_LEVEL });
  const store = await openStore(settings);
  const services: Services = {
    library,
    offered: settings.GAMES,
    store,
    thinker: directThinker,
    rates: new Rates(settings.RATE_LIMIT === "on"),
    metrics: new Metrics(),
    log,
  };
  services.metrics.watchProcess();

  const server = createServer({ keepAliveTimeout: 65_000 });
  const rooms = await openRooms(services, server);
  const http = { clientDir: CLIENT_DIR, publicUrl: settings.PUBLIC_URL ?? null, trustProxy: settings.TRUST_PROXY };
  server.on("request", createApp(services, rooms.gateway, http));
  const port = await listen(server, settings);
  const keepDays = settings.KEEP_FINISHED_DAYS;
  const stopUpkeep = startUpkeep(services, rooms.gateway, keepDays === undefined ? null : keepDays * DAY_MS);
  process.on("unhandledRejection", (error) => log.error({ err: error }, "a promise was rejected unheard"));
  const stopped = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  announce(settings, port);

  await stopped;
  log.info("stopping");
  setTimeout(() => process.exit(0), STOP_MS).unref();
  server.close();
  await Promise.all([stopUpkeep(), rooms.close()]);
  await Promise.all([services.thinker.close(), store.close()]);
  process.exit(0);
}
