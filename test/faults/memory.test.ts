import { resolve } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { sqliteFile } from "../../server/store/sqlite.ts";
import { range } from "../../shared/core/lists.ts";
import { allActions } from "../../shared/core/offers.ts";
import { createMatch } from "../kit/matches.ts";
import { LONG, metric, ownServer, POSTERN } from "../kit/server.ts";
import { connect } from "../kit/sockets.ts";

const MATCHES = LONG ? 2000 : 500;

/** Every other match is finished, and the rest are abandoned in play. */
async function visit(server, index) {
  const game = library.current[index % 5];
  const match = await createMatch(server, { game: game.id, seats: Array(game.seats.min).fill("human") });
  const [seat] = (await match.snapshot()).due;
  const socket = await connect(match, seat);
  await socket.act(allActions(socket.snapshot.prompt.offers)[0]);
  if (index % 2 === 0) await socket.ask("resign");
  socket.close();
}

test(`after ${MATCHES} matches the heap is within 10% of its level after 200`, { timeout: 900_000 }, async () => {
  const server = await ownServer({ LOG_LEVEL: "warn" }, [
    process.execPath,
    "--expose-gc",
    "--import",
    resolve("test/faults/heap-report.js"),
    POSTERN,
    "serve",
  ]);
  const heapAfter = async (from, to) => {
    for (let index = from; index < to; index += 10)
      await Promise.all(range(10).map((offset) => visit(server, index + offset)));
    await expect.poll(() => metric(server, "postern_matches"), { interval: 250 }).toBe(0);
    const reports = () => [...server.output.matchAll(/^heap (\d+)\n/gm)];
    const before = reports().length;
    server.process.kill("SIGUSR2");
    await expect.poll(() => reports().length).toBe(before + 1);
    return Number(reports().at(-1)[1]);
  };
  const [early, late] = [await heapAfter(0, 200), await heapAfter(200, MATCHES)];
  console.log(`Heap: ${(early / 1e6).toFixed(1)} MB after 200 matches, ${(late / 1e6).toFixed(1)} MB after ${MATCHES}`);
  expect(late / early).toBeLessThan(1.1);

  // Start-up loads no match, and its one query over all of them uses an index.
  await server.restart();
  expect(await metric(server, "postern_matches")).toBe(0);
  const db = new Database(sqliteFile(server.dataDir));
  expect(
    db.prepare("explain query plan select id from matches where wake_at <= 1 and damaged = 0").all()[0].detail,
  ).toContain("USING INDEX");
  db.close();
});
