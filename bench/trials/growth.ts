import { nth, range } from "../../shared/core/lists.ts";
import { withPostern } from "../contenders/postern.ts";
import { spreadOf, type Spread } from "../figures.ts";
import { drawnOut, type Recording } from "../recordings.ts";
import { openTables, type Order, type Table, type Timing } from "../table.ts";
import { costOf } from "./side-by-side.ts";

export interface GrowthSize {
  runs: number;
  /** The smaller number of live matches. */
  matches: number;
  /** The actions that a short match has behind it, and how many are then timed. */
  actions: number;
  warmUp: number;
}

/** The CPU per action, in microseconds, before and after something has grown tenfold. */
export interface Growth {
  small: Spread;
  large: Spread;
}

export const TIMES = 10;
const IN_FLIGHT = 20;

/** Goes round the tables with a fixed number of actions in flight, so that only their number differs between runs. */
async function playRound(tables: Table[], actions: number): Promise<Timing[]> {
  const timings: Timing[] = [];
  await Promise.all(
    range(IN_FLIGHT).map(async (lane) => {
      const own = tables.filter((_table, index) => index % IN_FLIGHT === lane);
      for (let action = 0; action < actions; action++) for (const table of own) timings.push(await table.step());
    }),
  );
  return timings;
}

/** `prepare` and then `timed` play on the orders' tables, in a server that other matches have warmed up. */
function cpuOf(
  orders: Order[],
  { warmUp, actions }: GrowthSize,
  prepare: (tables: Table[]) => Promise<unknown>,
  timed: number,
): Promise<number> {
  const { recording } = nth(orders, 0);
  const all = [...orders, ...range(warmUp).map(() => ({ recording }))];
  return withPostern(all, async (host) => {
    const tables = await openTables(host, all);
    const measured = tables.slice(0, orders.length);
    await Promise.all(tables.slice(orders.length).map((table) => table.play(actions)));
    await prepare(measured);
    const { cpuMicros } = await costOf(host.server, recording.seats, () => playRound(measured, timed));
    for (const table of tables) table.finish();
    return cpuMicros;
  });
}

async function compare(runs: number, measure: (times: number) => Promise<number>): Promise<Growth> {
  const [small, large]: number[][] = [[], []];
  for (let run = 0; run < runs; run++) {
    small.push(await measure(1));
    large.push(await measure(TIMES));
  }
  return { small: spreadOf(small), large: spreadOf(large) };
}

const atLeast = (recordings: Recording[], length: number): Recording[] =>
  recordings.filter(({ actions }) => actions.length >= length);

/** Both sizes play the very same actions: in the larger, each match plays a tenth of a recording's. */
export function moreMatches(recordings: Recording[], size: GrowthSize): Promise<Growth> {
  const long = atLeast(recordings, size.actions);
  return compare(size.runs, (times) => {
    const share = size.actions / times;
    const orders = range(times).flatMap((part) =>
      range(size.matches).map((index) => ({ recording: nth(long, index % long.length), from: part * share })),
    );
    return cpuOf(orders, size, () => Promise.resolve(), share);
  });
}

/** Both sizes time the very same actions. The longer matches have played their way there in the same process. */
export function longerMatches(recordings: Recording[], size: GrowthSize): Promise<Growth> {
  const long = atLeast(recordings, 2 * size.actions);
  return compare(size.runs, (times) => {
    const originals = range(IN_FLIGHT).map((index) => nth(long, index % long.length));
    const orders = originals.map((recording) => ({ recording: drawnOut(recording, size.actions, times) }));
    const ahead = (index: number): number => nth(originals, index).actions.length - size.actions;
    const prepare = (tables: Table[]) =>
      Promise.all(tables.map((table, index) => table.play(table.left - ahead(index))));
    return cpuOf(orders, size, prepare, size.actions);
  });
}
