import type { Catalogue, Param } from "../../shared/core/phrase.ts";
import { translator, type Translate } from "../../shared/core/translate.ts";
import type en from "./messages/en.json";
import { preferences } from "./storage.ts";

export const LANGUAGES = { en: "English", de: "Deutsch" };
export type Language = keyof typeof LANGUAGES;
export type ShellKey = keyof typeof en;

const CATALOGUES: Record<Language, () => Promise<{ default: Catalogue }>> = {
  en: () => import("./messages/en.json"),
  de: () => import("./messages/de.json"),
};

function chosenLanguage(): Language {
  const wishes = [preferences.value.language ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  return wishes.find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}

/** Fixed by `loadLanguage` for the life of the page. */
export let language: Language = "en";

let shell: Catalogue = {};
let translate = translator(language, []);

export async function loadLanguage(): Promise<void> {
  language = chosenLanguage();
  shell = (await CATALOGUES[language]()).default;
  translate = translator(language, [shell]);
  document.documentElement.lang = language;
}

export function t(key: ShellKey, params?: Record<string, Param>): string {
  return translate({ key, params });
}

/** For a game's phrases, which may nest the shell's. */
export function withCatalogue(catalogue: Catalogue): Translate {
  return translator(language, [catalogue, shell]);
}

/** Keeps a right-to-left name from reordering the words around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}
