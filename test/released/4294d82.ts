import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Database from "libsql";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { sqliteFile } from "../../server/store/sqlite.ts";
import { PASSWORD, Visitor } from "../kit/club.ts";
import { Site } from "../kit/site.ts";

// A database that release 4294d82 wrote, with players, ratings and a half-played tournament, and what it answered.

const read = (name) => gunzipSync(readFileSync(`test/fixtures/released/4294d82/${name}.gz`));
const saved = JSON.parse(read("answers.json").toString());

/** A version only names an answer, and luck is worked out by today's review. Clocks stood still for the upgrade. */
function lasting(answer) {
  return JSON.parse(JSON.stringify(answer), (key, value) => {
    if (key === "deadline" && value) return expect.toSatisfy((now) => now >= value && now < value + 60_000);
    return ["version", "luck"].includes(key) ? undefined : value;
  });
}

export function clubReleaseTests(prepare) {
  const server = new Site({ PUBLIC_URL: "http://club.example", BOT_THREADS: "0" }, { now: saved.at });
  const browser = (cookie) => Object.assign(new Visitor(server), { cookies: new Map([cookie.split("=")]) });
  const programs = Object.fromEntries(saved.players.map(({ name, token }) => [name, new Visitor(server, name, token)]));
  beforeAll(async () => {
    writeFileSync(sqliteFile(server.dataDir), read("postern.db"));
    const db = new Database(sqliteFile(server.dataDir));
    // better-auth reads the real time.
    db.exec(`update sessions set expiresAt = '2999-01-01T00:00:00.000Z'`);
    await prepare(db, server.env);
    db.close();
    await server.start();
  });
  afterEach(() => expect(server.errors).toEqual([]));
  afterAll(() => server.stop());

  test("profiles, ratings, results, records and the tournament are as they were", async () => {
    for (const [path, answer] of Object.entries(saved.answers)) {
      const kept = lasting(answer);
      // Rivals who were met equally often stood in no particular order.
      kept.headToHead?.sort((a, b) => b.played - a.played || a.name.localeCompare(b.name));
      expect(await new Visitor(server).ok("GET", path), path).toMatchObject(kept);
    }
  });

  test("cookies, passwords and personal tokens still work", async () => {
    for (const { name, cookie, me } of saved.players) {
      const answers = [
        await browser(cookie).ok("GET", "/me"),
        await programs[name].ok("GET", "/me"),
        await new Visitor(server).ok("POST", "/sign-in", { name, password: PASSWORD }),
      ];
      const byId = ({ matches, ...rest }) => ({
        ...rest,
        matches: Object.fromEntries(matches.map((match) => [match.id, match])),
      });
      for (const answer of answers) expect(byId(answer)).toMatchObject(byId(lasting(me)));
    }
    expect((await programs.Ada.ok("GET", "/admin")).reports).toMatchObject([{ by: "Ben", about: { name: "Cleo" } }]);
  });

  test("the tokens of players' seats are revoked, a guest's lasts as their cookie does, and one with no cookie is kept", async () => {
    const { id, tokens } = saved.mixed;
    const statuses = () =>
      Promise.all(tokens.map(async (token) => (await server.call("GET", `/api/matches/${id}`, { token })).status));
    expect(await statuses()).toEqual([401, 200, 200, 401]);
    expect((await programs.Ada.ok("GET", `/matches/${id}`)).seat).toBe(0);
    const { matches } = await programs.Ben.ok("POST", "/me/seats", { seats: [{ match: id, token: tokens[3] }] });
    expect(matches.map((match) => match.id)).not.toContain(id);
    await browser(saved.guestCookie).ok("POST", "/sign-out", {});
    expect(await statuses()).toEqual([401, 401, 200, 401]);
  });

  test("a seek is still paired, and a challenge can still be accepted", async () => {
    expect(await new Visitor(server).status("GET", `/seeks/${saved.seek}`)).toBe(404);
    await programs.Dov.ok("POST", "/seeks", { game: "manor", seats: 2, clock: { kind: "days", days: 3 }, rated: true });
    expect((await programs.Cleo.ok("GET", `/seeks/${saved.seek}?wait=20`)).match).toEqual(expect.any(String));
    await programs.Ben.ok("POST", `/matches/${saved.challenge}/seats/1`, {});
    expect((await programs.Dov.ok("GET", `/matches/${saved.challenge}`)).status).toBe("playing");
  });

  test("the tournament is played to its end", async () => {
    const tournament = () => programs.Ada.ok("GET", `/tournaments/${saved.tournament}`);
    for (const round of [0, 1]) {
      await expect.poll(async () => (await tournament()).rounds.length).toBe(round + 1);
      for (const { id, players, points } of (await tournament()).rounds[round].matches)
        if (!points) await programs[players[0]].ok("POST", `/matches/${id}/resign`);
    }
    await expect
      .poll(tournament)
      .toMatchObject({ status: "finished", standings: [2, 1, 1, 0].map((points) => ({ points, played: 2 })) });
  });
}
