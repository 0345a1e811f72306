import { phrasesOf, type Phrase } from "../../core/phrase.ts";
import type { WithOptions } from "../../core/house-rules.ts";
import { RANKS, square, START, TOWER_CELL, type SquareId } from "./castle.ts";
import { houseRule, type HouseOptions } from "./house-rules.ts";
import type en from "./messages/en.json";
import { SCENE_OF, type Item } from "./scenes.ts";

export const say = phrasesOf<typeof en>();

/** What waits on a square. */
export function squareKind(id: SquareId): Phrase {
  const { number } = square(id);
  if (id === START || id === TOWER_CELL) return say(id === START ? "square.start" : "scene.cell");
  if (number === null) return say("square.plain");
  const scene = SCENE_OF[number];
  const name = !scene ? say("square.passage") : scene === "combat" ? say("square.patrol") : say(`scene.${scene}`);
  return say("square.numbered", { number, name });
}

/** Tells a square from all others. */
export function squareName(id: SquareId): Phrase {
  const { stretch } = square(id);
  if (id === START || id === TOWER_CELL) return squareKind(id);
  const row = RANKS[stretch].findIndex((rank) => rank.includes(square(id)));
  const rank = RANKS[stretch][row] ?? [];
  const side = rank.length === 1 ? "only" : rank[0]?.id === id ? "left" : "right";
  return say("square.full", { kind: squareKind(id), stretch: say(`stretch.${stretch}`), row: row + 1, side });
}

/** What an item does in this match. */
export function itemText(item: Item, match: WithOptions<HouseOptions>): Phrase {
  if (item !== "key") return say(`item.${item}.text`);
  return say(houseRule(match, "lastingKey") ? "item.key.lasting" : "item.key.once");
}
