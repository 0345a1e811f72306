import { ESLint } from "eslint";
import ts from "typescript-eslint";
import { expect, test, vi } from "vitest";
import { noCircles } from "../../eslint.circles.js";
import { clientLayers } from "../../eslint.client.js";

test("importing a file of the client touches nothing of the page", async () => {
  // The libraries look around as they load.
  vi.stubGlobal("navigator", { userAgent: "" });
  await Promise.all(["pixi.js", "pixi-viewport", "colyseus.js", "@preact/signals"].map((name) => import(name)));
  // So does zod, which only the bundle leaves out of the published client.
  await import("../../shared/client.ts");
  const touched = [];
  for (const name of ["document", "navigator", "location", "history", "localStorage", "addEventListener"])
    Object.defineProperty(globalThis, name, { configurable: true, get: () => void touched.push(name) });
  const files = import.meta.glob(["../../client/**/*.{ts,tsx}", "!**/main.tsx", "!**/*.d.ts"]);
  for (const load of Object.values(files)) await load();
  expect(Object.keys(files).length).toBeGreaterThan(100);
  expect(touched).toEqual([]);
});

test.each([
  ["client/games/manor/log.ts", 'import "../../net/api.ts";', "import-x/no-restricted-paths"],
  ["client/games/manor/log.ts", 'import "../haldo/log.ts";', "import-x/no-restricted-paths"],
  ["client/table/menu.tsx", 'import "../games/index.ts";', "import-x/no-restricted-paths"],
  ["client/pages/home.tsx", 'import "../games/manor/entry.ts";', "import-x/no-restricted-paths"],
  ["client/pages/home.tsx", 'import "../../shared/games/manor/cards.ts";', "import-x/no-restricted-paths"],
  ["client/games/storm/panels.tsx", 'export { storm } from "./entry.ts";', "postern/no-circles"],
  ["server/match/live/bots.ts", 'import type { LiveMatch } from "./live-match.ts";', "postern/no-circles"],
  ["client/table/side.tsx", "<li class={said.channel} />;", "no-restricted-syntax"],
])("the linter refuses in %s: %s", async (filePath, code, rule) => {
  const linter = new ESLint({
    overrideConfigFile: true,
    overrideConfig: [ts.configs.base, ...clientLayers, noCircles],
  });
  const [{ messages }] = await linter.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toContain(rule);
});
