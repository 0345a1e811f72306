import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { addPlayers } from "../kit/club.ts";
import { sharedSite } from "../kit/site.ts";

const server = sharedSite();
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
  [{ startAt: 1_800_000_000 }, 400, "startAt: That time has passed"],
  [{ options: { speed: 1 } }, 400, "speed"],
  [{ format: "ladder" }, 400, "format"],
  [{ format: "knockout", rounds: 3 }, 400, "rounds follow from"],
  [{ format: "round-robin", knockout: 4 }, 400, "Only a Swiss"],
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
