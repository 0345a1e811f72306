import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { dayAt, streakIn } from "../../server/club/daily/days.ts";
import { newDeal } from "../../server/club/daily/deals.ts";
import { partingOf } from "../../server/club/daily/standings.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { allActions } from "../../shared/core/offers.ts";
import { seededRandom, seedFrom } from "../../shared/core/random.ts";
import { readChunks } from "../../shared/protocol/chunks.ts";
import { addPlayers, PASSWORD, signUp, Visitor } from "../kit/club.ts";
import { storedMatch, withStore } from "../kit/matches.ts";
import { ownMatch } from "../kit/puzzles.ts";
import { ownSite } from "../kit/site.ts";

const [DAY, HOUR] = [86_400_000, 3_600_000];
const today = () => dayAt(Date.now());
/** Noon of the real day, since sessions expire by the real clock. */
const siteAtNoon = (env) => ownSite({ BOT_THREADS: "0", ...env }, { now: Date.parse(today()) + 12 * HOUR });
const dateAt = (site, days = 0) => dayAt(site.clock.now() + days * DAY);

async function begin(visitor, game, fields = {}) {
  const answer = await visitor.ok("POST", `/daily/${game}`, { name: visitor.name, botPaceMs: 0, ...fields });
  return ownMatch(visitor.server, answer);
}

/** Fixes today's dice, as the first player of the day otherwise does by lot. */
function fixDeal(site, game, label) {
  const deal = JSON.stringify(newDeal(library.find(game), seedFrom(label), label));
  return withStore(site, (store) =>
    store.write((db) =>
      db
        .insertInto("deals")
        .values({ game, day: dateAt(site), deal })
        .execute(),
    ),
  );
}

/** Plays so many actions, or to the end, by `pick` among the offered ones. */
async function playOn(match, pick, count = Infinity) {
  let snapshot = await match.snapshot(match.seat);
  while (snapshot.status === "playing" && !(snapshot.prompt?.due && count === 0)) {
    if (snapshot.prompt?.due && count-- > 0)
      snapshot = await match.act(match.seat, pick(allActions(snapshot.prompt.offers), snapshot));
    else snapshot = await match.ok(match.seat, "GET", `?after=${snapshot.seq}`);
  }
  return snapshot;
}

const first = (actions) => actions[0];
const last = (actions) => actions.at(-1);
const best = (actions, { view }) =>
  actions.toSorted((a, b) => view.table.odds[b.join(" ")] - view.table.odds[a.join(" ")])[0];
const standings = async (visitor, game, query = "") =>
  (await visitor.ok("GET", `/daily/${game}/standings${query}`)).players;

test("everybody gets the same set-up, dice and bots, across a restart, and another server gets others", async () => {
  const [site, other] = [await siteAtNoon(), await siteAtNoon()];
  const ada = await begin(new Visitor(site, "Ada"), "chillon");
  await ada.ok(0, "POST", "/chat", { text: "This must not change what the bot does" });
  const { view, seedHash } = await playOn(ada, last, 8);
  await site.restart();
  const ben = await playOn(await begin(new Visitor(site, "Ben"), "chillon"), last, 8);
  expect(ben).toMatchObject({ view, seedHash, settings: { rated: false, hints: false }, daily: { counts: true } });
  expect((await (await begin(new Visitor(other, "Cleo"), "chillon")).snapshot(0)).seedHash).not.toBe(seedHash);
});

test("a turn that is taken back and played again leaves the bot's answers as they were", async () => {
  const site = await siteAtNoon();
  await fixDeal(site, "manor", "deal 1");
  async function viewAfter(name, undoes) {
    const match = await begin(new Visitor(site, name), "manor", { botPaceMs: 1000 });
    async function ownTurn() {
      const look = () => (site.clock.advance(1000), match.snapshot(match.seat));
      await expect.poll(async () => (await look()).prompt?.due).toBe(true);
      return match.snapshot(match.seat);
    }
    const [entry] = allActions((await ownTurn()).prompt.offers);
    await match.act(match.seat, entry);
    if (undoes) {
      await match.ok(match.seat, "POST", "/undo");
      await match.act(match.seat, entry);
    }
    for (let count = 0; count < 6; count++)
      await match.act(match.seat, last(allActions((await ownTurn()).prompt.offers)));
    return (await ownTurn()).view;
  }
  expect(await viewAfter("Ada", true)).toEqual(await viewAfter("Ben", false));
});

