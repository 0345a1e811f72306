import { afterEach, beforeEach, expect, test } from "vitest";
import { allActions } from "../../shared/core/offers.ts";
import { addPlayers, matchOf, Visitor } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { ApiDocument } from "../kit/openapi.ts";
import { openDay } from "../kit/puzzles.ts";
import { pushSubscription, webhookReceiver } from "../kit/receivers.ts";
import { ownSite } from "../kit/site.ts";

let server;
let browser;
let receiver;
let api;
let document;
let operations;

beforeEach(async () => {
  receiver = await webhookReceiver();
  server = await ownSite({ NOTICE_HOSTS: receiver.host });
  browser = new Visitor(server);
  api = new ApiDocument((await server.call("GET", "/api/openapi.json")).body);
  ({ json: document, operations } = api);
});
afterEach(() => expect(server.errors).toEqual([]));

const resolve = (node) => api.resolve(node);
const validator = (body) => api.validator(body, { strict: true });

/** Calls an operation as the document describes it, and holds both request and answer to their schemas. */
async function operate(id, { token, body, ...values } = {}) {
  const { path, method, parameters, requestBody, responses } = operations.find(({ operationId }) => operationId === id);
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    const parameter = parameters.find((each) => each.name === name);
    expect(parameter, `${id} takes ${name}`).toBeDefined();
    if (parameter.in === "query") query.set(name, value);
  }
  if (body || requestBody?.required) validator(requestBody).parse(body);
  const address = `${path.replace(/\{(\w+)\}/g, (_, name) => values[name])}?${query}`;
  const response = await browser.call(method, address.slice("/api".length), body, { token });
  if (response.body) validator(responses[response.status] ?? responses.default).parse(response.body);
  else expect(response.headers.get("content-type")).toContain(Object.keys(responses[200].content)[0]);
  return response;
}

