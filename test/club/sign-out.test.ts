import { expect, test } from "vitest";
import { COMMANDS } from "../../shared/protocol/commands.ts";
import { addPlayers, codeIn, matchOf, PASSWORD, signIn, signUp, Visitor } from "../kit/club.ts";
import { createMatch, TestMatch } from "../kit/matches.ts";
import { ApiDocument } from "../kit/openapi.ts";
import { pushSubscription, webhookReceiver } from "../kit/receivers.ts";
import { ownSite } from "../kit/site.ts";
import { connect, openSocket } from "../kit/sockets.ts";

// A device makes every kind of key that it can. Its credential is then ended, and each key is tried on every operation.

const TWO = { game: "chillon", seats: ["human", "human"] };
const DAYS = { kind: "days", days: 3 };
/** Enough for any command of a match to get past parsing, and on to the question of who asks. */
const FIELDS = {
  id: "a",
  promptId: "a",
  action: [],
  paths: [],
  active: false,
  text: "a",
  place: "a",
  nonce: "a",
  kind: "human",
  remedy: "bot",
  order: "a",
  botPaceMs: 0,
  seconds: 1,
  channel: "table",
  marks: [],
};
/** The operations whose answers hold a key. A personal token is a credential of its own, and is ended by itself below. */
const MAKERS = "create fillSeek fork invite join makeToken playDaily rematch signInLink sit sought tryPuzzle";

const idOfSession = async (browser) => (await browser.ok("GET", "/me/keys")).keys.find(({ current }) => current).id;

const ENDINGS = {
  "signing out": ({ device }) => device.ok("POST", "/sign-out", {}),
  "revoking the session": async ({ device, home }) => home.ok("DELETE", `/me/keys/${await idOfSession(device)}`),
  "a new password": ({ home }) => home.ok("PUT", "/me/password", { password: "another one", current: PASSWORD }),
  "a ban": async ({ admin }) => {
    const [{ id }] = (await admin.ok("GET", "/admin?search=ada")).players;
    await admin.ok("PUT", `/admin/players/${id}`, { banned: true });
  },
  erasure: ({ home }) => home.ok("POST", "/me/erase", { name: "Ada" }),
  "someone else's signing in": async ({ device, server }) => {
    await signUp(server, "Next");
    await device.ok("POST", "/sign-in", { name: "Next", password: PASSWORD });
  },
  "revoking a personal token": ({ home, tokenId }) => home.ok("DELETE", `/me/keys/${tokenId}`),
};

/** Each token's `match`, and the seat or the host that it stands for there. */
async function makeTokens(server, device) {
  const rival = new Visitor(server, "Ben");
  const played = await matchOf([device, rival]);
  const open = await device.ok("POST", "/matches", TWO);
  const seek = await device.ok("POST", "/seeks", { game: "manor", seats: 2 });
  const sought = await device.ok("POST", `/seeks/${seek.id}/bots`);
  const claimed = await createMatch(server, TWO);
  await device.ok("POST", "/me/seats", { seats: [{ match: claimed.id, token: claimed.tokens[0] }] });
  const finished = await matchOf([device, rival]);
  await finished.ok(1, "POST", "/resign");
  const rematch = await finished.ok(0, "POST", "/rematch");
  const fork = await device.ok("POST", `/matches/${finished.id}/fork`, { step: 0, seats: TWO.seats });
  const [puzzle] = (await device.ok("GET", "/puzzles?game=manor")).puzzles;
  const alone = [
    await device.ok("POST", "/daily/storm", {}),
    await device.ok("POST", `/puzzles/${puzzle.id}/attempts`, {}),
  ];
  const tokens = [
    ...alone.map(({ id, token }) => ({ match: id, token })),
    { match: played.id, token: played.tokens[0] },
    { match: sought.match, token: sought.token },
    { match: claimed.id, token: claimed.tokens[0] },
    { match: finished.id, token: finished.tokens[0] },
    ...[open, rematch, fork].map(({ id, hostToken }) => ({ match: id, token: hostToken })),
  ];
  return { played, tokens, seeks: [seek, await device.ok("POST", "/seeks", { game: "manor", seats: 3, clock: DAYS })] };
}

