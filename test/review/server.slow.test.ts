import { expect, test } from "vitest";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { RESIGN } from "../../server/engine/run.ts";
import { emptyLedger } from "../../server/games/storm/ledger.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { readChunks } from "../../shared/protocol/chunks.ts";
import { createMatch, plant, storedMatch, TestMatch, withStore } from "../kit/matches.ts";
import { seatsFor } from "../kit/players.ts";
import { NAMES } from "../kit/rows.ts";
import { ownServer, sharedServer } from "../kit/server.ts";
import { reviewOfRecord } from "./kit.ts";

const server = sharedServer();
const PATIENTLY = { timeout: 90_000 };

/** A match that its seats gave up after so many actions. */
function finished(host, game, actions, settings = {}) {
  const seats = seatsFor(game);
  const play = new SelfPlay(game, Array(seats).fill("easy"), "review").playOut(actions);
  for (const seat of play.run.seats) if (!play.run.outcome) play.perform({ seat, action: [RESIGN] });
  return plant(host, { game, seats, seed: "review", actions: play.actions, ...settings });
}

async function reviewed(match) {
  await expect.poll(async () => (await match.call(null, "GET", "/review")).status, PATIENTLY).toBe(200);
  return match.ok(null, "GET", "/review");
}

async function fork(match, body) {
  const { status, text, body: made } = await match.call(null, "POST", "/fork", { botPaceMs: 0, ...body });
  expect(status, text).toBe(201);
  const child = new TestMatch(match.server, made.id, [], made.hostToken);
  for (const [seat, kind] of body.seats.entries())
    if (kind === "human") child.tokens[seat] = (await child.ok(null, "POST", `/seats/${seat}`, { name: "Ada" })).token;
  return child;
}

async function viewAt(match, seat, step) {
  const { frames } = await match.ok(null, "GET", `/replay?seat=${seat}`);
  const changes = Object.assign({}, ...frames.filter((frame) => frame.step <= step).map((frame) => frame.changes));
  const { table, secret } = readChunks(new Map(Object.entries(changes).filter(([, chunk]) => chunk !== null)));
  return { table, secret };
}

test("nothing is available while a match is played, or of a match that does not exist", async () => {
  const match = await createMatch(server, { game: "manor", seats: ["human", "human"] });
  const nothing = new TestMatch(server, "nothing", [], "");
  const ask = (of) => [
    of.call(0, "GET", "/review"),
    of.call(0, "POST", "/fork", { step: 0, seats: ["human", "human"] }),
  ];
  const answers = await Promise.all([...ask(match), ...ask(nothing)]);
  expect(answers.map(({ status }) => status)).toEqual([409, 409, 404, 404]);
});

test.each(library.current)("$id: a review has the replay's steps, and ends at the result", async (game) => {
  const match = await finished(server, game, 6);
  expect(await match.call(null, "GET", "/review")).toMatchObject({ status: 202, body: { progress: 0 } });
  const { steps, seats } = await reviewed(match);
  const { frames } = await match.ok(null, "GET", "/replay");
  const { winners } = (await match.snapshot()).outcome;
  expect(steps.map(({ step }) => step)).toEqual(frames.map(({ step }) => step));
  expect(steps.at(-1).chances).toEqual(seats.map((_, seat) => Number(winners.includes(seat))));
  for (const [seat, { start, luck, choices, rivals }] of seats.entries()) {
    expect(start).toBe(steps[0].chances[seat]);
    expect(start + luck + choices + rivals).toBeCloseTo(Number(winners.includes(seat)), 12);
  }
});

test("a review goes on after the server is killed, and is what it would have been", async () => {
  const host = await ownServer();
  const game = library.find("chillon");
  const match = await finished(host, game, 30);
  await match.call(null, "GET", "/review");
  await host.restart();
  const record = await match.ok(null, "GET", "/record");
  const expected = reviewOfRecord(game, record, match.id);
  expect(await reviewed(match)).toEqual(JSON.parse(JSON.stringify(expected)));
  expect(host.errors).toEqual([]);
});

test("a review that an earlier version stored is worked out again", async () => {
  const match = await finished(server, library.find("storm"), 4);
  const review = JSON.stringify({ steps: [], seats: [], moments: [] });
  const row = { match_id: match.id, progress: 1, review, luck: "[0]" };
  await withStore(server, (store) => store.write((db) => db.insertInto("reviews").values(row).execute()));
  expect((await match.call(null, "GET", "/review")).status).toBe(202);
  expect((await reviewed(match)).steps).toHaveLength(6);
});

