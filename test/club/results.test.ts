import { expect, test } from "vitest";
import { rateMatch } from "../../server/club/ratings/rate.ts";
import { addPlayers, matchOf } from "../kit/club.ts";
import { ownSite } from "../kit/site.ts";
import { connect } from "../kit/sockets.ts";
import { playTurn, runOut, tableOf } from "../kit/tables.ts";

// One test for each row of the table of endings in docs/club.md.

const LIVE = { kind: "live", seconds: 30 };

async function club(count) {
  const site = await ownSite({}, { frozen: true });
  const [admin, ...players] = await addPlayers(site, ["Admin", "Ada", "Ben", "Cleo", "Dov"].slice(0, count + 1), {
    admin: true,
  });
  /** Each seat's rank, how it ended, and which way its rating went. */
  async function endOf({ id }) {
    const { seats, changes } = await admin.ok("GET", `/results/${id}`);
    expect((await admin.ok("GET", `/matches/${id}`)).result.seats).toEqual(seats);
    const ways = changes.map(({ before, after }) => Math.sign(after - before));
    return seats.map(({ rank, how }, seat) => [rank, how, ways[seat] ?? "unrated"]);
  }
  return { site, admin, players, endOf };
}

async function table(count, request = {}) {
  const made = await club(count);
  const match = await matchOf(made.players, { clock: LIVE, rated: true, ...request });
  const byRole = async (seat) => (await made.endOf(match)).map((_, index, all) => all[(seat + index) % count]);
  return { ...made, match, byRole };
}

async function swiss(count, more = {}) {
  const made = await club(count);
  const terms = { title: "Cup", game: "chillon", format: "swiss", seats: 2, rounds: 2, clock: LIVE, rated: true };
  const path = `/tournaments/${(await made.admin.ok("POST", "/tournaments", { ...terms, ...more })).id}`;
  for (const player of made.players) await player.ok("POST", `${path}/join`, {});
  await made.admin.ok("POST", `${path}/start`, {});
  const view = () => made.admin.ok("GET", path);
  const matches = await Promise.all(
    (await view()).rounds[0].matches.map(({ id }) => tableOf([made.admin, ...made.players], id)),
  );
  const firstTable = async () => (await view()).rounds[0].matches[0];
  return { ...made, path, view, matches, firstTable };
}

test("running out in a rated match for two ends it at once", async () => {
  const { match, byRole } = await table(2);
  expect(await byRole(await runOut(match))).toEqual([
    [3, "timed-out", -1],
    [1, "played", 1],
  ]);
});

test("with more rivals a bot plays the seat, which cannot be taken back, and cannot win", async () => {
  const { match, byRole } = await table(3);
  const late = await runOut(match);
  expect(await match.snapshot()).toMatchObject({
    status: "playing",
    seats: { [late]: { forfeited: true, standIn: true } },
  });
  expect((await match.call(late, "POST", "/return")).status).toBe(409);
  await match.ok((late + 1) % 3, "POST", "/resign");
  await expect.poll(async () => (match.server.clock.advance(1), (await match.snapshot()).status)).toBe("finished");
  expect((await byRole(late)).map(([rank, how]) => [rank, how])).toEqual([
    [3, "timed-out"],
    [3, "resigned"],
    [1, "played"],
  ]);
});

test("letting a bot stand in forfeits a rated match", async () => {
  const { match, byRole } = await table(2);
  await match.ok(0, "POST", "/leave");
  expect(await byRole(0)).toEqual([
    [3, "replaced", -1],
    [1, "played", 1],
  ]);
});

test("whoever ends a match after a rival's timeout has won it", async () => {
  const { match, byRole } = await table(2, { rated: false });
  const late = await runOut(match);
  await match.ok(1 - late, "POST", `/seats/${late}/votes`, { remedy: "end" });
  expect(await byRole(late)).toEqual([
    [3, "timed-out", "unrated"],
    [1, "played", "unrated"],
  ]);
});

test("a match that an admin ends is not rated", async () => {
  const { admin, match, endOf } = await table(2);
  await admin.ok("POST", `/admin/matches/${match.id}/end`, {});
  expect(await endOf(match)).toEqual([
    [2, "played", "unrated"],
    [2, "played", "unrated"],
  ]);
});

test("one entrant never comes: the other gets the point, unrated. A resignation counts", async () => {
  const {
    matches: [first, second],
    endOf,
    firstTable,
  } = await swiss(4);
  await second.ok(0, "POST", "/resign");
  const came = await playTurn(first);
  await runOut(first);
  expect([(await endOf(first))[came], (await endOf(first))[1 - came]]).toEqual([
    [1, "played", "unrated"],
    [3, "no-show", "unrated"],
  ]);
  expect(await endOf(second)).toEqual([
    [3, "resigned", -1],
    [1, "played", 1],
  ]);
  await expect.poll(async () => (await firstTable()).points?.[came]).toBe(1);
});

