import type { Detail } from "../../core/play.ts";
import type { SquareId, Stretch } from "./castle.ts";
import type { Ending, Item, Result, Scene } from "./scenes.ts";

/** What the knight is about to do: roll to move, pick a square, answer the cook, or face a scene. */
export type Step = "march" | "choose" | "passage" | Scene;

/** One line of the tale. */
export type Beat =
  | Result
  | `${Exclude<Scene, "combat">}.opens`
  | "patrol.opens"
  | `quiet.${Exclude<Stretch, "approach" | "barracks" | "tower">}`
  | "hiding.again"
  | "passage.taken"
  | "passage.declined"
  | "key.used"
  | "hammer.guard"
  | "hammer.monster";

/**
 * Changes in the chance of winning with best play. The chance at Start, plus `luck`, less `regret`, is the chance
 * now: 1 or 0 at the end.
 */
export interface Ledger {
  /** All that the dice have added and taken. */
  luck: number;
  /** All that the choices have given away, against the best ones. */
  regret: number;
  /** The choices that could change the chance, and how many of them were best. */
  choices: number;
  best: number;
}

export interface Table {
  at: SquareId;
  step: Step;
  /** The squares to move, in the step "choose". */
  roll: number;
  /** The last roll on a table, until the knight moves on or meets something else. */
  last: { scene: Scene; die: number } | null;
  items: Item[];
  moves: number;
  tale: Beat[];
  ending: Ending | null;
  /** Of winning with best play: from Start, from here, and after each offered action, by its words joined with " ". */
  startChance: number;
  chance: number;
  odds: Record<string, number>;
  /** Of winning from Start when every choice is made at random. */
  blindChance: number;
  ledger: Ledger;
}

export type StormEvent =
  | { type: "rolled"; seat: 0; dice: number[]; scene: Scene | null }
  | { type: "walked"; route: SquareId[] }
  | { type: "sent"; to: SquareId }
  | { type: "told"; beat: Beat; at: SquareId }
  | { type: "found"; item: Item; spare: boolean };

export interface StormDetail extends Detail {
  route?: SquareId[];
}
