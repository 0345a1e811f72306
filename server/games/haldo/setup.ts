import { ACTION_CARDS, ITEMS, KEEPERS, MOVEMENT_CARDS, type Item } from "../../../shared/games/haldo/cards.ts";
import {
  bareLand,
  CENTRE,
  neighbours,
  TILES,
  type Land,
  type Terrain,
  type Tile,
} from "../../../shared/games/haldo/land.ts";
import { nth, range } from "../../../shared/core/lists.ts";
import type { Random } from "../../../shared/core/random.ts";
import { deckOf } from "../../engine/decks.ts";
import { freshSpell, namedTile, type Options, type Player, type State, type Turn } from "./state.ts";
import { beginTurn } from "./turns.ts";

/** HAL-2: every tile that is neither a plain nor a cottage site. */
const LANDMARKS = deckOf<Exclude<Terrain, "plain">>({
  mountain: { count: 2 },
  tunnel: { count: 2 },
  lake: { count: 1 },
  forest: { count: 4 },
});
const EXTRA_PEASANTS = 2;

/** HAL-4, HAL-55 */
function cottageSites(options: Options, random: Random): Tile[] {
  const others = TILES.filter((tile) => tile !== CENTRE);
  if (options.arrows === "standard") return random.shuffle(others).slice(0, 3);
  const edge = others.filter((tile) => !neighbours(CENTRE).includes(tile));
  return [...random.shuffle([...neighbours(CENTRE)]).slice(0, 2), random.pick(edge)];
}

/** HAL-5 */
function layOut(options: Options, random: Random): Land {
  const land = bareLand();
  const cottages = cottageSites(options, random).sort((a, b) => a - b);
  const free = random.shuffle(TILES.filter((tile) => tile !== CENTRE && !cottages.includes(tile)));
  LANDMARKS.forEach((terrain, index) => (land.terrain[nth(free, index)] = terrain));
  return {
    ...land,
    cottages,
    standing: [...cottages],
    trogdor: CENTRE,
    knights: ["a1", "a4"].map(namedTile),
    archer: namedTile("d1"),
    meter: land.meter + (options.extraPeasants ? EXTRA_PEASANTS : 0),
  };
}

/** A match on this land before anything is shuffled or dealt. */
export function undealt(options: Options, land: Land, seats: number): State {
  return {
    options,
    land,
    players: range(seats).map((): Player => ({ hand: [], keeper: null, item: null, charged: true, resigned: false })),
    action: { pile: deckOf(ACTION_CARDS), discards: [] },
    movement: { pile: MOVEMENT_CARDS.map(({ path }) => path), discards: [] },
    latestMovement: null,
    volley: [],
    hammerAwake: false,
    first: 0,
    active: 0,
    round: 1,
    phase: "keeper",
    now: freshSpell(),
    tally: { turns: 0, chomped: 0, damage: 0, arrowBurns: 0 },
    outcome: null,
  };
}

/** HAL-6 */
export function setup(options: Options, seats: number, turn: Turn): State {
  const { random } = turn;
  const state = undealt({ ...options }, layOut(options, random), seats);
  const cards = random.shuffle(deckOf(ACTION_CARDS));
  const keepers = random.shuffle([...KEEPERS]);
  const items = random.shuffle(Object.keys(ITEMS) as Item[]);
  state.players.forEach((player, seat) => {
    player.hand = cards.splice(-1);
    player.keeper = options.chooseKeepers ? null : nth(keepers, seat);
    player.item = nth(items, seat);
  });
  state.action.pile = cards;
  random.shuffle(state.movement.pile);
  state.first = state.active = random.int(seats);
  if (!options.chooseKeepers) beginTurn(state, turn);
  return state;
}
