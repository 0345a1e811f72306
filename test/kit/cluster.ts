import { readFileSync } from "node:fs";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { afterAll, beforeAll } from "vitest";
import { call, TestServer } from "./server.ts";
import { freePort, startNginx, startPostgres, startRedis } from "./services.ts";
import { trust } from "./sockets.ts";

/** Two servers on PostgreSQL and Redis, behind nginx with TLS under /games/. `front` stands where a server would. */
export function clusterRig() {
  const rig = {};
  const dispatcher = getGlobalDispatcher();
  beforeAll(async () => {
    [rig.postgres, rig.redis] = await Promise.all([startPostgres(), startRedis()]);
    const port = await freePort();
    const url = `https://127.0.0.1:${port}/games`;
    const env = { DATABASE_URL: rig.postgres.url, REDIS_URL: rig.redis.url, PUBLIC_URL: url, TRUST_PROXY: "1" };
    rig.servers = await Promise.all([TestServer.start(env), TestServer.start(env)]);
    rig.nginx = await startNginx(
      port,
      rig.servers.map((server) => server.port),
    );
    rig.front = { url, env, call: (...request) => call(url, ...request) };
    const ca = readFileSync(`${rig.nginx.folder.path}/tls/fullchain.pem`);
    setGlobalDispatcher(new Agent({ connect: { ca } }));
    trust(ca);
  });
  afterAll(async () => {
    setGlobalDispatcher(dispatcher);
    await Promise.all([...(rig.servers ?? []), rig.nginx, rig.redis, rig.postgres].map((each) => each?.stop()));
  });
  return rig;
}
