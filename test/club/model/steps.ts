import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { allActions } from "../../../shared/core/offers.ts";
import { PASSWORD } from "../../kit/club.ts";
import { GAMES } from "./world.ts";

// A step does only what the member's own pages offer, so any refusal fails the test. It returns false if nothing was offered.

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const CLOCKS = [
  { kind: "live", seconds: 120 },
  { kind: "bank", seconds: 600, addSeconds: 5 },
  { kind: "days", days: 1 },
];
const BUSY = 4;

const termsIn = (world) => ({
  game: world.pick(world.games),
  clock: world.pick(CLOCKS),
  rated: world.random.int(4) > 0,
});
const isBusy = ({ me }) => me.matches.filter(({ status }) => status !== "finished").length >= BUSY;
const rivalOf = (world, member) => world.pick(world.members.filter((each) => each !== member));

/** A step at one of the member's tables at which they still play, and of which `fits(snapshot)` holds. */
const atTable = (fits, act) => async (world, member) => {
  const row = world.pick(member.me.matches.filter(({ status }) => status === "playing"));
  const table = row && (await member.ok("GET", `/matches/${row.id}`));
  if (!row || table.status !== "playing" || table.seat === null) return false;
  const own = table.seats[table.seat];
  if (own.resigned || own.forfeited || own.standIn || !fits(table, row)) return false;
  await act(world, member, table, (path, body = {}) => member.ok("POST", `/matches/${row.id}${path}`, body));
};

const inTournament = (fits, act) => async (world, member) => {
  const entry = (each) => each.entrants.find(({ name }) => name === member.name);
  const found = world.pick([...world.tournaments.values()].filter((each) => fits(each, entry(each), world)));
  if (!found) return false;
  await act(`/tournaments/${found.id}`, member, world, found);
};

/** The time left on every clock that runs, as its table shows it. */
async function clocks(world) {
  const left = new Map();
  for (const { id } of await world.store.list({ status: "playing", limit: 1000 })) {
    const { seats } = await world.admin.ok("GET", `/matches/${id}`);
    // A bot moves whenever it is ready, and a holiday ends by the calendar.
    if (seats.some(({ standIn, absent, kind, holidayUntil }) => standIn || absent || kind !== "human" || holidayUntil))
      continue;
    for (const [seat, { deadline, runsFrom }] of seats.entries())
      if (deadline !== null) left.set(`${id} ${seat}`, deadline - Math.max(world.now, runsFrom ?? 0));
  }
  return left;
}

async function stopAndStart(world, games) {
  const before = await clocks(world);
  await world.site.halt();
  world.site.clock.advance(world.pick([35_000, 10 * MINUTE, 2 * DAY]));
  world.games = games;
  world.site.env.GAMES = games.join();
  const restartedAt = world.now;
  await world.site.start();
  await world.settle();
  const after = await clocks(world);
  const settlingMs = world.now - restartedAt;
  const ran = [...before].filter(([key, ms]) => ms > settlingMs && !(after.get(key) >= ms - settlingMs));
  expect(ran, "clocks that ran in an outage").toEqual([]);
}

