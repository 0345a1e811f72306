import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { allActions, Postern, PosternError } from "../../shared/client.ts";
import { findProgram, needing } from "../kit/programs.ts";
import { postern, scratchFolder } from "../kit/server.ts";
import { sharedSite } from "../kit/site.ts";

const server = sharedSite();
const node = (...args) => promisify(execFile)(process.execPath, args);

test.each(library.current.map(({ id }) => id))("the example bot plays %s to its end", async (game) => {
  const { stdout } = await node("examples/bot.js", game, server.url, "1");
  const [, id, verdict, reason] = /\/m\/(\S+)\n(Won|Lost) in round \d+: (\S+)/.exec(stdout);
  const { outcome, actions } = await new Postern(server.url).match(id).ask("record", {});
  expect([outcome.winners.includes(0), outcome.reason]).toEqual([verdict === "Won", reason]);
  expect(actions.some(({ seat }) => seat === 0)).toBe(true);
});

needing(findProgram(["python3"]), "python3 was not found, so its example is not run.")("Python", () => {
  test("the example in Python plays a match to its end", async () => {
    const { stdout } = await promisify(execFile)("python3", ["examples/bot.py", "haldo", server.url, "1"]);
    const [, id, reason] = /\/m\/(\S+)\n(?:Won|Lost) in round \d+: (\S+)/.exec(stdout);
    expect((await new Postern(server.url).match(id).snapshot()).outcome.reason).toBe(reason);
  });
});

test("the example that reads Chillon's board beats `random` nine times in ten", async () => {
  const flags = "--bots ./examples/chillon-bot.js,random --matches 20 --seed 1 --json".split(" ");
  const { stdout, stderr } = await postern(["simulate", "chillon", ...flags]);
  expect(JSON.parse(stdout).wins[0], stderr).toBeGreaterThanOrEqual(18);
});

test("a game's board is served as the package exports it, with the schemas of its views", async () => {
  const api = new Postern(server.url);
  for (const { id, table, secret } of await api.games()) {
    const { board } = await import(`../../dist/shared/games/${id}/index.js`);
    expect(await api.call("board", { game: id })).toEqual(JSON.parse(JSON.stringify(board)));
    expect([table.type, secret.type]).toEqual(["object", "object"]);
  }
});

test("the example is under 50 lines", () => {
  expect(readFileSync("examples/bot.js", "utf8").split("\n").length).toBeLessThan(50);
});

test("a refusal is thrown with its status, code and cause", async () => {
  const postern = new Postern(`${server.url}/`);
  const { id } = await postern.create({ game: "storm", seats: ["human"] });
  const match = await postern.sit(id, 0, "Ada");
  const { prompt } = await match.snapshot();
  await expect(match.act(prompt.id, ["fly"])).rejects.toMatchObject({ status: 422, code: "not_offered" });
  await match.act(prompt.id, allActions(prompt.offers)[0]);
  for (const [name, fields] of [
    ["review", {}],
    ["fork", { step: 0, seats: ["human"] }],
  ])
    await expect(match.ask(name, fields)).rejects.toMatchObject({ status: 409, code: "conflict" });
  await expect(postern.sit(id, 0, "Ben")).rejects.toBeInstanceOf(PosternError);
  expect((await postern.matches({ ids: id })).matches).toMatchObject([{ id, seats: [{ name: "Ada" }] }]);
});

test("a lost connection and a proxy's error are retried with the same key, up to the limit", async () => {
  const seen = [];
  const mock = createServer((request, response) => {
    seen.push([request.url, request.headers["idempotency-key"]]);
    if (seen.length === 1) request.socket.destroy();
    else if (seen.length === 3) response.end(`{"id": "made"}`);
    else response.writeHead(502).end("Bad gateway");
  });
  await once(mock.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void mock.close());
  const create = (options?) =>
    new Postern(`http://127.0.0.1:${mock.address().port}/games`, options).create({ game: "storm", seats: [] });
  expect(await create()).toEqual({ id: "made" });
  expect(seen).toEqual(Array(3).fill(["/games/api/matches", seen[0][1]]));
  expect(seen[0][1]).toHaveLength(32);
  await expect(create({ retries: 0 })).rejects.toMatchObject({ status: 502, code: "unavailable" });
});

test("a TypeScript program that has the package gets its types", async () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  mkdirSync(`${path}/node_modules`);
  symlinkSync(resolve("."), `${path}/node_modules/postern`);
  const program = `
    import { Postern } from "postern";
    const match = new Postern("").match("id");
    export const action: readonly string[] | null = (await match.ask("hint", {})).action;
    // @ts-expect-error A seq is a number.
    export const seq: string = (await match.ask("undo", {})).seq;
    // @ts-expect-error A chat needs its text.
    await match.ask("chat", {});

    import type { MatchClient, Snapshot } from "postern";
    const server = new Postern("");
    const { id } = await server.create({ game: "colditz", seats: [] });
    export const plain: MatchClient = await server.sit(id, 0, "Ada");
    export const snapshot: Snapshot = await server.match(id).snapshot();

    import { CIRCLES } from "postern/games/colditz";
    const typed = await server.sit(id, 1, "Ben");
    const { table, secret } = (await typed.snapshot()).view;
    export const first = [CIRCLES[table?.pows[0] ?? 0], secret?.hand.length];
    // @ts-expect-error That is Chillon's.
    export const wrong = table?.keyHolder;
    for (const event of (await typed.ask("events", {})).events) if (event.type === "powMoved") event.route.map((circle) => circle + 1);`;
  writeFileSync(`${path}/program.mts`, program);
  const flags =
    "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --allowJs examples/chillon-bot.js".split(" ");
  const { stdout } = await node("node_modules/typescript/bin/tsc", ...flags, `${path}/program.mts`).catch(
    (error) => error,
  );
  expect(stdout).toBe("");
});
