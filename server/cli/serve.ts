import { setFlagsFromString } from "node:v8";
import { pino } from "pino";
import { signInAddress } from "../club/players/queries/secrets.ts";
import { systemClock } from "../platform/clock.ts";
import { readSettings, type Settings } from "./settings.ts";
import { lanAddress, listensEverywhere, startServer } from "./start.ts";

/** Every acknowledged action is already on disk, so a stop that hangs can be cut short. */
const STOP_MS = 8000;
/** Left to itself, V8 lets garbage grow to three times what the live matches hold before it collects. */
const HEAP_GROWTH_PERCENT = 70;

/** The bundled server lies in dist/server/cli. */
const BUILT = new URL("../../", import.meta.url);

function announce(settings: Settings, port: number, adminInvitation: string | null): void {
  const { HOST = "", PUBLIC_URL } = settings;
  const host = listensEverywhere(settings) ? "localhost" : HOST.includes(":") ? `[${HOST}]` : HOST;
  const lan = listensEverywhere(settings) && lanAddress();
  const outside = PUBLIC_URL?.href ?? (lan && `http://${lan}:${port}/`);
  const adminLink =
    adminInvitation && signInAddress(PUBLIC_URL ?? new URL(`http://${host}:${port}/`), "invitation", adminInvitation);
  if (adminLink)
    console.log(`This site has no admin. To become one, use this link, once, before the next start: ${adminLink}`);
  console.log(`Postern is ready: open http://${host}:${port}/${outside ? `\nOthers can use ${outside}` : ""}`);
}

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  const log = pino({ level: settings.LOG_LEVEL });
  const running = await startServer(settings, { log, clock: systemClock, built: BUILT });
  // No single failure in the background is worth every match's sockets.
  process.on("unhandledRejection", (error) => log.error({ reason: String(error) }, "a background step failed"));
  const stopped = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  announce(settings, running.port, running.adminInvitation);

  await stopped;
  log.info("stopping");
  setTimeout(() => process.exit(0), STOP_MS).unref();
  await running.stop();
  log.info("stopped");
  log.flush(() => process.exit(0));
}
