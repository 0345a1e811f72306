import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { nth, range } from "../../shared/core/lists.ts";
import { startPostgres, startRedis } from "../../test/kit/services.ts";
import { metricOf, startPostern } from "../contenders/postern.ts";
import { shown, shownSpread, spreadOf } from "../figures.ts";
import { Pest } from "../nuisances/pest.ts";
import { atMost, type Report } from "../report.ts";
import { withFolder, type ServerProcess } from "../server-process.ts";

export interface FeedSize {
  pages: number;
  /** For how long queries are counted. */
  quietMs: number;
  changes: number;
}

async function queriesPerSecond(servers: ServerProcess[], ms: number): Promise<number> {
  const total = async (): Promise<number> =>
    (await Promise.all(servers.map((server) => metricOf(server, "postern_queries_total")))).reduce(
      (sum, each) => sum + each,
    );
  const before = await total();
  await sleep(ms);
  return (1000 * ((await total()) - before)) / ms;
}

/** The pages are shared among the processes, and each change is made at the first. */
function measure(count: number, settings: NodeJS.ProcessEnv, { pages, quietMs, changes }: FeedSize) {
  return withFolder(async (folder) => {
    const [servers, stop] = [
      await Promise.all(range(count).map(() => startPostern(folder, settings))),
      new AbortController(),
    ];
    setMaxListeners(0, stop.signal);
    try {
      await sleep(quietMs / 4);
      const idle = await queriesPerSecond(servers, quietMs);
      const crowds = servers.map(({ url }) => new Pest(url, stop.signal));
      let [unaware, allKnow] = [0, (): void => undefined];
      const everyone = (): Promise<void> => new Promise((resolve) => ([unaware, allKnow] = [pages, resolve]));
      const arrived = everyone();
      for (const page of range(pages))
        void nth(crowds, page % count).follow("/hall", 1 + page, () => --unaware === 0 && allKnow());
      await arrived.then(() => sleep(quietMs / 4));
      const waiting = await queriesPerSecond(servers, quietMs);
      const times = [];
      while (times.length < changes) {
        const [began, heard] = [performance.now(), everyone()];
        await Promise.all([
          heard,
          nth(crowds, 0).send("/matches", { body: { game: "chillon", seats: ["human", "human"] } }),
        ]);
        times.push(performance.now() - began);
        await sleep(quietMs / 8);
      }
      return { idle, waiting, reach: spreadOf(times) };
    } finally {
      stop.abort();
      await Promise.all(servers.map((server) => server.stop()));
    }
  });
}

/** What pages that wait on the hall cost the store, and how soon they all have a change. */
export async function feed(size: FeedSize): Promise<Report> {
  const one = await measure(1, {}, size);
  const services = await Promise.all([startPostgres(), startRedis()]);
  const two = await measure(2, { DATABASE_URL: services[0].url, REDIS_URL: services[1].url }, size).finally(() =>
    Promise.all(services.map((service) => service.stop())),
  );
  const figures = Object.entries({ "One process, SQLite": one, "Two, PostgreSQL and Redis": two });
  const heading = [
    `${size.pages} waiting pages`,
    "Queries a second with none",
    "With them",
    "Until all have a change, ms",
  ];
  return {
    figures,
    tables: [
      [
        heading,
        ...figures.map(([name, each]) => [name, shown(each.idle), shown(each.waiting), shownSpread(each.reach)]),
      ],
    ],
    targets: figures.map(([name, { reach }]) =>
      atMost(`${name}: until all pages have a change, ms`, reach.median, 250),
    ),
  };
}
