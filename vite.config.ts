import { defineConfig } from "vite";
import { plugins } from "./scripts/plugins.ts";

export default defineConfig({
  root: "client",
  base: "./",
  plugins,
  // The content security policy allows no inlined fonts.
  build: { outDir: "../dist/client", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
});
