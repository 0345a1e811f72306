// Installs and builds whatever is missing or stale. It runs before anything is installed, so it uses Node alone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const BUILT_FROM = [
  "client",
  "server",
  "shared",
  "scripts",
  "docs/rules",
  "CREDITS.md",
  "LICENSE",
  "package-lock.json",
  "tsconfig.json",
  "tsconfig.build.json",
  "vite.config.ts",
  "vite.server.config.ts",
];

function filesIn(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

/** Runs the command unless the stamp shows that it has run on these very files. */
function refresh(stamp, sources, what, command) {
  const digest = createHash("sha256");
  for (const file of sources.flatMap(filesIn)) digest.update(file).update(readFileSync(file));
  const wanted = digest.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error(`${what}…`);
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}

function install(folder) {
  const command = `npm ci --prefix ${folder} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`;
  refresh(`${folder}/node_modules/.postern-stamp`, [join(folder, "package-lock.json")], "Installing", command);
}

// A linked node_modules belongs to another checkout, and `npm ci` would empty it.
if (!lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) install(".");
if (process.argv.includes("--bench")) install("bench");
if (!process.argv.includes("--no-build"))
  refresh("dist/.postern-stamp", BUILT_FROM, "Building", "node scripts/build.js");
