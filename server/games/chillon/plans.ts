import {
  bordersOf,
  cellOf,
  centreOf,
  EXIT,
  SQUARE_STEP,
  type Border,
  type Cell,
  type Square,
} from "../../../shared/games/chillon/grid.ts";
import { nth, ranked } from "../../../shared/core/lists.ts";
import { spread } from "../../../shared/games/chillon/corridors.ts";
import { houseRule } from "../../../shared/games/chillon/house-rules.ts";
import { chestCardsOf } from "./items.ts";
import { ALL_SIDES, chestsOn, keyCell } from "./routes.ts";
import type { Board, Prisoner, State } from "./state.ts";

// The bot's estimates, all in action points.
const CROSS_TILE = 3;
/** Laying a tile, and the risk that its shape is wrong. */
const BUILD = 4.5;
/** A trap on the way is sprung sooner or later, and its guard sends someone back to Start. */
const TRAP_RISK = 8;
/** No roll clears two traps in a row. */
const TWO_TRAPS = 14;
/** CHI-43: a trap that nobody can run through costs the rest of a turn and all of the next, and wakes a guard. */
export const SURE_TRAP = 18;
const WALL = 30;
/** A pick fails half of the time, and most chest cards are no pick. */
const PICK_RISK = 4;
const CHEST_RISK = 8;
const MUG_RISK = 14;

/** How far one prisoner is from winning, by the best way in sight. */
export interface Plan {
  goal: Cell;
  risk: number;
  /** From each cell to the goal. */
  distances: number[];
  /** From the goal to a win. */
  rest: number;
}

/** The lie of the land on one board, real or imagined. Searches are kept, since prisoners share their goals. */
export class Survey {
  private readonly searched = new Map<Cell, number[]>();
  private readonly plans = new Map<Prisoner, Plan>();
  private readonly emptySides: number;
  private readonly trapCost: number;

  constructor(
    private readonly state: State,
    private readonly board: Board = state.board,
  ) {
    this.emptySides = state.tiles.length > 0 ? ALL_SIDES : 0;
    this.trapCost = houseRule(state, "trapsOnPassing") ? SURE_TRAP : TRAP_RISK;
  }

  planFor(prisoner: Prisoner): Plan {
    let plan = this.plans.get(prisoner);
    if (!plan) {
      const options = this.optionsOf(prisoner).map(({ goal, risk }) => this.via(goal, risk));
      plan = nth(
        ranked(options, (option) => -this.costFrom(prisoner.at, option)),
        0,
      );
      this.plans.set(prisoner, plan);
    }
    return plan;
  }

  via(goal: Cell, risk: number): Plan {
    return { goal, risk, distances: this.distancesTo(goal), rest: nth(this.distancesTo(EXIT), goal) + risk };
  }

  costFor(prisoner: Prisoner): number {
    return this.costFrom(prisoner.at, this.planFor(prisoner));
  }

  costFrom(square: Square, { goal, distances, rest }: Plan): number {
    const cell = cellOf(square);
    if (cell === goal) return rest + 1;
    const leaving = bordersOf(cell).map((border) => {
      const arm = centreOf(cell) + SQUARE_STEP[border.direction];
      const start = square === arm ? -1 : square === centreOf(cell) ? 0 : 1;
      return start + this.crossing(cell, border) + nth(distances, border.to);
    });
    return rest + Math.min(...leaving);
  }

  /** The empty cells on the way to the goal and on from there to the Exit, nearest first. */
  gapsAhead(prisoner: Prisoner): { cell: Cell; tilesAway: number }[] {
    const way = [cellOf(prisoner.at)];
    for (const goal of [this.planFor(prisoner).goal, EXIT]) {
      const distances = this.distancesTo(goal);
      for (let cell = nth(way, way.length - 1); cell !== goal; way.push(cell)) {
        const from = cell;
        cell = nth(
          ranked(bordersOf(from), (border) => -this.crossing(from, border) - nth(distances, border.to)),
          0,
        ).to;
      }
    }
    return way.flatMap((cell, tilesAway) => (this.board[cell] ? [] : { cell, tilesAway }));
  }

  private optionsOf(prisoner: Prisoner): { goal: Cell; risk: number }[] {
    const { keyHolder, chest } = this.state;
    if (keyHolder === prisoner.seat) return [{ goal: EXIT, risk: 0 }];
    const key = { goal: keyCell(this.state), risk: keyHolder === null ? 0 : MUG_RISK };
    if (chestCardsOf(prisoner).includes("pick")) return [key, { goal: EXIT, risk: PICK_RISK }];
    const chests = chest.includes("pick") ? chestsOn(this.board) : [];
    return [key, ...chests.map((goal) => ({ goal, risk: PICK_RISK + CHEST_RISK }))];
  }

  /** The same in both directions: each of the two cells adds half of what it costs to pass through. */
  private crossing(cell: Cell, { to, out, back }: Border): number {
    const twoTraps = this.board[cell]?.kind === "trap" && this.board[to]?.kind === "trap";
    return CROSS_TILE + this.half(cell, out) + this.half(to, back) + (twoTraps ? TWO_TRAPS : 0);
  }

  private half(cell: Cell, side: number): number {
    const tile = this.board[cell];
    const wall = (tile?.sides ?? this.emptySides) & side ? 0 : WALL;
    return wall + (tile ? (tile.kind === "trap" ? this.trapCost : 0) : BUILD) / 2;
  }

  private distancesTo(goal: Cell): number[] {
    let distances = this.searched.get(goal);
    if (!distances)
      this.searched.set(goal, (distances = spread([goal], (cell, border) => this.crossing(cell, border))));
    return distances;
  }
}
