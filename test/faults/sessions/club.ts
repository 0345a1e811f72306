import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { randomHex } from "../../../server/platform/tokens.ts";
import { SITE_OPERATIONS } from "../../../shared/protocol/site.ts";
import { LOBBY } from "../../../shared/protocol/lobby.ts";
import { COMMANDS } from "../../../shared/protocol/commands.ts";
import { fullPath } from "../../../shared/protocol/operation.ts";
import { codeIn, PASSWORD, Visitor } from "../../kit/club.ts";
import { openDay } from "../../kit/puzzles.ts";
import { pushSubscription } from "../../kit/receivers.ts";

const OF_A_MATCH = Object.entries(COMMANDS).map(([name, each]) => [name, { ...each, scope: "match" }]);
const OPERATIONS = { ...SITE_OPERATIONS, ...Object.fromEntries(OF_A_MATCH) };
/** These need an authenticator or a mailbox. */
const LEFT_OUT = ["addPasskey", "signInByPasskey", "confirmEmail"];
const DAYS = { kind: "days", days: 1 };

/** Sends each request until it gets past the fault, with the same key, as the page does. */
class Asker {
  readonly asked = new Set();

  /** `ifDone` is the refusal that a second try meets if the first was saved, for a request whose key does not cover that. */
  readonly ask = async (who, name, fields = {}, ifDone?) => {
    const operation = OPERATIONS[name];
    const path = fullPath(operation).replace(/:(\w+)/g, (_, part) => encodeURIComponent(fields[part]));
    const [isGet, headers] = [operation.method === "get", { "Idempotency-Key": randomUUID() }];
    const address = isGet ? `${path}?${new URLSearchParams(fields)}` : path;
    this.asked.add(name);
    for (let tries = 1; ; tries++) {
      const { status, text, body } = await who.call(
        operation.method.toUpperCase(),
        address,
        isGet ? undefined : fields,
        {
          headers,
        },
      );
      if (status === 503) continue;
      if (tries > 1 && status === ifDone) return null;
      expect(status, `${name}: ${text}`).toBeLessThan(300);
      return body;
    }
  };
}

async function signUp(ask, server, name) {
  const browser = new Visitor(server, name);
  const account = { name, password: PASSWORD };
  if (!(await ask(browser, "register", account, 409))) await ask(browser, "signIn", account);
  return browser;
}

async function keepAnAccount(ask, ada, receiver) {
  await ask(ada, "rename", { name: ada.name });
  await ask(ada, "setPassword", { password: PASSWORD, current: PASSWORD });
  for (const name of ["passkeyOptions", "passkeyChallenge", "site", "me", "hall", "keys", "ownData"])
    await ask(ada, name);
  const phone = new Visitor(ada.server);
  await ask(phone, "guest");
  await ask(phone, "signInByLink", { code: codeIn((await ask(ada, "signInLink")).link) }, 401);
  await ask(phone, "signOut");
  await ask(phone, "signIn", { name: ada.name, password: PASSWORD });
  await ask(ada, "makeToken", { label: "kept" });
  await ask(ada, "revoke", await ask(ada, "makeToken", { label: "revoked" }), 404);
  await ask(ada, "claimSeats", { seats: [] });
  const { subscription } = pushSubscription(receiver, `/push${randomHex(4)}`);
  await ask(ada, "subscribe", subscription);
  await ask(ada, "unsubscribe", subscription);
  await ask(ada, "stopEmail", { code: "none" });
  await ask(ada, "setNotices", { webhook: `${receiver.url}/${ada.name}` });
  await ask(ada, "testNotice", { kind: "webhook" });
  await ask(ada, "notices");
}

async function playRated(ask, ada, ben) {
  const wish = { game: "chillon", seats: 2, clock: DAYS };
  await ask(ada, "withdrawSeek", await ask(ada, "seek", wish));
  const { match: withBots } = await ask(ben, "fillSeek", await ask(ben, "seek", wish));
  await ask(ben, "resign", { id: withBots });
  const declined = await ask(ada, "challenge", { name: ben.name, game: "chillon" });
  await ask(ben, "decline", { match: declined.id });
  expect((await ask(ada, "challenged", { match: declined.id })).status).toBe("declined");

  const [seek] = [await ask(ada, "seek", { ...wish, rated: true }), await ask(ben, "seek", { ...wish, rated: true })];
  let match = null;
  while (!match) ({ match } = await ask(ada, "sought", { ...seek, wait: 5 }));
  await ask(ada, "setHoliday", { until: Date.now() + 3_600_000 });
  await ask(ben, "resign", { id: match });
  await ask(ada, "ratingChanges", { match });
  await ask(ada, "leaderboard", { game: "chillon" });
  await ask(ada, "profile", { name: ada.name });
  const friday = { name: "Friday", game: "storm", seats: 1, options: { lastingKey: true } };
  const [spare] = (await ask(ada, "saveSetup", { ...friday, name: "Spare" })).setups;
  await ask(ada, "saveSetup", friday);
  await ask(ada, "deleteSetup", { setup: spare.id });
  expect((await ask(ada, "setups", {})).setups).toMatchObject([friday]);
  await ask(ada, "balance", { balance: (await ask(ada, "checkBalance", friday)).id });
  await ask(ada, "review", { id: match });
  await ask(ada, "fork", { id: match, step: 0, seats: ["human", "human"] });
  return match;
}

