import { openSides } from "../../core/compass.ts";
import { phrasesOf, type Phrase } from "../../core/phrase.ts";
import type { AttackCard, ChanceCard, ChestCard } from "./cards.ts";
import { sidesNamed } from "./grid.ts";
import type en from "./messages/en.json";
import type { TileView } from "./view.ts";

export const say = phrasesOf<typeof en>();

export type Card = AttackCard | ChanceCard | ChestCard;

export const cardName = (card: Card): Phrase => say(`card.${card}`);
export const cardText = (card: Card): Phrase => say(`card.${card}.text`);

export function sidesPhrase(sides: string): Phrase[] {
  return openSides(sidesNamed(sides)).map((direction) => say(`direction.${direction}`));
}

/** "a corner with a trap" */
export function tileName({ kind, sides }: TileView): Phrase {
  const pair = sides === "NS" || sides === "EW" ? "straight" : "corner";
  const shape = ({ 1: "deadEnd", 3: "tee", 4: "cross" } as const)[sides.length] ?? pair;
  return say(`tile.${kind}`, { shape: say(`shape.${shape}`) });
}
