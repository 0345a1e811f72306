import { must } from "../../../shared/core/lists.ts";
import type { Catalogue, Param } from "../../../shared/core/phrase.ts";
import type { Translate } from "../../../shared/core/translate.ts";
import { language, withCatalogue, type Language } from "../../app/language.ts";
import type en from "./messages/en.json";

const CATALOGUES: Record<Language, () => Promise<{ default: Catalogue }>> = {
  en: () => import("./messages/en.json"),
  de: () => import("./messages/de.json"),
};

export type ClubKey = keyof typeof en;

let translate: Translate | undefined;

export async function loadClubWords(): Promise<void> {
  translate ??= withCatalogue((await CATALOGUES[language]()).default);
}

/** As `t`, for the club's pages. */
export function club(key: ClubKey, params?: Record<string, Param>): string {
  return must(translate)({ key, params });
}

/** A time in the reader's own zone. */
export function when(time: number): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const parts = {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  } as const;
  return new Intl.DateTimeFormat(locale, parts).format(time);
}

export const figure = (number: number): string =>
  new Intl.NumberFormat(language, { maximumFractionDigits: 2 }).format(number);
