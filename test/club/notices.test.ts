import { expect, test } from "vitest";
import { hostsFor, isAllowed, USUAL_HOSTS } from "../../server/club/notices/hosts.ts";
import { webhookPost } from "../../server/club/notices/webhooks.ts";
import { matchOf, signUp, Visitor } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { mailReceiver, pushSubscription, webhookReceiver } from "../kit/receivers.ts";
import { ownSite } from "../kit/site.ts";
import { connect } from "../kit/sockets.ts";
import { playTurn } from "../kit/tables.ts";

async function site(env = {}) {
  const receiver = await webhookReceiver();
  const server = await ownSite({ NOTICE_HOSTS: receiver.host, NOTICE_DELAY_S: "0", ...env });
  return { server, players: [await signUp(server, "Ada"), await signUp(server, "Ben")], receiver };
}

const jobs = (server) => withStore(server, ({ db }) => db.selectFrom("outbox").selectAll().execute());
const turns = (notices) => notices.filter(({ type }) => type === "turn");

test("a turn is told once, and not while its player is at the table or after it has been played", async () => {
  const { server, players, receiver } = await site({ NOTICE_DELAY_S: "1" });
  for (const player of players) await player.ok("PUT", "/me/notices", { webhook: `${receiver.url}/${player.name}` });
  const match = await matchOf(players, { clock: { kind: "days", days: 1 } });
  const [first] = (await match.snapshot()).due;
  const [firstPath, secondPath] = [first, 1 - first].map((seat) => `/${players[seat].name}`);
  const sockets = [await connect(match, 0), await connect(match, 1)];
  await playTurn(match);
  // Its news has come up, and been put off, for as long as the second player's socket is open.
  const putOff = new Set();
  await expect
    .poll(
      async () =>
        putOff.add(
          (await jobs(server)).find(({ id, tries }) => id === `news turn ${match.id} ${1 - first}` && !tries)?.due_at,
        ).size,
      { interval: 200 },
    )
    .toBeGreaterThan(2);
  expect(receiver.got).toEqual([]);

  for (const socket of sockets) socket.close();
  await expect
    .poll(() => receiver.notices(secondPath))
    .toEqual([
      {
        type: "turn",
        match: match.id,
        game: "chillon",
        url: `${server.url}/m/${match.id}`,
        text: `It is your turn in Prisoners of Chillon, with ${players[first].name}.`,
      },
    ]);
  await expect
    .poll(async () => (await jobs(server)).map(({ id }) => id.split(" ")[1]))
    .toEqual(expect.not.arrayContaining(["turn"]));
  expect([receiver.notices(firstPath), receiver.notices(secondPath).length]).toEqual([[], 1]);

  server.clock.advance(19 * 3_600_000);
  await expect.poll(() => receiver.notices(secondPath).map(({ type }) => type)).toEqual(["turn", "deadline"]);
  await match.ok(1 - first, "POST", "/resign");
  await expect.poll(() => receiver.notices(firstPath).map(({ type }) => type)).toEqual(["finished"]);
});

test("a guest's browser can decrypt its push, and a dead subscription is dropped", async () => {
  const { server, receiver } = await site();
  const guest = new Visitor(server, "Guest");
  await guest.ok("POST", "/guest", {});
  const [alive, dead] = ["/alive", "/dead"].map((path) => pushSubscription(receiver, path));
  receiver.answer = ({ url }) => (url === "/dead" ? 410 : 200);
  for (const { subscription } of [alive, dead]) await guest.ok("POST", "/me/push", { ...subscription, language: "de" });
  expect(await guest.status("POST", "/me/push", { ...alive.subscription, keys: { p256dh: "x", auth: "y" } })).toBe(400);
  const match = await matchOf([guest], { game: "storm" });
  await expect
    .poll(() => turns(alive.notices()))
    .toMatchObject([{ match: match.id, text: expect.stringContaining("Du bist am Zug") }]);
  expect(receiver.got[0].headers.authorization).toContain((await guest.ok("GET", "/me/notices")).pushKey);
  expect(JSON.stringify(alive.notices())).not.toContain(match.tokens[0]);
  await expect
    .poll(() => withStore(server, ({ db }) => db.selectFrom("addresses").select("address").execute()))
    .toEqual([{ address: alive.subscription.endpoint }]);
});

