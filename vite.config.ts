import { defineConfig } from "vite";
import { LICENCES, plugins } from "./scripts/plugins.ts";
import { preloads } from "./scripts/preloads.ts";

export default defineConfig({
  root: "client",
  base: "./",
  plugins: [...plugins, preloads()],
  build: {
    // The oldest browsers that work, as docs/playing.md names them.
    target: ["chrome111", "edge111", "firefox125", "safari16.4", "ios16.4"],
    outDir: "../dist/client",
    emptyOutDir: true,
    license: { fileName: LICENCES },
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    // Playing the sample matches takes seconds, which is no news.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
