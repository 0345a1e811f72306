import type { Param } from "../../../shared/core/phrase.ts";
import { translator } from "../../../shared/core/translate.ts";

const en = {
  turn: "It is your turn in {game}, with {others}.",
  deadline: "Your time is running out in {game}, with {others}.",
  started: "Your match of {game} with {others} has begun.",
  round: "Your next round of {game} has begun, with {others}.",
  finished: "Your match of {game} with {others} has ended.",
  challenge: "{others} challenges you to {game}.",
  nobody: "nobody else",
  stop: "To stop these mails: {link}",
  confirmSubject: "Confirm your address",
  confirm: "To get notices from {site} at this address, open this link. If you did not ask for them, do nothing.",
};

const de: typeof en = {
  turn: "Du bist am Zug in {game}, mit {others}.",
  deadline: "Deine Zeit läuft ab in {game}, mit {others}.",
  started: "Deine Partie {game} mit {others} hat begonnen.",
  round: "Deine nächste Runde {game} hat begonnen, mit {others}.",
  finished: "Deine Partie {game} mit {others} ist zu Ende.",
  challenge: "{others} fordert dich zu {game} heraus.",
  nobody: "niemandem sonst",
  stop: "Diese Mails abbestellen: {link}",
  confirmSubject: "Bestätige deine Adresse",
  confirm:
    "Öffne diesen Link, um Nachrichten von {site} an diese Adresse zu bekommen. Wenn du das nicht wolltest, tu nichts.",
};

export function say(language: string, key: keyof typeof en, params?: Record<string, Param>): string {
  return translator(language, [language === "de" ? de : en])({ key, params });
}
