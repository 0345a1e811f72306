import { language } from "../../app/language.ts";
import { laterWords } from "../../app/words.ts";
import type en from "./messages/en.json";

export type ClubKey = keyof typeof en;

export const { load: loadClubWords, say: club } = laterWords<ClubKey>("club/messages");

export const figure = (number: number): string =>
  new Intl.NumberFormat(language, { maximumFractionDigits: 2 }).format(number);