test("someone who is at the table has come, although their turn never did", async () => {
  const {
    matches: [match],
    endOf,
  } = await swiss(2);
  const [first] = (await match.snapshot()).due;
  const socket = await connect(match, 1 - first);
  await runOut(match);
  expect((await endOf(match))[1 - first]).toEqual([1, "played", "unrated"]);
  socket.close();
});

test("neither comes: no points, and neither is paired again", async () => {
  const {
    matches: [first, second],
    endOf,
    view,
    firstTable,
  } = await swiss(4);
  await second.ok(0, "POST", "/resign");
  await runOut(first);
  expect(await endOf(first)).toEqual([
    [3, "no-show", "unrated"],
    [3, "no-show", "unrated"],
  ]);
  await expect.poll(async () => (await view()).rounds.length).toBe(2);
  const [
    { matches },
    {
      matches: [next, ...others],
    },
  ] = (await view()).rounds;
  expect([(await firstTable()).points, next.players.toSorted(), others]).toEqual([
    [0, 0],
    matches[1].players.toSorted(),
    [],
  ]);
});

test("a correction can record nil all, and keeps the forfeit", async () => {
  const {
    admin,
    path,
    matches: [match],
    firstTable,
  } = await swiss(2);
  await match.ok(0, "POST", "/resign");
  await expect.poll(firstTable).toMatchObject({ points: [0, 1], forfeits: [0] });
  await admin.ok("PUT", `${path}/results/${match.id}`, { winners: [] });
  expect(await firstTable()).toMatchObject({ points: [0, 0], forfeits: [0], corrected: true });
});

test("withdrawing resigns, and being removed loses unrated", async () => {
  const { admin, players, path, matches, view, endOf } = await swiss(4);
  const [leaver, removed] = (await view()).rounds[0].matches.map((match) => match.players[0]);
  await players.find(({ name }) => name === leaver).ok("POST", `${path}/withdraw`, {});
  await admin.ok("DELETE", `${path}/entrants/${removed}`);
  for (const match of matches) await expect.poll(async () => (await match.snapshot()).status).toBe("finished");
  expect([(await endOf(matches[0]))[0], (await endOf(matches[1]))[0]]).toEqual([
    [3, "resigned", -1],
    [3, "resigned", "unrated"],
  ]);
});

test("someone whom the rules' own timer would keep passing over has not come either", async () => {
  const {
    matches: [match],
    endOf,
  } = await swiss(2, { game: "colditz", options: { timer: 30 } });
  const [first] = (await match.snapshot()).due;
  await match.snapshot(1 - first);
  await runOut(match);
  expect((await endOf(match))[first]).toEqual([3, "no-show", "unrated"]);
});

test("a restart does not make a no-show of someone who had come", async () => {
  const {
    site,
    matches: [match],
    endOf,
  } = await swiss(2);
  const [first] = (await match.snapshot()).due;
  await match.snapshot(1 - first);
  site.clock.advance(1000);
  await site.restart();
  await expect.poll(async () => (site.clock.advance(30_000), (await match.snapshot()).status)).toBe("finished");
  expect((await endOf(match))[1 - first]).toEqual([1, "played", "unrated"]);
});

test("a vote to end makes no winner of another who is absent", async () => {
  const { match, endOf } = await table(3, { rated: false });
  for (const seat of [0, 1]) await match.ok(seat, "POST", "/leave");
  await match.ok(2, "POST", "/seats/0/votes", { remedy: "end" });
  expect((await endOf(match)).map(([rank]) => rank)).toEqual([3, 3, 1]);
});

test("a result that is given early ends its match, unrated", async () => {
  const {
    admin,
    path,
    matches: [match],
    firstTable,
    endOf,
  } = await swiss(2);
  await admin.ok("PUT", `${path}/results/${match.id}`, { winners: [1] });
  expect([(await firstTable()).points, (await endOf(match))[1][2]]).toEqual([[0, 1], "unrated"]);
});

test("an organiser cannot void their own loss by removing themselves", async () => {
  const {
    players,
    path,
    matches: [match],
    firstTable,
    endOf,
  } = await swiss(2);
  const [name] = (await firstTable()).players;
  await players.find((player) => player.name === name).ok("DELETE", `${path}/entrants/${name}`);
  await expect.poll(async () => (await match.snapshot()).status).toBe("finished");
  expect((await endOf(match))[0]).toEqual([3, "resigned", -1]);
});

test("a winner never loses rating, and a forfeit never gains any", () => {
  const changes = (seats) => {
    const results = seats.map(([, rank, how], seat) => ({ player_id: seat, game: "colditz", side: "", rank, how }));
    const ratingOf = (key) => ({ ...key, mu: seats[key.player_id][0], sigma: 6, matches: 20 });
    return rateMatch(results, ratingOf).map(({ result }) => result.rating_after - result.rating_before);
  };
  expect(
    changes([
      [45, 1, "played"],
      [10, 1, "played"],
      [10, 2, "played"],
    ])[0],
  ).toBe(0);
  expect(
    changes([
      [45, 3, "resigned"],
      [10, 3, "timed-out"],
      [45, 1, "played"],
    ])[1],
  ).toBe(0);
});
