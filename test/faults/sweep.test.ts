import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { resolve } from "node:path";
import { pino } from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { Archive } from "../../server/match/archive/archive.ts";
import { MatchReader } from "../../server/match/stored/reader.ts";
import { CredentialWatch } from "../../server/platform/credentials.ts";
import { Rates } from "../../server/platform/rates.ts";
import { BackgroundWork } from "../../server/platform/background-work.ts";
import { hash } from "../../server/platform/tokens.ts";
import { openPostgres } from "../../server/store/postgres.ts";
import { openSqlite } from "../../server/store/sqlite.ts";
import { range } from "../../shared/core/lists.ts";
import { allActions } from "../../shared/core/offers.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { COMMANDS } from "../../shared/protocol/commands.ts";
import { LOBBY } from "../../shared/protocol/lobby.ts";
import { createMatch } from "../kit/matches.ts";
import { persist } from "../kit/players.ts";
import { findProgram, needing } from "../kit/programs.ts";
import { LONG, POSTERN, TestServer } from "../kit/server.ts";
import { startPostgres, withPostgres } from "../kit/services.ts";
import { POSTGRES_FAULTS, storeLink } from "../kit/store-link.ts";

// One call to the store fails, in a session that uses every route of a match. The store must then hold all that was
// acknowledged, once. Another connection, which sees only what is committed, checks that after each session, and
// again after a kill. The long round does this for every call of the session.

const SAMPLE = 2;
const SESSIONS_PER_KILL = 20;
const NEVER = 1e6;
const OPERATIONS = {
  ...LOBBY,
  ...Object.fromEntries(
    Object.entries(COMMANDS).map(([name, each]) => [name, { ...each, path: `/matches/:id${each.path}` }]),
  ),
  join: { method: "post", path: "/matches/:id/join" },
};

/** The link to PostgreSQL gives up after a second, which a busy machine can reach with no fault at all. */
const patient = (server) => ({ call: (...request) => persist(() => server.call(...request)) });

/** Returns a check of what was acknowledged. `aside` is another match, in which play goes on after each failure. */
async function session(server, aside) {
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

  const request = { game: "haldo", seats: ["human", "bot:easy"], hints: true, botPaceMs: 60_000 };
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
  await ask("point", { token, place: "c3" });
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

/** `trap.arm(kind, call)` sets the fault, and `trap.disarm()` gives how many calls it still had to go. */
async function sweep(server, witness, trap, kind) {
  const audits = [];
  async function run(call) {
    const aside = await createMatch(patient(server), { game: "chillon", seats: ["human", "human"] });
    await trap.arm(kind, call);
    const audit = await session(server, aside);
    const left = await trap.disarm();
    audits.push((on) => audit(on).catch((cause) => Promise.reject(new Error(`Call ${call} was ${kind}`, { cause }))));
    await audits.at(-1)(witness);
    if (audits.length === SESSIONS_PER_KILL) await killAndAudit();
    return left;
  }
  async function killAndAudit() {
    await server.restart();
    for (const audit of audits.splice(0)) await audit(witness);
  }
  const calls = NEVER - (await run(NEVER));
  expect(calls).toBeGreaterThan(50);
  const random = seededRandom(`sweep ${kind}`);
  for (const call of LONG ? range(calls) : range(SAMPLE).map(() => random.int(calls))) await run(call + 1);
  await killAndAudit();
  if (LONG) console.log(`${kind}: ${calls} calls`);
}

/** The long round makes more matches than one address may. */
const ENV = { BOT_THREADS: "0", RATE_LIMIT: LONG ? "off" : "on" };
const SLOW = { timeout: 3_600_000 };

needing(findProgram(["prlimit"]), "prlimit, from util-linux, is needed to fill the store.")("SQLite", () => {
  const command = [process.execPath, "--import", resolve("test/faults/sqlite-faults.js"), POSTERN, "serve"];
  const server = new TestServer(ENV, command, { stdio: ["pipe", "pipe", "pipe", "ipc"] });
  let witness;
  beforeAll(async () => void (witness = await openSqlite((await server.start()).dataDir)));
  afterAll(() => witness.close().then(() => server.stop()));

  async function tell(message) {
    server.process.send(message);
    return (await once(server.process, "message"))[0].left;
  }

  test.each(["locked", "full", "cut", "unanswered"])("nothing is lost when any one call is %s", SLOW, (kind) =>
    sweep(server, witness, { arm: (kind, call) => tell({ kind, call }), disarm: () => tell({}) }, kind),
  );
});

withPostgres()("PostgreSQL", () => {
  let postgres, link, server, witness;
  beforeAll(async () => {
    postgres = await startPostgres();
    link = await storeLink(postgres);
    server = await TestServer.start({ ...ENV, DATABASE_URL: link.url });
    witness = await openPostgres(postgres.url);
  });
  afterAll(async () => {
    await witness?.close();
    for (const each of [server, link, postgres]) await each?.stop();
  });

  let left;
  const trap = {
    arm(kind, call) {
      left = call;
      link.arm(kind, () => --left === 0);
    },
    async disarm() {
      link.disarm();
      await link.settled;
      return left;
    },
  };

  test.each(Object.keys(POSTGRES_FAULTS))("nothing is lost when any one query is %s", SLOW, (kind) =>
    sweep(server, witness, trap, kind),
  );
});
