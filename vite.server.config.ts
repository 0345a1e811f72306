import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { precomputed } from "./scripts/precomputed.ts";

/** The package's own exports need these too, so they are installed as well as bundled. */
const SHARED = ["@noble/hashes", "intl-messageformat", "zod"];

// Node takes longer to find a thousand small modules than to run them, so the server is bundled with its libraries.
// The `dependencies` stay outside: they have native code, or read or run files of their own.
export default defineConfig({
  plugins: [precomputed()],
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies).filter((name) => !SHARED.includes(name)) },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/server/cli",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: ["main", "worker", "store-worker", "match-worker", "external-bot-worker"].map(
        (name) => `server/cli/${name}.ts`,
      ),
      // Each part lies beside main.js, so that an address relative to its own holds in any of them.
      output: { chunkFileNames: "part-[name].js", comments: { jsdoc: false } },
    },
  },
});
