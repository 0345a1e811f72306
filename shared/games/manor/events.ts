import type { Direction } from "../../core/compass.ts";
import type { Seat } from "../../core/play.ts";
import type { Card, ChaosCard, Character, Item, Spin } from "./cards.ts";
import type { Cell, Colour, Line, Room } from "./house.ts";
import type { Ritual } from "./rituals.ts";
import type { Lasting } from "./view.ts";

export interface Hop {
  from: Cell;
  to: Cell;
  /** The players who travel with the room. */
  riders: Seat[];
}

export type StopReason = "pushed" | "hexed" | "noAction";

/** A null `card` or `cards` is the form that those get who may not see it. */
export type ManorEvent =
  | { type: "lotDrawn"; seat: Seat }
  | { type: "entered"; seat: Seat; character: Character; cell: Cell }
  | { type: "turnBegan"; seat: Seat; round: number }
  | { type: "expired"; effect: Lasting }
  | { type: "chaosDrawn"; seat: Seat; card: ChaosCard }
  | { type: "chaosRolled"; seat: Seat; dice: number[] }
  | { type: "lineStruck"; line: Line; printed: boolean; chosenBy: Seat | null }
  | { type: "chaosSpared"; why: "emptyLine" | "nothingToBreak" | "houseFull" }
  /** `stuck` are the rooms with no empty cell ahead. */
  | { type: "roomsHopped"; direction: Direction; hops: Hop[]; stuck: Cell[] }
  /** MAN-27. The room at `edge` falls off, or comes round as the last of the hops. */
  | {
      type: "lineShunted";
      line: Line;
      direction: Direction;
      hops: Hop[];
      edge: Cell;
      fate: "fell" | "exit" | "occupied";
    }
  | { type: "roomsTurned"; cells: Cell[]; spin: Spin }
  | { type: "roomBroken"; seat: Seat; cell: Cell; byChaos: boolean }
  | { type: "roomsDrawn"; seat: Seat; count: number }
  | { type: "roomPlaced"; seat: Seat; cell: Cell; room: Room }
  | { type: "roomMoved"; seat: Seat; hop: Hop; cost: number }
  | { type: "roomRotated"; seat: Seat; cell: Cell; spin: Spin }
  | { type: "walked"; seat: Seat; route: Cell[] }
  | { type: "barricaded"; seat: Seat; cell: Cell; side: Direction }
  | { type: "unbarred"; seat: Seat; cell: Cell; side: Direction }
  | { type: "stole"; seat: Seat; victim: Seat; card: Card | null }
  | { type: "discarded"; seat: Seat; cards: Item[]; why: "fullHand" | "glass" }
  | { type: "rummaged"; seat: Seat }
  | { type: "searched"; seat: Seat; card: Item | null }
  | { type: "searchSkipped"; seat: Seat }
  | { type: "played"; seat: Seat; card: Item; target: Seat | null; held: boolean }
  | { type: "chalked"; seat: Seat; cell: Cell; colour: Colour }
  | { type: "slipped"; seat: Seat; route: Cell[] }
  | { type: "glimpsed"; seat: Seat; target: Seat; cards: Card[] | null }
  | { type: "hexed"; seat: Seat; by: Seat }
  | { type: "pushed"; seat: Seat; route: Cell[] }
  | { type: "chilled"; seat: Seat; actions: number }
  | { type: "fizzled"; seat: Seat; card: Item }
  | { type: "ritualDone"; seat: Seat; ritual: Ritual; colour: Colour; cells: Cell[]; discarded: Cell[] }
  | { type: "keysUsed"; seat: Seat; cell: Cell }
  | { type: "passed"; seat: Seat }
  | { type: "stopped"; seat: Seat; why: StopReason }
  | { type: "escaped"; seat: Seat; cell: Cell }
  /** A player resigned, and these rituals are open again, one for each key that they held. */
  | { type: "vanished"; seat: Seat; reopened: Ritual[] };
