// Where each word of an action is picked: on the board, in the dock, or on a button in the bar.
import type { Direction } from "../../../shared/core/compass.ts";
import { tileNamed } from "../../../shared/games/haldo/land.ts";
import { directionName, powerName, say } from "../../../shared/games/haldo/words.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Scene } from "./scene.ts";

const IN_DOCK = ["keeper", "play", "discard"];

export function elsewhere([verb = "", ...words]: Path): boolean {
  if (words.length === 0) return ["cottage", "keeper", "play", "move", "burrow"].includes(verb);
  return IN_DOCK.includes(verb) || tileNamed(words.at(-1)) !== undefined;
}

type Labelled = Parameters<typeof say>[0] & `label.${string}`;

export function label([verb, word]: Path, { table }: Scene): Phrase {
  if (verb === "power") return powerName(must(table.card));
  if (verb !== "item") return say(`label.${verb}` as Labelled);
  if (word === undefined) return powerName(must(nth(table.players, table.active).item));
  if (word === "hammer") return say("label.hammer");
  if (word === "tile" || word === "cottage") return say(`label.burn-${word}`);
  return directionName(word as Direction);
}

export function guidance({ draft, offers }: Scene): Phrase | null {
  if (draft[0] === "discard") return say("hint.discard");
  return nextWords(offers, draft).some((word) => tileNamed(word) !== undefined) ? say("hint.tile") : null;
}