test("Colditz's is a breakout: the player has a Kit and Equipment, and needs one man out within ten rounds", async () => {
  const match = await begin(new Visitor(await siteAtNoon(), "Ada"), "colditz");
  const { view, due } = await match.snapshot(match.seat);
  expect([match.seat, due, view.table]).toMatchObject([
    1,
    [1],
    { round: 1, lastRound: 10, quota: 1, teams: [{ kit: true }] },
  ]);
  expect(Object.values(view.table.teams[0].equipment).reduce((sum, count) => sum + count)).toBe(2);
});

test("a player has one try a day, however often and from wherever they ask", async () => {
  const site = await siteAtNoon();
  const ada = await signUp(site, "Ada");
  const ask = (visitor) => visitor.ok("POST", "/daily/storm", {});
  const [one, two] = await Promise.all([ask(ada), ask(ada)]);
  const program = new Visitor(site, "Ada", (await ada.ok("POST", "/me/tokens", { label: "bot" })).token);
  expect([two, await ask(program)]).toEqual([one, { ...one, token: null }]);
  expect((await program.ok("GET", `/matches/${one.id}`)).seat).toBe(0);
  expect((await ownMatch(site, one).call(0, "POST", "/leave")).status).toBe(409);
  await ownMatch(site, one).ok(0, "POST", "/resign");
  expect((await ask(ada)).id).toBe(one.id);
  expect((await ada.ok("GET", "/daily")).games.filter(({ played }) => played)).toEqual([
    { game: "storm", played: true, match: one.id, score: { won: false, rounds: 1, playedOut: false } },
  ]);
  site.clock.advance(DAY);
  expect((await ask(ada)).id).not.toBe(one.id);
});

test("nothing gives the deal away until an hour after its day, and then the record verifies", async () => {
  const site = await siteAtNoon();
  const stranger = new Visitor(site);
  const match = await begin(new Visitor(site, "Ada"), "colditz");
  await match.ok(1, "POST", "/resign");
  const fork = { step: 0, seats: ["human", "human"] };
  const ofAnyone = [
    ["GET", "/record"],
    ["GET", "/seats/1/missed-win"],
    ["POST", "/fork", fork],
  ];
  const ofStrangers = [["GET", ""], ["GET", "/events"], ["GET", "/replay"], ["POST", "/join", {}], ...ofAnyone];
  const statuses = (viewer, requests) =>
    Promise.all(requests.map(async (each) => (await match.call(viewer, ...each)).status));
  expect(
    new Set([
      ...(await statuses(null, ofStrangers)),
      ...(await statuses(1, [...ofAnyone, ["GET", "/review"], ["GET", "/replay?seat=0"]])),
    ]),
  ).toEqual(new Set([403]));
  expect(await stranger.status("GET", `/daily/colditz/lines?date=${dateAt(site)}`)).toBe(403);
  expect(await stranger.status("POST", `/puzzles/match-${match.id}-1/attempts`, { name: "Eve" })).toBe(403);
  async function showsHands() {
    const [{ changes }] = (await match.ok(1, "GET", "/replay")).frames;
    return readChunks(new Map(Object.entries(changes))).secrets !== null;
  }
  expect(await showsHands()).toBe(false);
  const { seed } = (await storedMatch(site, match.id)).header;
  const seen = [await match.snapshot(1), await match.ok(1, "GET", "/replay"), await match.events(1), site.output];
  expect(JSON.stringify(seen)).not.toContain(seed);
  expect(JSON.stringify([await stranger.ok("GET", "/matches"), await stranger.ok("GET", "/hall")])).not.toContain(
    match.id,
  );

  site.clock.advance(12.5 * HOUR);
  expect(new Set(await statuses(null, ofStrangers))).toEqual(new Set([403]));
  site.clock.advance(HOUR / 2);
  expect(await statuses(null, ofStrangers)).toEqual([200, 200, 200, 200, 200, 200, 201]);
  expect(await showsHands()).toBe(true);
  const record = await match.ok(null, "GET", "/record");
  expect([record.seed, firstDifference(record, library)]).toEqual([seed, null]);
});

