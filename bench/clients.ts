// For trials in which this process is thousands of clients.
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { nth } from "../shared/core/lists.ts";
import { percentile, shown } from "./figures.ts";
import type { ServerProcess } from "./server-process.ts";

export const LATENCY_TARGET_MS = 100;
const SLICES = 100;

export interface Load {
  p50Ms: number;
  p99Ms: number;
  /** The share of actions that were acknowledged within the target, from 0 to 1. */
  inTime: number;
  /** How often the server collected its whole heap. */
  fullCollections: number;
  /** The server's use of one core, from 0 to 1. */
  serverCpu: number;
  /** The same for its main thread, and the share of the time for which that was not free. */
  mainCpu: number;
  mainBusy: number;
  clientsCpu: number;
  /** The most that the server has held so far. */
  peakRssMegabytes: number;
}

export const LOAD_HEADINGS = [
  "p50, ms",
  "p99, ms",
  "In time, %",
  "Full collections",
  "Server's CPU, %",
  "Its main thread's, %",
  "That thread busy, %",
  "Clients' CPU, %",
  "Peak RSS, MB",
];

export function loadCells({ p50Ms, p99Ms, inTime, fullCollections, serverCpu, clientsCpu, ...rest }: Load): string[] {
  const shares = [serverCpu, rest.mainCpu, rest.mainBusy, clientsCpu].map((share) => 100 * share);
  return [p50Ms, p99Ms, 100 * inTime, fullCollections, ...shares, rest.peakRssMegabytes].map(shown);
}

/** `play` returns how long each action took to be acknowledged. */
export async function loadOf(server: ServerProcess, play: () => Promise<number[]>): Promise<Load> {
  const [before, ownBefore, start] = [await server.read(), process.cpuUsage(), performance.now()];
  const times = await play();
  const [after, own, micros] = [await server.read(), process.cpuUsage(ownBefore), 1000 * (performance.now() - start)];
  return {
    p50Ms: percentile(times, 50),
    p99Ms: percentile(times, 99),
    inTime: times.filter((ms) => ms <= LATENCY_TARGET_MS).length / times.length,
    fullCollections: after.fullCollections - before.fullCollections,
    serverCpu: (after.cpuMicros - before.cpuMicros) / micros,
    mainCpu: (after.mainMicros - before.mainMicros) / micros,
    mainBusy: (after.busyMicros - before.busyMicros) / micros,
    clientsCpu: (own.user + own.system) / micros,
    peakRssMegabytes: after.peakRssBytes / 1e6,
  };
}

/** Collecting thousands of clients' garbage takes a second, which must not count against the server. This makes room for a stage. */
export async function collectOwnGarbage(): Promise<void> {
  setFlagsFromString("--heap-growing-percent=300");
  setFlagsFromString("--expose-gc");
  const start = performance.now();
  runInNewContext("gc()");
  // The pings that have piled up meanwhile are answered first.
  await sleep(performance.now() - start);
}

/** Gives each client a beat every second, spread evenly. Returns how to stop. */
export function keepPinging(clients: { beat?(): void }[]): () => void {
  let slice = 0;
  const timer = setInterval(() => {
    for (let index = slice++ % SLICES; index < clients.length; index += SLICES) nth(clients, index).beat?.();
  }, 1000 / SLICES);
  return () => clearInterval(timer);
}
