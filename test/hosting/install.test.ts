import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { copyCheckout, expectPlayable, run, shellEnv } from "../kit/checkout.ts";
import { findProgram, needing } from "../kit/programs.ts";
import { ownServer, scratchFolder } from "../kit/server.ts";

const SLOW = { timeout: 600_000 };

function folders(...names) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  chmodSync(path, 0o755);
  return names.map((name) => mkdirSync(`${path}/${name}`, { recursive: true }));
}

async function expectToServe(home, source) {
  writeFileSync(`${home}/package.json`, "{}");
  await run(home, `npm install --no-audit --no-fund ${source}`);
  await expectPlayable(
    await ownServer({}, ["npx", "postern", "serve"], { cwd: home, env: shellEnv(), detached: true }),
  );
}

// Each of these installs every dependency, and from git npm also builds twice over.
test("installed from a tarball, `npx postern serve` serves a playable game", SLOW, async () => {
  const [source, home] = folders("source", "home");
  copyCheckout(source);
  await run(source, "npm ci --ignore-scripts --no-audit --no-fund");
  await expectToServe(home, `${source}/${(await run(source, "npm pack --silent")).stdout.trim().split("\n").at(-1)}`);
});

test("so it does from a git URL", SLOW, async () => {
  const [source, home] = folders("source", "home");
  copyCheckout(source, ["test"]);
  await run(
    source,
    "git init -q && git add -A && git -c user.name=Test -c user.email=test@example.org commit -qm Test",
  );
  await expectToServe(home, `git+file://${source}`);
});

test("a backup in the checkout reaches neither git nor the image", async () => {
  expect((await run(".", "git check-ignore postern-2030-01-31.db postern.dump")).stdout).toMatch(/db\n.*dump\n/);
  expect(readFileSync(".dockerignore", "utf8").split("\n")).toEqual(expect.arrayContaining(["*.db", "*.dump"]));
});

needing(findProgram(["docker-compose"]), "docker-compose was not found, so the compose files are not validated.")(
  "compose",
  () => {
    test.each([
      ["docker-compose.yml", "postern"],
      ["docker-compose.cluster.yml", "backups nginx postern-1 postern-2 postgres redis"],
    ])("%s is valid", async (file, services) => {
      const { stdout } = await run(
        ".",
        `POSTGRES_PASSWORD=x PUBLIC_URL=https://example.org docker-compose -f ${file} config --format json`,
      );
      const { services: found, networks } = JSON.parse(stdout);
      expect([Object.keys(found).sort().join(" "), networks.default.enable_ipv6]).toEqual([services, true]);
      expect(Object.values(found).flatMap(({ environment }) => environment?.BACKUP_DAYS ?? [])).toEqual(["7"]);
    });
  },
);
