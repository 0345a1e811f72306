import { chmodSync, readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { readSettings } from "../../server/cli/settings.ts";
import { range } from "../../shared/core/lists.ts";
import { hashSeed } from "../../shared/core/random.ts";
import { RATES } from "../../shared/protocol/limits.ts";
import { addPlayers, matchOf, PASSWORD, signUp, Visitor } from "../kit/club.ts";
import { mailReceiver, webhookReceiver } from "../kit/receivers.ts";
import { METRICS_TOKEN, ownFolder } from "../kit/server.ts";
import { ownSite } from "../kit/site.ts";

const DAY = 86_400_000;
const mailBy = (url) => ({ SMTP_URL: url, MAIL_FROM: "club@example.org", PUBLIC_URL: "http://club.example" });

test("/metrics answers only to METRICS_TOKEN, and without one is not there", async () => {
  const [shut, guarded] = [await ownSite({ METRICS_TOKEN: "" }), await ownSite()];
  const statuses = (server) =>
    Promise.all(
      [undefined, "guess", METRICS_TOKEN].map(
        async (token) => (await server.call("GET", "/metrics", { token })).status,
      ),
    );
  expect([await statuses(shut), await statuses(guarded)]).toEqual([
    [404, 404, 404],
    [401, 401, 200],
  ]);
});

test.each([
  [{ TRUST_PROXY: "true" }, /^TRUST_PROXY cannot be true.* Write the number of proxies/],
  [{ TRUST_PROXY: "ON" }, /^TRUST_PROXY cannot be ON/],
  [{ TRUST_PROXY: "0.0.0.0/0" }, /^TRUST_PROXY must be/],
  [{ SMTP_URL: "smtp://127.0.0.1", MAIL_FROM: "club@example.org" }, /^SMTP_URL needs PUBLIC_URL/],
])("%j is refused", (env, cause) => {
  expect(() => readSettings(env)).toThrow(cause);
});

test.each([
  [
    "only passes the page's own headers on",
    { "Sec-Fetch-Site": "same-origin", Origin: "https://club.example" },
    "club.example",
  ],
  [
    "gets a browser that hides its Origin",
    { "Sec-Fetch-Site": "same-origin", Origin: "null", Referer: "https://club.example/sign-in" },
    "club.example",
  ],
  ["says that it was HTTPS", { "X-Forwarded-Proto": "https" }, "127.0.0.1"],
])(
  "behind a TLS proxy that %s, the cookie is Secure, passkeys work, and the settings are named",
  async (_how, headers, host) => {
    const server = await ownSite();
    const ada = await signUp(server, "Ada", { invitation: server.adminInvitation });
    expect([(await ada.ok("GET", "/admin")).missingSettings, server.output.includes("PUBLIC_URL")]).toEqual([
      [],
      false,
    ]);
    const signIn = async (options) =>
      (await new Visitor(server).call("POST", "/sign-in", { name: "Ada", password: PASSWORD }, options)).headers.get(
        "set-cookie",
      );
    expect([await signIn(), await signIn({ headers })].map((cookie) => cookie.includes("; Secure"))).toEqual([
      false,
      true,
    ]);
    expect((await ada.ok("POST", "/me/passkeys/options", {}, { headers })).rp.id).toBe(host);
    expect((await ada.ok("GET", "/admin")).missingSettings).toEqual(["PUBLIC_URL", "TRUST_PROXY"]);
    expect(server.output.match(/Set (PUBLIC_URL|TRUST_PROXY)/g)).toEqual(["Set PUBLIC_URL", "Set TRUST_PROXY"]);
  },
);

test("under a path prefix with HTTPS, the cookie keeps to both, and no setting is missing", async () => {
  const server = await ownSite({ PUBLIC_URL: "https://club.example/games", TRUST_PROXY: "1" });
  const [ada, headers] = [new Visitor(server), { "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1" }];
  const answer = await ada.call("POST", "/players", { name: "Ada", invitation: server.adminInvitation }, { headers });
  expect(answer.headers.get("set-cookie")).toMatch(/^__Secure-.*Path=\/games\/;.*Secure/);
  expect((await ada.ok("GET", "/admin")).missingSettings).toEqual([]);
});

test("a notice's link is made when it is sent, from the site's present address", async () => {
  const receiver = await webhookReceiver();
  const server = await ownSite({ NOTICE_HOSTS: receiver.host, NOTICE_DELAY_S: "0", PUBLIC_URL: "http://old.example" });
  const [ada] = await addPlayers(server, ["Ada"]);
  await ada.ok("PUT", "/me/notices", { webhook: `${receiver.url}/` });
  server.env.PUBLIC_URL = "http://new.example/games";
  await server.restart();
  const { id } = await matchOf([ada], { game: "storm" });
  await expect.poll(() => receiver.notices("/")).toMatchObject([{ url: `http://new.example/games/m/${id}` }]);
});

test("a mailbox gets three confirmations a day, however it is spelt and whoever asks, and across a restart", async () => {
  const { url, mails } = await mailReceiver();
  const server = await ownSite(mailBy(url));
  const ask = async (email, index) =>
    (await signUp(server, `Pest ${index}`, { password: undefined })).status("PUT", "/me/notices", { email });
  const statuses = [];
  for (const [index, email] of [
    "ann@example.org",
    "Ann+1@example.org",
    "a.nn@EXAMPLE.org",
    "ann+2@example.org",
  ].entries())
    statuses.push(await ask(email, index));
  await expect.poll(() => mails.length).toBe(3);
  await server.restart();
  expect([...statuses, await ask("ann@example.org", 4), await ask("bob@example.org", 5)]).toEqual([
    200, 200, 200, 429, 429, 200,
  ]);
  server.clock.advance(DAY);
  expect(await ask("ann@example.org", 6)).toBe(200);
});

test("one address can have only so many confirmations sent, over all its players", async () => {
  const server = await ownSite(mailBy((await mailReceiver()).url));
  const statuses = [];
  for (const index of range(RATES.mailsPerAddress.points + 1)) {
    const pest = await signUp(server, `Pest ${index}`, { password: undefined });
    statuses.push(await pest.status("PUT", "/me/notices", { email: `stranger${index}@example.org` }));
  }
  expect(statuses).toEqual([...Array(RATES.mailsPerAddress.points).fill(200), 429]);
});

test("the database is for its owner's eyes alone, even if it was not before", async () => {
  const server = await ownSite({ DATA_DIR: `${ownFolder()}/data` });
  const others = () =>
    [".", ...readdirSync(server.dataDir)].map((name) => statSync(`${server.dataDir}/${name}`).mode & 0o077);
  expect(others()).toEqual([0, 0, 0, 0]);
  await server.halt();
  chmodSync(`${server.dataDir}/postern.db`, 0o644);
  await server.start();
  expect(others()).toEqual([0, 0, 0, 0]);
});

test("the page's libraries, fonts and icons come with their licences", async () => {
  const { text } = await (await ownSite()).call("GET", "/licences.txt");
  for (const part of [
    "## preact - ",
    "## pixi.js - ",
    "## @fontsource/cinzel",
    "## @fontsource/alegreya-sans",
    "SIL OPEN FONT LICENSE",
    "CC BY 3.0",
  ])
    expect(text).toContain(part);
});

/** Each gives the id of a match at which the club has seated both players, and who of them have promised a nonce. */
const SEATINGS = {
  async seek(players) {
    const seeks = await Promise.all(
      players.map((each) => each.ok("POST", "/seeks", { game: "manor", seats: 2, addsNonce: true })),
    );
    return [(await players[0].ok("GET", `/seeks/${seeks[0].id}?wait=20`)).match, players];
  },
  async tournament(players) {
    const { id } = await players[0].ok("POST", "/tournaments", {
      title: "Night",
      game: "manor",
      format: "swiss",
      seats: 2,
    });
    for (const player of players) await player.ok("POST", `/tournaments/${id}/join`, { addsNonce: true });
    await players[0].ok("POST", `/tournaments/${id}/start`);
    return [(await players[0].ok("GET", `/tournaments/${id}`)).rounds[0].matches[0].id, players];
  },
  async challenge([ada, ben]) {
    const { id } = await ada.ok("POST", "/challenges", { name: "Ben", game: "manor", addsNonce: true });
    await ben.ok("POST", `/matches/${id}/seats/1`, { nonce: "Ben" });
    return [id, [ada]];
  },
};

test.each(Object.keys(SEATINGS))(
  "a %s's match commits to its seed, and then takes each nonce before the deal",
  async (kind) => {
    const server = await ownSite();
    const players = await addPlayers(server, ["Ada", "Ben"]);
    const [[ada], [id, owing]] = [players, await SEATINGS[kind](players)];
    const path = `/matches/${id}`;
    const { seedHash, seat } = await ada.ok("GET", path);
    expect([await ada.status("DELETE", `${path}/seats/${seat}`), (await ada.ok("GET", "/hall")).open]).toEqual([
      409,
      [],
    ]);
    for (const player of owing) {
      expect(await ada.ok("GET", path)).toMatchObject({ status: "open", view: { table: null } });
      for (const [nonce, taken] of [
        [player.name, true],
        [player.name, true],
        ["second thoughts", false],
      ])
        expect(await player.ok("POST", `${path}/nonce`, { nonce })).toEqual({ taken });
    }
    await ada.ok("POST", `${path}/resign`);
    const { seed, nonces, seats } = await ada.ok("GET", `${path}/record`);
    expect([hashSeed(seed), nonces]).toEqual([seedHash, seats.map(({ name }) => name)]);
  },
);

test.each(Object.keys(SEATINGS))(
  "a %s's deal waits only so long for a nonce, and not at all for a player who is banned",
  async (kind) => {
    const server = await ownSite();
    const [admin, ...players] = [
      ...(await addPlayers(server, ["Admin"], { admin: true })),
      ...(await addPlayers(server, ["Ada", "Ben"])),
    ];
    const statusOf = async (id) => (await admin.ok("GET", `/matches/${id}`)).status;
    const [late] = await SEATINGS[kind](players);
    server.clock.advance(180_000);
    await expect.poll(() => statusOf(late)).toBe("playing");
    const [deserted] = await SEATINGS[kind](players);
    await admin.ok("PUT", `/admin/players/${players[0].id}`, { banned: true });
    await expect.poll(() => statusOf(deserted)).not.toBe("open");
  },
);
