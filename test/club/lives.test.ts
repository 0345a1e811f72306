import { expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { addPlayers, matchOf, signIn, signUp } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { ownSite } from "../kit/site.ts";
import { playTurn } from "../kit/tables.ts";

// The cells of the tables of states that a person can see. The model test walks the rest.

const MINUTE = 60_000;
const DAYS = { kind: "days", days: 7 };
const SWISS = { title: "Friday Night", game: "chillon", format: "swiss", seats: 2 };

async function club(count = 2) {
  const site = await ownSite();
  const [admin, ...players] = await addPlayers(site, ["Admin", "Ada", "Ben", "Cleo", "Dov"].slice(0, count + 1), {
    admin: true,
  });
  async function organise(terms, entrants = players) {
    const path = `/tournaments/${(await admin.ok("POST", "/tournaments", { ...SWISS, ...terms })).id}`;
    for (const player of entrants) await player.ok("POST", `${path}/join`, {});
    return { path, view: () => admin.ok("GET", path) };
  }
  return { site, admin, players, organise };
}

test.each([
  ["declined", ({ players: [, ben] }, id) => ben.ok("DELETE", `/challenges/${id}`)],
  ["cancelled", ({ players: [ada] }, id) => ada.ok("DELETE", `/challenges/${id}`)],
  ["cancelled", ({ players: [, ben] }) => ben.ok("PUT", "/me/blocks/Ada", {})],
  ["cancelled", ({ admin, players: [, ben] }) => admin.ok("PUT", `/admin/players/${ben.id}`, { banned: true })],
  ["lapsed", ({ site }) => site.clock.advance(LIMITS.liveChallengeMs)],
])("a challenge's sender learns that it was %s, and it can no longer be accepted (case %#)", async (status, end) => {
  const made = await club();
  const [ada, ben] = made.players;
  const terms = { game: "chillon", clock: { kind: "live", seconds: 60 }, rated: true };
  const { id } = await ada.ok("POST", "/challenges", { name: "Ben", ...terms });
  expect((await ada.ok("GET", "/me")).challengesSent).toMatchObject([{ ...terms, to: "Ben" }]);
  await end(made, id);
  await expect.poll(async () => (await ada.ok("GET", `/challenges/${id}`)).status).toBe(status);
  expect(await ben.status("POST", `/matches/${id}/seats/1`, {})).toBeGreaterThan(400);
  expect((await ada.ok("GET", "/me")).challengesSent).toEqual([]);
});

test("a table that is deleted while its player's matches are read is left out", async () => {
  const { site, players } = await club();
  await players[0].ok("POST", "/challenges", { name: "Ben", game: "chillon" });
  await withStore(site, (store) => store.write((db) => db.deleteFrom("seats").execute()));
  expect((await players[0].ok("GET", "/me")).matches).toEqual([]);
});

test("an erased player holds up neither their match nor their tournament", async () => {
  const {
    site,
    admin,
    players: [ada],
    organise,
  } = await club(1);
  const leaver = await signUp(site, "Leaver");
  const match = await matchOf([ada, leaver], { clock: DAYS });
  const { path, view } = await organise({ clock: DAYS, rounds: 1 }, [ada, leaver]);
  await admin.ok("POST", `${path}/start`, {});
  await leaver.ok("POST", "/me/erase", { name: "Leaver" });
  await expect.poll(async () => (await match.snapshot()).seats[1].standIn).toBe(true);
  await expect.poll(view).toMatchObject({ status: "finished", standings: [{ name: "Ada", points: 1 }, { points: 0 }] });
});

test("a live match that begins ends its players' other live offers, and not those by days", async () => {
  const {
    players: [ada, ben, cleo],
  } = await club(3);
  const clock = { kind: "live", seconds: 60 };
  for (const time of [clock, DAYS]) await ada.ok("POST", "/seeks", { game: "manor", seats: 2, clock: time });
  await ada.ok("POST", "/challenges", { name: cleo.name, game: "manor", clock });
  await matchOf([ada, ben], { clock });
  await expect.poll(() => ada.ok("GET", "/me")).toMatchObject({ seeks: [{ clock: DAYS }], challengesSent: [] });
});

test("a seek by days can be stopped from a second device", async () => {
  const site = await ownSite();
  const [desk, phone] = [await signUp(site, "Ada"), await signIn(site, "Ada")];
  const { id } = await desk.ok("POST", "/seeks", { game: "manor", seats: 2, clock: DAYS });
  await phone.ok("DELETE", `/seeks/${(await phone.ok("GET", "/me")).seeks[0].id}`);
  expect([await desk.status("GET", `/seeks/${id}`), (await desk.ok("GET", "/hall")).seeks]).toEqual([404, []]);
});

test("a Swiss that is short of check-ins at its start waits for the rest, and has rounds for them all", async () => {
  const { site, players, organise } = await club(4);
  const { path, view } = await organise({ startAt: site.clock.now() + 10 * MINUTE });
  site.clock.advance(12 * MINUTE);
  for (const player of players.slice(0, 2)) await player.ok("POST", `${path}/check-in`, {});
  await expect.poll(view).toMatchObject({ status: "open", gatherUntil: expect.any(Number) });
  for (const player of players.slice(2)) await player.ok("POST", `${path}/check-in`, {});
  await expect.poll(view).toMatchObject({ status: "playing", plannedRounds: 2, rounds: [{ matches: [{}, {}] }] });
});

test("someone who withdraws after a bye stays in the standings", async () => {
  const { admin, players, organise } = await club(3);
  const { path, view } = await organise({});
  await admin.ok("POST", `${path}/start`, {});
  const [name] = (await view()).rounds[0].byes;
  await players.find((player) => player.name === name).ok("POST", `${path}/withdraw`, {});
  expect((await view()).standings[0]).toMatchObject({ name, points: 1 });
});

test("an organiser edits, chooses options and cancels, and the downloads bear the title", async () => {
  const { site, admin, organise } = await club();
  const { path, view } = await organise({ game: "colditz", options: { quota: 1 } });
  await admin.ok("PUT", path, { title: "Escape Cup", startAt: site.clock.now() + 30 * MINUTE });
  const files = ["standings.csv", "calendar.ics"].map(async (file) =>
    (await admin.call("GET", `${path}/${file}`)).headers.get("content-disposition"),
  );
  expect(await Promise.all(files)).toEqual([
    expect.stringMatching(/escape.cup.*\.csv/i),
    expect.stringMatching(/escape.cup.*\.ics/i),
  ]);
  await admin.ok("POST", `${path}/start`, {});
  const [{ id }] = (await view()).rounds[0].matches;
  expect((await admin.ok("GET", `/matches/${id}`)).settings.options).toMatchObject({ quota: 1 });
  expect(await admin.status("PUT", path, { rated: true })).toBe(409);
  await admin.ok("DELETE", path);
  expect(await view()).toMatchObject({ status: "finished", cancelled: true, joinable: false });
});

test("your list puts the nearest deadline first, however many matches you have, with what happened last", async () => {
  const { players } = await club();
  const waitingForAda = async (clock) => {
    const match = await matchOf(players, { clock });
    if ((await playTurn(match)) === 0) await playTurn(match);
    return match;
  };
  const [soon, later] = [await waitingForAda({ kind: "live", seconds: 300 }), await waitingForAda(DAYS)];
  for (const n of range(55))
    await (await matchOf([players[0]], { game: "storm" })).ok(0, "POST", n < 5 ? "/resign" : "/read");
  await soon.ok(1, "POST", "/chat", { text: "Your move" });
  const list = async () => (await players[0].ok("GET", "/me")).matches;
  expect((await list()).slice(0, 2)).toMatchObject([
    { id: soon.id, due: true, unread: 1, last: { seat: 1 } },
    { id: later.id, unread: 0 },
  ]);
  expect([(await soon.snapshot(0)).unread, (await list()).length]).toEqual([1, 57]);
  await soon.ok(0, "POST", "/read");
  expect((await list())[0].unread).toBe(0);
});
