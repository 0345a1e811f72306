import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { expect } from "vitest";
import { library } from "../../../server/cli/library.ts";
import { firstDifference } from "../../../server/engine/record.ts";
import { Archive } from "../../../server/match/archive/archive.ts";
import { MatchReader } from "../../../server/match/stored/reader.ts";
import { systemClock } from "../../../server/platform/clock.ts";
import { CredentialWatch } from "../../../server/platform/credentials.ts";
import { Rates } from "../../../server/platform/rates.ts";
import { BackgroundWork } from "../../../server/platform/background-work.ts";
import { hash } from "../../../server/platform/tokens.ts";
import { allActions } from "../../../shared/core/offers.ts";
import { COMMANDS } from "../../../shared/protocol/commands.ts";
import { LOBBY } from "../../../shared/protocol/lobby.ts";

const OPERATIONS = {
  ...LOBBY,
  ...Object.fromEntries(
    Object.entries(COMMANDS).map(([name, each]) => [name, { ...each, path: `/matches/:id${each.path}` }]),
  ),
  join: { method: "post", path: "/matches/:id/join" },
};

/** Returns a check of what was acknowledged. `aside` is another match, in which play goes on after each failure. */
export async function matchSession(server, { aside }) {
  const [asked, saidAside, played] = [new Set(), [], []];

  async function ask(name, { token, match, ...fields } = {}, key = randomUUID()) {
    const { method, path } = OPERATIONS[name];
    const address = path.replace(/:(\w+)/g, (_, part) => (part === "id" ? (match ?? id) : fields[part]));
    const { game, tool, ...rest } = fields;
    const body = method === "get" ? undefined : tool ? rest : { ...rest, game };
    const response = await server.call(method.toUpperCase(), `/api${address}`, {
      body,
      token,
      headers: { "Idempotency-Key": key },
    });
    asked.add(name);
    if (response.status === 503) return sayAside().then(() => ask(name, { token, match, ...fields }, key));
    expect(response.status, `${name}: ${response.text}`).toBeLessThan(300);
    return response.body;
  }

  /** Other statements than the one that failed, since running that again can hide a fault. */
  async function sayAside() {
    const [text, id] = [`aside ${saidAside.length}`, randomUUID()];
    while ((await aside.call(0, "POST", "/chat", { id, text })).status !== 200);
    saidAside.push(text);
  }

  async function play(action) {
    const [seat] = (await ask("snapshot")).due;
    const { prompt } = await ask("snapshot", { token: tokens[seat] });
    action ??= allActions(prompt.offers).at(-1);
    await ask("action", { token: tokens[seat], id: randomUUID(), promptId: prompt.id, action });
    played.push({ seat, action });
    return { token: tokens[seat], seat };
  }

  const request = {
    game: "haldo",
    seats: ["human", "bot:easy"],
    hints: true,
    botPaceMs: 60_000,
    clock: { kind: "days", days: 1 },
    broadcast: { delaySeconds: 3600 },
  };
  const { id, hostToken } = await ask("create", request);
  await ask("arrange", { token: hostToken, seat: 1, kind: "human" });
  const sit = async (seat, name) => (await ask("sit", { seat, name })).token;
  await ask("unseat", { token: await sit(0, "Eve"), seat: 0 });
  const tokens = [await sit(0, "Ada"), await sit(1, "Ben")];
  for (const path of ["/readyz", `/m/${id}`]) await server.call("GET", path);
  await sayAside();
  const { token, seat } = await play();
  await ask("undo", { token });
  played.push({ seat, action: ["@undo"] });
  for (const name of ["games", "matches", "join", "hint", "leave"]) await ask(name, { token });
  await ask("vote", { token: tokens[1 - seat], seat, remedy: "bot" });
  await ask("return", { token });
  await ask("nonce", { token, nonce: "late" });
  await ask("board", { game: "haldo" });
  await ask("tool", { game: "haldo", tool: "volley", setup: "archer a3; Trogdor c2" });
  await ask("describe", { token, action: [] });
  await ask("details", { token, paths: [[]] });
  await ask("choosing", { token, active: false });
  await ask("giveTime", { token, seat: 1 - seat, seconds: 60 });
  await ask("point", { token, place: "c3" });
  await ask("setMarks", { token, channel: "table", marks: [{ from: "c3" }] });
  await ask("setNotes", { token, text: "note" });
  expect([await ask("marks"), await ask("notes", { token })]).toMatchObject([
    { marks: [{ from: "c3" }] },
    { text: "note" },
  ]);
  for (const name of ["broadcast", "broadcastReplay"]) await ask(name);
  await ask("chat", { token, text: "table" });
  await ask("chat", { text: "gallery", channel: "gallery", name: "Fan" });
  await play();
  for (const [seat, token] of tokens.entries()) {
    await ask("resign", { token });
    played.push({ seat, action: ["@resign"] });
  }
  const rematch = await ask("rematch", { token });
  const lesson = await ask("create", { game: "colditz", seats: ["bot:easy", "human"], lesson: "wire" });
  const learner = { match: lesson.id, ...(await ask("sit", { match: lesson.id, seat: 1, name: "Ada" })) };
  await ask("pace", { ...learner, botPaceMs: 300 });
  await ask("pause", { ...learner, active: true });
  await ask("markRead", learner);
  await ask("order", { ...learner, order: "throw", active: true });
  // Otherwise the order would throw, and call the store, during some later session.
  await ask("resign", learner);
  const told = { events: await ask("events", { token }), replay: await ask("replay"), record: await ask("record") };
  await sayAside();
  expect([...asked].sort()).toEqual(Object.keys(OPERATIONS).sort());

  return async (store) => {
    const reader = new MatchReader(store, library, new BackgroundWork(), pino({ level: "silent" }));
    const archive = new Archive(
      reader,
      { find: () => undefined },
      null,
      new Rates(false, null),
      new CredentialWatch(null, null),
      systemClock,
    );
    const read = async (id, type, principal = { kind: "spectator" }) => {
      const answer = await archive.read(id, { type, after: 0 }, { caller: { principal } });
      return JSON.parse(answer.bytes ? Buffer.from(answer.bytes).toString() : JSON.stringify(answer));
    };
    const chatIn = ({ events }) => events.filter(({ type }) => type === "chat").map(({ text }) => text);
    const [events, record] = [
      await read(id, "events", { kind: "token", tokenHash: hash(token) }),
      await read(id, "record"),
    ];
    expect([events, record]).toEqual([told.events, told.record]);
    expect([record.actions, chatIn(events), chatIn(await read(aside.id, "events"))]).toEqual([
      played,
      ["table", "gallery"],
      saidAside,
    ]);
    expect(events.events.filter(({ type }) => type === "gaveTime")).toHaveLength(1);
    expect(firstDifference(record, library)).toBeNull();
    const { match } = await reader.load(lesson.id);
    expect([match.botPaceMs, match.seat(1).orders.given]).toEqual([300, ["throw"]]);
    expect(events.events.at(-1)).toMatchObject({ type: "rematch", id: rematch.id });
    expect(await store.list({ ids: [id, rematch.id], limit: 2 })).toMatchObject([
      { status: "open" },
      { status: "finished", seats: [{ name: "Ada" }, { name: "Ben" }] },
    ]);
  };
}
