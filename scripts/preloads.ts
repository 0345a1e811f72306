import type { Plugin, Rolldown } from "vite";

/** A board waits for these, besides its game's own files and the catalogues. */
const TABLE =
  /\/(client\/pages\/match\.tsx|client\/board\/stage\.ts|pixi\.js\/lib\/environment-browser\/browserAll\.mjs)$/;
const FONTS = /-latin-\d+-normal-[\w-]+\.woff2$/;

function needs(game: string, language: string): RegExp[] {
  const catalogues = `(app|protocol|review|alone|shared/games/${game})/messages/${language}\\.json$`;
  return [TABLE, new RegExp(`/client/games/${game}/(index|board)\\.ts$`), new RegExp(catalogues)];
}

/** Lists all that a match's page goes on to load, by language and by game, so that the server can name it in the page. */
export function preloads(): Plugin {
  return {
    name: "preloads",
    apply: "build",
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const found = (pattern: RegExp): string[] => [
        ...new Set(chunks.flatMap(({ moduleIds }) => moduleIds.flatMap((id) => pattern.exec(id)?.[1] ?? []))),
      ];

      function filesFor(patterns: RegExp[]): string[] {
        const wanted = new Set(
          chunks.filter(({ moduleIds }) => moduleIds.some((id) => patterns.some((each) => each.test(id)))),
        );
        for (const { imports } of wanted) for (const name of imports) wanted.add(bundle[name] as Rolldown.OutputChunk);
        const later = [...wanted].filter(({ isEntry }) => !isEntry);
        const files = later.flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]);
        return [...files, ...Object.keys(bundle).filter((name) => FONTS.test(name))];
      }

      const games = found(/\/client\/games\/(\w+)\/board\.ts$/);
      const byLanguage = found(/\/client\/app\/messages\/([\w-]+)\.json$/).map((language) => [
        language,
        Object.fromEntries(games.map((game) => [game, filesFor(needs(game, language))])),
      ]);
      this.emitFile({
        type: "asset",
        fileName: "preloads.json",
        source: JSON.stringify(Object.fromEntries(byLanguage)),
      });
    },
  };
}
