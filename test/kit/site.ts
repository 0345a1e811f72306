import { pino } from "pino";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import { readSettings } from "../../server/cli/settings.ts";
import { startServer } from "../../server/cli/start.ts";
import { FakeClock } from "./clock.ts";
import { call, METRICS_TOKEN, scratchFolder } from "./server.ts";

const BUILT = new URL("../../dist/", import.meta.url);

/**
 * The whole server in the test's own process, on a real port and store. It stands where a `TestServer` would.
 * Its clock goes at the real pace unless it is `frozen`, and `clock.advance` moves it on at once.
 */
export class Site {
  readonly folder = scratchFolder();
  readonly clock;
  /** All that it has logged. */
  output = "";
  url = "";
  port = 0;
  adminInvitation;
  private running;
  private stopTicking;

  constructor(
    readonly env = {},
    private readonly options: { frozen?: boolean; now?: number } = {},
  ) {
    this.clock = new FakeClock(options.now ?? Date.now());
  }

  get dataDir() {
    return this.env.DATA_DIR ?? this.folder.path;
  }

  async start() {
    const usual = { HOST: "127.0.0.1", PORT: String(this.port), DATA_DIR: this.dataDir, METRICS_TOKEN };
    const settings = readSettings({ ...usual, ...this.env });
    const log = pino({ level: settings.LOG_LEVEL }, { write: (line) => void (this.output += line) });
    if (!this.options.frozen) this.stopTicking ??= this.clock.keepPace();
    this.running = await startServer(settings, { log, clock: this.clock, built: BUILT });
    ({ port: this.port, adminInvitation: this.adminInvitation } = this.running);
    this.url = `http://127.0.0.1:${this.port}`;
    return this;
  }

  /** As SIGTERM does. The store stays. */
  async halt() {
    await this.running?.stop();
    this.running = undefined;
  }

  async restart() {
    await this.halt();
    return this.start();
  }

  async stop() {
    await this.halt();
    this.stopTicking?.();
    this.folder.remove();
  }

  /** A connection that outlived a restart would be found closed, so none is kept. */
  call(method, path, { headers, ...options } = {}) {
    return call(this.url, method, path, { ...options, headers: { Connection: "close", ...headers } });
  }

  get errors() {
    return this.output.split("\n").filter((line) => /^\{"level":[56]0/.test(line));
  }
}

/** One site for the tests of a file, none of which may make it log an error. */
export function sharedSite(env = {}) {
  const site = new Site(env);
  beforeAll(() => site.start());
  afterEach(() => expect(site.errors).toEqual([]));
  afterAll(() => site.stop());
  return site;
}

/** A site for one test. */
export function ownSite(env = {}, options?) {
  const site = new Site(env, options);
  onTestFinished(() => site.stop());
  return site.start();
}
