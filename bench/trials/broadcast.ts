import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { openSqlite } from "../../server/store/sqlite.ts";
import { median, must, range } from "../../shared/core/lists.ts";
import { matchRows } from "../../test/kit/rows.ts";
import { doorTo, startPostern } from "../contenders/postern.ts";
import { shown } from "../figures.ts";
import { drawnOut, type Recording } from "../recordings.ts";
import { atMost, type Report } from "../report.ts";
import { withFolder } from "../server-process.ts";
import { Table } from "../table.ts";

export interface BroadcastSize {
  spectators: number;
  /** How many actions are timed, with nobody watching and again with the crowd. */
  actions: number;
}

const DELAY_S = 5;
/** Several times as fast as people play. It does not divide the delay, so frames go out at all moments between actions. */
const PAUSE_MS = 310;

/** What a crowd that watches a broadcast costs the players of that very match. */
export function broadcast(short: Recording, { spectators, actions }: BroadcastSize): Promise<Report> {
  const recording = drawnOut(short, short.actions.length, 4);
  return withFolder(async (folder) => {
    const { game, seats, label } = recording;
    const { rows, ...match } = matchRows({ game, seats, seed: label, broadcast: { delaySeconds: DELAY_S } });
    const store = await openSqlite(folder);
    await store.insert(rows).finally(() => store.close());
    const server = await startPostern(folder);
    try {
      const table = await Table.open(doorTo(server, match), { recording });
      async function play(count: number): Promise<number[]> {
        const times = [];
        for (const action of range(count))
          times[action] = (await sleep(PAUSE_MS).then(() => table.step())).acknowledged;
        return times;
      }
      await table.play(actions);
      const idle = await play(actions);
      const crowd = fork(new URL("../crowd.ts", import.meta.url), [server.url, match.id, String(spectators)]);
      const ask = async (): Promise<number> => (crowd.send({}), ((await once(crowd, "message")) as [number])[0]);
      await once(crowd, "message");
      await play(Math.ceil((1000 * DELAY_S) / PAUSE_MS));
      const [before, framesBefore, began] = [await server.read(), await ask(), performance.now()];
      const watched = await play(actions);
      const cpu = ((await server.read()).cpuMicros - before.cpuMicros) / (10 * (performance.now() - began));
      const frames = (await ask()) - framesBefore;
      crowd.disconnect();
      table.finish();
      const [idleMs, watchedMs] = [must(median(idle)), must(median(watched))];
      const figures = { spectators, idleMs, watchedMs, slowestMs: Math.max(...watched), frames, cpu };
      return {
        figures,
        tables: [
          [
            [
              "Spectators",
              "An action with none, ms",
              "With them, ms",
              "The slowest, ms",
              "Frames that all got",
              "Server's CPU, %",
            ],
            Object.values(figures).map(shown),
          ],
        ],
        targets: [atMost("A player's action before a broadcast's crowd, over idle", watchedMs / idleMs, 3)],
      };
    } finally {
      await server.stop();
    }
  });
}
