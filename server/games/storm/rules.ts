import {
  HIDING_PLACE,
  PASSAGE_END,
  square,
  START,
  THRONE_ROOM,
  TOWER_CELL,
} from "../../../shared/games/storm/castle.ts";
import type { SquareId } from "../../../shared/games/storm/castle.ts";
import { HOUSE_RULES, houseRule, type HouseOptions } from "../../../shared/games/storm/house-rules.ts";
import { stampHouseRules, type WithOptions } from "../../../shared/core/house-rules.ts";
import { ITEMS, REMEDIES, RESULTS, SCENE_OF, TABLES, VICTORIES } from "../../../shared/games/storm/scenes.ts";
import type { Effect, Ending, Item, Remedy, Scene } from "../../../shared/games/storm/scenes.ts";
import type { Beat, Step, StormEvent } from "../../../shared/games/storm/view.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import { LEAF, menu, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import { destinations } from "./moves.ts";

/** All that the future depends on. The rules replace `items` and never change it, so a shallow copy is a copy. */
export interface Position extends WithOptions<HouseOptions> {
  at: SquareId;
  step: Step;
  /** 0 outside the step "choose". */
  roll: number;
  /** In the order of `ITEMS`. */
  items: readonly Item[];
  ending: Ending | null;
}

/** The rules roll at most one die an action, which lets the solver try all six. */
export interface Narrator {
  die(): number;
  emit(event: StormEvent): void;
}

export function opening(options: Partial<HouseOptions> = {}): Position {
  return { at: START, step: "march", roll: 0, items: [], ending: null, ...stampHouseRules(HOUSE_RULES, options) };
}

/** Each square where his roll lets him stop, with his route to it. */
export function stopsOf(knight: Position): ReadonlyMap<SquareId, readonly SquareId[]> {
  return destinations(knight.at, knight.roll, houseRule(knight, "shortMoves"));
}

export function hasWon({ ending }: Position): boolean {
  return VICTORIES.some((victory) => victory === ending);
}

export function offers(knight: Position): Offers | null {
  const { step, items } = knight;
  switch (step) {
    case "choose":
      return menu({ go: oneOf(stopsOf(knight).keys()) });
    case "passage":
      return { passage: LEAF, decline: LEAF };
    case "throne":
      return menu({ use: oneOf(REMEDIES.filter((item) => items.includes(item))) }) ?? { roll: LEAF };
    case "cell":
      return menu({ roll: LEAF, key: items.includes("key") && LEAF });
    case "combat":
    case "monster":
      return menu({ roll: LEAF, hammer: items.includes("hammer") && LEAF });
    default:
      return { roll: LEAF };
  }
}

function tell({ at }: Position, beat: Beat, narrator: Narrator): void {
  narrator.emit({ type: "told", beat, at });
}

/** STO-25. */
function find(knight: Position, item: Item, narrator: Narrator): void {
  narrator.emit({ type: "found", item, spare: knight.items.includes(item) });
  knight.items = ITEMS.filter((each) => each === item || knight.items.includes(each));
}

function spend(knight: Position, item: Item): void {
  knight.items = knight.items.filter((each) => each !== item);
}

/** STO-3: being sent to a square does not play it. */
function send(knight: Position, to: SquareId, narrator: Narrator): void {
  Object.assign(knight, { at: to, step: "march" });
  narrator.emit({ type: "sent", to });
}

function begin(knight: Position, scene: Scene, narrator: Narrator): void {
  knight.step = scene;
  tell(knight, scene === "combat" ? "patrol.opens" : `${scene}.opens`, narrator);
}

/** STO-3, STO-8, STO-20. */
function playSquare(knight: Position, narrator: Narrator): void {
  const scene = SCENE_OF[square(knight.at).number ?? 0];
  knight.step = "march";
  if (scene === "hiding" && knight.items.includes("scroll")) tell(knight, "hiding.again", narrator);
  else if (scene) begin(knight, scene, narrator);
}

/** STO-22. */
function winCombat(knight: Position): void {
  knight.step = knight.at === THRONE_ROOM ? "throne" : "march";
}

function undergo(knight: Position, effect: Effect, narrator: Narrator): void {
  switch (effect.to) {
    case "again":
      return;
    case "on":
      knight.step = "march";
      return;
    case "combat":
      knight.step = "combat";
      return;
    case "offer":
      knight.step = "passage";
      return;
    case "won":
      return winCombat(knight);
    case "sixteen":
      return send(knight, PASSAGE_END, narrator);
    case "cell":
      send(knight, TOWER_CELL, narrator);
      return begin(knight, "cell", narrator);
    case "king":
      send(knight, HIDING_PLACE, narrator);
      return find(knight, "scroll", narrator);
    case "find":
      knight.step = "march";
      return find(knight, effect.item, narrator);
    case "end":
      knight.ending = effect.ending;
  }
}

function roll(knight: Position, narrator: Narrator): void {
  const die = narrator.die();
  const scene = knight.step === "march" ? null : (knight.step as Scene);
  narrator.emit({ type: "rolled", seat: 0, dice: [die], scene });
  if (!scene) return void Object.assign(knight, { step: "choose", roll: die });
  const result = nth(TABLES[scene], die - 1);
  tell(knight, result, narrator);
  undergo(knight, RESULTS[result], narrator);
}

function move(knight: Position, to: SquareId, narrator: Narrator): void {
  const { stretch, number } = square(to);
  const entered = stretch !== square(knight.at).stretch;
  narrator.emit({ type: "walked", route: [...must(stopsOf(knight).get(to))] });
  Object.assign(knight, { at: to, roll: 0 });
  // A careful knight meets few scenes, so the tale also notes each part of the castle that he enters unseen.
  const described = stretch !== "approach" && stretch !== "barracks" && stretch !== "tower";
  if (entered && described && !SCENE_OF[number ?? 0]) tell(knight, `quiet.${stretch}`, narrator);
  playSquare(knight, narrator);
}

/** STO-23, STO-28. */
function unlockCell(knight: Position, narrator: Narrator): void {
  const lasts = houseRule(knight, "lastingKey");
  if (!lasts) spend(knight, "key");
  tell(knight, lasts ? "key.kept" : "key.used", narrator);
  send(knight, PASSAGE_END, narrator);
}

export function play(knight: Position, [verb, word]: Path, narrator: Narrator): void {
  switch (verb) {
    case "roll":
      return roll(knight, narrator);
    case "go":
      return move(knight, Number(word), narrator);
    case "passage":
      tell(knight, "passage.taken", narrator);
      send(knight, HIDING_PLACE, narrator);
      return playSquare(knight, narrator);
    case "decline":
      knight.step = "march";
      return tell(knight, "passage.declined", narrator);
    case "key":
      return unlockCell(knight, narrator);
    case "hammer":
      spend(knight, "hammer");
      tell(knight, knight.step === "monster" ? "hammer.monster" : "hammer.guard", narrator);
      return winCombat(knight);
    default:
      knight.ending = word as Remedy;
  }
}