test("notices go only to the allowed hosts, and a redirect is not followed", async () => {
  const { players, receiver } = await site();
  const elsewhere = await webhookReceiver();
  const [ada] = players;
  expect(await ada.status("PUT", "/me/notices", { webhook: `${elsewhere.url}/` })).toBe(400);
  expect(await ada.status("POST", "/me/push", pushSubscription(elsewhere, "/").subscription)).toBe(400);
  expect(await ada.status("PUT", "/me/notices", { email: "ada@example.org" })).toBe(400);
  receiver.answer = () => [307, { Location: `${elsewhere.url}/` }];
  await ada.ok("PUT", "/me/notices", { webhook: `${receiver.url}/` });
  await matchOf([ada], { game: "storm" });
  await expect.poll(async () => (await ada.ok("GET", "/me")).failingChannels).toEqual(["webhook"]);
  expect(elsewhere.tries).toBe(0);

  const allowed = ["https://ntfy.sh/topic", "https://NTFY.sh:443/topic", "https://web.push.apple.com/x"];
  const refused = [
    "http://ntfy.sh/",
    "https://ntfy.sh:8443/",
    "https://ntfy.sh.example/",
    "https://ntfy.sh@example.org/",
    "https://xpush.apple.com/",
    "ntfy.sh",
  ];
  expect([...allowed, ...refused].filter((address) => isAllowed(address, hostsFor("push", USUAL_HOSTS)))).toEqual(
    allowed,
  );
});

test("email goes only to a confirmed address, keeps a name out of its headers, and stops in one click", async () => {
  const { url, mails } = await mailReceiver();
  const { server, players } = await site({
    SMTP_URL: url,
    MAIL_FROM: "club@example.org",
    SITE_NAME: "The Club",
    PUBLIC_URL: "http://club.example",
  });
  const [ada] = players;
  await ada.ok("PUT", "/me/notices", { email: " ada@example.org " });
  await matchOf([ada], { game: "storm" });
  await expect.poll(() => mails.length).toBe(1);
  await expect.poll(() => jobs(server)).toEqual([]);
  expect(mails).toMatchObject([
    { to: ["ada@example.org"], source: expect.stringContaining("Subject: The Club: Confirm") },
  ]);

  await ada.ok("POST", /\/mail\/\w+\/confirm/.exec(mails[0].source)[0]);
  const match = await matchOf([ada, new Visitor(server, "Eve\r\nBcc: x@example.org")]);
  if ((await match.snapshot()).due[0] === 1) await playTurn(match);
  await expect.poll(() => mails.at(-1).source).toContain(`http://club.example/m/${match.id}`);
  const { to, source } = mails.at(-1);
  expect([to, /^Bcc:/m.test(source.split("\r\n\r\n")[0])]).toEqual([["ada@example.org"], false]);
  expect(source).toContain("List-Unsubscribe-Post: List-Unsubscribe=One-Click");
  const stop = await fetch(server.url + /List-Unsubscribe: <http:..club.example(.*?)>/.exec(source)[1], {
    method: "POST",
    body: new URLSearchParams("List-Unsubscribe=One-Click"),
  });
  expect([stop.status, (await ada.ok("GET", "/me/notices")).email]).toEqual([200, null]);
});

test("a name makes no mention, markup or header in a service's own form", () => {
  const notice = {
    type: "turn",
    match: "m",
    game: "storm",
    url: "https://club.example/m/m",
    text: "@everyone <!channel> [a](https://b) *c*",
  };
  const [discord, slack, ntfy] = ["discord.com", "hooks.slack.com", "ntfy.sh"].map((host) =>
    webhookPost(new URL(`https://${host}/x`), notice),
  );
  expect(JSON.parse(discord.body)).toEqual({
    content: "\\@everyone \\<!channel\\> \\[a\\]\\(https\\://b\\) \\*c\\* <https://club.example/m/m>",
    allowed_mentions: { parse: [] },
  });
  expect(JSON.parse(slack.body)).toMatchObject({
    text: expect.stringContaining("&lt;!channel&gt;"),
    blocks: [{ text: { type: "plain_text" } }, {}],
  });
  expect(ntfy).toEqual({ headers: { "Content-Type": "text/plain", Click: notice.url }, body: notice.text });
});
