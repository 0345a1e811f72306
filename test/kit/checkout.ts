import { execFile, execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { promisify } from "node:util";
import { expect } from "vitest";
import { createMatch } from "./matches.ts";
import { cleanEnv } from "./server.ts";

/** Copies what a clone would have, with any work that is not committed yet. */
export function copyCheckout(target, leaveOut = []) {
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    encoding: "utf8",
  }).split("\0");
  for (const file of files.filter((name) => existsSync(name) && !leaveOut.includes(name.split("/")[0])))
    cpSync(file, `${target}/${file}`);
}

/** The environment of a person's shell, without what npm and the test runner have added. */
export function shellEnv() {
  const own = Object.entries(cleanEnv()).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_ENV$|MODE$)/.test(name),
  );
  const PATH = process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":");
  return { ...Object.fromEntries(own), PATH, npm_config_prefer_offline: "true" };
}

export function run(cwd, command) {
  return promisify(execFile)("sh", ["-c", command], { cwd, env: shellEnv(), maxBuffer: 1 << 26 });
}

/** The page and its script are served, and bots play a match to its end. */
export async function expectPlayable(server) {
  const page = await server.call("GET", "/");
  const script = await server.call("GET", /<script[^>]* src="\.([^"]+)"/.exec(page.text)[1]);
  expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
  const match = await createMatch(server, { game: "haldo", seats: ["bot:random", "bot:random"] });
  await expect.poll(async () => (await match.snapshot()).status).toBe("finished");
  expect(server.errors).toEqual([]);
}
