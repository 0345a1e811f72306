import { nth, range } from "../../shared/core/lists.ts";
import { startPostgres, startRedis } from "../../test/kit/services.ts";
import { doorTo, startPostern, storeMatches } from "../contenders/postern.ts";
import { shownSpread, spreadOf } from "../figures.ts";
import { pageRecordings } from "../recordings.ts";
import { atMost, progress, type Report } from "../report.ts";
import { withFolder } from "../server-process.ts";
import { inBatches, Table } from "../table.ts";
import type { SideBySideSize } from "./side-by-side.ts";

const LAYOUTS = [
  { name: "One process", count: 1, relayed: false },
  { name: "Two, with sockets sent to the owner", count: 2, relayed: false },
  { name: "Two, with every socket relayed", count: 2, relayed: true },
];

/** The CPU of all of Postern's processes together. Each has as many matches, and so as much to do, as the one alone. */
function cpuMicros(
  settings: { DATABASE_URL: string; REDIS_URL: string },
  { count, relayed }: (typeof LAYOUTS)[number],
  { warmUp, busy, actions }: SideBySideSize,
): Promise<number> {
  const orders = pageRecordings(count * (warmUp + busy)).map((recording) => ({ recording }));
  return withFolder(async (folder) => {
    const matches = await storeMatches(folder, orders, settings.DATABASE_URL);
    const own = count > 1 ? settings : { DATABASE_URL: settings.DATABASE_URL };
    const servers = await Promise.all(range(count).map(() => startPostern(folder, own)));
    const spent = async (): Promise<number> =>
      (await Promise.all(servers.map((server) => server.read()))).reduce((sum, each) => sum + each.cpuMicros, 0);
    try {
      const tables = await inBatches([...orders.entries()], ([index, order]) => {
        const [owner, via] = [index, index + Number(relayed)].map((place) => nth(servers, place % count));
        return Table.open(doorTo(owner, nth(matches, index), via), order);
      });
      await Promise.all(tables.slice(0, count * warmUp).map((table) => table.play(actions)));
      const before = await spent();
      const played = await Promise.all(tables.slice(count * warmUp).map((table) => table.play(actions)));
      const micros = ((await spent()) - before) / played.flat().length;
      for (const table of tables) table.finish();
      return micros;
    } finally {
      await Promise.all(servers.map((server) => server.stop()));
    }
  });
}

/** What a second process adds to the cost of an action, on PostgreSQL. */
export async function processes(size: SideBySideSize): Promise<Report> {
  const services = await Promise.all([startPostgres(), startRedis()]);
  const settings = { DATABASE_URL: services[0].url, REDIS_URL: services[1].url };
  const runs = LAYOUTS.map((layout) => ({ layout, micros: [] as number[] }));
  try {
    for (let round = 1; round <= size.runs; round++) {
      for (const { layout, micros } of runs) {
        progress(`${layout.name}, run ${round} of ${size.runs}`);
        micros.push(await cpuMicros(settings, layout, size));
      }
    }
  } finally {
    await Promise.all(services.map((service) => service.stop()));
  }
  const figures = runs.map(({ layout, micros }) => ({ name: layout.name, ...spreadOf(micros) }));
  const [one, two] = figures;
  return {
    figures,
    tables: [[["On PostgreSQL", "CPU per action, µs"], ...figures.map((each) => [each.name, shownSpread(each)])]],
    targets: [atMost("CPU per action on two processes, over one", two.median / one.median, 1.2)],
  };
}