test.each(library.current.map(({ id }) => id))(
  "%s ends with no hidden card on show until the seal lifts",
  async (id) => {
    const site = await siteAtNoon();
    await fixDeal(site, id, "deal 1");
    const match = await begin(new Visitor(site, "Ada"), id);
    await playOn(match, last, 12);
    await match.call(match.seat, "POST", "/resign");
    async function tablesShown() {
      const { frames } = await match.ok(match.seat, "GET", "/replay");
      const chunks = new Map(frames.flatMap(({ changes }) => Object.entries(changes)));
      const replayed = readChunks(new Map([...chunks].filter(([, chunk]) => chunk !== null)));
      return [(await match.snapshot(match.seat)).view.table, replayed.table];
    }
    const { game, run } = await storedMatch(site, match.id);
    // A table that tells nothing hidden is the same however the hidden cards lie.
    for (const label of ["one", "two", "three"]) {
      const otherwise = game.table(game.imagine(run.state, match.seat, seededRandom(label)), true);
      expect(await tablesShown()).toEqual([otherwise, otherwise]);
    }
    site.clock.advance(DAY);
    expect(await tablesShown()).toEqual([game.table(run.state), game.table(run.state)]);
  },
);

test("standings go by winning, playing to the end and rounds, a match keeps its day, and the next day shows where lines parted", async () => {
  const site = await siteAtNoon();
  await fixDeal(site, "storm", "deal 2");
  const [ada, ben, cleo] = await addPlayers(site, ["Ada", "Ben", "Cleo"]);
  const day = dateAt(site);
  const [late, quitter] = [await begin(ada, "storm"), await begin(new Visitor(site, "Ben"), "storm")];
  await quitter.ok(0, "POST", "/resign");
  const lost = await playOn(await begin(ben, "storm"), first);
  site.clock.advance(12.5 * HOUR);
  const won = await playOn(late, best);
  await playOn(await begin(cleo, "storm", { date: day }), best);

  expect(await standings(ada, "storm")).toEqual([]);
  expect(await standings(ada, "storm", `?date=${day}`)).toEqual([
    { name: "Ada", player: true, you: true, won: true, rounds: won.round, playedOut: true, place: 1 },
    { name: "Ben", player: true, you: false, won: false, rounds: lost.round, playedOut: true, place: 2 },
    { name: "Ben (guest)", player: false, you: false, won: false, rounds: 1, playedOut: false, place: 3 },
  ]);
  expect([(await ada.ok("GET", "/daily")).streak, (await cleo.ok("GET", "/daily")).streak]).toEqual([1, 0]);
  expect((await ada.ok("GET", "/players/Ada")).results).toEqual({});

  site.clock.advance(HOUR);
  const { lines } = await ben.ok("GET", `/daily/storm/lines?date=${day}`);
  expect(lines.map(({ name }) => name)).toEqual(["Ben", "Ada", "Ben (guest)"]);
  const [own, { moves, partsAt }] = lines;
  expect(partsAt).toBeGreaterThan(0);
  expect(moves.slice(0, partsAt)).toEqual(own.moves.slice(0, partsAt));
  expect(moves[partsAt].action).not.toEqual(own.moves[partsAt].action);
});

test("a try that ends once the lines are open keeps its day and its streak, and has no place", async () => {
  const site = await siteAtNoon();
  await fixDeal(site, "storm", "deal 2");
  const [ada, ben] = await addPlayers(site, ["Ada", "Ben"]);
  const ofTheDay = `?date=${dateAt(site)}`;
  const [copier, honest] = [await begin(ada, "storm"), await begin(ben, "storm")];
  const seal = async () => [
    (await ada.ok("GET", `/daily${ofTheDay}`)).sealed,
    await ada.status("GET", `/daily/storm/lines${ofTheDay}`),
  ];
  site.clock.advance(12.5 * HOUR);
  await playOn(honest, first);
  expect(await seal()).toEqual([true, 403]);
  site.clock.advance(HOUR / 2);
  expect(await seal()).toEqual([false, 200]);
  await playOn(copier, best);

  expect(await ada.ok("GET", `/daily/storm/standings${ofTheDay}`)).toMatchObject({
    players: [
      { name: "Ben", won: false, place: 1 },
      { name: "Ada", won: true, place: null },
    ],
    place: null,
  });
  expect((await ada.ok("GET", "/daily")).streak).toBe(1);
});

