// The Shiny Lure is used as the turn ends, to move the knight whose march would do the most harm.
import { stepsOf } from "../../../shared/games/haldo/cards.ts";
import { OFFSET, TILES, wrapped, type Tile } from "../../../shared/games/haldo/land.ts";
import { must, nth, ranked } from "../../../shared/core/lists.ts";
import { allActions, type Path } from "../../../shared/core/offers.ts";
import { offers } from "./actions.ts";
import { shield } from "./damage.ts";
import { COTTAGE, priceOfAHit, unseenCards } from "./outlook.ts";
import { activePlayer, has, namedTile, type State } from "./state.ts";

/** In burnt tiles: a smaller gain is not worth the charge. */
const WORTH_THE_CHARGE = 0.5;

/** By tile: the harm to expect from a knight who marches from there. */
function harmFrom(state: State, hiding: boolean): number[] {
  const { trogdor, flaming } = state.land;
  const hit = hiding || shield(state, "knight") ? 0 : priceOfAHit(state);
  const repair = has(state, "wrecker") ? 0 : COTTAGE;
  const paths = unseenCards(state);
  return TILES.map((start) => {
    let harm = 0;
    for (const path of paths) {
      let tile: Tile = start;
      for (const step of stepsOf(path)) {
        tile = wrapped(tile, OFFSET[step]);
        harm += Number(tile === trogdor) * hit + Number(flaming.includes(tile)) * repair;
      }
    }
    return harm / paths.length;
  });
}

/** The use of the Lure that should come before `next`, if `next` ends the turn and one is worth making. */
export function lureBefore(state: State, [next]: Path): Path[] {
  if (activePlayer(state).item !== "lure" || (next !== "end" && next !== "hide")) return [];
  const harm = harmFrom(state, next === "hide");
  const gain = ([, who, to]: Path): number =>
    nth(harm, who === "hammer" ? must(state.land.hammer) : namedTile(who)) - nth(harm, namedTile(to));
  const worthwhile = allActions(offers(state), ["item"]).filter((action) => gain(action) > WORTH_THE_CHARGE);
  return ranked(worthwhile, gain).slice(0, 1);
}
