import { expect } from "vitest";

// What must hold after every step. Each check reads what people's pages would.

const DAY = 86_400_000;

async function nothingWaitsInVain(world) {
  const { db } = world.store;
  const held = await db
    .selectFrom("seats")
    .innerJoin("matches", "matches.id", "seats.match_id")
    .innerJoin("holders", (join) => join.onRef("holders.match_id", "=", "seats.match_id").onRef("n", "=", "holder"))
    .select(["matches.id", "status", "seats.seat", "player_id"])
    .where("status", "!=", "finished")
    .execute();
  // Everybody here is a player, so a holder with none has been erased.
  for (const { id, seat } of held.filter(({ player_id }) => player_id === null || world.gone.has(player_id))) {
    const { status, seats } = await world.admin.ok("GET", `/matches/${id}`);
    const isCovered = status === "finished" || seats[seat].standIn || seats[seat].resigned;
    expect(isCovered, `${id} waits for someone who has gone`).toBe(true);
  }
  const here = world.members.map(({ name }) => name);
  for (const { name, game } of (await world.admin.ok("GET", "/hall")).seeks)
    expect([here.includes(name), world.games.includes(game)], `${name}'s seek`).toEqual([true, true]);
}

async function offersStand(world) {
  const here = world.members.map(({ name }) => name);
  for (const member of world.members) {
    member.me = await member.ok("GET", "/me");
    const { challenges, challengesSent, matches } = member.me;
    for (const challenge of [...challenges, ...challengesSent]) {
      const { from, to, game, expiresAt, match } = challenge;
      const stands =
        here.includes(from) && here.includes(to) && !world.isBlocked(from, to) && world.games.includes(game);
      const isOpen = (await world.store.match(match))?.status === "open";
      expect(stands && isOpen && expiresAt > world.now, `a stale challenge: ${JSON.stringify(challenge)}`).toBe(true);
    }
    const deadlines = matches.filter(({ due }) => due).map(({ deadline }) => deadline ?? Infinity);
    expect(
      matches.slice(0, deadlines.length).map(({ deadline }) => deadline ?? Infinity),
      "the list's order",
    ).toEqual(deadlines.toSorted((a, b) => a - b));
  }
}

async function checkResult(world, id) {
  const { result, seats, settings } = await world.admin.ok("GET", `/matches/${id}`);
  const { changes, seats: stored, rated } = await world.admin.ok("GET", `/results/${id}`);
  const about = `${id}: ${JSON.stringify([result, changes])}`;
  expect([stored, rated], about).toEqual([result.seats, result.rated]);
  const came = result.seats.filter(({ how }) => how !== "no-show").length;
  if (!settings.rated || came < 2 || world.endedByAdmin.has(id)) expect(changes, `rated wrongly: ${about}`).toEqual([]);
  expect(changes.length > 0, about).toBe(rated);
  for (const { seat, before, after } of changes) {
    const { rank, how } = result.seats[seat];
    if (rank === 1) expect(after, `a winner lost rating: ${about}`).toBeGreaterThanOrEqual(before);
    if (how !== "played") expect([rank, after <= before], `a forfeit gained: ${about}`).toEqual([3, true]);
    const isHere = world.members.some(({ name }) => name === seats[seat].name);
    if (how === "timed-out" && isHere)
      expect(world.came.has(`${id} ${seats[seat].name}`), `a clock ran for someone who never came: ${about}`).toBe(
        true,
      );
  }
  for (const { how } of result.seats) world.count(`ending: ${how}`);
  if (rated) world.count("ending: rated");
  world.results.set(id, { ...result, names: seats.map(({ name }) => name), changes });
}

async function resultsAgree(world) {
  const finished = await world.store.db
    .selectFrom("matches")
    .select("id")
    .where("status", "=", "finished")
    .where("finished_at", ">", world.now - 10 * DAY)
    .execute();
  const fresh = finished.filter(({ id }) => !world.results.has(id));
  for (const { id } of fresh) await checkResult(world, id);
  for (const { name } of world.members.filter((each) =>
    fresh.some(({ id }) => world.results.get(id).names.includes(each.name)),
  )) {
    const { results } = await world.admin.ok("GET", `/players/${name}`);
    const won = [...world.results.values()].filter(({ names, seats }) => seats[names.indexOf(name)]?.rank === 1);
    expect(
      Object.values(results).reduce((sum, each) => sum + each.won, 0),
      `${name}'s wins`,
    ).toBe(won.length);
  }
}

async function standingsAgree(world) {
  for (const id of world.tournaments.keys()) {
    const tournament = await world.admin.ok("GET", `/tournaments/${id}`);
    const { status, rounds, standings, entrants, format, game, startAt, gatherUntil } = tournament;
    const points = {};
    for (const { byes, matches } of rounds) {
      for (const name of format === "swiss" ? byes : []) points[name] = (points[name] ?? 0) + 1;
      for (const match of matches) {
        const ranks = world.results.get(match.id)?.seats.map(({ rank }) => rank);
        if (!ranks) continue;
        const best = ranks.map((rank) => Number(rank < 3 && rank === Math.min(...ranks)));
        const shares = best.map((own) => own / Math.max(1, best[0] + best[1]));
        expect(match.points, `the points of ${match.id}, whose ranks are ${ranks}`).toEqual(shares);
        for (const [seat, name] of match.players.entries()) points[name] = (points[name] ?? 0) + shares[seat];
      }
    }
    for (const { name } of world.members.filter(({ name }) => name in points))
      expect(standings.find((row) => row.name === name)?.points, `${name}'s points`).toBe(points[name]);

    world.tournaments.set(id, tournament);
    if (status === "finished") {
      world.count(tournament.cancelled ? "tournament: cancelled" : "tournament: played out");
      world.tournaments.delete(id);
      continue;
    }
    const isUnderWay = rounds.some(({ matches }) => matches.some((match) => match.points === null));
    const goesOn =
      world.games.includes(game) &&
      (status === "open" ? world.now < (gatherUntil ?? startAt + DAY) + 5000 : isUnderWay);
    expect(goesOn, `a tournament is stuck: ${JSON.stringify(tournament)}`).toBe(true);
    const absent = entrants.filter(
      ({ name, withdrawn }) => !withdrawn && !world.members.some((each) => each.name === name),
    );
    expect(absent, "entrants who have gone").toEqual([]);
  }
}

export async function checkAll(world) {
  for (const check of [nothingWaitsInVain, offersStand, resultsAgree, standingsAgree]) await check(world);
  expect(world.site.errors).toEqual([]);
}
