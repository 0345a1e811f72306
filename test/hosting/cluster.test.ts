import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Redis } from "ioredis";
import { Agent } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { chillon } from "../../server/games/chillon/index.ts";
import { Visitor } from "../kit/club.ts";
import { clusterRig } from "../kit/cluster.ts";
import { createMatch, plant, TestMatch, withStore } from "../kit/matches.ts";
import { Crowd, persist, script } from "../kit/players.ts";
import { needing } from "../kit/programs.ts";
import { metric } from "../kit/server.ts";
import { CLUSTER_ADVICE, freePort, hasCluster, startNginx } from "../kit/services.ts";
import { connect } from "../kit/sockets.ts";

needing(hasCluster, CLUSTER_ADVICE)("several processes", () => {
  const rig = clusterRig();
  const through = (server, { id, tokens }) => new TestMatch(server, id, tokens, "");
  const ready = () => Promise.all(rig.servers.map((server) => persist(() => server.call("GET", "/readyz"))));

  /** Resolves when Redis has had so many more calls of a command. */
  async function redisCalls(command, more) {
    const redis = new Redis(rig.redis.url);
    const calls = async () =>
      Number(new RegExp(`cmdstat_${command}:calls=(\\d+)`).exec(await redis.info("commandstats"))?.[1] ?? 0);
    await expect.poll(calls).toBeGreaterThan((await calls()) + more);
    redis.disconnect();
  }

  test("either process answers any route, long polls and sockets included, for a match with one owner", async () => {
    const [owner, other] = rig.servers;
    const match = await createMatch(owner, { game: "chillon", seats: ["human", "human"] });
    const remote = through(other, match);
    const { seq, due } = await remote.snapshot();
    const [socket, poll] = [await connect(remote, due[0]), remote.ok(null, "GET", `?after=${seq}`)];
    // The other process looks at the lease while it waits, and must not take the poll for lost.
    await redisCalls("get", 10);
    expect(await socket.act(["draw-card"])).toEqual({});
    expect((await poll).seq).toBeGreaterThan(seq);
    expect(await remote.events(1)).toEqual(await match.events(1));
    expect((await remote.call(0, "POST", "/actions", { id: "a", promptId: "old", action: [] })).status).toBe(409);
    expect([await metric(owner, "postern_sockets"), await metric(other, "postern_matches")]).toEqual([1, 0]);
    expect((await rig.front.call("GET", "/api/matches")).body.matches.map(({ id }) => id)).toContain(match.id);
    expect((await rig.front.call("GET", "/metrics")).status).toBe(404);
    socket.close();
  });

  test("a broadcast's delay, marks and notes are the same through either process", async () => {
    const [owner, other] = rig.servers;
    const broadcast = { delaySeconds: 3600 };
    const match = await plant(owner, { game: chillon, seats: 2, broadcast, time: Date.now() - 2 * 3_600_000 });
    const [remote, { due, view }] = [through(other, match), await match.snapshot()];
    const viewer = await connect(remote);
    await match.act(due[0], ["draw-card"]);
    await remote.ok(0, "PUT", "/marks", { channel: "table", marks: [{ from: "square 10,1" }] });
    await remote.ok(null, "PUT", "/marks", { channel: "gallery", marks: [] });
    await remote.ok(0, "PUT", "/notes", { text: "North" });
    for (const each of [match, remote]) {
      expect(await each.ok(null, "GET", "/broadcast")).toMatchObject({ step: 0, table: view.table });
      expect(await each.ok(0, "GET", "/notes")).toEqual({ text: "North" });
    }
    await viewer.settled();
    const told = (type) => viewer.messages.filter((each) => each.type === type).map(({ message }) => message);
    expect([told("aired"), told("marks")]).toMatchObject([[{ step: 0 }], [{ seat: 0 }, { seat: null }]]);
    viewer.close();
  });

  test("a page that waits on one process hears of a change on the other", async () => {
    const [here, there] = rig.servers.map((server) => new Visitor(server));
    const { version } = await here.ok("GET", "/hall");
    const waiting = here.ok("GET", `/hall?after=${version}`);
    await there.ok("POST", "/seeks", { game: "manor", seats: 3, name: "Ada" });
    expect((await waiting).seeks).toMatchObject([{ name: "Ada" }]);
    // Without the other's word, the first would go on giving the answer that it has kept.
    await there.ok("POST", "/seeks", { game: "manor", seats: 4, name: "Ben" });
    await expect.poll(async () => (await here.ok("GET", "/hall")).seeks.length).toBe(2);
  });

  test("nginx sends a match's sockets to its owner, and only one that goes astray is relayed", async () => {
    const counts = (name) => Promise.all(rig.servers.map((server) => metric(server, name)));
    const relayed = async () => (await counts("postern_relayed_sockets_total")).reduce((sum, each) => sum + each);
    const before = await relayed();
    const matches = [];
    while (matches.length < 8)
      matches.push(await createMatch(rig.front, { game: "chillon", seats: ["human", "human"] }));
    const sockets = await Promise.all(matches.flatMap((match) => [connect(match, 0), connect(match, 1)]));
    expect(await relayed()).toBe(before);
    for (const server of rig.servers) sockets.push(await connect(through(server, matches[0]), 0));
    expect(await relayed()).toBe(before + 1);
    for (const socket of sockets) socket.close();
  });

  test("a stored deadline, which both processes find, fires once, and its bot plays each action once", async () => {
    const match = await plant(rig.front, { game: chillon, seats: 2, clock: { kind: "days", days: 1 }, time: 0 });
    // Nobody has asked for the match, so the processes find it by themselves.
    await expect
      .poll(() => withStore(rig.front, async (store) => (await store.match(match.id)).wake_at))
      .toBeGreaterThan(Date.now());
    const count = async (type) => (await match.events()).filter((event) => event.type === type).length;
    await expect.poll(() => count("turnBegan")).toBe(2);
    expect(await count("ranOut")).toBe(1);
  });

  test(
    "50 matches lose nothing through kill -9, a rolling restart, and restarts of PostgreSQL and Redis",
    { timeout: 400_000 },
    async () => {
      const crowd = await Crowd.gather(rig.front, 50, { pauseMs: 500, homes: rig.servers });
      await crowd.moving();
      for (const server of rig.servers) expect(await metric(server, "postern_matches")).toBeGreaterThan(5);

      await rig.servers[0].kill();
      console.log(`After kill -9, every match had moved twice in ${await crowd.moving()} ms`);
      await rig.servers[0].start();
      for (const server of rig.servers.toReversed()) {
        expect(await server.kill("SIGTERM")).toBe(0);
        await server.start();
        await crowd.moving();
      }
      for (const service of [rig.postgres, rig.redis]) {
        await service.kill();
        // The outage lasts until each process has met it.
        for (const server of rig.servers)
          await expect.poll(async () => (await server.call("GET", "/readyz")).status).toBe(503);
        await service.start();
        await ready();
        await crowd.moving();
      }
      await crowd.audit();
      expect(rig.servers.map(({ running }) => running)).toEqual([true, true]);
    },
  );

  test("joins while Redis is down neither shut out the site nor strand their match", async () => {
    const [first, second] = rig.servers;
    const match = await plant(first, { game: chillon, seats: 2 });
    await connect(match, 0);
    const stored = through(rig.front, await plant(first, { game: chillon, seats: 2 }));
    await rig.redis.kill();
    try {
      await match.call(1, "POST", "/join", {});
      for (let tries = 0; tries < 3; tries++) {
        expect((await stored.call(0, "POST", "/join", {})).status).toBe(503);
        expect((await rig.front.call("GET", "/")).status).toBe(200);
      }
    } finally {
      await rig.redis.start();
      await ready();
    }
    // The match moves away while this server is frozen, and comes back when the other stops.
    first.process.kill("SIGSTOP");
    await through(second, match)
      .snapshot()
      .finally(() => first.process.kill("SIGCONT"));
    await expect.poll(() => first.output).toContain(`"match":"${match.id}","msg":"another process owns`);
    await second.kill("SIGTERM");
    (await connect(match, 1)).close();
    await second.start();
  });

  test("a page finds its scripts while the servers are of two versions", async () => {
    const upgraded = createServer((_request, response) => response.writeHead(404).end());
    await once(upgraded.listen(0, "127.0.0.1"), "listening");
    const nginx = await startNginx(await freePort(), [upgraded.address().port, rig.servers[0].port]);
    onTestFinished(() => Promise.all([nginx.stop(), upgraded.close()]));
    const [script] = /assets\/[^"]+\.js/.exec((await rig.servers[0].call("GET", "/")).text);
    const dispatcher = new Agent({ connect: { ca: readFileSync(`${nginx.folder.path}/tls/fullchain.pem`) } });
    for (let visitors = 0; visitors < 4; visitors++)
      expect((await fetch(`${nginx.url}/games/${script}`, { dispatcher })).status).toBe(200);
  });

  test("only another process, which knows the lease's secret, can call the owner directly", async () => {
    const body = { procedure: "command", match: "x", input: {} };
    expect((await rig.servers[0].call("POST", "/", { body, headers: { "Postern-Peer": "guess" } })).status).toBe(404);
  });

  test("a frozen owner that wakes cannot fork its match, and its clients end up on the live room", async () => {
    const [frozen, other] = rig.servers;
    const { match: setup, actions } = script(chillon, 2, { tries: 1 });
    const match = await plant(frozen, setup);
    const stranded = await connect(match, actions[0].seat);
    const live = through(other, match);

    frozen.process.kill("SIGSTOP");
    const forked = stranded.ask("resign").catch(() => ({ error: "closed" }));
    try {
      for (const { seat, action } of actions.slice(0, 5)) await live.act(seat, action);
    } finally {
      frozen.process.kill("SIGCONT");
    }
    expect(await forked).toHaveProperty("error");
    await expect.poll(() => stranded.closed).toBe(true);
    expect(stranded.events).toEqual([]);

    const back = await connect(match, 0);
    for (const { seat, action } of actions.slice(5)) await match.act(seat, action);
    await expect.poll(() => back.snapshot.status).toBe("finished");
    expect((await live.ok(null, "GET", "/record")).actions).toEqual(actions);
  });
});
