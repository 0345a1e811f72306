import type { Direction } from "../../core/compass.ts";
import { phrasesOf, type Phrase } from "../../core/phrase.ts";
import type { Card, ChaosCard } from "./cards.ts";
import { lineName, printOf, type Line, type Tile } from "./house.ts";
import type en from "./messages/en.json";

export const say = phrasesOf<typeof en>();

export const cardName = (card: Card): Phrase => say(`card.${card}`);
export const directionName = (direction: Direction): Phrase => say(`direction.${direction}`);
export const lineWords = (line: Line): Phrase => say(`line.${line.axis}`, { name: lineName(line) });

export function tileName(tile: Tile): Phrase {
  const { colour, plan } = printOf(tile);
  return say("tile", { colour: say(`colour.${colour}`), plan: say(`plan.${plan}`) });
}

/** What a chaos card does, to its printed line unless another is given. */
export function chaosText(card: ChaosCard, struck: Line | null = null): Phrase {
  if (!("axis" in card)) return say(`chaos.${card.kind}.text`);
  const known = struck ?? (card.index === null ? null : { axis: card.axis, index: card.index });
  const line = known ? lineWords(known) : say(`line.any.${card.axis}`);
  switch (card.kind) {
    case "move":
      return say("chaos.move.text", { line, direction: directionName(card.direction) });
    case "turn":
      return say("chaos.turn.text", { line, spin: say(`spin.${card.spin}`) });
    case "break":
      return say("chaos.break.text", { line });
  }
}
