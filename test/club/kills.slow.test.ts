import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { randomAction } from "../../server/bots/levels.ts";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { addPlayers, matchOf, Visitor } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { persist } from "../kit/players.ts";
import { needing } from "../kit/programs.ts";
import { webhookReceiver } from "../kit/receivers.ts";
import { ownServer, postern } from "../kit/server.ts";
import { CLUSTER_ADVICE, hasCluster, startPostgres, startRedis } from "../kit/services.ts";

// What the club does across kills.

const NIGHT = { title: "Club night", game: "manor", format: "swiss", seats: 2 };
const turns = (notices) => notices.filter(({ type }) => type === "turn");

test("each rated match counts once across kills, by side in Colditz, outlives its match, and is rebuilt to the same numbers", async () => {
  const own = await ownServer({ KEEP_FINISHED_DAYS: "0" });
  const players = await addPlayers(own, ["Ada", "Ben"]);
  const [ada] = players;
  const ids = [];
  for (const index of range(6)) {
    const match = await matchOf(players, { game: index < 5 ? "chillon" : "colditz", rated: true });
    await match.ok(index === 2 ? 0 : 1, "POST", "/resign");
    ids.push(match.id);
    if (index % 2 === 1) await own.restart();
  }
  await expect.poll(async () => (await ada.ok("GET", "/matches")).matches).toEqual([]);
  const results = ids.slice(0, 5).map((id) => `/results/${id}`);
  const all = () =>
    Promise.all(
      ["/players/Ada", "/players/Ben", "/ratings/chillon", "/ratings/colditz?side=allies", ...results].map((path) =>
        ada.ok("GET", path),
      ),
    );
  const before = await all();
  const [profile, , board, allies, ...counted] = before;
  expect(profile.ratings).toMatchObject({
    chillon: { matches: 5, provisional: true },
    colditz: { matches: 1, sides: { opposing: { matches: 1 } } },
  });
  expect([
    profile.graphs.chillon.length,
    board.players.map(({ name }) => name),
    allies.players.map(({ name }) => name),
  ]).toEqual([5, ["Ada", "Ben"], ["Ben"]]);
  // A kill can put off a match's counting until after a later one's.
  const signs = counted.map(({ changes }) => changes.map(({ before, after }) => Math.sign(after - before)).join());
  expect(signs).toEqual(["1,-1", "1,-1", "-1,1", "1,-1", "1,-1"]);
  expect(counted.filter(({ changes }) => changes.every(({ before }) => before === 1500))).toHaveLength(1);

  await withStore(own, (store) => store.write((db) => db.updateTable("ratings").set({ mu: 0 }).execute()));
  expect((await postern(["rebuild-ratings"], { DATA_DIR: own.dataDir })).stdout).toContain("6 matches");
  expect(await all()).toEqual(before);
});

test("a notice outlasts a kill and a receiver that is down, and a slow receiver holds up nobody else", async () => {
  const [flaky, slow] = [await webhookReceiver(), await webhookReceiver()];
  const server = await ownServer({ NOTICE_HOSTS: `${flaky.host},${slow.host}`, NOTICE_DELAY_S: "0" });
  const [ada, ben] = await addPlayers(server, ["Ada", "Ben"]);
  [flaky.answer, slow.answer] = [() => 503, () => null];
  await ada.ok("PUT", "/me/notices", { webhook: `${flaky.url}/ada` });
  await ben.ok("PUT", "/me/notices", { webhook: `${slow.url}/ben` });
  for (let count = 0; count < 70; count++) await matchOf([ben], { game: "storm" });
  const match = await matchOf([ada], { game: "storm" });
  await expect.poll(() => flaky.tries).toBeGreaterThan(0);
  await server.restart();
  flaky.answer = () => 200;
  await expect.poll(() => turns(flaky.notices("/ada"))).toMatchObject([{ match: match.id }]);
  expect(slow.tries).toBeLessThan(20);
});

