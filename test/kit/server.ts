import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";

export const POSTERN = resolve("dist/server/cli/main.js");

/** The host's own settings must not reach a test's server. */
const SETTINGS =
  /^(PORT|HOST|DATA_DIR|DATABASE_URL|REDIS_URL|PUBLIC_URL|TRUST_PROXY|GAMES|RATE_LIMIT|LOG_LEVEL|PEER_HOST|KEEP_FINISHED_DAYS|BOT_THREADS|SITE_NAME|ACCESS|SMTP_URL|MAIL_FROM|NOTICE_HOSTS|NOTICE_DELAY_S|BACKUP_DAYS|METRICS_TOKEN)$/;
export const cleanEnv = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTINGS.test(name)));

export const METRICS_TOKEN = "for-the-tests";

export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "postern-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** An empty folder for one test. */
export function ownFolder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

/** A real server process on loopback, with a store of its own that outlasts restarts. */
export class TestServer {
  readonly folder = scratchFolder();
  /** All that its processes have printed. */
  output = "";
  url = "";
  port = 0;
  process;

  constructor(
    readonly env = {},
    private readonly command = [process.execPath, POSTERN, "serve"],
    /** For `spawn`. A command that starts the server as its child needs `detached`, so that both can be stopped. */
    private readonly options = {},
  ) {}

  static async start(env = {}) {
    return new TestServer(env).start();
  }

  get dataDir() {
    return this.env.DATA_DIR ?? this.folder.path;
  }

  async start() {
    const settings = {
      HOST: "127.0.0.1",
      PORT: String(this.port),
      DATA_DIR: this.dataDir,
      METRICS_TOKEN,
      ...this.env,
    };
    const from = this.output.length;
    this.process = spawn(this.command[0], this.command.slice(1), {
      ...this.options,
      env: { ...(this.options.env ?? cleanEnv()), ...settings },
    });
    await new Promise((ready, failed) => {
      let address;
      const hear = (chunk) => {
        this.output += chunk;
        address ??= /open (http:\/\/\S+:(\d+))\//.exec(this.output.slice(from)) ?? undefined;
        if (address) ready(([this.url, this.port] = [address[1], Number(address[2])]));
      };
      this.process.stdout.on("data", hear);
      this.process.stderr.on("data", hear);
      this.process.on("close", (code) =>
        failed(new Error(`The server exited with ${code}:\n${this.output.slice(from)}`)),
      );
    });
    return this;
  }

  get running() {
    return this.process !== undefined && this.process.exitCode === null && this.process.signalCode === null;
  }

  /** Resolves with the exit code. */
  async kill(signal = "SIGKILL") {
    if (!this.running) return this.process?.exitCode;
    const exited = once(this.process, "exit");
    process.kill(this.options.detached ? -this.process.pid : this.process.pid, signal);
    return (await exited)[0];
  }

  /** `kill -9`, and a new process on the same port and store. */
  async restart() {
    await this.kill();
    return this.start();
  }

  async stop() {
    await this.kill();
    this.folder.remove();
  }

  call(method, path, options) {
    return call(this.url, method, path, options);
  }

  /** The lines that the server logged as errors. */
  get errors() {
    return this.output.split("\n").filter((line) => /^\{"level":[56]0/.test(line));
  }
}

/** One HTTP request. `raw` is sent as it is, and `body` as JSON. */
export async function call(url, method, path, { body, raw, token, headers = {}, signal } = {}) {
  const response = await fetch(url + path, {
    method,
    signal,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: raw ?? (body === undefined ? undefined : JSON.stringify(body)),
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.includes("json");
  return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
}

/** One server for the tests of a file, none of which may make it log an error. */
export function sharedServer(env = {}) {
  const server = new TestServer(env);
  beforeAll(() => server.start());
  afterEach(() => expect(server.errors).toEqual([]));
  afterAll(() => server.stop());
  return server;
}

/** A server for one test. */
export function ownServer(env = {}, command?, options?) {
  const server = new TestServer(env, command, options);
  onTestFinished(() => server.stop());
  return server.start();
}

/** Runs the command line to its end. */
export function postern(args, env = {}) {
  return new Promise((resolve) => {
    execFile(process.execPath, [POSTERN, ...args], { env: { ...cleanEnv(), ...env } }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export async function metrics(server) {
  const { status, text } = await server.call("GET", "/metrics", { token: METRICS_TOKEN });
  expect(status).toBe(200);
  return text;
}

export async function metric(server, name) {
  return Number(new RegExp(`^${name} (\\S+)`, "m").exec(await metrics(server))[1]);
}

/** `npm run test:long` sets this. It may raise counts and seeds, and must never decide whether a test exists. */
export const LONG = process.env.ROUND === "long";
