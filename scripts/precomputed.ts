import { pathToFileURL } from "node:url";
import { tsImport } from "tsx/esm/api";
import type { Plugin } from "vite";

/** A file called precomputed.ts exports functions that take nothing and give JSON. The built server gets their results. */
export function precomputed(): Plugin {
  return {
    name: "precomputed",
    async load(id) {
      if (!id.endsWith("/precomputed.ts")) return null;
      const exported: Record<string, () => unknown> = await tsImport(pathToFileURL(id).href, import.meta.url);
      return Object.entries(exported)
        .map(([name, work]) => `export const ${name} = () => JSON.parse(${JSON.stringify(JSON.stringify(work()))});`)
        .join("\n");
    },
  };
}
