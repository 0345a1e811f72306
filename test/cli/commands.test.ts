import { readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { createMatch } from "../kit/matches.ts";
import { metrics, ownServer, postern, scratchFolder } from "../kit/server.ts";

const folder = scratchFolder();
afterAll(folder.remove);
const record = JSON.parse(readFileSync("test/fixtures/chillon/v1-key.json", "utf8"));
const oneLine = (text) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${text}[^\\n]*\\n$`)),
});

let files = 0;
function verify(content) {
  const file = `${folder.path}/${files++}.json`;
  writeFileSync(file, Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return postern(["verify", file]);
}

test("simulate prints its summary as JSON, the same for the same seed", async () => {
  const run = (seed) =>
    postern(["simulate", "chillon", "--bots", "normal,random", "--matches", "5", "--seed", seed, "--json"]);
  const [one, again, other] = await Promise.all([run("1"), run("1"), run("2")]);
  expect(JSON.parse(one.stdout)).toEqual({
    matches: 5,
    unfinished: 0,
    wins: [5, 0],
    winRates: [1, 0].map((value) => ({ value, low: expect.any(Number), high: expect.any(Number) })),
    medianRounds: expect.any(Number),
    p90Rounds: expect.any(Number),
    endings: expect.any(Object),
    lastRound: {},
  });
  expect([again.stdout === one.stdout, other.stdout === one.stdout, one.stderr]).toEqual([true, false, ""]);
});

test.each([
  [["simulate", "chess"], "no game"],
  [["simulate", "chillon", "--bots", "normal"], "takes 2 to 4"],
  [["simulate", "chillon", "--bots", "normal,clever"], "clever"],
  [["simulate", "chillon", "--matches", "many"], "--matches"],
  [["simulate", "chillon", "--options", "{"], "--options"],
  [["puzzles", "storm"], "no puzzles"],
  [["puzzles", "manor", "--count", "0"], "--count"],
  [["puzzles", "manor", "--goal", "fly"], "must be one of win"],
  [["verify", "nothing.json"], "Cannot read"],
])("%j is refused in one line", async (args, cause) => {
  expect(await postern(args)).toEqual(oneLine(cause));
});

test("a record verifies however an editor has saved it", async () => {
  const windows = `\ufeff${JSON.stringify(record, null, "\t").replaceAll("\n", "\r\n")}\r\n`;
  const forms = [
    record,
    Buffer.from(windows),
    Buffer.from(windows, "utf16le"),
    Buffer.from(windows, "utf16le").swap16(),
  ];
  for (const result of await Promise.all(forms.map(verify)))
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining("holds") });
});

test.each([
  ["seed hashes", { seed: "00".repeat(32) }],
  ["Die 1 ", { dice: record.dice.with(0, (record.dice[0] % 6) + 1) }],
  ["Die \\d+ ", { nonces: record.nonces.with(0, "other") }],
  ["Action 3,", { actions: record.actions.with(2, { seat: 0, action: ["walk", "0,0"] }) }],
  ["not over", { actions: record.actions.slice(0, -1) }],
  ["outcome", { outcome: { ...record.outcome, winners: [] } }],
  ["format", { format: 2 }],
])("verify names the first difference: %s", async (difference, change) => {
  expect(await verify({ ...record, ...change })).toEqual(oneLine(difference));
});

test.each([
  ["PORT", "http"],
  ["PORT", "70000"],
  ["GAMES", "chillon,chess"],
  ["RATE_LIMIT", "sometimes"],
  ["LOG_LEVEL", "loud"],
  ["PUBLIC_URL", "example.org"],
  ["TRUST_PROXY", "everyone"],
  ["DATABASE_URL", "mysql://x"],
  ["REDIS_URL", "localhost"],
  ["KEEP_FINISHED_DAYS", "-1"],
  ["DATA_DIR", "package.json/data"],
])("%s=%s stops the start with its name", async (name, value) => {
  expect(await postern(["serve"], { HOST: "127.0.0.1", PORT: "0", DATA_DIR: folder.path, [name]: value })).toEqual(
    oneLine(name),
  );
});

test("a taken port gets one line, and a game that is switched off cannot be started", async () => {
  const server = await ownServer({ GAMES: " Storm, chillon" });
  expect(server.output).toMatch(/become one, use this link.*\/sign-in#invitation=\w+\n/);
  expect(await postern(["serve"], { HOST: "127.0.0.1", PORT: String(server.port), DATA_DIR: folder.path })).toEqual(
    oneLine("already in use"),
  );
  expect((await server.call("GET", "/api/games")).body.games.map(({ id }) => id)).toEqual(["storm", "chillon"]);
  expect(
    (await server.call("POST", "/api/matches", { body: { game: "manor", seats: ["human", "human"] } })).status,
  ).toBe(404);
});

test("matches are listed and deleted beside a running server, whose logs and metrics follow them", async () => {
  const server = await ownServer();
  const env = { DATA_DIR: server.dataDir };
  const [kept, doomed] = [
    await createMatch(server, { game: "storm", seats: ["human"] }),
    await createMatch(server, { game: "chillon", seats: ["human", "human"] }),
  ];
  expect(await postern(["delete", doomed.id, "nothing"], env)).toEqual(oneLine("nothing was deleted"));
  expect((await postern(["delete", doomed.id], env)).code).toBe(0);
  expect(JSON.parse((await postern(["matches", "--json"], env)).stdout)).toMatchObject({
    id: kept.id,
    game: "storm",
    status: "playing",
    names: ["Ada"],
  });
  expect((await doomed.call(0, "POST", "/resign")).status).toBe(404);

  await expect.poll(() => server.output).toMatch(new RegExp(`"match":"${kept.id}".*"match started"`));
  const text = await metrics(server);
  for (const name of [
    "matches 1",
    "sockets 0",
    "bot_queue 0",
    "action_seconds_count",
    "commit_seconds_count 3",
    'refusals_total{code="not_found"} 1',
  ])
    expect(text).toContain(`postern_${name}`);
  expect(text).toContain("nodejs_eventloop_lag_p99_seconds");
});
