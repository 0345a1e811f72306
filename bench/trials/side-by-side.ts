import { nth, range } from "../../shared/core/lists.ts";
import { percentile, spreadsOf, type Spreads } from "../figures.ts";
import type { Recording } from "../recordings.ts";
import { progress } from "../report.ts";
import type { ServerProcess } from "../server-process.ts";
import { openTables, withHost, type Contender, type Timing } from "../table.ts";

export interface SideBySideSize {
  runs: number;
  /** How many actions of each match are played. */
  actions: number;
  /** Matches that are played before anything is timed. */
  warmUp: number;
  /** Matches that are played at once, and one after another. All of them are then weighed. */
  busy: number;
  lone: number;
}

export interface Cost {
  cpuMicros: number;
  bytesPerClient: number;
  p50Ms: number;
  p99Ms: number;
}

export interface Standing {
  /** With every recording under way at once. */
  busy: Spreads<Cost>;
  /** With one action in flight in the whole server. */
  lone: Spreads<Cost>;
  memory: Spreads<{ kilobytesPerMatch: number }>;
}

/** What each action of some play cost a server. */
export async function costOf(
  server: Pick<ServerProcess, "read">,
  clients: number,
  play: () => Promise<Timing[]>,
): Promise<Cost> {
  const before = await server.read();
  const times = (await play()).map(({ acknowledged }) => acknowledged);
  const after = await server.read();
  return {
    cpuMicros: (after.cpuMicros - before.cpuMicros) / times.length,
    bytesPerClient: (after.bytes - before.bytes) / times.length / clients,
    p50Ms: percentile(times, 50),
    p99Ms: percentile(times, 99),
  };
}

/** One run, in a new process with a new store. */
function run(contender: Contender, recordings: Recording[], size: SideBySideSize) {
  const { seats } = nth(recordings, 0);
  const groups = [size.warmUp, size.busy, size.lone];
  const orders = groups.flatMap(range).map((index) => ({ recording: nth(recordings, index % recordings.length) }));
  return withHost(contender, orders, async (host) => {
    const { server } = host;
    let opened = 0;
    const open = (count: number) => openTables(host, orders, (opened += count) - count, count);
    // Every table stays open to the end, so that no server is timed or weighed while it closes one.
    const warm = await open(size.warmUp);
    await Promise.all(warm.map((table) => table.play(size.actions)));

    const empty = await server.read({ collect: true });
    const [many, few] = [await open(size.busy), await open(size.lone)];
    const busy = await costOf(server, seats, async () =>
      (await Promise.all(many.map((table) => table.play(size.actions)))).flat(),
    );
    const lone = await costOf(server, seats, async () => {
      const timings: Timing[] = [];
      for (const table of few) timings.push(...(await table.play(size.actions)));
      return timings;
    });

    const held = (await server.read({ collect: true })).heldBytes - empty.heldBytes;
    for (const table of [...warm, ...many, ...few]) table.finish();
    return { busy, lone, memory: { kilobytesPerMatch: held / (size.busy + size.lone) / 1000 } };
  });
}

/** The contenders take turns, so that a slow spell of the machine falls on all of them. */
export async function sideBySide(
  contenders: Contender[],
  recordings: Recording[],
  size: SideBySideSize,
): Promise<Record<string, Standing>> {
  const runs = new Map(contenders.map((contender) => [contender, [] as Awaited<ReturnType<typeof run>>[]]));
  for (let round = 1; round <= size.runs; round++) {
    for (const [contender, results] of runs) {
      progress(`${contender.name}, run ${round} of ${size.runs}`);
      results.push(await run(contender, recordings, size));
    }
  }
  return Object.fromEntries(
    [...runs].map(([{ name }, results]) => [
      name,
      {
        busy: spreadsOf(results.map(({ busy }) => busy)),
        lone: spreadsOf(results.map(({ lone }) => lone)),
        memory: spreadsOf(results.map(({ memory }) => memory)),
      },
    ]),
  );
}
