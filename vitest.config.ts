import { defineConfig } from "vitest/config";
import { plugins } from "./scripts/plugins.ts";

export default defineConfig({
  plugins,
  test: {
    include: ["test/**/*.test.ts"],
    // A timeout only catches a hang. Speed is measured by benchmarks.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    maxWorkers: 2,
  },
});
