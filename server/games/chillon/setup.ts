import { CHANCE_CARDS, CHEST_CARDS, MAP_TILES } from "../../../shared/games/chillon/cards.ts";
import {
  bordersOf,
  CELLS,
  EXIT,
  KEY_CHEST,
  sidesNamed,
  START,
  START_SQUARE,
  type Cell,
} from "../../../shared/games/chillon/grid.ts";
import type { TileKind } from "../../../shared/games/chillon/view.ts";
import { rulings } from "../../../shared/games/chillon/rulings.ts";
import { HOUSE_RULES, houseRule } from "../../../shared/games/chillon/house-rules.ts";
import { stampHouseRules } from "../../../shared/core/house-rules.ts";
import { stamp } from "../../../shared/games/versions.ts";
import { nth, range } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { deckOf } from "../../engine/decks.ts";
import type { Options } from "./options.ts";
import type { LaidTile, Prisoner, State, Tile, Turn } from "./state.ts";

const FIXED_TILES = new Map<Cell, TileKind>([
  [START, "start"],
  [KEY_CHEST, "key"],
  [EXIT, "exit"],
]);

function mapTiles(): Tile[] {
  return Object.entries(MAP_TILES).flatMap(([sides, counts]) =>
    (["plain", "chance", "trap", "chest"] as const).flatMap((kind) =>
      range(counts[kind]).map(() => ({ kind, sides: sidesNamed(sides) })),
    ),
  );
}

/** CHI-4: open on every side that faces the grid. */
function fixedTile(cell: Cell): LaidTile | null {
  const kind = FIXED_TILES.get(cell);
  const sides = bordersOf(cell).reduce((sum, border) => sum + border.out, 0);
  return kind ? { kind, sides, by: null, change: 0 } : null;
}

function newPrisoner(seat: Seat): Prisoner {
  return {
    seat,
    at: START_SQUARE,
    trail: [START_SQUARE],
    hand: [],
    hidden: [],
    shown: [],
    missesTurn: false,
    inTrap: false,
    used: [],
    atKeyChest: false,
    turnsShutIn: 0,
    sentBack: false,
    resigned: false,
    tally: { steps: 0, tiles: 0, caught: 0, muggings: 0 },
  };
}

/** CHI-6 */
function rollForStart(seats: Seat[], turn: Turn): Seat {
  if (seats.length === 1) return nth(seats, 0);
  const rolls = seats.map((seat) => {
    const die = turn.random.die();
    turn.emit({ type: "rolledForStart", seat, dice: [die] });
    return die;
  });
  const highest = seats.filter((_, index) => rolls[index] === Math.max(...rolls));
  return rollForStart(highest, turn);
}

/** CHI-2 */
export function newState(rulesVersion: number, options: Options, seats: number, turn: Turn): State {
  const { random } = turn;
  const { attackDeck } = rulings({ rulesVersion });
  // CHI-42
  const chestCards = deckOf(CHEST_CARDS).filter((card) => card !== "pick" || houseRule({ options }, "lockPicks"));
  const first = rollForStart(range(seats), turn);
  return {
    ...stamp(rulesVersion),
    ...stampHouseRules(HOUSE_RULES, options),
    board: CELLS.map(fixedTile),
    changes: 0,
    prisoners: range(seats).map(newPrisoner),
    guards: [],
    guardsSeen: 0,
    keyHolder: null,
    tiles: random.shuffle(mapTiles()),
    attack: { pile: random.shuffle(deckOf(attackDeck)), played: [], dropped: [] },
    chance: { pile: random.shuffle(deckOf(CHANCE_CARDS)), discards: [] },
    chest: random.shuffle(chestCards),
    first,
    round: 1,
    turn: { seat: first, ap: 0, stepped: false, mugged: false, beganShutIn: false },
    agenda: [{ step: "begin" }],
    culprit: null,
    outcome: null,
  };
}
