import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { createMatch } from "../kit/matches.ts";
import { Crowd, seatsFor } from "../kit/players.ts";
import { LONG, ownServer, sleep } from "../kit/server.ts";

const KILLS = LONG ? 100 : 4;

test(`50 matches lose and repeat nothing through ${KILLS} kills`, { timeout: 1_800_000 }, async () => {
  const server = await ownServer();
  const crowd = await Crowd.gather(server, 50, { pauseMs: LONG ? 150 : 20 });
  const random = seededRandom("kills");
  for (let kills = 0; kills < KILLS; kills++) {
    const before = crowd.acknowledged;
    await expect.poll(() => crowd.acknowledged).toBeGreaterThan(before);
    await sleep(random.int(700));
    await server.restart();
  }
  await crowd.moving();
  await crowd.audit();
  expect(server.errors).toEqual([]);
  console.log(`${crowd.acknowledged} acknowledged actions through ${KILLS} kills`);
});

test("the outbox delivers each match's end at least once, though the server is killed just after", async () => {
  const server = await ownServer();
  const random = seededRandom("ends");
  const ids = [];
  for (let kills = 0; kills < (LONG ? 30 : 3); kills++) {
    const matches = await Promise.all(range(8).map(() => createMatch(server, { game: "storm", seats: ["human"] })));
    for (const match of matches) {
      await sleep(random.int(100));
      await match.ok(0, "POST", "/resign");
      ids.push(match.id);
    }
    await server.restart();
  }
  const undelivered = () => ids.filter((id) => !server.output.includes(`"${id}","status":"finished"`));
  await expect.poll(undelivered).toEqual([]);
});

test("SIGTERM with 100 busy matches stops cleanly, and the bots play on after the restart", async () => {
  const server = await ownServer();
  const crowd = await Crowd.gather(server, 80, { pauseMs: 100 });
  const games = library.current.filter(({ seats }) => seats.max > 1);
  const bots = await Promise.all(
    range(20).map((index) =>
      createMatch(server, {
        game: games[index % games.length].id,
        seats: Array(seatsFor(games[index % games.length])).fill("bot:normal"),
        botPaceMs: 400,
      }),
    ),
  );
  await crowd.moving();
  const began = Date.now();
  expect(await server.kill("SIGTERM")).toBe(0);
  console.log(`Stopped in ${Date.now() - began} ms`);
  // A stop that takes 8 s is cut short without this line.
  await expect.poll(() => server.output).toContain('"msg":"stopped"');
  await server.start();
  await crowd.audit();

  // The lobby is read from the store and loads no match, so only the server itself can have woken these.
  const listing = async () => (await server.call("GET", `/api/matches?ids=${bots.map(({ id }) => id)}`)).text;
  const before = await listing();
  await expect.poll(listing).not.toBe(before);
  expect(server.errors).toEqual([]);
});
