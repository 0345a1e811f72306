import type { DailyScore } from "../../../shared/protocol/club/daily.ts";
import { language } from "../../app/language.ts";
import { laterWords } from "../../app/words.ts";
import type en from "./messages/en.json";

/** For the daily deal and the puzzles. */
export const { load: loadAloneWords, say: alone } = laterWords<keyof typeof en>("alone/messages");

/** A deal's day is UTC's, wherever it is read. */
export function dayInWords(date: string): string {
  return new Intl.DateTimeFormat(language, { day: "numeric", month: "long", timeZone: "UTC" }).format(Date.parse(date));
}

export function scoreInWords({ won, rounds, playedOut }: DailyScore): string {
  return playedOut ? alone("daily.score", { won: String(won), rounds }) : alone("daily.stopped", { rounds });
}
