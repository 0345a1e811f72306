// Bundles the server and the client into dist/, and compiles the package's exports.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

async function node(...args) {
  // Standard output is kept for the command that the build precedes, such as `simulate --json`.
  const [code] = await once(spawn(process.execPath, args, { stdio: ["ignore", 2, 2] }), "exit");
  if (code !== 0) process.exit(code ?? 1);
}

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  node("node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"),
  ...["vite.config.ts", "vite.server.config.ts"].map((config) =>
    node("node_modules/vite/bin/vite.js", "build", "--config", config, "--logLevel", "warn"),
  ),
]);

const games = readdirSync("shared/games").filter((name) => !name.includes("."));
const typesOf = (id) => ["Table", "Secret", "Event"].map((type) => `import("./${id}/index.js").${type}`).join(", ");
const members = games.map((id) => `  "${id}": [${typesOf(id)}];\n`).join("");
writeFileSync("dist/shared/games/index.d.ts", `export interface GameTypes {\n${members}}\n`);
chmodSync("dist/server/cli/main.js", 0o755);
