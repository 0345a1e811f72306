import { ACTION_CARDS, ITEMS, KEEPERS, MOVEMENT_CARDS, type Item } from "../../../shared/games/haldo/cards.ts";
import { bareLand, CENTRE, type Land } from "../../../shared/games/haldo/land.ts";
import { rulings } from "../../../shared/games/haldo/rulings.ts";
import { stamp } from "../../../shared/games/versions.ts";
import { nth, range } from "../../../shared/core/lists.ts";
import { deckOf } from "../../engine/decks.ts";
import { dealLand } from "./cottages.ts";
import { freshSpell, namedTile, type Options, type Player, type State, type Turn } from "./state.ts";
import { beginTurn } from "./turns.ts";

const EXTRA_PEASANTS = 2;

/** HAL-5 */
function startingPlaces(options: Options): Land {
  const land = bareLand();
  return {
    ...land,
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
export function setup(rulesVersion: number, options: Options, seats: number, turn: Turn): State {
  const { random } = turn;
  const state = { ...stamp(rulesVersion), ...undealt({ ...options }, startingPlaces(options), seats) };
  if (rulings(state).playersPlaceCottages && options.arrows === "haldo") state.phase = "cottages";
  else dealLand(state.land, options, random);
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
  if (state.phase === "keeper" && !options.chooseKeepers) beginTurn(state, turn);
  return state;
}
