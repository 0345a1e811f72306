import { defineConfig } from "vitest/config";
import { plugins } from "./scripts/plugins.ts";

const BROWSER = ["test/{browser,hosting}/*.test.ts"];
/** These stub globals, so each file has a process of its own. The others share their loaded modules. */
const CLIENT = ["test/client/*.test.ts", "test/browser/fit.test.ts"];
const FAULTS = ["test/faults/*.test.ts"];
/** The server's tests often wait for a timeout or a lease, so they run after the others with one more worker. */
const WAITING = process.env.ROUND === "long" ? {} : { maxWorkers: 3, sequence: { groupOrder: 1 } };

export default defineConfig({
  plugins,
  test: {
    // A timeout only catches a hang. Speed is measured by benchmarks.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    restoreMocks: true,
    maxWorkers: 2,
    // A file may have tests in the long round only.
    passWithNoTests: true,
    // They run in the order of their names, which puts the slowest first.
    projects: [
      { name: "browser", include: BROWSER, exclude: CLIENT, isolate: false },
      { name: "client", include: CLIENT },
      { name: "faults", include: FAULTS, isolate: false, ...WAITING },
      {
        name: "server",
        include: ["test/**/*.test.ts"],
        exclude: [...BROWSER, ...CLIENT, ...FAULTS],
        isolate: false,
        ...WAITING,
      },
    ].map((test) => ({ extends: true, test })),
  },
});
