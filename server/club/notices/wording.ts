import type { Catalogue, Param } from "../../../shared/core/phrase.ts";
import { translator } from "../../../shared/core/translate.ts";
import en from "./messages/en.json" with { type: "json" };

const CATALOGUES = import.meta.glob<Catalogue>("./messages/*.json", { import: "default", eager: true });

export function say(language: string, key: keyof typeof en, params?: Record<string, Param>): string {
  const own = CATALOGUES[`./messages/${language}.json`];
  return translator(own ? language : "en", [own ?? en])({ key, params });
}
