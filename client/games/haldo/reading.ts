// The position in words, for tips, the text view and the end screen.
import { nth } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Outcome } from "../../../shared/core/play.ts";
import { ITEMS, type ActionCard, type Item } from "../../../shared/games/haldo/cards.ts";
import { isEligible, tileName, TILES, type Land, type Tile } from "../../../shared/games/haldo/land.ts";
import { printedAp } from "../../../shared/games/haldo/rulings.ts";
import { powerName, powerText, say } from "../../../shared/games/haldo/words.ts";
import type { Ending } from "../../kit/game.ts";
import type { Scene } from "./scene.ts";

export function tileWords(land: Land, tile: Tile): Phrase {
  const pieces: Phrase[] = [];
  if (land.trogdor === tile) pieces.push(say(land.hidden ? "piece.hidden" : "piece.dragon"));
  if (land.cottages.includes(tile))
    pieces.push(
      say(land.flaming.includes(tile) ? "piece.blaze" : isEligible(land, tile) ? "piece.ready" : "piece.cottage"),
    );
  for (const kind of ["standing", "fallen", "knights", "hammer", "archer"] as const) {
    const count = [land[kind]].flat().filter((each) => each === tile).length;
    if (count > 0) pieces.push(say(`piece.${kind}`, { count }));
  }
  const terrain = say(`terrain.${nth(land.terrain, tile)}`);
  return say("tip.tile", {
    tile: tileName(tile),
    terrain,
    burnt: Number(land.burnt[tile]),
    count: pieces.length,
    pieces,
  });
}

export const meterWords = (land: Land): Phrase => say("tip.meter", { meter: land.meter, void: land.void });

export function cardWords(scene: Scene, card: ActionCard): Phrase {
  return say("chip.card", { power: powerName(card), ap: printedAp(scene, card), effect: powerText(card) });
}

export function itemWords(item: Item, charged: boolean): Phrase {
  const recharge = say(`recharge.${ITEMS[item]}`);
  return say("chip.item", { power: powerName(item), charged: Number(charged), effect: powerText(item), recharge });
}

/** How far the three parts of the goal have come. */
export function progress(land: Land): Record<"tiles" | "cottages" | "peasants", number> {
  return {
    tiles: land.burnt.filter(Boolean).length,
    cottages: land.flaming.length,
    peasants: land.standing.length + land.fallen.length,
  };
}

export function read({ table: { land, players } }: Scene): Phrase[] {
  return [
    tileWords(land, land.trogdor),
    meterWords(land),
    ...players.flatMap(({ hand, keeper, item, charged }, seat) =>
      keeper && item
        ? say("read.player", {
            who: { seat },
            cards: hand.map(powerName),
            keeper: powerName(keeper),
            item: itemWords(item, charged),
          })
        : [],
    ),
    ...TILES.filter((tile) => tile !== land.trogdor).map((tile) => tileWords(land, tile)),
  ];
}

export function ending({ reason }: Outcome, { table }: Scene): Ending {
  const figures = { ...progress(table.land), ...table.tally };
  return {
    phrase: say(`end.${reason as "victory" | "lastStand" | "defeat" | "resignation"}`),
    story: [
      say("story.burnt", figures),
      say("story.fight", figures),
      ...(reason === "defeat"
        ? [
            say("story.left", {
              tiles: TILES.length - figures.tiles,
              cottages: table.land.cottages.length - figures.cottages,
              peasants: figures.peasants,
            }),
          ]
        : []),
    ],
    figures: (Object.keys(figures) as (keyof typeof figures)[]).map((name) => ({
      label: say(`end.${name}`),
      values: [figures[name]],
    })),
  };
}
