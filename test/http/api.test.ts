import { createHash, randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { range } from "../../shared/core/lists.ts";
import { PAGES } from "../../shared/pages.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { script } from "../kit/players.ts";
import { sharedSite } from "../kit/site.ts";

const server = sharedSite();
const TWO = { game: "chillon", seats: ["human", "human"] };
const failure = ({ status, body }) => [status, body.error.code];

/** Seat 0 has 6 AP on Start. */
const atStart = () =>
  plant(server, { game: chillon, seats: 2, arrange: (state) => void Object.assign(state.turn, { seat: 0, ap: 6 }) });

test("the games are listed with their seats and a schema of their options", async () => {
  const { games } = (await server.call("GET", "/api/games")).body;
  expect(games.map(({ id }) => id)).toEqual(library.current.map(({ id }) => id));
  expect(games[0]).toMatchObject({
    name: "Prisoners of Chillon",
    seats: { min: 2, max: 4 },
    options: { type: "object" },
  });
  for (const path of ["/healthz", "/readyz"]) expect((await server.call("GET", path)).status).toBe(200);
});

test("a match starts when its last human seat is taken, and each viewer gets their own snapshot", async () => {
  const match = await createMatch(server, TWO, { seated: false });
  match.tokens[1] = (await match.ok(null, "POST", "/seats/1", { name: "  Ben ", nonce: "b" })).token;
  expect(await match.snapshot(1)).toMatchObject({
    status: "open",
    seq: 1,
    seats: [{ name: null }, { name: "Ben", kind: "human" }],
    prompt: null,
  });
  expect(failure(await match.call(null, "POST", "/seats/1", { name: "Eve" }))).toEqual([409, "seat_taken"]);
  match.tokens[0] = (await match.ok(null, "POST", "/seats/0", { name: "Ada" })).token;

  const watched = await match.snapshot();
  expect(watched).toMatchObject({
    id: match.id,
    game: "chillon",
    status: "playing",
    view: { secret: null },
    prompt: null,
    outcome: null,
  });
  const { prompt, view } = await match.snapshot(watched.due[0]);
  expect(prompt).toMatchObject({
    due: true,
    text: expect.stringMatching(/^Spend \d action point/),
    offers: { walk: { "10,2": {} } },
  });
  expect(view).toEqual({ table: watched.view.table, secret: { hand: [], hidden: [] } });
});

test("before the start, a seat is freed by its holder or the host, and the host can give one to a bot", async () => {
  const match = await createMatch(server, { ...TWO, seats: ["human", "human", "human"] }, { seated: false });
  match.tokens.host = match.hostToken;
  const sit = async (seat) =>
    (match.tokens[seat] = (await match.ok(null, "POST", `/seats/${seat}`, { name: "Ada" })).token);
  await Promise.all([sit(0), sit(1)]);
  expect(failure(await match.call(null, "DELETE", "/seats/0"))).toEqual([401, "unauthorized"]);
  expect(failure(await match.call(1, "DELETE", "/seats/0"))).toEqual([403, "forbidden"]);
  await match.ok(0, "DELETE", "/seats/0");
  await match.ok("host", "DELETE", "/seats/1");
  expect(failure(await match.call(1, "GET", ""))).toEqual([401, "unauthorized"]);
  await sit(0);
  expect(failure(await match.call(0, "PUT", "/seats/1", { kind: "bot:normal" }))).toEqual([403, "forbidden"]);
  expect(failure(await match.call("host", "PUT", "/seats/0", { kind: "bot:normal" }))).toEqual([409, "seat_taken"]);
  await match.ok("host", "PUT", "/seats/1", { kind: "bot:random" });
  expect((await match.ok("host", "PUT", "/seats/2", { kind: "bot:normal" })).status).toBe("playing");
  expect(failure(await match.call("host", "DELETE", "/seats/0"))).toEqual([409, "conflict"]);
});

test("an action happens once, however often it is sent, and a stale or unoffered one changes nothing", async () => {
  const match = await atStart();
  const before = await match.snapshot(0);
  const send = (seat, fields) =>
    match.call(seat, "POST", "/actions", {
      id: randomUUID(),
      promptId: before.prompt.id,
      action: ["draw-card"],
      ...fields,
    });
  expect(failure(await send(null))).toEqual([401, "unauthorized"]);
  expect(failure(await send(1))).toEqual([409, "stale_prompt"]);
  for (const action of [["walk"], ["walk", "1,1"], ["@resign"], ["@timeout"], []])
    expect(failure(await send(0, { action }))).toEqual([422, "not_offered"]);
  expect(await match.snapshot(0)).toEqual(before);

  const answers = await Promise.all(range(5).map(() => send(0, { id: "once" })));
  expect(answers.map(({ status, body }) => [status, body.view.table.ap])).toEqual(Array(5).fill([200, 5]));
  expect((await send(0, { id: "once", promptId: answers[0].body.prompt.id })).body.view.table.ap).toBe(5);
  expect(failure(await send(0))).toEqual([409, "stale_prompt"]);
});

test("an idempotency key makes creating, sitting, chatting and undoing safe to repeat", async () => {
  const headers = { "Idempotency-Key": randomUUID() };
  const twice = async (send) => {
    const [first, second] = [await send(), await send()];
    expect([first.status < 300, second.body]).toEqual([true, first.body]);
    return first.body;
  };
  const { id } = await twice(() => server.call("POST", "/api/matches", { body: TWO, headers }));
  const { token } = await twice(() =>
    server.call("POST", `/api/matches/${id}/seats/0`, { body: { name: "Ada" }, headers }),
  );
  await twice(() => server.call("DELETE", `/api/matches/${id}/seats/0`, { token, headers }));
  const match = await atStart();
  await match.act(0, ["walk", "10,2"]);
  await match.act(0, ["walk", "10,1"]);
  await twice(() => match.call(0, "POST", "/chat", { text: "hello" }, headers));
  expect((await twice(() => match.call(0, "POST", "/undo", undefined, headers))).view.table.ap).toBe(5);
  expect((await match.events()).filter(({ type }) => type === "chat")).toMatchObject([
    { seat: 0, name: "Ada", text: "hello" },
  ]);
  expect(
    failure(await server.call("POST", "/api/matches", { body: TWO, headers: { "Idempotency-Key": "1" } })),
  ).toEqual([400, "malformed"]);
});

test("describe gives a route and a cost, or why not, and undo stops at a draw", async () => {
  const match = await atStart();
  const describe = (action) => match.ok(0, "POST", "/describe", { action });
  expect(await describe(["walk", "10,2"])).toMatchObject({
    offered: true,
    complete: true,
    cost: 1,
    route: ["10,1", "10,2"],
    text: expect.stringMatching(/^Walk to Start .*, 1 AP$/),
  });
  expect(await describe(["walk", "9,2"])).toMatchObject({ offered: false, text: "That is solid wall." });
  await match.act(0, ["draw-card"]);
  const { status, body } = await match.call(0, "POST", "/undo");
  expect([status, body.error.message]).toEqual([409, expect.stringContaining("a draw")]);
});

test("details describe each word after some paths, and nothing that the seat is not offered", async () => {
  const match = await atStart();
  const body = { paths: [[], ["walk"], ["fly"]] };
  const [verbs, walks, flights] = (await match.ok(0, "POST", "/details", body)).branches;
  expect(Object.keys(verbs)).toEqual(Object.keys((await match.snapshot(0)).prompt.offers));
  const { phrase } = await match.ok(0, "POST", "/describe", { action: ["walk", "10,2"] });
  expect([walks["10,2"], flights]).toEqual([[phrase.key, phrase.params, { cost: 1, route: ["10,1", "10,2"] }], {}]);
  expect((await match.ok(1, "POST", "/details", body)).branches).toEqual([{}, {}, {}]);
  expect((await match.call(0, "POST", "/details", { paths: Array(5).fill([]) })).status).toBe(400);
});

test("a long poll waits for the viewer's next event", async () => {
  const match = await atStart();
  const { seq } = await match.snapshot(1);
  const poll = match.ok(1, "GET", `?after=${seq}`);
  // One that nothing answers comes back when its time is up.
  let idle;
  void match.ok(1, "GET", `?after=${seq + 100}`).then((answer) => (idle = answer));
  expect((await match.snapshot(1)).seq).toBe(seq);
  await match.act(0, ["walk", "10,2"]);
  expect((await poll).seq).toBe(seq + 1);
  expect([(await match.ok(1, "GET", "?after=0")).seq, idle]).toEqual([seq + 1, undefined]);
  await expect.poll(() => (server.clock.advance(5000), idle?.seq)).toBe(seq + 1);
});

test("events are numbered without gaps, and come oldest first in pages of 500", async () => {
  const { match: setup, actions } = script(chillon, 4, { tries: 3, wanted: (play) => play.told.length > 600 });
  const match = await plant(server, { ...setup, actions });
  const { seq } = await match.snapshot(2);
  expect((await match.events(2)).map((event) => event.seq)).toEqual(range(seq).map((index) => index + 1));
  expect((await match.ok(2, "GET", "/events?after=7")).events.map((event) => event.seq)).toEqual(
    range(500).map((index) => index + 8),
  );
});

test("bots alone start at once, and their record comes at the end, with the seed behind the hash", async () => {
  const waiting = await createMatch(server, TWO);
  expect(failure(await waiting.call(null, "GET", "/record"))).toEqual([409, "conflict"]);
  expect((await waiting.ok(0, "POST", "/resign")).outcome).toEqual({ winners: [1], reason: "resignation" });
  expect(failure(await waiting.call(1, "POST", "/resign"))).toEqual([409, "conflict"]);

  const match = await createMatch(server, { game: "storm", seats: ["bot:normal"] });
  const { seedHash } = await match.snapshot();
  await expect.poll(async () => (await match.snapshot()).status).toBe("finished");
  const record = await match.ok(null, "GET", "/record");
  expect(createHash("sha256").update(Buffer.from(record.seed, "hex")).digest("hex")).toBe(seedHash);
  expect(firstDifference(record, library)).toBeNull();
});

test("the lobby pages through the public matches, and shows an unlisted one only by its id", async () => {
  const made = await Promise.all(range(60).map(() => createMatch(server, TWO, { seated: false })));
  const unlisted = await createMatch(server, { ...TWO, visibility: "unlisted" });
  const listed = [];
  for (let query = ""; query !== null;) {
    const { matches, next } = (await server.call("GET", `/api/matches${query}`)).body;
    expect(matches.length).toBeLessThanOrEqual(50);
    listed.push(...matches.map(({ id }) => id));
    query = next && `?next=${next}`;
  }
  expect(listed.filter((id) => [...made, unlisted].some((match) => match.id === id)).sort()).toEqual(
    made.map(({ id }) => id).sort(),
  );
  expect((await server.call("GET", `/api/matches?ids=${unlisted.id}`)).body.matches).toMatchObject([
    { game: "chillon", status: "playing" },
  ]);
});

test.each([
  ["POST", "/api/matches", { game: "chess", seats: ["human"] }, 404, "no such game"],
  ["POST", "/api/matches", { ...TWO, seats: ["human"] }, 400, "seats: Prisoners of Chillon takes 2 to 4"],
  ["POST", "/api/matches", { ...TWO, seats: ["human", "bot:clever"] }, 400, "seats.1"],
  ["POST", "/api/matches", { ...TWO, options: { speed: 2 } }, 400, "speed"],
  ["POST", "/api/matches", { ...TWO, botPaceMs: -1 }, 400, "botPaceMs"],
  ["POST", "/api/matches", [], 400, "object"],
  ["POST", "/api/matches", { ...TWO, padding: "x".repeat(20_000) }, 413, "16384 bytes"],
  ["GET", "/api/matches/nothing", undefined, 404, "no such match"],
  ["GET", "/api/matches/%E0%A4%A", undefined, 400, "percent"],
  ["GET", "/api/matches/nothing?after=soon", undefined, 400, "after"],
  ["GET", "/api/matches?next=x", undefined, 400, "next"],
  ["POST", "/matchmake/create/match", {}, 404, "no POST route"],
])("%s %s is refused with its cause (case %#)", async (method, path, body, status, cause) => {
  const response = await server.call(method, path, { body });
  expect([response.status, response.body]).toMatchObject([
    status,
    { error: { code: expect.any(String), message: expect.stringContaining(cause) } },
  ]);
});

test("a mistyped address gets a page that says so, and a program gets JSON", async () => {
  const ask = async (path, Accept) => {
    const { status, headers } = await server.call("GET", path, { headers: { Accept } });
    return `${status} ${headers.get("content-type").split(";")[0]}`;
  };
  for (const path of Object.values(PAGES).filter((each) => each !== PAGES.match))
    expect(await ask(`/${path}`, "*/*")).toBe("200 text/html");
  expect([
    await ask("/tornaments", "text/html"),
    await ask("/tornaments", "*/*"),
    await ask("/api/nothing", "text/html"),
  ]).toEqual(["404 text/html", "404 application/json", "404 application/json"]);
});
