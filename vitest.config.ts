import { defineConfig } from "vitest/config";
import { plugins } from "./scripts/plugins.ts";

// `npm test` runs the quick projects, `npm run test:slow` the slow ones, and `npm run test:all` both.
// Every test file is in exactly one project, since each takes only what those before it have left.

const PROJECTS = [
  // These stub globals, so each file has a process of its own. The others share their loaded modules.
  { name: "quick: client", include: ["test/client/*.test.ts"], isolate: true },
  { name: "quick: one match in a browser", include: ["test/browser/smoke.test.ts"] },
  { name: "slow: layout", include: ["test/browser/fit.test.ts"], isolate: true, sequence: { groupOrder: 1 } },
  { name: "slow: browsers", include: ["test/browser/*.test.ts"], sequence: { groupOrder: 1 } },
  // These often wait for a timeout or a lease, so they get one more worker.
  {
    name: "slow: services and faults",
    include: ["test/{faults,hosting}/*.test.ts", "test/**/*.slow.test.ts"],
    maxWorkers: 3,
    sequence: { groupOrder: 2 },
  },
  { name: "quick: rules and server", include: ["test/**/*.test.ts"] },
];

export default defineConfig({
  plugins,
  test: {
    // A timeout only catches a hang. Speed is measured by benchmarks.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    restoreMocks: true,
    maxWorkers: 2,
    projects: PROJECTS.map((project, index) => ({
      extends: true,
      test: { isolate: false, ...project, exclude: PROJECTS.slice(0, index).flatMap(({ include }) => include) },
    })),
  },
});
