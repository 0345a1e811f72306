import { expect, test } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { CALLER_RATES, LIMITS } from "../../shared/protocol/limits.ts";
import { addPlayers, matchOf, Visitor } from "../kit/club.ts";
import { createMatch } from "../kit/matches.ts";
import { ownSite } from "../kit/site.ts";
import { connect } from "../kit/sockets.ts";

// What one caller can leave behind is bounded, and many callers behind one address are not taken for one.

const LEAGUE = { title: "League", game: "manor", format: "round-robin", seats: 2 };
const named = (count) => range(count).map((n) => `Player${n}`);

async function statusesOf(count, request) {
  const statuses = [];
  for (const n of range(count)) statuses.push(await request(n));
  return statuses;
}
const accepted = (statuses) => statuses.filter((status) => status < 300).length;

test("a tournament counts for its rounds, and nobody has more than ten unfinished", async () => {
  const [ada, ben] = await addPlayers(await ownSite(), ["Ada", "Ben"]);
  expect(await statusesOf(3, () => ada.status("POST", "/tournaments", { ...LEAGUE, rounds: 63 }))).toEqual([
    201, 429, 429,
  ]);
  expect(accepted(await statusesOf(12, () => ben.status("POST", "/tournaments", LEAGUE)))).toBe(
    LIMITS.unfinishedTournamentsPerOrganiser,
  );
});

test("one caller's seeks are limited, and stand in nobody's way", async () => {
  const site = await ownSite();
  const [guest, [ada, ben]] = [new Visitor(site), await addPlayers(site, ["Ada", "Ben"])];
  const wish = (n) => ({ game: "manor", seats: 2 + (n % 3), clock: { kind: "live", seconds: 60 + n }, name: "Flood" });
  expect(accepted(await statusesOf(60, (n) => guest.status("POST", "/seeks", wish(n + 1))))).toBe(
    LIMITS.seeksPerSource,
  );
  const { id } = await ada.ok("POST", "/seeks", wish(0));
  await ben.ok("POST", "/seeks", wish(0));
  expect((await ada.ok("GET", `/seeks/${id}?wait=20`)).match).toEqual(expect.any(String));
});

test("one caller's reports are limited, and the admin still sees the others'", async () => {
  const site = await ownSite();
  const [guest, [admin, ada]] = [new Visitor(site), await addPlayers(site, ["Admin", "Ada"], { admin: true })];
  await ada.ok("POST", "/reports", { name: "Admin", reason: "A real one" });
  const flood = await statusesOf(30, (n) => guest.status("POST", "/reports", { name: "Ada", reason: `Noise ${n}` }));
  expect(accepted(flood)).toBe(CALLER_RATES.reports.points);
  expect((await admin.ok("GET", "/admin")).reports.map(({ reason }) => reason)).toContain("A real one");
});

test("forty members behind one address each seek twice and play two Storms", async () => {
  for (const member of await addPlayers(await ownSite(), named(40))) {
    for (const seats of [3, 4])
      await member.ok("DELETE", `/seeks/${(await member.ok("POST", "/seeks", { game: "manor", seats })).id}`);
    for (const match of range(2))
      expect((await matchOf([member], { game: "storm" })).tokens, `match ${match}`).toHaveLength(1);
  }
});

test("a refusal says its own cause in a phrase", async () => {
  const players = await addPlayers(await ownSite(), named(65));
  const { id } = await players[0].ok("POST", "/tournaments", LEAGUE);
  for (const player of players.slice(1)) await player.ok("POST", `/tournaments/${id}/join`, {});
  const { body } = await players[0].call("POST", `/tournaments/${id}/join`, {});
  expect(body.error.phrase).toEqual({ key: "refusal.tournamentFull", params: { most: 64 } });
  expect((await players[0].ok("GET", `/tournaments/${id}`)).joinable).toBe(false);
});

test("a stop waits for no timer, with a socket open and a join unused", async () => {
  const site = await ownSite({}, { frozen: true });
  const match = await createMatch(site, { game: "chillon", seats: ["human", "human"] });
  const socket = await connect(match, 0);
  await match.ok(1, "POST", "/join", {});
  await site.halt();
  await expect.poll(() => socket.closed).toBe(true);
});
