import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { library } from "../../server/cli/library.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { addPlayers, codeIn, matchOf, signUp, Visitor } from "../kit/club.ts";
import { createMatch } from "../kit/matches.ts";
import { needing } from "../kit/programs.ts";
import { webhookReceiver } from "../kit/receivers.ts";
import { ownFolder, ownServer, postern, TestServer } from "../kit/server.ts";
import { CLUSTER_ADVICE, hasCluster, startPostgres, startRedis } from "../kit/services.ts";
import { identityTests } from "./identity.ts";

const TWO = { game: "chillon", seats: ["human", "human"] };

needing(hasCluster, CLUSTER_ADVICE)("on two processes with PostgreSQL", () => {
  let postgres, redis, servers;
  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
    servers = await Promise.all([TestServer.start(env), TestServer.start(env)]);
  });
  afterAll(() => Promise.all([...servers, redis, postgres].map((each) => each.stop())));
  identityTests(() => servers);

  test("with PostgreSQL down, a cookie gets 503 as a token does, and signing out is not reported as done", async () => {
    const [browser, [program]] = [await signUp(servers[0], "Patient"), await addPlayers(servers[0], ["Program"])];
    await postgres.kill();
    const statuses = [
      await browser.status("GET", "/me"),
      await program.status("GET", "/me"),
      await browser.status("POST", "/sign-out", {}),
    ];
    await postgres.start();
    expect(statuses).toEqual([503, 503, 503]);
    await expect.poll(() => browser.status("GET", "/me")).toBe(200);
  });
});

test("the host's commands add, list, ban and forget a player, whose bytes then leave the disk", async () => {
  const receiver = await webhookReceiver();
  const server = await ownServer({ NOTICE_HOSTS: receiver.host });
  const run = (...args) => postern(args, { DATA_DIR: server.dataDir });
  const { name, token, link } = JSON.parse((await run("player", "add", " Zebulon ", "--admin", "--json")).stdout);
  const zebulon = new Visitor(server, name, token);
  expect(await new Visitor(server).ok("POST", "/sign-in/link", { code: codeIn(link) })).toMatchObject({
    name: "Zebulon",
    admin: true,
  });
  expect(await run("player", "add", "zebulon")).toMatchObject({ code: 1, stderr: "That name is taken.\n" });
  expect((await run("player", "list")).stdout).toBe('"Zebulon"\tadmin\n');

  const [kept, deleted] = [await matchOf([zebulon, new Visitor(server, "Ben")]), await createMatch(server, TWO)];
  await kept.ok(0, "POST", "/chat", { text: "ring 555-0142" });
  await zebulon.ok("PUT", "/me/notices", { webhook: `${receiver.url}/private-topic` });
  await deleted.ok(0, "POST", "/chat", { text: "ring 555-0177" });
  await kept.ok(1, "POST", "/resign");
  const onDisk = () => {
    const bytes = Buffer.concat(readdirSync(server.dataDir).map((file) => readFileSync(`${server.dataDir}/${file}`)));
    return ["Zebulon", "zebulon", "555-0142", "555-0177", "private-topic"].filter((text) => bytes.includes(text));
  };
  expect(onDisk()).toHaveLength(5);
  await run("player", "ban", "Zebulon");
  expect(await zebulon.status("GET", "/me")).toBe(403);
  expect([(await run("forget", "Zebulon")).code, (await run("delete", deleted.id)).code, onDisk()]).toEqual([0, 0, []]);
  await expect.poll(async () => (await kept.ok(null, "GET", "/record")).seats[0].name).toBe("A former player");
  expect(firstDifference(await kept.ok(null, "GET", "/record"), library)).toBeNull();
  expect((await run("--version")).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

test("BACKUP_DAYS makes a backup each day, and keeps so many", async () => {
  const DATA_DIR = ownFolder();
  mkdirSync(`${DATA_DIR}/backups`);
  for (const name of ["postern-2020-01-01.db", "postern-2020-01-02.db", "mine.db"])
    writeFileSync(`${DATA_DIR}/backups/${name}`, "");
  const server = await ownServer({ DATA_DIR, BACKUP_DAYS: "2" });
  await expect.poll(() => server.output).toContain("backed up");
  const [file] = /[^"]+postern-[\d-]+\.db/.exec(server.output);
  expect([existsSync(file), readdirSync(`${DATA_DIR}/backups`).slice(0, -1)]).toEqual([
    true,
    ["mine.db", "postern-2020-01-02.db"],
  ]);
  expect([file, `${DATA_DIR}/backups`].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
});
