import { language } from "../../app/language.ts";
import { laterWords } from "../../app/words.ts";
import type en from "./messages/en.json";

/** For the review, and for those who watch. */
export const { load: loadReviewWords, say: words } = laterWords<keyof typeof en>("review/messages");

export const percent = (chance: number): string => new Intl.NumberFormat(language, { style: "percent" }).format(chance);

export const signed = (points: number): string =>
  new Intl.NumberFormat(language, { signDisplay: "exceptZero" }).format(points);
