import { SIDE } from "../../../shared/core/compass.ts";
import { nth, ranked } from "../../../shared/core/lists.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { AttackCard, ChestCard } from "../../../shared/games/chillon/cards.ts";
import {
  bordersOf,
  cellNamed,
  cellWord,
  rotationsOf,
  sidesNamed,
  sidesWord,
} from "../../../shared/games/chillon/grid.ts";
import { cardName, say } from "../../../shared/games/chillon/words.ts";
import { layingOf, placeNamedBy, type ChillonScene } from "./scene.ts";

/** Clockwise, beginning with the way that joins the most corridors and wastes the fewest on walls. */
export function turnings(path: Path, words: string[], { table }: ChillonScene): string[] | null {
  const laying = layingOf(path, table);
  if (!laying || laying.sides || words.length === 0) return null;
  const fit = (word: string): number =>
    bordersOf(cellNamed(laying.cell)).reduce((sum, { direction, to, back }) => {
      const neighbour = table.tiles[cellWord(to)];
      const worth = !neighbour ? (direction === "S" ? 0.5 : 1) : sidesNamed(neighbour.sides) & back ? 4 : 0;
      return sum + (sidesNamed(word) & SIDE[direction] ? worth : 0);
    }, 0);
  const best = nth(ranked(words, fit), 0);
  return rotationsOf(sidesNamed(best))
    .map(sidesWord)
    .filter((word) => words.includes(word));
}

/** Cards are picked in the dock. Rivals have a button as well as their piece, which may stand in a crowd. */
export function elsewhere(path: Path): boolean {
  const [verb] = path;
  if (path.length === 1) return verb === "walk" || verb === "play";
  return verb !== "return" && placeNamedBy(path) !== "prisoner";
}

export function label([verb, word, rival]: Path): Phrase {
  if (word === undefined) return { key: `do.${verb}` };
  if (verb === "return") return say("do.returnCard", { card: cardName(word.replace("shown-", "") as ChestCard) });
  if (verb === "mug") return say("do.mugRival", { rival: { seat: Number(word) } });
  return say("do.rival", { card: cardName(word as AttackCard), rival: { seat: Number(rival) } });
}

export function guidance({ draft, offers, table }: ChillonScene): Phrase | null {
  const [verb] = draft;
  if (verb === undefined) return offers?.walk ? say("hint.walk", { ask: say("ask.spend", { ap: table.ap }) }) : null;
  if (verb === "discard") return say("hint.discard");
  const wanted = placeNamedBy([...draft, nth(nextWords(offers, draft), 0)]);
  return wanted === null || wanted === "square" || verb === "place" ? null : say(`hint.${wanted}`);
}
