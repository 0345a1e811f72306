import type { Direction } from "../../core/compass.ts";
import { phrasesOf, type Phrase } from "../../core/phrase.ts";
import type { Power } from "./cards.ts";
import type en from "./messages/en.json";

export const say = phrasesOf<typeof en>();

export const powerName = (power: Power): Phrase => say(`power.${power}`);
export const powerText = (power: Power): Phrase => say(`power.${power}.text`);
export const directionName = (direction: Direction): Phrase => say(`direction.${direction}`);