needing(hasCluster, CLUSTER_ADVICE)("on two processes", () => {
  test("a Swiss of 13 programs, with kills, a no-show and a withdrawal, has the standings that its records give", async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    onTestFinished(() => Promise.all([postgres.stop(), redis.stop()]));
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
    const servers = await Promise.all([ownServer(env), ownServer(env)]);
    const random = seededRandom("swiss");
    const front = { call: (...request) => persist(() => random.pick(servers).call(...request)) };
    const players = (
      await addPlayers(
        servers[0],
        range(13).map((index) => `Program ${index}`),
      )
    ).map(({ name, token }) => new Visitor(front, name, token));
    const [organiser, noShow, leaver] = players;
    const night = {
      ...NIGHT,
      game: "chillon",
      seats: 4,
      rounds: 3,
      rated: true,
      clock: { kind: "live", seconds: 5 },
    };
    const path = `/tournaments/${(await organiser.ok("POST", "/tournaments", night)).id}`;
    for (const player of players) await player.ok("POST", `${path}/join`);
    await organiser.ok("POST", `${path}/start`);

    /** Each plays a little, and then all but one at a table resign. */
    let tournament = await organiser.ok("GET", path);
    async function attend({ id, players: names }) {
      for (let actions = 0; ; actions++) {
        const { status, due, seats, seq } = await organiser.ok("GET", `/matches/${id}`);
        if (status === "finished") return;
        const player = players.find(({ name }) => name === names[due[0]]);
        const waitsForNoShow = names.some((name, seat) => name === noShow.name && !seats[seat].resigned);
        if (player === noShow) await organiser.ok("GET", `/matches/${id}?after=${seq}`);
        else if (actions > 12 && !waitsForNoShow) await player.call("POST", `/matches/${id}/resign`);
        else {
          const { prompt } = await player.ok("GET", `/matches/${id}`);
          if (prompt)
            await player.call("POST", `/matches/${id}/actions`, {
              id: randomUUID(),
              promptId: prompt.id,
              action: randomAction(prompt.offers, random),
            });
        }
      }
    }
    for (const round of range(3)) {
      await expect
        .poll(async () => (tournament = await organiser.ok("GET", path)).rounds.length, {
          timeout: 60_000,
          interval: 200,
        })
        .toBe(round + 1);
      if (round === 1) await leaver.ok("POST", `${path}/withdraw`);
      await Promise.all(tournament.rounds[round].matches.map(attend));
      // The last results and the next round are being written just now.
      await servers[round % 2].restart();
    }
    await expect
      .poll(async () => (tournament = await organiser.ok("GET", path)).status, { timeout: 60_000, interval: 200 })
      .toBe("finished");

    expect(tournament.rounds.map(({ matches }) => matches.map((match) => match.players.length))).toSatisfy(
      (sizes) => sizes.map((round) => round.reduce((sum, size) => sum + size)).join() === "13,12,11",
    );
    const tallies = Object.fromEntries(players.map(({ name }) => [name, { points: 0, played: 0 }]));
    for (const { id } of tournament.rounds.flatMap(({ matches }) => matches)) {
      const record = await organiser.ok("GET", `/matches/${id}/record`);
      expect(firstDifference(record, library)).toBeNull();
      const stayed = [...record.seats.keys()].filter((seat) => !record.seats[seat].forfeited);
      const winners = stayed.filter((seat) => record.outcome.winners.includes(seat));
      const best = winners.length > 0 ? winners : stayed;
      for (const [seat, { name }] of record.seats.entries()) {
        tallies[name].played++;
        if (best.includes(seat)) tallies[name].points += 1 / best.length;
      }
    }
    for (const { name, points, played } of tournament.standings)
      expect({ points, played }).toEqual({ ...tallies[name], points: expect.closeTo(tallies[name].points) });
    expect([tournament.standings.length, tallies[noShow.name], tallies[leaver.name].played]).toEqual([
      13,
      { points: 0, played: 1 },
      2,
    ]);
    await expect.poll(async () => (await organiser.ok("GET", "/players/Program 0")).ratings.chillon.matches).toBe(3);
    expect((await organiser.ok("GET", "/matches")).matches).toHaveLength(10);
  });
});
