import type { RequestListener, Server } from "node:http";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { Router } from "express";
import type { Logger } from "pino";
import { must } from "../../shared/core/lists.ts";
import { Thinker } from "../bots/thinker.ts";
import { openClub } from "../club/club.ts";
import { Gate } from "../club/players/gate.ts";
import { Sessions } from "../club/players/sessions.ts";
import type { Leases } from "../cluster/leases.ts";
import { Membership } from "../cluster/membership.ts";
import { Owners } from "../cluster/owners.ts";
import { answerPeer, isFromPeer } from "../cluster/peers.ts";
import { startUpkeep } from "../cluster/upkeep.ts";
import { api, signalOf } from "../http/api.ts";
import { createApp } from "../http/app.ts";
import { Callers } from "../http/callers.ts";
import { health } from "../http/health.ts";
import { matchRoutes } from "../http/match-routes.ts";
import { withOpenApi } from "../http/openapi.ts";
import { pages, readClient } from "../http/pages.ts";
import { Archive, type Replayer } from "../match/archive/archive.ts";
import { CommandRunner } from "../match/commands/run.ts";
import { LiveMatches } from "../match/live/live-matches.ts";
import { Lobby } from "../match/lobby.ts";
import { MATCH_BEGAN, MATCH_ENDED } from "../match/stored/jobs.ts";
import { MatchReader } from "../match/stored/reader.ts";
import { DAY_MS, repeat, systemClock as clock } from "../platform/clock.ts";
import { report } from "../platform/errors.ts";
import { Metrics } from "../platform/metrics.ts";
import { Rates } from "../platform/rates.ts";
import { SpareTime } from "../platform/spare-time.ts";
import { Threads } from "../platform/threads.ts";
import { Rooms } from "../rooms/rooms.ts";
import { Outbox } from "../store/outbox.ts";
import type { Store } from "../store/store.ts";
import { startBackups } from "./backups.ts";
import { library } from "./library.ts";
import { clubSettingsIn, type Settings } from "./settings.ts";

const CLIENT_DIR = fileURLToPath(new URL("../../client/", import.meta.url));
const WORKER = new URL("worker.js", import.meta.url).href;
/** How soon a socket is closed after a ban, or the end of its session or token. */
const DISMISS_MS = 3000;

interface Connections {
  store: Store;
  /** Null for a process on its own. */
  leases: Leases | null;
  server: Server;
  log: Logger;
}

/** Puts the server's parts together, and starts those that run by themselves. */
export async function assemble(
  settings: Settings,
  { store, leases, server, log }: Connections,
): Promise<{ handle: RequestListener; adminInvitation: string | null; stop(): Promise<void> }> {
  const metrics = new Metrics();
  metrics.watchProcess();
  const spareTime = new SpareTime();
  const rates = new Rates(settings.RATE_LIMIT === "on", spareTime);
  const thinker = new Thinker(WORKER, settings.BOT_THREADS ?? Math.max(1, availableParallelism() - 1));
  const replayThread = new Threads(WORKER, 1);
  const replayer: Replayer = (task, signal) =>
    replayThread.run("replay", task, () => {
      if (!signal.aborted) metrics.replays.inc();
      return signal;
    });

  const lobby = new Lobby(
    settings.GAMES.map((id) => must(library.find(id))),
    library,
    store,
    clock,
    log,
  );
  const reader = new MatchReader(store, library, spareTime, log);
  const matches = new LiveMatches({ store, clock, thinker, spareTime, metrics, log }, reader);
  const clubSettings = clubSettingsIn(settings);
  const sessions = new Sessions(store, clubSettings.siteName);
  const gate = new Gate(store, sessions, clubSettings.access);
  const commands = new CommandRunner({ rates, lobby, clock, doorkeeper: gate }, metrics);
  const archive = new Archive(reader, matches, replayer, rates);
  const membership = leases && new Membership(leases, matches, log);
  const owners = new Owners(matches, membership, log);

  const outbox = new Outbox(store, spareTime, clock, log);
  outbox.on(MATCH_BEGAN, ({ match }) => log.info({ match, status: "playing" }, "match started"));
  outbox.on(MATCH_ENDED, ({ match }) => log.info({ match, status: "finished" }, "match finished"));

  const clubParts = { store, outbox, owners, lobby, reader, library, thinker, rates, spareTime, clock, log };
  const club = await openClub({ ...clubParts, settings: clubSettings }, sessions, gate);

  const rooms = new Rooms({ commands, archive, rates, metrics }, log);
  await rooms.attach(server, membership);
  const client = readClient(CLIENT_DIR);
  const command = owners.define("command", commands.run.bind(commands));
  const reserve = owners.define("reserve", rooms.reserve.bind(rooms));
  const routes = matchRoutes({ lobby, archive, owners, rates, command, reserve, build: client.build });
  const publicUrl = settings.PUBLIC_URL ?? null;
  const site = Router()
    .use("/api", api(withOpenApi([...routes, ...club.routes]), new Callers(gate, publicUrl), rates))
    .use(health(owners, () => store.probe(clock.now()), metrics, rates))
    .use(pages(client, { lobby, library, rates }, { ...clubSettings, publicUrl }));
  const app = createApp(site, { publicUrl, trustProxy: settings.TRUST_PROXY }, log, metrics);

  const keepMs = settings.KEEP_FINISHED_DAYS === undefined ? null : settings.KEEP_FINISHED_DAYS * DAY_MS;
  const dismiss = (): Promise<void> => rooms.admission.dismiss((ids) => gate.validKeys(ids));
  const stops = [
    startUpkeep({ store, owners, spareTime, clock, log }, keepMs),
    outbox.start(),
    () => club.stop(),
    repeat(clock, DISMISS_MS, () => dismiss().catch((error: unknown) => report(log, error, "could not check sockets"))),
    ...(settings.BACKUP_DAYS ? [startBackups(settings.DATA_DIR, settings.BACKUP_DAYS, clock, log)] : []),
  ];
  return {
    adminInvitation: club.adminInvitation,
    handle(request, response) {
      if (!membership || !isFromPeer(request, membership.self)) return void app(request, response);
      answerPeer(request, response, (call) => owners.answer(call, signalOf(response)));
    },
    async stop() {
      await Promise.all([...stops.map((stop) => stop()), owners.close()]);
      await Promise.all([rooms.close(), thinker.close(), replayThread.close()]);
    },
  };
}
