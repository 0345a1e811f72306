import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { clientLayers } from "./eslint.client.js";

const SOURCE = ["server/**/*.ts", "client/**/*.{ts,tsx}", "shared/**/*.ts"];

/** What each layer of the server may import. docs/architecture.md draws it. */
const LAYERS = {
  cli: ["http", "rooms", "matches", "engine", "store", "bots", "games"],
  http: ["matches", "engine"],
  rooms: ["matches", "engine"],
  matches: ["engine", "store", "bots"],
  bots: ["engine"],
  games: ["engine"],
  store: [],
  engine: [],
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

function layer([name, allowed]) {
  const others = Object.keys(LAYERS).filter((other) => other !== name && !allowed.includes(other));
  const patterns = [noClient];
  if (others.length > 0) patterns.push(folders(others, `${name} may import: ${allowed.join(", ") || "no layer"}.`));
  if (name !== "games") patterns.push(noGame);
  if (name === "games" || name === "engine") patterns.push(noIo);
  return ban([`server/${name}/**`], patterns);
}

export default defineConfig(
  { ignores: ["dist", "data", "**/node_modules", "test/fixtures"] },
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
  Object.entries(LAYERS).map(layer),
  ban(["shared/**"], [noClient, noServer, noIo]),
  ban(["client/**"], [noServer]),
  clientLayers,
  {
    files: ["server/engine/**", "server/games/**"],
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "setTimeout", "process"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