async function walkTheClub(ok, finished) {
  const [admin, rival] = await addPlayers(server, ["Admin", "Rival"], { admin: true });
  const [name, password, { token }] = ["Walker", "long enough", admin];
  for (const id of ["site", "guest", "passkeyChallenge"]) await ok(id, id === "site" ? {} : { body: {} });
  await ok("register", { body: { name: "Walk", password } });
  await ok("rename", { body: { name } });
  await ok("setPassword", { body: { password, current: password } });
  await ok("passkeyOptions", { body: {} });
  await ok("signInByLink", { body: { code: (await ok("signInLink", { body: {} })).link.split("=")[1] } });
  await ok("signOut", { body: {} });
  await ok("signIn", { body: { name, password } });
  await ok("revoke", { id: (await ok("makeToken", { body: { label: "bot" } })).id });
  await ok("claimSeats", { body: { seats: [] } });
  await ok("setNotices", { body: { webhook: null } });
  const { subscription } = pushSubscription(receiver, "/");
  await ok("subscribe", { body: subscription });
  await ok("testNotice", { body: { kind: "push" } });
  const { id: code } = await withStore(server, ({ db }) => db.selectFrom("addresses").select("id").executeTakeFirst());
  for (const id of ["confirmEmail", "stopEmail"]) await ok(id, { code });
  await ok("unsubscribe", { body: { endpoint: subscription.endpoint } });

  const seek = { body: { game: "manor", seats: 2, clock: { kind: "bank", seconds: 600, addSeconds: 5 } } };
  await ok("withdrawSeek", await ok("seek", seek));
  const waiting = await ok("seek", seek);
  for (const id of ["hall", "sought", "fillSeek"]) await ok(id, id === "hall" ? {} : waiting);
  const challenge = await ok("challenge", { token, body: { name, game: "chillon" } });
  for (const id of ["block", "unblock"]) await ok(id, { name: "Rival" });
  for (const id of ["me", "keys", "ownData", "notices"]) await ok(id);
  await ok("challenged", { match: challenge.id });
  const { setups } = await ok("saveSetup", {
    body: { name: "Friday", game: "manor", seats: 3, options: { chaosCards: 2 } },
  });
  await ok("setups");
  await ok("deleteSetup", { setup: setups[0].id });
  const { id: balance } = await ok("checkBalance", { body: { game: "storm", seats: 1 } });
  await expect.poll(async () => (await ok("balance", { balance })).played, { timeout: 30_000 }).toBe(100);
  await ok("setHoliday", { body: { until: Date.now() + 60_000 } });
  await ok("decline", { match: challenge.id });

  const night = await ok("organise", {
    token,
    body: { title: "Night", game: "manor", format: "swiss", seats: 2, startAt: Date.now() + 60_000 },
  });
  for (const player of [admin, rival])
    for (const id of ["enter", "checkIn"]) await ok(id, { ...night, token: player.token });
  await ok("editTournament", { ...night, token, body: { rounds: 3 } });
  await ok("start", { ...night, token });
  await ok("tellEntrants", { ...night, token, body: { text: "Welcome" } });
  const [{ id: match }] = (await ok("tournament", night)).rounds[0].matches;
  await ok("withdraw", { ...night, token });
  await ok("correct", { ...night, match, token, body: { winners: [0] } });
  for (const id of ["standings", "calendar"]) await ok(id, night);
  await ok("tournaments");
  const dull = await ok("organise", { token, body: { title: "Dull", game: "manor", format: "swiss", seats: 2 } });
  await ok("enter", dull);
  await ok("removeEntrant", { ...dull, token, name });
  await ok("cancelTournament", { ...dull, token });
  await ok("profile", { name: "Admin" });
  await ok("leaderboard", { game: "manor" });
  await ok("ratingChanges", { match: finished });

  const table = await matchOf([admin, rival]);
  await table.ok(1, "POST", "/chat", { text: "rude" });
  const about = { match: table.id, message: (await table.events()).at(-1).id };
  await ok("report", { body: { reason: "Rude", ...about } });
  await ok("moderate", { token, id: rival.id, body: { muted: true } });
  const invitation = await ok("invite", { token, body: {} });
  await ok("closeReport", { token, id: (await ok("admin", { token })).reports[0].id });
  await ok("uninvite", { token, id: invitation.id });
  await ok("announce", { token, body: { text: "" } });
  await ok("removeMessage", { token, ...about });
  await ok("replaceSeat", { token, match: table.id, seat: 1 });
  await ok("endMatch", { token, match: table.id });
  await ok("playDaily", { game: "storm", body: {} });
  await ok("daily");
  await ok("dailyStandings", { game: "storm" });
  await ok("dailyLines", { game: "storm", date: openDay() });
  await ok("tryPuzzle", { puzzle: (await ok("puzzles", { game: "manor" })).puzzles[0].id, body: { show: true } });
  await ok("puzzleProgress");
  await ok("missedWin", { id: finished, seat: 0 });
  await ok("erase", { body: { name } });
}

