// `npm run dev`. Vite serves the page on PORT, and passes the rest on to a server that is bundled and started again after each edit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { createServer as listen } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build, createServer } from "vite";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Laid out as dist/ is, which stays as the tests and `npm start` left it. */
const BUILT = ".dev";
const { PORT, HOST } = process.env;

async function freePort() {
  const probe = listen().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const inner = `http://127.0.0.1:${await freePort()}`;
const vite = await createServer({
  configFile: "vite.config.ts",
  base: "/",
  clearScreen: false,
  cacheDir: `../${BUILT}/vite`,
  plugins: [{ name: "root", transformIndexHtml: (html) => html.replace("<title>", '<base href="/"><title>') }],
  // Each game is loaded late, and a library that Vite met only then would reload the page.
  optimizeDeps: { entries: ["**/*.{ts,tsx}"] },
  server: {
    host: HOST || "localhost",
    port: Number(PORT || 2567),
    strictPort: true,
    // The data holds every hand, so Vite may serve only the page's own sources.
    fs: { allow: ["../client", "../shared", "../node_modules", "../docs", "../CREDITS.md", `../${BUILT}/vite`] },
    proxy: {
      "^/(api/|healthz|readyz|metrics|manifest)": { target: inner },
      "^/[\\w-]+/[\\w-]+_[0-9a-f]{8}\\?": { target: inner, ws: true },
    },
  },
});
await vite.listen();
const outer = `http://${HOST || "localhost"}:${vite.httpServer.address().port}`;

let server = null;

async function stopServer() {
  if (server?.exitCode !== null || server.signalCode !== null) return;
  server.kill("SIGTERM");
  await once(server, "exit");
}

async function restartServer() {
  await stopServer();
  const env = { ...process.env, HOST: "127.0.0.1", PORT: new URL(inner).port };
  const command = ["--enable-source-maps", `${BUILT}/server/cli/main.js`, "serve"];
  server = spawn(process.execPath, command, { env, stdio: ["ignore", "pipe", "inherit"] });
  createInterface(server.stdout).on("line", (line) => console.log(line.replace(inner, outer)));
}

cpSync("client/index.html", `${BUILT}/client/index.html`);
writeFileSync(`${BUILT}/client/preloads.json`, "{}");
const bundler = await build({
  configFile: "vite.server.config.ts",
  logLevel: "warn",
  build: { outDir: `${BUILT}/server/cli`, license: false, sourcemap: true, watch: {} },
});
let restarting = Promise.resolve();
// A build that fails prints why, and leaves the last server running.
bundler.on("event", ({ code }) => void (code === "BUNDLE_END" && (restarting = restarting.then(restartServer))));

await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
await Promise.all([restarting.then(stopServer), bundler.close(), vite.close()]);
process.exit(0);
