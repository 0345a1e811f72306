import { sql } from "kysely";
import { expect, test } from "vitest";
import { playerNamed } from "../../server/club/players/queries/players.ts";
import { HOST_LINK_MS, makeSecret } from "../../server/club/players/queries/secrets.ts";
import { addPlayers, codeIn, PASSWORD, signIn, signUp, Visitor } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { webhookReceiver } from "../kit/receivers.ts";
import { ownSite } from "../kit/site.ts";

const MINUTE = 60_000;
const NEW = "another one";

/** What makes a key to an account, or ends the account. Erasing comes last. */
const guarded = (name) => [
  ["POST", "/me/links", {}],
  ["POST", "/me/tokens", { label: "bot" }],
  ["POST", "/me/passkeys/options", {}],
  ["POST", "/me/erase", { name }],
];

async function statuses(visitor, requests) {
  const all = [];
  for (const request of requests) all.push(await visitor.status(...request));
  return all;
}

/** A browser that has just used a link from the host's command. */
async function byHostLink(server, name, browser = new Visitor(server, name)) {
  const now = server.clock.now();
  const { secret } = await withStore(server, (store) =>
    store.write(async (db) =>
      makeSecret(
        db,
        { kind: "link", player_id: (await playerNamed(db, name)).id, expires_at: now + HOST_LINK_MS },
        now,
      ),
    ),
  );
  await browser.ok("POST", "/sign-in/link", { code: secret });
  return browser;
}

test("a personal token makes no key, changes no way in and no address of the player's, and erases nothing", async () => {
  const receiver = await webhookReceiver();
  const mail = { SMTP_URL: "smtp://127.0.0.1:1", MAIL_FROM: "club@example.org", PUBLIC_URL: "http://club.example" };
  const server = await ownSite({ NOTICE_HOSTS: receiver.host, ...mail });
  const ada = await signUp(server, "Ada");
  const program = new Visitor(server, "Ada", (await ada.ok("POST", "/me/tokens", { label: "bot" })).token);
  await program.ok("PUT", "/me/notices", { webhook: `${receiver.url}/program` });
  await ada.ok("PUT", "/me/notices", { webhook: `${receiver.url}/own` });
  const before = [await ada.ok("GET", "/me/keys"), await ada.ok("GET", "/me/notices")];
  const refused = [
    ...guarded("Ada"),
    ["POST", "/me/passkeys", { response: {} }],
    ["PUT", "/me/password", { password: NEW, current: PASSWORD }],
    ["PUT", "/me/name", { name: "Eve" }],
    ["DELETE", `/me/keys/${before[0].keys[0].id}`],
    ["POST", "/me/push/end", { endpoint: `${receiver.url}/own` }],
    ...[{ email: "eve@example.org" }, { email: null }, { webhook: null }, { webhook: `${receiver.url}/eve` }].map(
      (body) => ["PUT", "/me/notices", body],
    ),
  ];
  expect(await statuses(program, refused)).toEqual(refused.map(() => 403));
  expect([await ada.ok("GET", "/me/keys"), await ada.ok("GET", "/me/notices")]).toEqual(before);
});

test("making a key and erasing need a password from the last ten minutes, which a link to oneself does not give", async () => {
  const server = await ownSite();
  const ada = await signUp(server, "Ada");
  server.clock.advance(9 * MINUTE);
  const [phone, codes] = [new Visitor(server), []];
  while (codes.length < 2) codes.push(codeIn((await ada.ok("POST", "/me/links", {})).link));
  expect((await ada.ok("GET", "/me/keys")).keys.map(({ kind }) => kind)).toEqual(["session", "link", "link"]);
  server.clock.advance(2 * MINUTE);
  for (const browser of [phone, ada]) {
    await browser.ok("POST", "/sign-in/link", { code: codes.pop() });
    expect(await statuses(browser, guarded("Ada"))).toEqual([403, 403, 403, 403]);
  }
  await ada.ok("POST", "/sign-in", { name: "Ada", password: PASSWORD });
  expect((await ada.ok("GET", "/me/keys")).keys).toHaveLength(2);
  expect(await statuses(ada, guarded("Ada"))).toEqual([200, 201, 200, 200]);
});