test("the document is OpenAPI 3.1, with every reference resolved and every part of a path declared", () => {
  expect(document.openapi).toBe("3.1.0");
  for (const [, $ref] of JSON.stringify(document).matchAll(/"\$ref":"(.*?)"/g))
    expect(resolve({ $ref }), $ref).toBeDefined();
  for (const { path, parameters = [] } of operations) {
    const declared = parameters.filter((each) => each.in === "path").map(({ name }) => `{${name}}`);
    expect(declared).toEqual(path.match(/\{\w+\}/g) ?? []);
  }
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

test("every operation succeeds on the real server, and answers as the document says", async () => {
  const tried = new Set();
  const ok = async (id, request?) => {
    const { status, text, body } = await operate(id, request);
    expect(status, `${id}: ${text}`).toBeLessThan(300);
    tried.add(id);
    return body;
  };
  await ok("openapi");
  await ok("games");
  await ok("board", { game: "colditz" });
  await ok("tool", { game: "haldo", tool: "volley", body: { setup: "archer a3; Trogdor c2" } });
  const clock = { kind: "days", days: 1 };
  const seats = ["human", "bot:easy"];
  const { id, hostToken } = await ok("create", {
    body: { game: "haldo", seats, clock, hints: true, botPaceMs: 60_000, broadcast: { delaySeconds: 5 } },
  });
  await ok("arrange", { id, seat: 1, token: hostToken, body: { kind: "human" } });
  const sit = async (seat) => (await ok("sit", { id, seat, body: { name: "Ada" } })).token;
  await ok("unseat", { id, seat: 0, token: await sit(0) });
  const tokens = [await sit(0), await sit(1)];
  await ok("nonce", { id, token: tokens[0], body: { nonce: "late" } });
  const [seat] = (await ok("snapshot", { id })).due;
  const own = { id, token: tokens[seat] };

  const { prompt } = await ok("snapshot", { ...own, after: 0 });
  const action = allActions(prompt.offers).at(-1);
  await ok("join", own);
  await ok("hint", own);
  await ok("choosing", { ...own, body: { active: false } });
  await ok("describe", { ...own, body: { action: action.slice(0, 1) } });
  await ok("describe", { ...own, body: { action: ["fly"] } });
  await ok("details", { ...own, body: { paths: [[], action.slice(0, 1), ["fly"]] } });
  await ok("action", { ...own, body: { id: "a", promptId: prompt.id, action } });
  await ok("undo", own);
  await ok("chat", { ...own, body: { text: "Hello" } });
  await ok("giveTime", { ...own, seat: 1 - seat, body: { seconds: 60 } });
  await ok("point", { ...own, body: { place: "c3" } });
  await ok("setMarks", { ...own, body: { channel: "table", marks: [{ from: "c3", to: "d4" }] } });
  await ok("setMarks", { id, body: { channel: "gallery", marks: [{ from: "a1" }], name: "Fan", step: 1 } });
  await ok("setNotes", { ...own, body: { text: "Burn the north" } });
  await ok("notes", own);
  await ok("broadcast", { id });
  server.clock.advance(5000);
  for (const name of ["marks", "broadcast", "broadcastReplay"]) await ok(name, { id });
  await ok("leave", own);
  await ok("vote", { id, seat, token: tokens[1 - seat], body: { remedy: "bot" } });
  await ok("return", own);
  for (const token of tokens) await ok("resign", { id, token });
  await ok("events", { ...own, after: 1 });
  await ok("replay", { id, seat });
  await ok("record", { id });
  await expect.poll(async () => (await ok("review", { id })).seats, { timeout: 60_000 }).toHaveLength(2);
  await ok("fork", { id, body: { step: 1, seats: ["human", "human"] } });
  await ok("rematch", own);
  const alone = await ok("create", { body: { game: "colditz", seats: ["bot:easy", "human"], lesson: "wire" } });
  const learner = { id: alone.id, ...(await ok("sit", { id: alone.id, seat: 1, body: { name: "Ada" } })) };
  await ok("order", { ...learner, body: { order: "throw", active: true } });
  await ok("pause", { ...learner, body: { active: true } });
  await ok("markRead", learner);
  await ok("pace", { ...learner, body: { botPaceMs: 0 } });
  await ok("resign", learner);
  await ok("record", { id: alone.id });
  await ok("matches", { status: "finished" });
  await walkTheClub(ok, id);
  // A passkey's answer can only come from an authenticator, which the browser tests have.
  expect([...tried, "addPasskey", "signInByPasskey"].sort()).toEqual(
    operations.map(({ operationId }) => operationId).sort(),
  );
});

test("refusals are as the document says", async () => {
  const { id } = (await operate("create", { body: { game: "storm", seats: ["human"] } })).body;
  const { token } = (await operate("sit", { id, seat: 0, body: { name: "Ada" } })).body;
  const { prompt } = (await operate("snapshot", { id, token })).body;
  const refusals = [
    await operate("snapshot", { id: "unknown" }),
    await operate("snapshot", { id, token: "wrong" }),
    await operate("record", { id }),
    await operate("action", { id, token, body: { id: "a", promptId: prompt.id, action: ["fly"] } }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([404, 401, 409, 422]);
});

test("the validator refuses a missing field, a wrong type and an unnamed field", () => {
  const made = validator(operations.find(({ operationId }) => operationId === "create").responses[201]);
  const answers = [
    { id: "a", hostToken: "b" },
    { id: "a" },
    { id: 1, hostToken: "b" },
    { id: "a", hostToken: "b", seed: "c" },
  ];
  expect(answers.map((answer) => made.safeParse(answer).success)).toEqual([true, false, false, false]);
});
