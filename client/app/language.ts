import type { Catalogue, Param, Phrase } from "../../shared/core/phrase.ts";
import { translator, type Translate } from "../../shared/core/translate.ts";
import { LANGUAGES, loadCatalogue } from "./catalogues.ts";
import type en from "./messages/en.json";
import { preferences } from "./storage.ts";

export type ShellKey = keyof typeof en;

/** The first wish that we have, as it stands or without its region. */
function chosenLanguage(): string {
  const wishes = [preferences.value.language ?? "", ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  return wishes.flatMap((wish) => LANGUAGES.filter((tag) => tag.toLowerCase() === wish?.toLowerCase()))[0] ?? "en";
}

/** Each language by its own name for itself. */
export function languageNames(): [tag: string, name: string][] {
  return LANGUAGES.map((tag) => [tag, new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag]);
}

/** Fixed by `loadLanguage` for the life of the page. */
export let language = "en";

let shell: Catalogue = {};
let translate = translator(language, []);

export async function loadLanguage(): Promise<void> {
  language = chosenLanguage();
  const [own, refusals] = await Promise.all([
    loadCatalogue("./messages", language),
    loadCatalogue("protocol/messages", language),
  ]);
  shell = { ...own, ...refusals };
  translate = translator(language, [shell]);
  document.documentElement.lang = language;
}

export function t(key: ShellKey, params?: Record<string, Param>): string {
  return translate({ key, params });
}

/** Null for a phrase that the shell does not have, such as a game's. */
export function sayIfKnown(phrase: Phrase): string | null {
  return Object.hasOwn(shell, phrase.key) ? translate(phrase) : null;
}

/** For a game's phrases, which may nest the shell's. */
export function withCatalogue(catalogue: Catalogue): Translate {
  return translator(language, [catalogue, shell]);
}

/** Keeps a right-to-left name from reordering the words around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}