async function statusesOf(server, operations, match, credentials) {
  const statuses = {};
  for (const { operationId, method, path } of operations) {
    const values = { id: match, seat: 0, game: "haldo", name: "Ada" };
    const address = path.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? match);
    const { status, body } = await server.call(method, address, {
      body: method === "GET" ? undefined : FIELDS,
      ...credentials,
    });
    if (operationId in COMMANDS && credentials.token)
      expect(status, `Add the fields of ${operationId} to FIELDS`).not.toBe(400);
    statuses[operationId] = [status, body?.seat ?? body?.you ?? null, body?.host ?? false];
  }
  return statuses;
}

test.each(Object.keys(ENDINGS))("after %s, every key is dead on every route and socket", async (ending) => {
  const receiver = await webhookReceiver();
  const server = await ownSite({
    NOTICE_HOSTS: receiver.host,
    NOTICE_DELAY_S: "0",
    RATE_LIMIT: "off",
    BOT_THREADS: "0",
  });
  const home = await signUp(server, "Ada", { invitation: server.adminInvitation });
  const [admin] = await addPlayers(server, ["Admin"], { admin: true });
  const made = await home.ok("POST", "/me/tokens", { label: "bot" });
  const isProgram = ending.includes("token");
  const device = isProgram ? new Visitor(server, "Ada", made.token) : await signIn(server, "Ada");
  const cookie = [...device.cookies].map((pair) => pair.join("=")).join("; ");

  const { played, tokens, seeks } = await makeTokens(server, device);
  const invitation = codeIn((await device.ok("POST", "/admin/invitations", {})).link);
  const code = isProgram ? "none" : codeIn((await device.ok("POST", "/me/links", {})).link);
  for (const { match, token } of tokens)
    expect((await server.call("GET", `/api/matches/${match}`, { token })).status).toBe(200);
  const sockets = [await device.connect(played), await connect(played, 0)];
  const reservations = [
    await device.ok("POST", `/matches/${played.id}/join`, {}),
    await played.ok(0, "POST", "/join", {}),
  ];
  const { seq } = await played.snapshot(0);
  const polls = [
    played.call(0, "GET", `?after=${seq + 100}`),
    device.call("GET", `/matches/${played.id}?after=${seq + 100}`),
    device.call("GET", `/seeks/${seeks[1].id}?wait=20`),
  ];
  await expect.poll(() => server.output).toContain(`"match":"${played.id}","status":"playing"`);
  if (isProgram) await device.ok("PUT", "/me/notices", { webhook: `${receiver.url}/ended` });
  else await device.ok("POST", "/me/push", pushSubscription(receiver, "/ended").subscription);
  if (ending === "a ban") await home.ok("PUT", "/me/notices", { webhook: `${receiver.url}/ended` });
  const witness = await signUp(server, "Witness");
  await witness.ok("PUT", "/me/notices", { webhook: `${receiver.url}/witness` });
  const { id: waiting } = await device.ok("POST", "/matches", { ...TWO, seats: [...TWO.seats, "human"] });
  for (const [seat, each] of [device, witness].entries())
    await each.ok("POST", `/matches/${waiting}/seats/${seat}`, {});

  await ENDINGS[ending]({ server, home, device, admin, tokenId: made.id });

  await played.ok(1, "POST", "/chat", { text: "too late" });
  await expect.poll(() => sockets.map(({ closed }) => closed)).toEqual([true, true]);
  expect(sockets.filter(({ bytes }) => bytes.includes("too late"))).toEqual([]);
  for (const reservation of reservations) await expect(openSocket(server.url, reservation)).rejects.toThrow();
  expect((await Promise.all(polls)).map(({ status }) => status)).toEqual([401, 401, 401]);

  const stranger = new Visitor(server);
  for (const { id } of seeks)
    expect([await stranger.status("GET", `/seeks/${id}`), await stranger.status("POST", `/seeks/${id}/bots`)]).toEqual([
      404, 404,
    ]);
  expect(await stranger.status("POST", "/sign-in/link", { code })).toBe(401);
  expect(await stranger.status("POST", "/players", { name: "Eve", invitation })).toBe(403);
  expect((await witness.ok("POST", "/me/seats", { seats: tokens })).matches.map(({ id }) => id)).toEqual([waiting]);

  const document = new ApiDocument(await stranger.ok("GET", "/openapi.json"));
  const givesAKey = ({ responses }) =>
    Object.values(responses).some(({ content }) => {
      const fields = Object.keys(document.resolve(content["application/json"]?.schema)?.properties ?? {});
      return fields.some((field) => /token|link|reservation/i.test(field));
    });
  expect(
    document.operations
      .filter(givesAKey)
      .map(({ operationId }) => operationId)
      .sort()
      .join(" "),
  ).toBe(MAKERS);
  // A review is no key's business, and asking for one would set it going.
  const operations = document.operations.filter(({ operationId }) => operationId !== "review");
  for (const { match, token } of tokens) {
    expect(await statusesOf(server, operations, match, { token })).toEqual(
      await statusesOf(server, operations, match, { token: "never-valid" }),
    );
    // An empty table is deleted when its host is banned or erased, and a daily deal is sealed.
    const { status, body } = await new TestMatch(server, match, [], "").call(null, "POST", "/join", {
      hostToken: token,
    });
    expect([status, body.host]).toBeOneOf([
      [200, false],
      [403, undefined],
      [404, undefined],
    ]);
  }
  const own = await statusesOf(
    server,
    operations,
    played.id,
    isProgram ? { token: made.token } : { headers: { cookie } },
  );
  const strangers = await statusesOf(server, operations, played.id, {});
  for (const [name, answer] of Object.entries(own))
    expect(answer, name).toBeOneOf([strangers[name], [401, null, false], [403, null, false]]);

  // A match that the player sat down at starts, and only the witness is told.
  const told = receiver.got.length;
  server.clock.advance(10_000);
  for (const seat of [2, 0])
    await server.call("POST", `/api/matches/${waiting}/seats/${seat}`, { body: { name: "Last" } });
  await expect.poll(() => (server.clock.advance(1000), receiver.notices("/witness").length)).toBeGreaterThan(0);
  await server.halt();
  expect([receiver.got.slice(told).filter(({ path }) => path === "/ended"), server.errors]).toEqual([[], []]);
});

