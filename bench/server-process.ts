import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** What servers/probe.js reports. All but `heldBytes` count from the start of the process. */
export interface Reading {
  cpuMicros: number;
  /** Of the main thread alone, which Linux counts. */
  mainMicros: number;
  /** For how long that thread was not waiting for events, so time on the disk counts. */
  busyMicros: number;
  /** Written to sockets, WebSocket framing included. */
  bytes: number;
  fullCollections: number;
  /** The heap and its buffers. */
  heldBytes: number;
  peakRssBytes: number;
}

/** A server in a process of its own, on loopback. */
export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  /** `PROFILES` names a folder in which the server leaves a CPU profile, and `HEAPS` one for a heap snapshot when it is weighed. */
  static async start(script: string, args: string[], env: NodeJS.ProcessEnv): Promise<ServerProcess> {
    const { PROFILES, HEAPS } = process.env;
    const profiling = PROFILES ? ["--cpu-prof", `--cpu-prof-dir=${PROFILES}`] : [];
    // Otherwise a collection also frees the code that started the server, and a match can seem to weigh less than nothing.
    const weighing = ["--expose-gc", "--no-flush-bytecode"];
    const preloads = ["probe", ...(env.SYNC_MS ? ["slow-disk"] : [])].map(
      (name) => `--import=${new URL(`servers/${name}.js`, import.meta.url)}`,
    );
    const child = fork(script, args, {
      execArgv: [...weighing, ...preloads, ...profiling],
      env: { NODE_ENV: "production", HEAPS, ...env },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    const output = child.stdout as NodeJS.ReadableStream;
    for await (const line of createInterface(output)) {
      const url = /open (http:\S+)\//.exec(line)?.[1];
      if (!url) continue;
      setImmediate(() => output.resume());
      return new ServerProcess(child, url);
    }
    throw new Error(`${script} did not start`);
  }

  /** With `collect`, garbage is collected first. */
  async read({ collect = false } = {}): Promise<Reading> {
    this.child.send({ collect });
    return ((await once(this.child, "message")) as [Reading])[0];
  }

  async stop(): Promise<void> {
    if (!this.child.connected) return;
    const exited = once(this.child, "exit");
    this.child.disconnect();
    await exited;
  }
}

/** Lends a job an empty folder. */
export async function withFolder<T>(job: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "postern-bench-"));
  try {
    return await job(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
