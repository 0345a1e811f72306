import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { noCircles } from "./eslint.circles.js";
import { clientLayers } from "./eslint.client.js";

const SOURCE = ["server/**/*.ts", "client/**/*.{ts,tsx}", "shared/**/*.ts"];

/** What each layer of the server may import. docs/architecture.md draws it. */
const LAYERS = {
  cli: ["http", "rooms", "club", "cluster", "match", "engine", "store", "bots", "games", "platform"],
  http: ["club", "cluster", "match", "engine", "platform"],
  rooms: ["club", "cluster", "match", "engine", "platform"],
  club: ["cluster", "match", "engine", "store", "bots", "platform"],
  cluster: ["match", "store", "platform"],
  match: ["engine", "store", "bots", "platform"],
  bots: ["engine", "platform"],
  games: ["engine"],
  store: ["platform"],
  engine: [],
  platform: [],
};

/** What each folder of server/match may not import of the others. */
const MATCH_FOLDERS = {
  model: ["views", "stored", "live", "archive", "commands", "store", "bots"],
  views: ["stored", "live", "archive", "commands"],
  stored: ["views", "live", "archive", "commands"],
  live: ["archive", "commands"],
  archive: ["commands"],
};

const folders = (names, message) => ({ regex: `^(\\.\\./)+(server/)?(${names.join("|")})/`, message });
const noClient = folders(["client"], "Only the client imports client code.");
const noServer = folders(["server"], "Only the server imports server code.");
const noGame = { regex: "/games/[a-z]+/", message: "Only a game, and the list of games, may name a game." };
const noIo = { regex: "^(node:|express|pino|kysely|@colyseus)", message: "This layer does no I/O." };
const ban = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

function bansOf(name) {
  const allowed = LAYERS[name];
  const others = Object.keys(LAYERS).filter((other) => other !== name && !allowed.includes(other));
  const patterns = [noClient];
  if (others.length > 0) patterns.push(folders(others, `${name} may import: ${allowed.join(", ") || "no layer"}.`));
  if (name !== "games") patterns.push(noGame);
  if (name === "games" || name === "engine") patterns.push(noIo);
  if (name === "match") patterns.push({ regex: "^(express|@colyseus|ws$)", message: "A match knows no transport." });
  return patterns;
}

function matchFolder([name, banned]) {
  const own = [
    folders(banned, `match/${name} may not import: ${banned.join(", ")}.`),
    ...(name === "model" ? [noIo] : []),
  ];
  return ban([`server/match/${name}/**`], [...bansOf("match"), ...own]);
}

export default defineConfig(
  { ignores: ["**/dist", "data", ".cache", ".dev", "**/node_modules", "test/fixtures"] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: SOURCE,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] } },
  Object.keys(LAYERS).map((name) => ban([`server/${name}/**`], bansOf(name))),
  Object.entries(MATCH_FOLDERS).map(matchFolder),
  ban(["shared/**"], [noClient, noServer, noIo]),
  ban(["client/**"], [noServer]),
  clientLayers,
  noCircles,
  {
    files: ["server/engine/**", "server/games/**", "server/match/model/**"],
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "setTimeout", "process"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