test("a player's other sessions and personal tokens play on, and a guest with no cookie keeps their token", async () => {
  const server = await ownSite();
  const device = await signUp(server, "Ada");
  const home = await signIn(server, "Ada");
  const program = new Visitor(server, "Ada", (await device.ok("POST", "/me/tokens", { label: "bot" })).token);
  const match = await matchOf([device, new Visitor(server, "Ben")]);
  const open = await device.ok("POST", "/matches", TWO);
  await device.ok("POST", "/sign-out", {});
  for (const each of [home, program]) expect((await each.ok("GET", `/matches/${match.id}`)).seat).toBe(0);
  expect((await match.snapshot(1)).seat).toBe(1);
  expect((await home.ok("GET", "/me")).hosting).toMatchObject([{ id: open.id }]);
  const arrange = (who) => who.status("PUT", `/matches/${open.id}/seats/1`, { kind: "bot:easy" }, { token: "host" });
  expect([await arrange(await signUp(server, "Eve")), await arrange(home)]).toEqual([401, 200]);
});

test("a player's search by days outlasts the device that began it, and is theirs on any other. A live one ends", async () => {
  const server = await ownSite();
  const device = await signUp(server, "Ada");
  const [home, eve] = [await signIn(server, "Ada"), await signUp(server, "Eve")];
  for (const more of [{}, { clock: DAYS }, { clock: DAYS, seats: 3 }])
    await device.ok("POST", "/seeks", { game: "manor", seats: 2, ...more });
  await device.ok("POST", "/sign-out", {});
  const [kept, stopped] = (await home.ok("GET", "/me")).seeks.sort((a, b) => a.seats - b.seats);
  expect([kept.clock, stopped.clock]).toEqual([DAYS, DAYS]);
  await home.ok("DELETE", `/seeks/${stopped.id}`);
  expect([await eve.status("GET", `/seeks/${kept.id}`), (await eve.ok("GET", "/hall")).seeks.length]).toEqual([404, 1]);
  await eve.ok("POST", "/seeks", { game: "manor", seats: 2, clock: DAYS });
  const found = await home.ok("GET", `/seeks/${kept.id}?wait=20`);
  expect(found).toEqual({ match: expect.any(String), seat: (await home.ok("GET", `/matches/${found.match}`)).seat });
});
