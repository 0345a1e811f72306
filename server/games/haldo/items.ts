import { DIRECTIONS, type Direction } from "../../../shared/core/compass.ts";
import type { Item } from "../../../shared/games/haldo/cards.ts";
import { canBurnTile, isEligible, tileName, TILES, type Land, type Tile } from "../../../shared/games/haldo/land.ts";
import { must } from "../../../shared/core/lists.ts";
import { LEAF, menu, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import { elsewhere, enter, tileOffers } from "./dragon.ts";
import { burnCottage, burnTile } from "./fire.ts";
import { activePlayer, namedTile, type State, type Turn } from "./state.ts";

interface ItemRule {
  /** The words that follow "item", or null when it has nothing to work on. */
  targets(state: State): Offers | null;
  use(state: State, words: Path, turn: Turn): void;
}

const STEW_AP = 2;

const lasting = (item: Item): ItemRule => ({ targets: () => LEAF, use: ({ now }) => (now.effect = item) });

function emptyTiles({ cottages, standing, fallen, knights, hammer, archer, trogdor }: Land): Tile[] {
  const taken = [...cottages, ...standing, ...fallen, ...knights, hammer, archer, trogdor];
  return TILES.filter((tile) => !taken.includes(tile));
}

/** HAL-54 */
const RULES: Record<Item, ItemRule> = {
  spit: lasting("spit"),
  buckler: lasting("buckler"),
  dummy: lasting("dummy"),
  horn: lasting("horn"),
  draught: lasting("draught"),
  stew: { targets: () => LEAF, use: ({ now }) => (now.ap += STEW_AP) },
  ring: {
    targets: (state) => tileOffers(elsewhere(state)),
    use: (state, [to], turn) => enter(state, namedTile(to), "jump", turn),
  },
  sling: {
    targets: ({ land }) =>
      menu({
        tile: tileOffers(TILES.filter((tile) => canBurnTile(land, tile))),
        cottage: tileOffers(land.cottages.filter((tile) => isEligible(land, tile))),
      }),
    use: (state, [fuel, name], turn) => (fuel === "tile" ? burnTile : burnCottage)(state, namedTile(name), turn),
  },
  signpost: {
    targets: () => oneOf(DIRECTIONS),
    use: ({ now }, [direction]) => Object.assign(now, { effect: "signpost", signpost: direction as Direction }),
  },
  lure: {
    targets({ land }) {
      const places = tileOffers(emptyTiles(land));
      return oneOf([...land.knights.map(tileName), ...(land.hammer === null ? [] : ["hammer"])], () => places);
    },
    use({ land }, [who, name], turn) {
      const hammer = who === "hammer";
      const [from, to] = [hammer ? must(land.hammer) : namedTile(who), namedTile(name)];
      if (hammer) land.hammer = to;
      else land.knights[land.knights.indexOf(from)] = to;
      turn.emit({ type: "lured", from, to, hammer });
    },
  },
  bell: {
    targets: ({ land }) => tileOffers(land.standing.filter((tile) => tile !== land.trogdor)),
    use({ land }, [name], turn) {
      const from = namedTile(name);
      land.standing[land.standing.indexOf(from)] = land.trogdor;
      turn.emit({ type: "summoned", from, to: land.trogdor });
    },
  },
  biscuit: {
    targets: ({ land }) => (land.void > 0 ? LEAF : null),
    use({ land }, _words, turn) {
      land.void--;
      land.meter++;
      turn.emit({ type: "revived" });
    },
  },
};

export function itemOffers(state: State): Offers | null {
  const { item, charged } = activePlayer(state);
  return item && charged && !state.now.itemUsed ? RULES[item].targets(state) : null;
}

export function useItem(state: State, words: Path, turn: Turn): void {
  const item = must(activePlayer(state).item);
  activePlayer(state).charged = false;
  state.now.itemUsed = true;
  turn.emit({ type: "itemUsed", seat: state.active, item });
  RULES[item].use(state, words, turn);
}
