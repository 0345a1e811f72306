import { expect, test } from "vitest";
import { bracketOf } from "../../server/club/tournaments/knockout.ts";
import { range } from "../../shared/core/lists.ts";
import { addPlayers } from "../kit/club.ts";
import { ownSite } from "../kit/site.ts";

const CUP = { title: "Cup", game: "manor", format: "knockout", seats: 2 };

/** Plays a knockout through, where `winners` picks from each table. Gives its tables round by round, and its bracket. */
function playOut(count, seats, winners) {
  const draw = { after: 0, seeds: range(count).map((seed) => String(seed + 1)) };
  const [rounds, tables] = [[], []];
  for (;;) {
    const bracket = bracketOf(draw, seats, rounds);
    if (bracket.next.length === 0) return { tables, bracket, champion: bracket.stages.at(-1)[0].left };
    tables.push(bracket.next.map((table) => table.join("-")));
    const row = (table) => (player_id) => ({
      player_id,
      match_id: "m",
      made: 1,
      rank: winners(table).includes(player_id) ? 1 : 3,
    });
    rounds.push({ byes: [], tables: bracket.next.map((table) => table.map(row(table))) });
  }
}
const favourite = (table) => [String(Math.min(...table))];

test("the best seeds get the byes and meet last", () => {
  expect(playOut(8, 2, favourite).tables).toEqual([["1-8", "4-5", "2-7", "3-6"], ["1-4", "2-3"], ["1-2"]]);
  expect(playOut(5, 2, favourite).tables).toEqual([["4-5"], ["1-4", "2-3"], ["1-2"]]);
  expect(playOut(9, 4, favourite).tables).toEqual([["1-8-9", "2-7", "3-6", "4-5"], ["1-2-3-4"]]);
});

test("every size of field and table ends with one winner, in the rounds that were planned", () => {
  for (const seats of [2, 3, 4, 5, 6]) {
    for (let count = 2; count <= 70; count++) {
      const { tables, champion } = playOut(count, seats, favourite);
      const sizes = tables.flat().map((table) => table.split("-").length);
      const planned = bracketOf({ after: 0, seeds: range(count).map(String) }, seats, []).rounds;
      expect([champion, tables.length, sizes.reduce((out, size) => out + size - 1, 0)]).toEqual([
        ["1"],
        planned,
        count - 1,
      ]);
      expect(sizes.filter((size) => size < 2 || size > seats)).toEqual([]);
    }
  }
});

test("a shared win is played once more and then goes to the better seed, and a table that nobody finished sends nobody", () => {
  const shared = playOut(4, 2, (table) => (table.includes("3") ? table : favourite(table)));
  expect(shared.tables).toEqual([["1-4", "2-3"], ["2-3"], ["1-2"]]);
  const deserted = playOut(4, 2, (table) => (table.includes("1") ? [] : favourite(table)));
  expect([deserted.tables, deserted.champion]).toEqual([[["1-4", "2-3"]], ["2"]]);
});

async function organised(names, settings) {
  const site = await ownSite();
  const players = await addPlayers(site, [...names, "Late"]);
  const [late, [organiser]] = [players.pop(), players];
  const path = `/tournaments/${(await organiser.ok("POST", "/tournaments", settings)).id}`;
  for (const player of players) await player.ok("POST", `${path}/join`);
  const view = () => organiser.ok("GET", path);
  /** At each of the round's tables, whoever joined last resigns. */
  async function playRound(round) {
    await expect.poll(async () => (await view()).rounds.length).toBe(round);
    const { matches } = (await view()).rounds.at(-1);
    for (const match of matches)
      await players.findLast(({ name }) => match.players.includes(name)).ok("POST", `/matches/${match.id}/resign`);
    return matches;
  }
  return { site, players, organiser, late, path, view, playRound };
}

test("a broadcast knockout runs through a restart, and is closed to late arrivals and late corrections", async () => {
  const broadcast = { delaySeconds: 60 };
  const { site, organiser, late, path, view, playRound } = await organised(["Ada", "Ben", "Cleo", "Dov"], {
    ...CUP,
    broadcast,
  });
  expect(await organiser.status("PUT", path, { broadcast: { delaySeconds: 5 } })).toBe(409);
  await organiser.ok("POST", `${path}/start`);
  expect(await late.status("POST", `${path}/join`)).toBe(409);
  expect((await view()).bracket[1]).toEqual([{ players: [null, null], matches: [], decided: false }]);
  const [semi] = await playRound(1);
  expect((await late.ok("GET", `/matches/${semi.id}`)).settings.broadcast).toEqual(broadcast);
  await site.restart();
  const [final] = await playRound(2);
  await expect.poll(async () => (await view()).status).toBe("finished");
  const { standings, bracket } = await view();
  expect([standings[0].name, standings.map(({ place }) => place)]).toEqual(["Ada", [1, 2, 3, 3]]);
  expect(bracket[1][0].players.filter(({ out }) => !out)).toMatchObject([{ name: "Ada" }]);
  const correct = (match, winners) => organiser.status("PUT", `${path}/results/${match.id}`, { winners });
  expect([await correct(semi, [0]), await correct(final, [0, 1]), await correct(final, [1])]).toEqual([409, 400, 200]);
  expect((await view()).standings[0].name).toBe(final.players[1]);
});

test("a knockout that ended with a walkover cannot be corrected into a final that nobody would play", async () => {
  const { players, organiser, path, view } = await organised(["Ada", "Ben", "Cleo", "Dov"], CUP);
  await organiser.ok("POST", `${path}/start`);
  await expect.poll(async () => (await view()).rounds.length).toBe(1);
  const [played, deserted] = (await view()).rounds[0].matches;
  const correct = (winners) => organiser.status("PUT", `${path}/results/${deserted.id}`, { winners });
  expect(await correct([])).toBe(200);
  await players.find(({ name }) => name === played.players[0]).ok("POST", `/matches/${played.id}/resign`);
  await expect.poll(async () => (await view()).status).toBe("finished");
  const { standings } = await view();
  expect([await correct([0]), (await view()).standings]).toEqual([409, standings]);
});

test("a Swiss's best go on to a knockout, where one who withdraws gives a walkover", async () => {
  const names = ["Ada", "Ben", "Cleo", "Dov", "Eve", "Finn"];
  const { players, organiser, path, view, playRound } = await organised(names, {
    ...CUP,
    format: "swiss",
    rounds: 2,
    knockout: 2,
  });
  expect(await organiser.status("PUT", path, { broadcast: { delaySeconds: 60 } })).toBe(409);
  await organiser.ok("POST", `${path}/start`);
  for (const round of [1, 2]) await playRound(round);
  await expect.poll(async () => (await view()).rounds.length).toBe(3);
  const { bracket, standings, plannedRounds } = await view();
  const finalists = bracket[0][0].players.map(({ name }) => name);
  expect([finalists, plannedRounds]).toEqual([standings.slice(0, 2).map(({ name }) => name), 3]);
  await players.find(({ name }) => name === finalists[0]).ok("POST", `${path}/withdraw`);
  await expect.poll(async () => (await view()).status).toBe("finished");
  const order = (await view()).standings.map(({ name }) => name);
  expect(order).toEqual([finalists[1], finalists[0], ...standings.slice(2).map(({ name }) => name)]);
});