test("a person does not answer for a bot that stood in", async () => {
  const game = library.find("storm");
  const { actions } = new SelfPlay(game, ["random"], 0).playOut();
  const covered = actions.map((input) => ({ ...input, byServer: true }));
  const seatOf = async (inputs) =>
    (await reviewed(await plant(server, { game, seats: 1, seed: 0, actions: inputs }))).seats[0];
  expect((await seatOf(actions)).choices).toBeLessThan(0);
  expect(await seatOf(covered)).toMatchObject({ choices: 0, moments: [], movesByAnother: actions.length });
});

const VERSIONS = [...library.current, library.find("colditz", 1)];

test.each(VERSIONS)("$id $rulesVersion: a fork begins at the step, and its record verifies by itself", async (game) => {
  const match = await finished(server, game, 14, { visibility: "unlisted" });
  const seats = Array(seatsFor(game)).fill("human");
  const child = await fork(match, { step: 5, seats });
  const snapshot = await child.snapshot(0);
  expect(snapshot).toMatchObject({ rulesVersion: game.rulesVersion, settings: { visibility: "unlisted" } });
  const { table, secret } = await viewAt(match, 0, 5);
  const freshAccount = game.beginHere && { ledger: emptyLedger(), startChance: table.chance };
  expect(snapshot.view).toEqual({ table: { ...table, ...freshAccount }, secret });
  expect(snapshot.seedHash).not.toBe((await match.snapshot()).seedHash);

  const [due] = snapshot.due;
  const { state } = (await storedMatch(server, child.id)).run;
  await child.act(due, game.bot.moves(state, due, seededRandom("move"))[0]);
  for (const seat of seats.keys()) if (!(await child.snapshot()).outcome) await child.ok(seat, "POST", "/resign");
  const record = await child.ok(null, "GET", "/record");
  expect(record.origin).toMatchObject({ match: match.id, step: 5 });
  expect(JSON.stringify(state) === JSON.stringify(record.origin.position)).toBe(!game.reshuffle);
  expect(firstDifference(record, library)).toBeNull();
  expect(firstDifference({ ...record, origin: { ...record.origin, position: {} } }, library)).toMatch(/position/);
  expect((await (await fork(child, { step: 0, seats })).snapshot(0)).view).toEqual(snapshot.view);
});

test("bots play a fork to its end, and its end screen and its review give the same account", async () => {
  const game = library.find("storm");
  const match = await plant(server, {
    game,
    seats: 1,
    seed: 0,
    actions: new SelfPlay(game, ["random"], 0).playOut().actions,
  });
  const parent = await reviewed(match);
  const step = Math.min(...parent.moments.map((moment) => moment.step)) + 1;
  const child = await fork(match, { step, seats: ["bot:normal"] });
  await expect.poll(async () => (await child.snapshot()).status, PATIENTLY).toBe("finished");
  const { startChance, ledger } = (await child.snapshot()).view.table;
  const [{ start, luck, choices }] = (await reviewed(child)).seats;
  expect([start, startChance]).toEqual(Array(2).fill(parent.steps[step].chances[0]));
  expect([choices, ledger.regret]).toEqual([0, 0]);
  expect(luck).toBeCloseTo(ledger.luck, 10);
});

test("a fork is refused at or past the end, with other seats, or rated", async () => {
  const match = await finished(server, library.find("storm"), 4);
  const wishes = [{ step: 5 }, { step: 99 }, { step: -1 }, { seats: ["human", "human"] }, { rated: true }, { step: 4 }];
  const statuses = [];
  for (const wish of wishes)
    statuses.push((await match.call(null, "POST", "/fork", { step: 0, seats: ["human"], ...wish })).status);
  expect(statuses).toEqual([400, 400, 400, 400, 400, 201]);
});

test("a link previews with its players and result, and only the embed may be framed", async () => {
  const match = await finished(server, library.find("manor"), 4);
  const [winner] = (await match.snapshot()).outcome.winners;
  expect((await server.call("GET", `/m/${match.id}`)).text).toMatch(
    new RegExp(`og:description" content="With Ada, Ben[^"]*\\. ${NAMES[winner]} won\\.`),
  );
  const framing = async (path) => {
    const { headers } = await server.call("GET", path);
    return [/frame-ancestors ([^;]+)/.exec(headers.get("content-security-policy"))[1], headers.get("x-frame-options")];
  };
  expect(await framing(`/embed/${match.id}`)).toEqual(["*", null]);
  for (const path of ["/", "/watch", `/m/${match.id}`, "/embed/a/b"])
    expect(await framing(path)).toEqual(["'none'", "DENY"]);
});