async function holdATournament(ask, ada, ben, admin) {
  const terms = { title: "Cup", game: "manor", format: "swiss", seats: 2, clock: DAYS };
  await ask(ada, "cancelTournament", await ask(ada, "organise", terms));
  const cup = await ask(ada, "organise", terms);
  await ask(ada, "editTournament", { ...cup, rounds: 1, startAt: Date.now() + 1_800_000 });
  for (const entrant of [ada, ben, admin]) for (const name of ["enter", "checkIn"]) await ask(entrant, name, cup);
  await ask(ada, "removeEntrant", { ...cup, name: admin.name });
  await ask(ada, "tellEntrants", { ...cup, text: "Welcome" });
  await ask(ada, "start", cup);
  const view = () => ask(ada, "tournament", cup);
  await expect.poll(async () => (await view()).rounds.length).toBe(1);
  await ask(ben, "withdraw", cup, 409);
  await expect.poll(async () => (await view()).status).toBe("finished");
  const [{ id: match, players }] = (await view()).rounds[0].matches;
  await ask(ada, "correct", { ...cup, match, winners: [players.indexOf(ada.name)] });
  for (const name of ["standings", "calendar", "tournaments"]) await ask(ada, name, cup);
  return cup.id;
}

async function playAlone(ask, ben, lost) {
  const game = "storm";
  const deal = await ask(ben, "playDaily", { game });
  await ask(ben, "resign", { id: deal.id });
  const { score } = (await ask(ben, "daily")).games.find((each) => each.game === game);
  expect(score).toEqual({ won: false, rounds: 1, playedOut: false });
  await ask(ben, "dailyStandings", { game });
  await ask(ben, "dailyLines", { game, date: openDay() });
  const [{ id: puzzle }] = (await ask(ben, "puzzles", { game: "manor" })).puzzles;
  const { id } = await ask(ben, "tryPuzzle", { puzzle });
  await ask(ben, "resign", { id });
  const { latest } = (await ask(ben, "puzzleProgress")).games.find((each) => each.game === "manor");
  expect(latest).toMatchObject({ match: id, outcome: "failed" });
  await ask(ben, "missedWin", { id: lost, seat: 0 });
}

async function moderate(ask, ada, ben, admin) {
  const { id: match } = await ask(ada, "challenge", { name: ben.name, game: "chillon", clock: DAYS });
  await ask(ben, "sit", { id: match, seat: 1 });
  await ask(ben, "chat", { id: match, text: "rude" });
  const message = (await ask(ada, "events", { id: match, only: "chat" })).events[0].id;
  await ask(ada, "report", { reason: ada.name, match, message });
  for (const name of ["block", "unblock"]) await ask(ada, name, { name: ben.name });
  const reports = (await ask(admin, "admin")).reports.filter(({ reason }) => reason === ada.name);
  expect(reports).toHaveLength(1);
  await ask(admin, "moderate", { id: reports[0].about.id, muted: true });
  await ask(admin, "removeMessage", { match, message }, 404);
  await ask(admin, "closeReport", reports[0]);
  await ask(admin, "uninvite", await ask(admin, "invite"));
  await ask(admin, "announce", { text: "" });
  await ask(admin, "replaceSeat", { match, seat: 1 });
  await ask(admin, "endMatch", { match });
  await ask(ben, "erase", { name: ben.name }, 401);
  return match;
}

/** Uses every route of the club, and sets off every kind of job. Returns a check of what was acknowledged. */
export async function clubSession(server, { admin, receiver }) {
  const { ask, asked } = new Asker();
  const [ada, ben] = [await signUp(ask, server, `Ada${randomHex(4)}`), await signUp(ask, server, `Ben${randomHex(4)}`)];
  await keepAnAccount(ask, ada, receiver);
  const rated = await playRated(ask, ada, ben);
  const cup = await holdATournament(ask, ada, ben, admin);
  await playAlone(ask, ben, rated);
  const ended = await moderate(ask, ada, ben, admin);
  const ours = Object.keys(SITE_OPERATIONS).filter((name) => !(name in LOBBY));
  expect(ours.filter((name) => !asked.has(name)).sort()).toEqual(LEFT_OUT.toSorted());
  await expect.poll(() => receiver.notices(`/${ada.name}`).map(({ type }) => type)).toContain("test");
  await expect.poll(async () => (await ask(ada, "review", { id: rated })).seats).toHaveLength(2);

  return async ({ db }) => {
    const rowsOf = (table, column, value) => db.selectFrom(table).selectAll().where(column, "=", value).execute();
    const [{ id }] = await rowsOf("players", "name", ada.name);
    const count = async (table, column = "player_id", value = id) => (await rowsOf(table, column, value)).length;
    await expect.poll(() => count("results")).toBe(3);
    const tokens = (await rowsOf("secrets", "player_id", id)).filter(({ kind }) => kind === "token");
    expect({
      tokens: tokens.map(({ label }) => label),
      ratings: (await rowsOf("ratings", "player_id", id)).map(({ game, matches }) => [game, matches]),
      seats: await count("holders"),
      holidays: await count("holidays"),
      tournaments: await count("tournaments", "organiser_id"),
      announcements: await count("announcements", "tournament_id", cup),
      pairings: (await rowsOf("pairings", "tournament_id", cup))
        .map(({ player_id, rank }) => [player_id === id, rank])
        .sort(),
      challenges: (await rowsOf("challenges", "from_id", id)).filter(({ status }) => status === "open"),
      reports: await count("reports"),
      erased: await count("players", "name", ben.name),
      ended: (await rowsOf("matches", "id", ended))[0].status,
    }).toEqual({
      tokens: ["kept"],
      ratings: [["chillon", 1]],
      // Three seats, and the fork that she hosts.
      seats: 4,
      holidays: 1,
      tournaments: 2,
      announcements: 1,
      pairings: [
        [false, 3],
        [true, 1],
      ],
      challenges: [],
      reports: 0,
      erased: 0,
      ended: "finished",
    });
  };
}