test("changing a password needs the current one, unless the host's link has just been used", async () => {
  const server = await ownSite();
  const change = (browser, current) => browser.status("PUT", "/me/password", { password: NEW, current });
  for (const browser of [await signUp(server, "Ada"), await signIn(server, "Ada")])
    expect([await change(browser), await change(browser, ""), await change(browser, "wrong")]).toEqual([401, 401, 401]);
  const slow = await byHostLink(server, "Ada");
  server.clock.advance(11 * MINUTE);
  expect(await change(slow)).toBe(401);
  const quick = await byHostLink(server, "Ada");
  expect([await change(quick), await change(quick), await slow.status("GET", "/me")]).toEqual([200, 401, 401]);
  await new Visitor(server).ok("POST", "/sign-in", { name: "Ada", password: NEW });
});

test("a first password is a new key, so an old session cannot set it", async () => {
  const server = await ownSite();
  const ada = await signUp(server, "Ada", { password: undefined });
  server.clock.advance(11 * MINUTE);
  expect(await ada.status("PUT", "/me/password", { password: NEW })).toBe(403);
  await (await byHostLink(server, "Ada", ada)).ok("PUT", "/me/password", { password: NEW });
});

test("a passkey is saved under the player's name", async () => {
  const ada = await signUp(await ownSite(), "Ada Straße");
  expect((await ada.ok("POST", "/me/passkeys/options", {})).user).toMatchObject({
    name: ada.name,
    displayName: ada.name,
  });
});

test.each(["players", "accounts", "sessions"])(
  "a sign-up that fails at %s takes no name and no invitation",
  async (table) => {
    const server = await ownSite({ ACCESS: "members" });
    const run = (statement) => withStore(server, ({ db }) => sql.raw(statement).execute(db));
    const request = { name: "Ada", password: PASSWORD, invitation: server.adminInvitation };
    await run(`create trigger failing before insert on ${table} begin select raise(abort, 'the disk failed'); end`);
    const { status, headers } = await new Visitor(server).call("POST", "/players", request);
    expect([status >= 500, headers.get("set-cookie")]).toEqual([true, null]);
    await run("drop trigger failing");
    expect((await new Visitor(server).ok("POST", "/players", request)).admin).toBe(true);
  },
);

test("someone whose sign-up is never answered is signed in by the guest's cookie that they came with", async () => {
  const server = await ownSite({ ACCESS: "members" });
  const [browser, invitation] = [new Visitor(server), server.adminInvitation];
  expect(await browser.status("POST", "/guest", { invitation: "guess" })).toBe(403);
  await browser.ok("POST", "/guest", { invitation });
  expect(await browser.status("GET", "/hall")).toBe(401);
  const { headers } = await browser.call("POST", "/players", { name: "Ada", invitation });
  expect([headers.get("set-cookie"), (await browser.ok("GET", "/me")).name]).toEqual([null, "Ada"]);
});

test("an idempotency key gives the same keys only to the credential that used it", async () => {
  const server = await ownSite();
  const [ada, eve] = await addPlayers(server, ["Ada", "Eve"]);
  const options = { headers: { "Idempotency-Key": "a key that has leaked" } };
  const { id } = await ada.ok("POST", "/matches", { game: "chillon", seats: ["human", "human"] });
  const requests = [
    ["/matches", { game: "storm", seats: ["human"] }],
    ["/seeks", { game: "manor", seats: 4, name: "Ada" }],
    [`/matches/${id}/seats/0`, { name: "Ada" }],
  ];
  for (const [path, body] of requests) {
    const answer = await ada.ok("POST", path, body, options);
    expect(await ada.ok("POST", path, body, options)).toEqual(answer);
    for (const other of [eve, new Visitor(server)]) {
      const { text } = await other.call("POST", path, body, options);
      expect(Object.values(answer).filter((secret) => text.includes(secret))).toEqual([]);
    }
  }
});

test("only the newest link makes an admin, of a player too, and the last admin cannot erase themselves", async () => {
  const server = await ownSite();
  const [ada, old] = [await signUp(server, "Ada"), server.adminInvitation];
  const { adminInvitation: invitation } = await server.restart();
  expect(await new Visitor(server).status("POST", "/players", { name: "Eve", invitation: old })).toBe(403);
  expect(await ada.status("POST", "/players", { name: "Ada", invitation: old })).toBe(409);
  expect((await ada.ok("POST", "/players", { name: "Ada", invitation })).admin).toBe(true);
  expect(await new Visitor(server).status("POST", "/players", { name: "Eve", invitation })).toBe(403);
  expect((await server.restart()).adminInvitation).toBeNull();

  const erase = () => ada.status("POST", "/me/erase", { name: "Ada" });
  expect(await erase()).toBe(409);
  await addPlayers(server, ["Ben"], { admin: true });
  expect(await erase()).toBe(200);
});
