import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { nth, range } from "../../shared/core/lists.ts";
import { withPostern } from "../contenders/postern.ts";
import { percentile } from "../figures.ts";
import type { Recording } from "../recordings.ts";
import type { ServerProcess } from "../server-process.ts";
import { openTables, type Table } from "../table.ts";

export interface LoadSize {
  matches: number;
  /** Each match has an action every `everyMs`, this many times. The first stage only warms the server up. */
  stages: { everyMs: number; actions: number }[];
}

export interface LoadPoint {
  /** Actions a second, as scheduled. */
  rate: number;
  p50Ms: number;
  p99Ms: number;
  /** The share of actions that were acknowledged within the target, from 0 to 1. */
  inTime: number;
  /** How often the server collected its whole heap. */
  fullCollections: number;
  /** The server's use of one core, from 0 to 1. */
  serverCpu: number;
  clientsCpu: number;
  /** The most that the server has held so far. */
  peakRssMegabytes: number;
}

export const LATENCY_TARGET_MS = 100;
const SLICES = 100;
/** A server that is this far behind is given no more. */
const SWAMPED_MS = 1000;

/** Collecting thousands of clients' garbage takes a second, which must not count against the server. This makes room for a stage. */
async function collectOwnGarbage(): Promise<void> {
  setFlagsFromString("--heap-growing-percent=300");
  setFlagsFromString("--expose-gc");
  const start = performance.now();
  runInNewContext("gc()");
  // The pings that have piled up meanwhile are answered first.
  await sleep(performance.now() - start);
}

/** Returns how to stop. */
function keepPinging(tables: Table[]): () => void {
  const guests = tables.flatMap((table) => table.guests);
  let slice = 0;
  const timer = setInterval(() => {
    for (let index = slice++ % SLICES; index < guests.length; index += SLICES) nth(guests, index).beat?.();
  }, 1000 / SLICES);
  return () => clearInterval(timer);
}

/** A time runs from when the action was due, so a server that falls behind cannot hide it by slowing its clients. */
async function stage(server: ServerProcess, tables: Table[], everyMs: number, actions: number): Promise<LoadPoint> {
  const [before, ownBefore, start] = [await server.read(), process.cpuUsage(), performance.now()];
  const times: number[] = [];
  await Promise.all(
    tables.map(async (table, index) => {
      for (const action of range(actions)) {
        const due = start + everyMs * (action + index / tables.length);
        await sleep(Math.max(0, due - performance.now()));
        const late = Math.max(0, performance.now() - due);
        times.push(late + (await table.step()).acknowledged);
      }
    }),
  );
  const [after, own, micros] = [await server.read(), process.cpuUsage(ownBefore), 1000 * (performance.now() - start)];
  return {
    rate: Math.round((1000 * tables.length) / everyMs),
    p50Ms: percentile(times, 50),
    p99Ms: percentile(times, 99),
    inTime: times.filter((ms) => ms <= LATENCY_TARGET_MS).length / times.length,
    fullCollections: after.fullCollections - before.fullCollections,
    serverCpu: (after.cpuMicros - before.cpuMicros) / micros,
    clientsCpu: (own.user + own.system) / micros,
    peakRssMegabytes: after.peakRssBytes / 1e6,
  };
}

/** Latency against load, with every seat of many matches on a socket. */
export function load(recordings: Recording[], { matches, stages }: LoadSize): Promise<LoadPoint[]> {
  const needed = stages.reduce((sum, { actions }) => sum + actions, 0);
  const long = recordings.filter(({ actions }) => actions.length >= needed);
  const orders = range(matches).map((index) => ({ recording: nth(long, index % long.length) }));
  return withPostern(orders, async (host) => {
    const tables = await openTables(host, orders);
    const stopPinging = keepPinging(tables);
    const points: LoadPoint[] = [];
    try {
      for (const { everyMs, actions } of stages) {
        await collectOwnGarbage();
        const point = await stage(host.server, tables, everyMs, actions);
        if (points.push(point) > 1 && point.p50Ms > SWAMPED_MS) break;
      }
    } finally {
      stopPinging();
    }
    for (const table of tables) table.finish();
    return points.slice(1);
  });
}
