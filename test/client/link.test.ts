import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { MatchLink } from "../../client/net/link.ts";
import { createMatch } from "../kit/matches.ts";
import { sharedServer } from "../kit/server.ts";

const server = sharedServer();
const page = new EventTarget();

beforeEach(() => {
  vi.stubGlobal("document", { baseURI: `${server.url}/`, querySelector: () => null });
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
});

async function linked(tokenOf = (match) => match.tokens[0]) {
  const match = await createMatch(server, { game: "chillon", seats: ["human", "human"] });
  const heard = { events: [], live: [], refusals: [] };
  const link = new MatchLink(
    match.id,
    { token: tokenOf(match) },
    {
      update(_snapshot, events, live) {
        heard.events.push(...events);
        if (live) heard.live.push(...events);
      },
      pointed: vi.fn(),
      refused: (error) => heard.refusals.push(error.code),
    },
  );
  onTestFinished(() => link.close());
  const online = (wanted) => expect.poll(() => link.online.value).toBe(wanted);
  const say = (text) => match.ok(1, "POST", "/chat", { text });
  return { match, link, heard, online, say };
}

const texts = (events) => events.flatMap(({ text }) => text ?? []);

test("each event comes once and in order, across a lost network and a killed server", async () => {
  const { match, heard, online, say } = await linked();
  await online(true);
  await say("one");
  await expect.poll(() => texts(heard.live)).toEqual(["one"]);
  page.dispatchEvent(new Event("offline"));
  await say("two");
  await server.restart();
  await say("three");
  await expect.poll(() => texts(heard.events)).toEqual(["one", "two", "three"]);
  expect(heard.events).toEqual(await match.events(0));
});

test("a request made during an outage waits it out, and takes effect once", async () => {
  const { match, link, online } = await linked();
  await online(true);
  await server.kill();
  await online(false);
  const said = link.ask("chat", { id: "once", text: "anyone?" });
  await server.start();
  await said;
  expect(texts(await match.events(0))).toEqual(["anyone?"]);
});

test("a refusal keeps its code", async () => {
  const { link } = await linked();
  const action = link.ask("action", { id: "a", promptId: "old", action: ["fly"] });
  await expect(action).rejects.toMatchObject({ code: "stale_prompt" });
});

test("a token that holds no seat ends the link", async () => {
  const { link, heard } = await linked(() => "false");
  await expect.poll(() => heard.refusals).toEqual(["unauthorized"]);
  expect([link.online.value, heard.events]).toEqual([false, []]);
});
