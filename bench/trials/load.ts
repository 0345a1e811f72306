import { setTimeout as sleep } from "node:timers/promises";
import { nth, range } from "../../shared/core/lists.ts";
import { collectOwnGarbage, keepPinging, loadOf, type Load } from "../clients.ts";
import { withPostern } from "../contenders/postern.ts";
import type { Recording } from "../recordings.ts";
import { progress } from "../report.ts";
import type { ServerProcess } from "../server-process.ts";
import { openTables, type Table } from "../table.ts";

export interface LoadSize {
  matches: number;
  /** Each match has an action every `everyMs`, this many times. The first stage only warms the server up. */
  stages: { everyMs: number; actions: number }[];
}

export interface LoadPoint extends Load {
  /** Actions a second, as scheduled. */
  rate: number;
}

/** A server that is this far behind is given no more. */
const SWAMPED_MS = 1000;

/** A time runs from when the action was due, so a server that falls behind cannot hide it by slowing its clients. */
async function stage(server: ServerProcess, tables: Table[], everyMs: number, actions: number): Promise<LoadPoint> {
  const load = await loadOf(server, async () => {
    const [start, times] = [performance.now(), [] as number[]];
    await Promise.all(
      tables.map(async (table, index) => {
        for (const action of range(actions)) {
          const due = start + everyMs * (action + index / tables.length);
          await sleep(Math.max(0, due - performance.now()));
          await table.ready;
          const late = Math.max(0, performance.now() - due);
          times.push(late + (await table.step()).acknowledged);
        }
        await table.ready;
      }),
    );
    return times;
  });
  return { rate: Math.round((1000 * tables.length) / everyMs), ...load };
}

/** Latency against load, with every seat of many matches on a socket. */
export function load(recordings: Recording[], { matches, stages }: LoadSize): Promise<LoadPoint[]> {
  const orders = range(matches).map((index) => ({ recording: nth(recordings, index % recordings.length) }));
  return withPostern(orders, async (host) => {
    const tables = await openTables(host, orders);
    const stopPinging = keepPinging(tables.flatMap(({ guests }) => guests));
    const points: LoadPoint[] = [];
    try {
      for (const { everyMs, actions } of stages) {
        progress(`An action in each match every ${everyMs} ms`);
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
