import { expect, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { readChunks } from "../../shared/protocol/chunks.ts";
import { createMatch, plant } from "../kit/matches.ts";
import { matchRows } from "../kit/rows.ts";
import { script } from "../kit/players.ts";
import { ownSite, sharedSite } from "../kit/site.ts";
import { connect } from "../kit/sockets.ts";

const server = sharedSite();
const DAY = 86_400_000;
const types = (events) => events.map(({ type }) => type);
const chatOf = async (match, viewer) =>
  (await match.events(viewer)).filter(({ type }) => type === "chat").map(({ text }) => text);

test("a clock that ran out while the server was down fires by itself, once, and a bot finishes the turn", async () => {
  const own = await ownSite();
  await own.halt();
  const match = await plant(own, {
    game: chillon,
    seats: 2,
    clock: { kind: "days", days: 1 },
    time: Date.now() - 2 * DAY,
  });
  const listed = async () => (await own.call("GET", `/api/matches?ids=${match.id}`)).body.matches[0].due[0];
  const [late] = matchRows({ game: chillon, seats: 2 }).match.due;
  await own.start();
  await expect.poll(listed).toBe(1 - late);
  expect(types(await match.events()).filter((type) => type === "ranOut")).toHaveLength(1);
  const { seats } = await match.snapshot();
  expect([seats[late].absent, seats[1 - late].deadline > Date.now() + DAY / 2]).toEqual([true, true]);
  expect((await match.ok(late, "POST", "/return")).seats[late].absent).toBe(false);
});

test("a player who is present cannot be replaced; one who left can, once all agree, and the old token dies", async () => {
  const match = await createMatch(server, { game: "chillon", seats: Array(3).fill("human"), botPaceMs: 60_000 });
  const vote = (seat, remedy) => match.call(seat, "POST", "/seats/2/votes", { remedy });
  const old = await connect(match, 2);
  expect((await vote(0, "bot")).status).toBe(409);
  await match.ok(2, "POST", "/leave");
  expect((await vote(0, "newcomer")).body.invitations).toEqual([]);
  const [{ code }] = (await vote(1, "newcomer")).body.invitations;
  expect(JSON.stringify([await match.snapshot(), await match.events()])).not.toContain(code);
  expect((await match.call(null, "POST", "/seats/2", { name: "Eve" })).status).toBe(409);
  expect((await match.call(null, "POST", "/seats/2", { name: "Eve", invitation: "guess" })).status).toBe(403);

  const { token } = await match.ok(null, "POST", "/seats/2", { name: "Eve", invitation: code, nonce: "too late" });
  expect((await match.call(2, "GET", "")).status).toBe(401);
  await expect.poll(() => old.closed).toBe(true);
  expect(types(old.events)).not.toContain("seated");
  match.tokens[2] = token;
  expect((await match.snapshot(2)).seats[2]).toMatchObject({
    name: "Eve",
    absent: false,
    standIn: false,
    vacant: false,
  });
  for (const seat of [0, 1]) await match.ok(seat, "POST", "/resign");
  expect((await match.ok(null, "GET", "/record")).nonces).toEqual(["", "", ""]);
});

test("the Allies alone approve an Ally's replacement, whose earlier private chat stays behind", async () => {
  const match = await plant(server, { game: colditz, seats: 3, botPaceMs: 60_000 });
  await match.ok(1, "POST", "/chat", { text: "the old plan", channel: "allies" });
  await match.ok(1, "POST", "/chat", { text: "hello" });
  expect((await match.call(0, "POST", "/chat", { text: "psst", channel: "allies" })).status).toBe(403);
  await match.ok(2, "POST", "/leave");
  expect((await match.call(0, "POST", "/seats/2/votes", { remedy: "newcomer" })).status).toBe(403);
  const [{ code }] = (await match.ok(1, "POST", "/seats/2/votes", { remedy: "newcomer" })).invitations;
  expect((await match.snapshot(0)).invitations).toEqual([]);
  match.tokens[2] = (await match.ok(null, "POST", "/seats/2", { name: "Eve", invitation: code })).token;
  await match.ok(1, "POST", "/chat", { text: "the new plan", channel: "allies" });
  expect(await chatOf(match, 2)).toEqual(["hello", "the new plan"]);
  const events = await match.events(2);
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
});

test("the others can end a match that a player has left, and its record says so", async () => {
  const match = await createMatch(server, { game: "chillon", seats: ["human", "human"], botPaceMs: 60_000 });
  await match.ok(1, "POST", "/leave");
  expect((await match.ok(0, "POST", "/seats/1/votes", { remedy: "end" })).outcome).toEqual({
    winners: [],
    reason: "abandoned",
  });
  expect((await match.ok(null, "GET", "/record")).actions).toEqual([{ seat: null, action: ["@abandon"] }]);
});

test("spectators' chat reaches the players at the end, and not before", async () => {
  const match = await createMatch(server, { game: "chillon", seats: ["human", "human"] });
  const { seq } = await match.snapshot(0);
  expect((await match.call(null, "POST", "/chat", { text: "hi" })).status).toBe(401);
  await match.ok(null, "POST", "/chat", { text: "go north", channel: "gallery", name: "Kibitzer" });
  expect([(await match.snapshot(0)).seq, await chatOf(match, null)]).toEqual([seq, ["go north"]]);
  await match.ok(1, "POST", "/resign");
  expect([await chatOf(match, 0), await chatOf(match, null)]).toEqual([["go north"], ["go north"]]);
});

test("a replay has one's own view during play, and anyone's afterwards, and ends at the present", async () => {
  const { match: setup, actions } = script(chillon, 2);
  const match = await plant(server, { ...setup, actions: actions.slice(0, -1) });
  const lastView = async (viewer, query = "") => {
    const chunks = new Map();
    for (const { changes } of (await match.ok(viewer, "GET", `/replay${query}`)).frames)
      for (const change of Object.entries(changes)) chunks.set(...change);
    return readChunks(chunks);
  };
  expect(await lastView(0)).toEqual({ ...(await match.snapshot(0)).view, secrets: null });
  for (const viewer of [0, null]) expect((await match.call(viewer, "GET", "/replay?seat=1")).status).toBe(403);
  await match.act(actions.at(-1).seat, actions.at(-1).action);
  const [first, second] = [(await match.snapshot(0)).view, (await match.snapshot(1)).view];
  expect(await lastView(null, "?seat=1")).toEqual({ ...second, secrets: [first.secret, second.secret] });
});

test("everyone who asks for a rematch gets the same one, with the same set-up", async () => {
  const match = await createMatch(server, {
    game: "chillon",
    seats: ["human", "human"],
    clock: { kind: "live", seconds: 60 },
  });
  expect((await match.call(0, "POST", "/rematch")).status).toBe(409);
  await match.ok(0, "POST", "/resign");
  const [one, other] = await Promise.all([0, 1].map((seat) => match.ok(seat, "POST", "/rematch")));
  expect(other.id).toBe(one.id);
  expect((await server.call("GET", `/api/matches/${one.id}`)).body).toMatchObject({
    status: "open",
    settings: { clock: { seconds: 60 } },
  });
});

test("a match that never starts expires, and finished ones are kept as long as the host says", async () => {
  const own = await ownSite({ KEEP_FINISHED_DAYS: "30" });
  const resigned = { game: chillon, seats: 2, actions: [{ seat: 0, action: ["@resign"] }] };
  const kept = [
    await plant(own, { ...resigned, time: Date.now() - 29 * DAY }),
    await plant(own, { game: chillon, seats: 2, time: 0 }),
  ];
  kept.push(await plant(own, { game: chillon, seats: 2, seated: false, time: Date.now() - 6 * DAY }));
  await plant(own, { ...resigned, time: Date.now() - 31 * DAY });
  await plant(own, { game: chillon, seats: 2, seated: false, time: Date.now() - 8 * DAY });
  const ids = async () => (await own.call("GET", "/api/matches")).body.matches.map(({ id }) => id).sort();
  await expect.poll(ids).toEqual(kept.map(({ id }) => id).sort());
});
