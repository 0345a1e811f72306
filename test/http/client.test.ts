import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { allActions, Postern, PosternError } from "../../shared/client.ts";
import { scratchFolder, sharedServer } from "../kit/server.ts";

const server = sharedServer();
const node = (...args) => promisify(execFile)(process.execPath, args);

test.each(library.current.map(({ id }) => id))("the example bot plays %s to its end", async (game) => {
  const { stdout } = await node("examples/bot.js", game, server.url, "1");
  const [, id, verdict, reason] = /\/m\/(\S+)\n(Won|Lost) in round \d+: (\S+)/.exec(stdout);
  const { outcome, actions } = await new Postern(server.url).match(id).ask("record", {});
  expect([outcome.winners.includes(0), outcome.reason]).toEqual([verdict === "Won", reason]);
  expect(actions.some(({ seat }) => seat === 0)).toBe(true);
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
    await match.ask("chat", {});`;
  writeFileSync(`${path}/program.mts`, program);
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext".split(" ");
  const { stdout } = await node("node_modules/typescript/bin/tsc", ...flags, `${path}/program.mts`).catch(
    (error) => error,
  );
  expect(stdout).toBe("");
});
