import type { RequestListener, Server } from "node:http";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { Router } from "express";
import type { Logger } from "pino";
import { must } from "../../shared/core/lists.ts";
import { Thinker } from "../bots/thinker.ts";
import { openClub } from "../club/club.ts";
import { AccessControl } from "../club/players/access-control.ts";
import { validCredentials } from "../club/players/queries/credentials.ts";
import { renewAdminInvitation } from "../club/players/queries/secrets.ts";
import { Sessions } from "../club/players/sessions.ts";
import { TablePolicy } from "../club/matches/table-policy.ts";
import type { Leases } from "../cluster/leases.ts";
import { Membership } from "../cluster/membership.ts";
import { Owners } from "../cluster/owners.ts";
import { answerPeer, isFromPeer } from "../cluster/peers.ts";
import { startUpkeep } from "../cluster/upkeep.ts";
import { api, signalOf } from "../http/api.ts";
import { createApp } from "../http/app.ts";
import { Browsers } from "../http/browsers.ts";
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
import { DAY_MS, type Clock } from "../platform/clock.ts";
import { CredentialWatch } from "../platform/credentials.ts";
import { Feed } from "../platform/feed.ts";
import { Metrics } from "../platform/metrics.ts";
import { MissingSettings } from "../platform/missing-settings.ts";
import { Rates } from "../platform/rates.ts";
import { BackgroundWork } from "../platform/background-work.ts";
import { Threads } from "../platform/threads.ts";
import { Rooms } from "../rooms/rooms.ts";
import { on } from "../store/jobs.ts";
import { Outbox } from "../store/outbox.ts";
import type { Store } from "../store/store.ts";
import { Uptime } from "../store/uptime.ts";
import { startBackups } from "./backups.ts";
import { library } from "./library.ts";
import { clubSettingsIn, type Settings } from "./settings.ts";

/** What a test replaces to run the server in its own process. */
export interface Surroundings {
  log: Logger;
  clock: Clock;
  /** The folder of the build, with the page and the threads' code. */
  built: URL;
}

interface Connections extends Surroundings {
  store: Store;
  /** Null for a process on its own. */
  leases: Leases | null;
  server: Server;
}

/** Puts the server's parts together, and starts those that run by themselves. */
export async function assemble(
  settings: Settings,
  { store, leases, server, log, clock, built }: Connections,
): Promise<{ handle: RequestListener; adminInvitation: string | null; stop(): Promise<void> }> {
  const metrics = new Metrics();
  metrics.watchProcess();
  metrics.watchQueries(() => store.queries);
  const outages = new Uptime({ store, clock, log, shared: leases !== null });
  await outages.confirm(clock.now());
  const background = new BackgroundWork();
  const rates = new Rates(settings.RATE_LIMIT === "on", background);
  const worker = new URL("server/cli/worker.js", built).href;
  const thinker = new Thinker(worker, settings.BOT_THREADS ?? Math.max(1, availableParallelism() - 1));
  const replayThread = new Threads(worker, 1);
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
  const reader = new MatchReader(store, library, background, log);
  const matches = new LiveMatches({ store, clock, outages, thinker, background, metrics, log }, reader);
  const clubSettings = clubSettingsIn(settings);
  const sessions = new Sessions(store, clubSettings.siteName);
  const access = new AccessControl(store, sessions, clubSettings.access, clock);
  const policy = new TablePolicy(store, clock);
  const credentials = new CredentialWatch((ids) => validCredentials(store.db, ids, clock.now()), clock);
  const missingSettings = new MissingSettings(log);
  const commands = new CommandRunner({ store, rates, lobby, clock, policy, credentials }, metrics);
  const archive = new Archive(reader, matches, replayer, rates, credentials, clock);
  const membership = leases && new Membership(leases, matches, clock, log);
  const owners = new Owners(matches, membership, log);

  const feed = new Feed(store.changes, background, clock);
  const outbox = new Outbox({ store, background, clock, metrics, log });
  metrics.watchStuckJobs(() => outbox.stuck());
  outbox.add(
    on(MATCH_BEGAN, ({ match }) => void log.info({ match, status: "playing" }, "match started")),
    on(MATCH_ENDED, ({ match }) => void log.info({ match, status: "finished" }, "match finished")),
  );

  const clubRoutes = await openClub({
    ...{ store, outbox, feed, outages, owners, lobby, reader, library, thinker, rates, background, clock, log },
    ...{ sessions, policy, credentials, missingSettings, settings: clubSettings },
  });
  const adminInvitation = await store.write((db) => renewAdminInvitation(db, clock.now()));

  const rooms = new Rooms({ commands, archive, rates, metrics }, credentials, clock, log);
  await rooms.attach(server, membership);
  const client = readClient(fileURLToPath(new URL("client/", built)));
  const command = owners.define("command", commands.run.bind(commands));
  const reserve = owners.define("reserve", rooms.reserve.bind(rooms));
  const routes = matchRoutes({ lobby, archive, owners, feed, clock, command, reserve, build: client.build });
  const { publicUrl } = clubSettings;
  const callers = new Callers(access, new Browsers(publicUrl, missingSettings));
  const site = Router()
    .use("/api", api(withOpenApi([...routes, ...clubRoutes]), callers, rates, credentials))
    .use(health(owners, () => store.probe(clock.now()), metrics, rates, settings.METRICS_TOKEN))
    .use(pages(client, { lobby, library, rates }, clubSettings));
  const app = createApp(site, { publicUrl, trustProxy: settings.TRUST_PROXY }, log, metrics);

  const keepMs = settings.KEEP_FINISHED_DAYS === undefined ? null : settings.KEEP_FINISHED_DAYS * DAY_MS;
  const stops = [
    startUpkeep({ store, owners, background, clock, log }, keepMs),
    outbox.start(),
    credentials.start(store.changes, log),
    outages.start(
      () => matches.count > 0,
      () => owners.probe(),
    ),
    ...(settings.BACKUP_DAYS ? [startBackups(settings.DATA_DIR, settings.BACKUP_DAYS, clock, log)] : []),
  ];
  return {
    adminInvitation,
    handle(request, response) {
      if (!membership || !isFromPeer(request, membership.self)) return void app(request, response);
      answerPeer(request, response, (call) => owners.answer(call, signalOf(response)));
    },
    async stop() {
      await Promise.all([...stops.map((stop) => Promise.resolve(stop())), owners.close()]);
      rooms.close();
      await Promise.all([thinker.close(), replayThread.close()]);
    },
  };
}
