import { DIRECTIONS, openSides } from "../../core/compass.ts";
import { phrasesOf, type Phrase } from "../../core/phrase.ts";
import type { AttackCard, ChanceCard, ChestCard } from "./cards.ts";
import { cellOf, cellWord, centreOf, sidesNamed, SQUARE_STEP, type Square } from "./grid.ts";
import type en from "./messages/en.json";
import type { TileView } from "./view.ts";

export const say = phrasesOf<typeof en>();

export type Card = AttackCard | ChanceCard | ChestCard;

export const cardName = (card: Card): Phrase => say(`card.${card}`);
export const cardText = (card: Card): Phrase => say(`card.${card}.text`);

export function sidesPhrase(sides: string): Phrase[] {
  return openSides(sidesNamed(sides)).map((direction) => say(`direction.${direction}`));
}

/** By the numbers on the board's edge: "the north side of cell 4,1". */
export function squareName(square: Square): Phrase {
  const cell = cellOf(square);
  const side = DIRECTIONS.find((direction) => centreOf(cell) + SQUARE_STEP[direction] === square);
  return say(`square.${side ?? "centre"}`, { cell: cellWord(cell) });
}

/** "a corner with a trap" */
export function tileName({ kind, sides }: TileView): Phrase {
  const pair = sides === "NS" || sides === "EW" ? "straight" : "corner";
  const shape = ({ 1: "deadEnd", 3: "tee", 4: "cross" } as const)[sides.length] ?? pair;
  return say(`tile.${kind}`, { shape: say(`shape.${shape}`) });
}
