import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { hostsFor, isAllowed } from "../../server/club/notices/hosts.ts";
import { range } from "../../shared/core/lists.ts";
import { addPlayers, matchOf, signUp } from "../kit/club.ts";
import { withStore } from "../kit/matches.ts";
import { mailReceiver, pushSubscription, webhookReceiver } from "../kit/receivers.ts";
import { ownSite } from "../kit/site.ts";

const lastResult = async (player) => (await player.ok("GET", "/me/notices")).channels[0]?.last?.result;
const sendTest = (player, kind) => player.ok("POST", "/me/notices/test", { kind });
const sendingJobs = (site) =>
  withStore(site, ({ db }) =>
    db.selectFrom("outbox").selectAll().where("kind", "in", ["delivery", "confirmation"]).execute(),
  );

async function withWebhook() {
  const receiver = await webhookReceiver();
  const site = await ownSite({ NOTICE_HOSTS: receiver.host, NOTICE_DELAY_S: "0" });
  const ada = await signUp(site, "Ada");
  return { site, ada, receiver, hook: () => ada.ok("PUT", "/me/notices", { webhook: `${receiver.url}/` }) };
}

async function withMail(answer) {
  const { url, mails } = await mailReceiver(answer);
  const site = await ownSite({ SMTP_URL: url, MAIL_FROM: "club@example.org", PUBLIC_URL: "http://club.example" });
  const ada = await signUp(site, "Ada");
  await ada.ok("PUT", "/me/notices", { email: "ada@example.org" });
  return { site, ada, mails };
}

/** In steps, so that the server renews its claims as it would. */
async function letPass(site, seconds) {
  for (let passed = 0; passed < seconds; passed += 2) await setTimeout(40).then(() => site.clock.advance(2000));
}

test("a mail server that is slow to acknowledge gets one copy", async () => {
  const slow = new AbortController();
  const { site, ada, mails } = await withMail(() => once(slow.signal, "abort").then(() => null));
  await expect.poll(() => mails.length).toBe(1);
  await letPass(site, 40);
  slow.abort();
  await expect.poll(() => lastResult(ada)).toBe("sent");
  await expect.poll(() => sendingJobs(site)).toEqual([]);
  expect(mails).toHaveLength(1);
});

test("a webhook that never answers gets one copy, and its owner is told", async () => {
  const { site, ada, receiver, hook } = await withWebhook();
  receiver.answer = () => null;
  await hook();
  await matchOf([ada], { game: "storm" });
  await expect.poll(() => receiver.tries).toBe(1);
  await letPass(site, 64);
  await expect.poll(() => lastResult(ada)).toBe("unanswered");
  await expect.poll(() => sendingJobs(site)).toEqual([]);
  expect(receiver.tries).toBe(1);
});

test("SMTP's 550 is final, and its 451 is tried again", async () => {
  const refused = await withMail(() => 550);
  await expect.poll(() => lastResult(refused.ada)).toBe("refused");
  await expect.poll(() => sendingJobs(refused.site)).toEqual([]);
  const answers = [451, null];
  const passing = await withMail(() => answers.shift());
  await expect.poll(() => lastResult(passing.ada)).toBe("sent");
  expect([refused.mails.length, passing.mails.length]).toEqual([1, 2]);
});

test("push's 403 is final, and a push is not kept beyond its turn", async () => {
  const { site, ada, receiver } = await withWebhook();
  const lifetimes = [];
  receiver.answer = ({ headers }) => (lifetimes.push(Number(headers.ttl)), 403);
  await ada.ok("POST", "/me/push", pushSubscription(receiver, "/").subscription);
  await matchOf([ada], { game: "storm", clock: { kind: "live", seconds: 300 } });
  await expect.poll(() => lastResult(ada)).toBe("refused");
  await expect.poll(() => sendingJobs(site)).toEqual([]);
  expect(lifetimes.map((seconds) => seconds > 200 && seconds <= 300)).toEqual([true]);
});

test("Retry-After is heeded", async () => {
  const { site, ada, receiver, hook } = await withWebhook();
  receiver.answer = () => (receiver.tries === 1 ? [429, { "Retry-After": "600" }] : 200);
  await hook();
  await matchOf([ada], { game: "storm" });
  await expect.poll(async () => (await sendingJobs(site))[0]?.due_at).toBeGreaterThan(site.clock.now() + 550_000);
  expect([await lastResult(ada), receiver.tries]).toEqual(["retrying", 1]);
  site.clock.advance(600_000);
  await expect.poll(() => receiver.notices("/").map(({ type }) => type)).toEqual(["turn"]);
});

test("a webhook that answers 404 is kept, its owner is told, and a test shows when it works again", async () => {
  const { ada, receiver, hook } = await withWebhook();
  expect(await ada.status("POST", "/me/notices/test", { kind: "webhook" })).toBe(409);
  receiver.answer = () => 404;
  await hook();
  await sendTest(ada, "webhook");
  await expect.poll(async () => (await ada.ok("GET", "/me")).failingChannels).toEqual(["webhook"]);
  expect(await ada.ok("GET", "/me/notices")).toMatchObject({
    webhook: `${receiver.url}/`,
    channels: [{ last: { result: "gone" } }],
  });
  receiver.answer = () => 200;
  await sendTest(ada, "webhook");
  await expect.poll(async () => (await ada.ok("GET", "/me")).failingChannels).toEqual([]);
  expect(receiver.notices("/")).toMatchObject([{ type: "test" }]);
});

test("a round's calls through one slow host all arrive, and waiting for a place is no failure", async () => {
  const { site, receiver } = await withWebhook();
  const players = await addPlayers(
    site,
    range(40).map((n) => `Player${n}`),
  );
  receiver.answer = () => setTimeout(100, 200);
  const { id } = await players[0].ok("POST", "/tournaments", {
    title: "Cup",
    game: "manor",
    format: "swiss",
    seats: 2,
  });
  for (const player of players) {
    await player.ok("PUT", "/me/notices", { webhook: `${receiver.url}/${player.name}` });
    await player.ok("POST", `/tournaments/${id}/join`, {});
  }
  await players[0].ok("POST", `/tournaments/${id}/start`, {});
  const calls = () =>
    players.map(({ name }) => receiver.notices(`/${name}`).filter(({ type }) => type === "round").length);
  await expect.poll(calls).toEqual(players.map(() => 1));
  expect(site.output).not.toContain("was not delivered");
});

test("NOTICE_HOSTS adds to the push services", () => {
  const hosts = hostsFor("push", ["ntfy.club.example"]);
  expect(["https://fcm.googleapis.com/x", "https://ntfy.club.example/x"].map((to) => isAllowed(to, hosts))).toEqual([
    true,
    true,
  ]);
});

test("the unsubscribe address opens a page, and only its button stops the mail", async () => {
  const { site, ada, mails } = await withMail(() => null);
  await expect.poll(() => mails.length).toBe(1);
  const path = /List-Unsubscribe: <http:..club.example(.*?)>/.exec(mails[0].source)[1];
  const page = await fetch(site.url + path, { headers: { Accept: "text/html" } });
  expect([page.status, page.headers.get("content-type")]).toEqual([200, expect.stringContaining("text/html")]);
  expect((await ada.ok("GET", "/me/notices")).email).toBe("ada@example.org");
});
