import Database from "libsql";
import { expect, test, vi } from "vitest";
import { sqliteFile } from "../../server/store/sqlite.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { addPlayers, matchOf, PASSWORD, signUp, Visitor } from "../kit/club.ts";
import { metric } from "../kit/server.ts";
import { ownSite } from "../kit/site.ts";
import { playTurn, runOut, tableOf } from "../kit/tables.ts";

const DAY = 86_400_000;
const [LIVE, DAYS] = [
  { kind: "live", seconds: 30 },
  { kind: "days", days: 3 },
];

async function club() {
  const site = await ownSite({}, { frozen: true });
  return { site, clock: site.clock, players: await addPlayers(site, ["Ada", "Ben"]) };
}

async function table(request) {
  const { players, ...rest } = await club();
  const match = await matchOf(players, request);
  const [due] = (await match.snapshot()).due;
  const left = async () => (await match.snapshot()).seats[due].deadline - rest.clock.now();
  return { ...rest, players, match, due, left };
}

test.each([LIVE, { kind: "bank", seconds: 60, addSeconds: 0 }, DAYS])(
  "a $kind clock stands still while the server is stopped",
  async (time) => {
    const { site, clock, left } = await table({ clock: time, rated: true });
    clock.advance(10_000);
    const before = await left();
    await site.halt();
    clock.advance(4 * DAY);
    await site.start();
    await expect.poll(left).toBe(before + LIMITS.reconnectMs);
  },
);

test("a clock stands still while the store is locked", async () => {
  const { site, clock, match, due, left } = await table({ clock: LIVE, rated: true });
  const other = new Database(sqliteFile(site.dataDir));
  // The server shares this thread, so a blocking wait for the lock would keep it from ending its transaction.
  await vi.waitFor(() => other.exec("pragma busy_timeout = 0; begin immediate"), { timeout: 10_000 });
  clock.advance(1000);
  expect((await match.call(due, "POST", "/chat", { text: "Anyone?" })).status).toBe(503);
  clock.advance(34_000);
  expect((await match.call(due, "POST", "/chat", { text: "Anyone?" })).status).toBe(503);
  other.exec("rollback");
  other.close();
  await match.ok(due, "POST", "/chat", { text: "Back" });
  expect([(await match.snapshot()).status, (await left()) >= 30_000]).toEqual(["playing", true]);
});

test("with no clock, a vanished player becomes absent although nobody keeps the table open", async () => {
  const { site, clock, match, due } = await table({});
  await expect.poll(() => (clock.advance(5000), metric(site, "postern_matches"))).toBe(0);
  clock.advance(LIMITS.awayMs);
  expect((await match.snapshot(1 - due)).seats[due].absent).toBe(true);
});

test("a live challenge that is accepted after its sender has left costs them no rating", async () => {
  const { clock, players } = await club();
  const [ada, ben] = players;
  const { id } = await ada.ok("POST", "/challenges", { name: "Ben", game: "chillon", clock: LIVE, rated: true });
  clock.advance(5 * 60_000);
  await ben.ok("POST", `/matches/${id}/seats/1`, {});
  const match = await tableOf([ben], id);
  if ((await match.snapshot()).due[0] === 1) await playTurn(match);
  expect((await match.snapshot()).seats[0].deadline - clock.now()).toBe(4 * 30_000);
  await runOut(match);
  expect(await ben.ok("GET", `/results/${id}`)).toMatchObject({
    rated: false,
    changes: [],
    seats: [{ how: "no-show" }, { rank: 1 }],
  });
});

test("a holiday stops a clock by days, shows to the rival, and gives back no time that was used", async () => {
  const { clock, players, match, due, left } = await table({ clock: DAYS });
  const holiday = (until) => players[due].ok("PUT", "/me/holiday", { until });
  clock.advance(2 * DAY);
  const until = clock.now() + 7 * DAY;
  expect(await holiday(until)).toEqual({ until, daysLeft: 23 });
  expect([(await match.snapshot(1 - due)).seats[due].holidayUntil, await left()]).toEqual([until, 8 * DAY]);
  clock.advance(2 * DAY);
  expect([await holiday(null), await left()]).toEqual([{ until: null, daysLeft: 28 }, DAY]);
  const { status, body } = await players[due].call("PUT", "/me/holiday", { until: clock.now() + 29 * DAY });
  expect([status, body.error.phrase]).toEqual([400, { key: "refusal.holidayTooLong", params: { days: 28 } }]);
});

test("a holiday also covers a seat that its player took as a guest", async () => {
  const { site, clock, players } = await club();
  const [until, cleo, guest] = [clock.now() + 7 * DAY, await signUp(site, "Cleo"), new Visitor(site, "Guest")];
  await cleo.ok("PUT", "/me/holiday", { until });
  await guest.ok("POST", "/guest", {});
  const match = await matchOf([guest, players[0]], { clock: DAYS });
  await guest.ok("POST", "/sign-in", { name: "Cleo", password: PASSWORD });
  await expect.poll(async () => (await match.snapshot()).seats[0].holidayUntil).toBe(until);
});

test.each([true, false])("a tournament with holidays: %s", async (holidays) => {
  const { clock, players } = await club();
  for (const player of players) await player.ok("PUT", "/me/holiday", { until: clock.now() + 7 * DAY });
  const league = { title: "League", game: "chillon", format: "round-robin", seats: 2, holidays };
  const { id } = await players[0].ok("POST", "/tournaments", league);
  for (const player of players) await player.ok("POST", `/tournaments/${id}/join`, {});
  await players[0].ok("POST", `/tournaments/${id}/start`, {});
  const { seats, due } = await (await tableOf(players, (await players[0].ok("GET", "/me")).matches[0].id)).snapshot();
  expect(seats[due[0]].deadline - clock.now()).toBe((holidays ? 10 : 3) * DAY);
});

test("a pause takes everybody's word, and anyone ends it with a countdown", async () => {
  const { clock, match, due, left } = await table({ clock: LIVE, rated: true });
  const pause = (seat, active) => match.ok(seat, "POST", "/pause", { active });
  clock.advance(10_000);
  expect([(await pause(0, true)).paused, (await pause(1, true)).paused]).toEqual([false, true]);
  clock.advance(DAY);
  expect((await match.snapshot()).seats[due].deadline).toBeNull();
  expect((await pause(1 - due, false)).seats[due].runsFrom).toBe(clock.now() + LIMITS.countdownMs);
  expect(await left()).toBe(20_000 + LIMITS.countdownMs);
});

test("time can be given to a rival, up to a limit, and not to oneself", async () => {
  const { match, due, left } = await table({ clock: LIVE, rated: true });
  const give = async (from, seconds) => (await match.call(from, "POST", `/seats/${due}/time`, { seconds })).status;
  expect([await give(1 - due, 60), await give(due, 60), await give(1 - due, 7200), await left()]).toEqual([
    200, 403, 409, 90_000,
  ]);
});
