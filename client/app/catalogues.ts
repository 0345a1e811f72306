import { must } from "../../shared/core/lists.ts";
import type { Catalogue } from "../../shared/core/phrase.ts";

// A catalogue is a folder in or below one called `messages`, with a file for each language, such as `de.json`.
// A new language is its files, and needs no code.

const FILES = import.meta.glob<Catalogue>(
  ["../**/messages/**/*.json", "!../games/*/messages/about/*", "../../shared/**/messages/*.json"],
  { import: "default" },
);
/** The home page shows every game's name and blurb, so these few words come with its script. */
const ABOUT = import.meta.glob<Catalogue>("../games/*/messages/about/*.json", { import: "default", eager: true });

/** The languages of the shell's own catalogue. A test holds every other catalogue to the same. */
export const LANGUAGES = Object.keys(FILES).flatMap((path) => /^\.\/messages\/([\w-]+)\.json$/.exec(path)?.[1] ?? []);

/** `folder` is the end of its path, such as "review/messages". */
export function loadCatalogue(folder: string, language: string): Promise<Catalogue> {
  const [, load] = Object.entries(FILES).find(([path]) => path.endsWith(`${folder}/${language}.json`)) ?? [];
  return must(load, `${language} catalogue in ${folder}`)();
}

export function aboutGame(id: string, language: string): Catalogue {
  return must(ABOUT[`../games/${id}/messages/about/${language}.json`], `${language} words about ${id}`);
}