test("a try that an admin ends does not outrank one that was played to its end", async () => {
  const site = await siteAtNoon();
  await fixDeal(site, "storm", "deal 2");
  const [admin, ben] = await addPlayers(site, ["Admin", "Ben"], { admin: true });
  const { id } = await begin(new Visitor(site, "Cleo"), "storm");
  await admin.ok("POST", `/admin/matches/${id}/end`, {});
  await playOn(await begin(ben, "storm"), first);
  expect(await standings(ben, "storm")).toMatchObject([
    { name: "Ben", won: false, playedOut: true, place: 1 },
    { name: "Cleo", won: false, playedOut: false, place: 2 },
  ]);
});

test("a guest's try follows them into an account, where the earlier of two counts, and goes when they are erased or banned", async () => {
  const site = await siteAtNoon();
  const [admin, ben] = await addPlayers(site, ["Admin", "Ben"], { admin: true });
  const guest = new Visitor(site, "Somebody");
  await guest.ok("POST", "/guest", {});
  const earlier = await begin(guest, "storm");
  site.clock.advance(1000);
  const ada = await signUp(site, "Ada");
  for (const match of [earlier, await begin(ada, "storm"), await begin(ben, "storm")])
    await match.ok(0, "POST", "/resign");
  await guest.ok("POST", "/sign-in", { name: "Ada", password: PASSWORD });
  const names = async () => (await standings(admin, "storm")).map(({ name }) => name);
  expect([(await ada.ok("POST", "/daily/storm", {})).id, await names()]).toEqual([earlier.id, ["Ada", "Ben"]]);
  expect((await ada.ok("GET", "/me/data")).dailyDeals).toHaveLength(1);
  await admin.ok("PUT", `/admin/players/${ben.id}`, { banned: true });
  await ada.ok("POST", "/me/erase", { name: "Ada" });
  expect(await names()).toEqual([]);
});

test("a bad day, a game that is off and a guest with no name are refused, and so is a stranger where only members play", async () => {
  const site = await siteAtNoon({ GAMES: "storm,manor" });
  const guest = new Visitor(site);
  const status = (game, fields) => guest.status("POST", `/daily/${game}`, { name: "Ada", ...fields });
  const days = ["2026-02-30", "today", dateAt(site, 1), dateAt(site, -366), dateAt(site, -365)];
  expect(await Promise.all(days.map((date) => status("storm", { date })))).toEqual([400, 400, 404, 404, 201]);
  expect([await status("chillon"), await status("storm", { name: undefined })]).toEqual([404, 400]);
  expect((await guest.ok("GET", "/daily")).games.map(({ game }) => game).sort()).toEqual(["manor", "storm"]);
  site.env.ACCESS = "members";
  await site.restart();
  const reads = ["/daily", "/daily/storm/standings", "/puzzles", "/me/puzzles"].map((path) =>
    guest.status("GET", path),
  );
  expect(new Set([await status("storm"), ...(await Promise.all(reads))])).toEqual(new Set([401]));
});

test("a streak lasts until a whole day has been missed", () => {
  const days = ["2026-02-26", "2026-02-28", "2026-03-01"];
  const on = (day) => streakIn(days, Date.parse(day) + HOUR);
  expect(["2026-03-01", "2026-03-02", "2026-03-03"].map(on)).toEqual([2, 2, 0]);
});

test("lines part at the first move that only one of them has", () => {
  const line = (words) => [...words].map((word) => ({ action: [word] }));
  expect(["abc", "abd", "ab", "abcd"].map((words) => partingOf(line(words), line("abc")))).toEqual([null, 2, 2, 3]);
});