/** By name: its weight, and the step. */
export const STEPS = {
  seek: [
    6,
    async (world, member) =>
      !isBusy(member) && member.ok("POST", "/seeks", { ...termsIn(world), seats: world.pick([2, 2, 3]) }),
  ],
  answerSeek: [
    6,
    async (world, member) => {
      const seek = world.pick((await member.ok("GET", "/hall")).seeks);
      return !!seek && !isBusy(member) && member.ok("POST", "/seeks", { ...seek, name: undefined });
    },
  ],
  stopSeeking: [
    12,
    (world, member) => member.me.seeks.length > 0 && member.ok("DELETE", `/seeks/${world.pick(member.me.seeks).id}`),
  ],
  challenge: [
    10,
    (world, member) => {
      const { name } = rivalOf(world, member);
      const request = { ...termsIn(world), name, seat: world.random.int(2) };
      return !isBusy(member) && !world.isBlocked(member.name, name) && member.ok("POST", "/challenges", request);
    },
  ],
  accept: [
    14,
    (world, member) => {
      const challenge = world.pick(member.me.challenges);
      if (!challenge) return false;
      world.came.add(`${challenge.match} ${member.name}`);
      return member.ok("POST", `/matches/${challenge.match}/seats/${challenge.seat}`, {});
    },
  ],
  decline: [
    2,
    (world, member) => {
      const challenge = world.pick([...member.me.challenges, ...member.me.challengesSent]);
      return !!challenge && member.ok("DELETE", `/challenges/${challenge.match}`);
    },
  ],

  move: [
    60,
    atTable(
      ({ prompt }, row) => row.due && prompt?.due,
      async (world, member, table, post) => {
        world.came.add(`${table.id} ${member.name}`);
        for (let { prompt } = table; prompt?.due;)
          ({ prompt } = await post("/actions", {
            id: randomUUID(),
            promptId: prompt.id,
            action: allActions(prompt.offers)[0],
          }));
      },
    ),
  ],
  resign: [
    8,
    atTable(
      () => true,
      (world, member, table, post) => post("/resign"),
    ),
  ],
  leave: [
    2,
    atTable(
      ({ settings }) => settings.rated,
      (world, member, table, post) => post("/leave"),
    ),
  ],
  voteToEnd: [
    50,
    atTable(
      ({ seats, seat }) => seats.length === 2 && seats[1 - seat].absent && !seats[seat].absent,
      (world, member, { seat }, post) => post(`/seats/${1 - seat}/votes`, { remedy: "end" }),
    ),
  ],
  pause: [
    6,
    atTable(
      ({ settings }) => settings.clock.kind !== "days",
      async (world, member, { id, seats, paused }, post) => {
        await post("/pause", { active: !paused });
        const rivals = world.members.filter((each) =>
          seats.some(({ name, resigned, forfeited }) => name === each.name && !resigned && !forfeited),
        );
        for (const rival of paused ? [] : rivals) await rival.ok("POST", `/matches/${id}/pause`, { active: true });
      },
    ),
  ],
  adminEnds: [
    2,
    atTable(
      () => true,
      (world, member, { id }) => {
        world.endedByAdmin.add(id);
        return world.admin.ok("POST", `/admin/matches/${id}/end`, {});
      },
    ),
  ],
  holiday: [
    2,
    (world, member) => {
      const { holiday } = member.me;
      const until = holiday.until ? null : world.now + DAY * Math.min(3, holiday.daysLeft);
      return until !== world.now && member.ok("PUT", "/me/holiday", { until });
    },
  ],

  organise: [
    3,
    async (world, member) => {
      if (world.tournaments.size >= 2) return false;
      const format = world.pick(["swiss", "round-robin"]);
      const startAt = world.now + world.pick([3 * MINUTE, 2 * HOUR]);
      const { id } = await member.ok("POST", "/tournaments", {
        ...termsIn(world),
        title: "Cup",
        format,
        seats: 2,
        startAt,
      });
      world.tournaments.set(id, null);
    },
  ],
  join: [
    16,
    inTournament(
      ({ joinable }, own) => joinable && (!own || (own.withdrawn && !own.removed)),
      (path, member) => member.ok("POST", `${path}/join`, {}),
    ),
  ],
  checkIn: [
    16,
    (world, member) => {
      const due = world.pick(member.me.tournaments.filter((each) => !each.checkedIn && each.checkInFrom <= world.now));
      return !!due && member.ok("POST", `/tournaments/${due.id}/check-in`, {});
    },
  ],
  withdraw: [
    2,
    inTournament(
      (each, own) => own && !own.withdrawn,
      (path, member) => member.ok("POST", `${path}/withdraw`, {}),
    ),
  ],
  remove: [
    2,
    inTournament(
      (each, own) => own && !own.removed,
      (path, { name }, { admin }) => admin.ok("DELETE", `${path}/entrants/${name}`),
    ),
  ],

  block: [
    2,
    async (world, member) => {
      const { name } = rivalOf(world, member);
      await member.ok("PUT", `/me/blocks/${name}`, {});
      world.blocks.add(`${member.name} ${name}`);
    },
  ],
  unblock: [
    4,
    async (world, member) => {
      const name = world.pick(member.me.blocks);
      if (!name) return false;
      await member.ok("DELETE", `/me/blocks/${name}`);
      world.blocks.delete(`${member.name} ${name}`);
    },
  ],
  ban: [
    1,
    async (world, member) => {
      await world.admin.ok("PUT", `/admin/players/${member.playerId}`, { banned: true });
      await world.replace(member);
    },
  ],
  erase: [
    1,
    async (world, member) => {
      await member.ok("POST", "/sign-in", { name: member.name, password: PASSWORD });
      await member.ok("POST", "/me/erase", { name: member.name });
      await world.replace(member);
    },
  ],

  wait: [
    6,
    (world) =>
      world.site.clock.advance(world.pick([40_000, 40_000, 4 * MINUTE, 4 * MINUTE, 15 * MINUTE, 2 * HOUR, 26 * HOUR])),
  ],
  restart: [1, (world) => stopAndStart(world, world.games)],
  changeGames: [1, (world) => stopAndStart(world, world.games.length < GAMES.length ? GAMES : [world.pick(GAMES)])],
};
