import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { randomAction } from "../../server/bots/levels.ts";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { addPlayers, Visitor } from "../kit/club.ts";
import { persist } from "../kit/players.ts";
import { needing } from "../kit/programs.ts";
import { longTest, ownServer, sharedServer, sleep } from "../kit/server.ts";
import { CLUSTER_ADVICE, hasCluster, startPostgres, startRedis } from "../kit/services.ts";

const server = sharedServer();
const NIGHT = { title: "Club night", game: "manor", format: "swiss", seats: 2 };

test("a league starts all its matches at once, takes a late arrival, shows a correction, and exports safely", async () => {
  const [organiser, ...others] = await addPlayers(server, ["Ada", "=1+1", '李, "明"', "Late"]);
  const { id } = await organiser.ok("POST", "/tournaments", { ...NIGHT, format: "round-robin" });
  const [path, late] = [`/tournaments/${id}`, others.pop()];
  await organiser.ok("POST", `${path}/join`);
  expect(await organiser.status("POST", `${path}/start`)).toBe(409);
  for (const player of others) await player.ok("POST", `${path}/join`);
  expect(await late.status("POST", `${path}/start`)).toBe(403);
  await organiser.ok("POST", `${path}/start`);
  const matches = async () => (await organiser.ok("GET", path)).rounds.flatMap((round) => round.matches);
  expect(await matches()).toHaveLength(3);
  await late.ok("POST", `${path}/join`);
  await expect.poll(matches).toHaveLength(6);

  const { version } = await late.ok("GET", path);
  const news = late.ok("GET", `${path}?after=${version}`);
  await organiser.ok("POST", `${path}/announcements`, { text: "Play by Friday" });
  expect((await news).announcements).toMatchObject([{ text: "Play by Friday" }]);

  const everyone = [organiser, ...others, late];
  for (const { id, players } of await matches())
    await everyone.findLast(({ name }) => players.includes(name)).ok("POST", `/matches/${id}/resign`);
  await expect.poll(async () => (await late.ok("GET", path)).status).toBe("finished");
  const points = async () => (await late.ok("GET", path)).standings.map(({ name, points }) => [name, points]);
  expect(await points()).toEqual(everyone.map(({ name }, index) => [name, 3 - index]));

  const wrong = (await matches()).find(({ players }) => players.includes("Ada") && players.includes("Late"));
  const correct = (who, winners) => who.status("PUT", `${path}/results/${wrong.id}`, { winners });
  expect([
    await correct(late, [0]),
    await correct(organiser, [2]),
    await correct(organiser, [wrong.players.indexOf("Late")]),
  ]).toEqual([403, 400, 200]);
  expect([
    (await matches()).filter(({ corrected }) => corrected).length,
    Object.fromEntries(await points()),
  ]).toMatchObject([1, { Ada: 2, Late: 1 }]);

  const csv = Buffer.from(await (await fetch(`${server.url}/api${path}/standings.csv`)).arrayBuffer()).toString();
  expect(csv).toMatch(/^\ufeff"place","name","points".*\r\n/);
  expect([csv.includes(`"'=1+1"`), csv.includes('"李, ""明"""')]).toEqual([true, true]);
  const luck = async () => (await server.call("GET", `/api${path}`)).body.standings.map((each) => typeof each.luck);
  await expect.poll(luck, { timeout: 60_000 }).toContain("number");
});

test("a tournament with a start time has a calendar and a check-in, and starts by itself with those who came", async () => {
  const players = await addPlayers(server, ["Ben", "Cleo", "Dov"]);
  const [ben] = players;
  const far = await ben.ok("POST", "/tournaments", {
    ...NIGHT,
    title: "Night; one, two",
    startAt: Date.UTC(2100, 0, 2, 19),
  });
  await ben.ok("POST", `/tournaments/${far.id}/join`);
  expect(await ben.status("POST", `/tournaments/${far.id}/check-in`)).toBe(409);
  expect((await ben.call("GET", `/tournaments/${far.id}/calendar.ics`)).text).toMatch(
    /SUMMARY:Night\\; one\\, two\r\n[^]*DTSTART:21000102T190000Z/,
  );

  const path = `/tournaments/${(await ben.ok("POST", "/tournaments", { ...NIGHT, startAt: Date.now() + 500 })).id}`;
  for (const player of players) await player.ok("POST", `${path}/join`);
  for (const player of players.slice(0, 2)) await player.ok("POST", `${path}/check-in`);
  await expect
    .poll(async () => (await ben.ok("GET", path)).rounds[0]?.matches[0].players.sort())
    .toEqual(["Ben", "Cleo"]);
  // The clock of two minutes starts only after three, in which its player can come.
  const { seats, due, tournament } = await ben.ok(
    "GET",
    `/matches/${(await ben.ok("GET", path)).rounds[0].matches[0].id}`,
  );
  expect([`/tournaments/${tournament}`, seats[due[0]].deadline > Date.now() + 200_000]).toEqual([path, true]);
});

test.each([
  [{ title: " " }, 400, "title"],
  [{ game: "haldo" }, 400, "not played against"],
  [{ seats: 5 }, 400, "at most 4"],
  [{ startAt: 1_800_000_000 }, 400, "milliseconds"],
  [{ options: { speed: 1 } }, 400, "speed"],
  [{ format: "knockout" }, 400, "format"],
])("%j is refused, and makes nothing", async (fields, status, cause) => {
  const [player] = await addPlayers(server, [randomUUID()]);
  const before = await player.ok("GET", "/tournaments");
  const { body, ...response } = await player.call("POST", "/tournaments", { ...NIGHT, ...fields });
  expect([response.status, body.error.message, await player.ok("GET", "/tournaments")]).toEqual([
    status,
    expect.stringContaining(cause),
    before,
  ]);
});

needing(hasCluster, CLUSTER_ADVICE)("on two processes", () => {
  longTest(
    "a Swiss of 13 programs, with kills, a no-show and a withdrawal, has the standings that its records give",
    async () => {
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
          const { status, due, seats } = await organiser.ok("GET", `/matches/${id}`);
          if (status === "finished") return;
          const player = players.find(({ name }) => name === names[due[0]]);
          const waitsForNoShow = names.some((name, seat) => name === noShow.name && !seats[seat].resigned);
          if (player === noShow) await sleep(200);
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
    },
  );
});
