import { appendFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { marked } from "marked";
import { tsImport } from "tsx/esm/api";
import type { Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };
import * as routes from "../shared/protocol/routes.ts";

const ICON = "icon:";

/** `import key from "icon:key"` gives that game-icons.net outline, on a 512 grid, so only used icons are bundled. */
function icons(): Plugin {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  let set: Record<string, { body: string }> | undefined;
  return {
    name: "icons",
    resolveId: (id) => (id.startsWith(ICON) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${ICON}`)) return null;
      set ??= JSON.parse(readFileSync(file, "utf8")).icons;
      const body = set?.[id.slice(ICON.length + 1)]?.body;
      if (!body) return this.error(`There is no ${id.slice(1)}`);
      const outlines = [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
      return `export default ${JSON.stringify(outlines.join("M0 0"))};`;
    },
  };
}

/** Importing one of our Markdown pages gives its HTML. */
function markdown(): Plugin {
  return {
    name: "markdown",
    transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(marked.parse(text))};` : null),
  };
}

const SAMPLE = "sample:";

/** `import sample from "sample:ID:VERB"` gives a position played by today's rules, so a picture of it is never stale. */
function samples(): Plugin {
  let loading: Promise<typeof import("./samples.ts")> | undefined;
  return {
    name: "samples",
    resolveId: (id) => (id.startsWith(SAMPLE) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(`\0${SAMPLE}`)) return null;
      const [, game = "", verb = ""] = id.split(":");
      const { sampleOf } = await (loading ??= tsImport("./samples.ts", import.meta.url));
      return `export default ${JSON.stringify(sampleOf(game, verb))};`;
    },
  };
}

/** The routes are worked out from tables of zod schemas. The page gets the result, and none of zod. */
function routeTables(): Plugin {
  const source = Object.entries(routes).map(([name, table]) => `export const ${name} = ${JSON.stringify(table)};`);
  return {
    name: "routes",
    apply: "build",
    load: (id) => (id.endsWith("/shared/protocol/routes.ts") ? source.join("\n") : null),
  };
}

export const LICENCES = "licences.txt";

/** Vite lists the licences of the scripts that it bundles. This adds those of the fonts, the icons and our own work. */
function licences(): Plugin {
  const require = createRequire(import.meta.url);
  return {
    name: "licences",
    apply: "build",
    writeBundle({ dir }) {
      const fonts = Object.keys(manifest.devDependencies).filter((name) => name.startsWith("@fontsource/"));
      const { name, license } = require("@iconify-json/game-icons/info.json");
      const sections = [
        ...fonts.map((font) => `## ${font}\n\n${readFileSync(require.resolve(`${font}/LICENSE`), "utf8")}`),
        `## ${name}\n\nFrom https://game-icons.net, by Lorc, Delapouite and others, and recoloured. ${license.title}: ${license.url}\n`,
        `## Postern\n\n${readFileSync(new URL("../LICENSE", import.meta.url), "utf8")}`,
      ];
      appendFileSync(`${dir}/${LICENCES}`, `\n${sections.join("\n")}`);
    },
  };
}

export const plugins = [icons(), markdown(), samples(), routeTables(), licences()];
