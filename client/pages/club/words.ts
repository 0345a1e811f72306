import { language } from "../../app/language.ts";
import { laterWords } from "../../app/words.ts";
import type en from "./messages/en.json";

export type ClubKey = keyof typeof en;

export const { load: loadClubWords, say: club } = laterWords<ClubKey>("club/messages");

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
