import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { copyCheckout, expectPlayable, run } from "../kit/checkout.ts";
import { needing } from "../kit/programs.ts";
import { ownFolder, ownServer } from "../kit/server.ts";
import { freePort } from "../kit/services.ts";

const BASE = "docker.io/library/node:24-slim";
const hasBase = spawnSync("buildah", ["inspect", "--type", "image", BASE]).status === 0;

needing(hasBase, `buildah has no ${BASE}, so the image is not built. Pull it, or run .ci/base-image.`)(
  "the image",
  () => {
    test(
      "is built, plays as its own user, is healthy, and keeps its matches through a stop",
      { timeout: 900_000 },
      async () => {
        const [source, name, PORT] = [ownFolder(), `postern-test-${process.pid}`, String(await freePort())];
        const buildah = async (words) => (await run(source, `buildah ${words}`)).stdout.trim();
        copyCheckout(source);
        await buildah(`build --isolation chroot --format docker --pull-never --tag ${name} .`);
        onTestFinished(() => buildah(`rmi ${name}`));
        await buildah(`from --pull-never --name ${name} ${name}`);
        onTestFinished(() => buildah(`rm ${name}`));
        const { Cmd, Healthcheck } = JSON.parse(await buildah(`inspect --type image ${name}`)).Docker.config;

        // The container shares this machine's network, and keeps its volume from one run to the next.
        const inside = ["run", "--isolation", "chroot", "--env", "HOST=127.0.0.1", "--env", `PORT=${PORT}`, name, "--"];
        const exec = (...command) => spawnSync("buildah", [...inside, ...command], { encoding: "utf8" });
        const health = () => exec(...Healthcheck.Test.slice(1)).status;
        expect(exec("id", "-un").stdout).toBe("node\n");
        expect(exec("ls", "node_modules").stdout).not.toMatch(/^(vite|typescript|pixi\.js)$/m);
        console.log(`The image adds ${parseInt(exec("du", "-sm", "/app").stdout)} MB to its base`);

        // buildah passes no signal on, so the server is asked for its process id.
        const announced = ["sh", "-c", 'echo "process $$"; exec "$@"', "sh", ...Cmd];
        const server = await ownServer({}, ["buildah", ...inside, ...announced], { detached: true });
        async function stop() {
          process.kill(Number([...server.output.matchAll(/^process (\d+)/gm)].at(-1)[1]), "SIGTERM");
          await expect.poll(() => server.process.exitCode).toBe(0);
        }
        await expectPlayable(server);
        const { matches } = (await server.call("GET", "/api/matches")).body;
        expect([matches.length, health()]).toEqual([1, 0]);
        await stop();
        expect([server.output.includes('"msg":"stopped"'), health()]).toEqual([true, 1]);

        await server.start();
        expect((await server.call("GET", "/api/matches")).body.matches).toEqual(matches);
        await stop();
        expect(exec("postern", "matches").stdout).toContain(matches[0].id);
      },
    );
  },
);
