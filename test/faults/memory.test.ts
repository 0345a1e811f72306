import { resolve } from "node:path";
import { CompiledQuery } from "kysely";
import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { Store } from "../../server/store/store.ts";
import { range } from "../../shared/core/lists.ts";
import { allActions } from "../../shared/core/offers.ts";
import { createMatch, withStore } from "../kit/matches.ts";
import { metric, ownServer, POSTERN } from "../kit/server.ts";
import { connect } from "../kit/sockets.ts";

const [WARM, MATCHES] = [1000, 4000];
/** The heap still grows a little as V8 compiles more. The smallest live match weighs over ten times this. */
const LEFT_BYTES = 1000;

/** Every other match is finished, and the rest are abandoned in play. */
async function visit(server, index) {
  const game = library.current[index % library.current.length];
  const match = await createMatch(server, { game: game.id, seats: Array(game.seats.min).fill("human") });
  const [seat] = (await match.snapshot()).due;
  const socket = await connect(match, seat);
  await socket.act(allActions(socket.snapshot.prompt.offers)[0]);
  if (index % 2 === 0) await socket.ask("resign");
  socket.close();
}

test(`a match that has left memory leaves under ${LEFT_BYTES} bytes behind`, { timeout: 900_000 }, async () => {
  const server = await ownServer({ LOG_LEVEL: "warn", RATE_LIMIT: "off" }, [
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
  const [early, late] = [await heapAfter(0, WARM), await heapAfter(WARM, MATCHES)];
  console.log(
    `Heap: ${(early / 1e6).toFixed(1)} MB after ${WARM} matches, ${(late / 1e6).toFixed(1)} MB after ${MATCHES}`,
  );
  expect((late - early) / (MATCHES - WARM)).toBeLessThan(LEFT_BYTES);

  // Start-up loads no match, and its one query over all of them uses an index.
  await server.restart();
  expect(await metric(server, "postern_matches")).toBe(0);
  const plans = await withStore(server, async ({ db }) => {
    const queries = [];
    const spy = {
      transformQuery: ({ node, queryId }) => (queries.push(db.getExecutor().compileQuery(node, queryId)), node),
      transformResult: async ({ result }) => result,
    };
    const spied = new Store(db.withPlugin(spy), "sqlite");
    await spied.dueToWake(1, 10);
    await spied.dueToWake(1, 10, { id: "a", wake_at: 0 });
    const explain = ({ sql, parameters }) =>
      db.executeQuery(CompiledQuery.raw(`explain query plan ${sql}`, parameters));
    return (await Promise.all(queries.map(explain))).map(({ rows }) => rows.map(({ detail }) => detail));
  });
  expect(plans).toEqual(Array(2).fill([expect.stringMatching(/^SEARCH matches USING INDEX matches_by_wake/)]));
});
