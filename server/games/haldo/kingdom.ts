// Phase two, in which the kingdom moves by itself.
import { movementCard, stepsOf, type March, type MovementCard } from "../../../shared/games/haldo/cards.ts";
import { hasUnburntCottage, OFFSET, wrapped, type Tile } from "../../../shared/games/haldo/land.ts";
import { ranked, remove, unique } from "../../../shared/core/lists.ts";
import { archerActs } from "./archer.ts";
import { hurt } from "./damage.ts";
import { drawFrom, invoke, recharge, type State, type Turn } from "./state.ts";

/** HAL-18 */
function spawn(state: State, printed: number, turn: Turn): void {
  const { land } = state;
  const homes = land.cottages.filter((tile) => hasUnburntCottage(land, tile));
  if (land.standing.length >= printed || invoke(state, "horn", turn)) return;
  const count = printed - Number(invoke(state, "crier", turn));
  while (land.standing.length < count && land.meter > 0) {
    const [tile] = ranked(homes, (home) => -land.standing.filter((each) => each === home).length);
    if (tile === undefined) return;
    land.meter--;
    land.standing.push(tile);
    turn.emit({ type: "spawned", tile, count });
  }
}

/** HAL-19 */
function walk(state: State, { direction, repair }: MovementCard, turn: Turn): void {
  const { land } = state;
  if (land.standing.length === 0) return;
  land.standing = land.standing.map((tile) => wrapped(tile, OFFSET[direction]));
  const ashes = repair ? unique(land.standing).filter((tile) => land.burnt[tile]) : [];
  const repaired = ashes.length > 0 && invoke(state, "salter", turn) ? [] : ashes;
  for (const tile of repaired) land.burnt[tile] = false;
  turn.emit({ type: "peasantsWalked", direction, repaired });
  if (repaired.length > 0) recharge(state, "repair", turn);
}

/** HAL-27 */
function repairCottage(state: State, tile: Tile, turn: Turn): void {
  if (!state.land.flaming.includes(tile) || invoke(state, "wrecker", turn)) return;
  remove(state.land.flaming, tile);
  turn.emit({ type: "cottageRepaired", tile });
}

/** HAL-26: a hit from each of these knights, and the Troghammer, who is on Trogdor's tile. */
export function clash(state: State, knights: readonly Tile[], turn: Turn): void {
  const { trogdor, hammer } = state.land;
  for (const knight of knights) if (knight === trogdor) hurt(state, "knight", turn);
  if (hammer === trogdor) hurt(state, "hammer", turn);
}

/** HAL-25, HAL-30. `alone` is the Troghammer's march of HAL-29. */
export function march(state: State, path: March, alone: boolean, turn: Turn): void {
  const { land } = state;
  for (const [step, direction] of stepsOf(path).entries()) {
    if (state.outcome) return;
    const forward = (tile: Tile): Tile => wrapped(tile, OFFSET[direction]);
    if (!alone) land.knights = land.knights.map(forward);
    if (land.hammer !== null) land.hammer = forward(land.hammer);
    turn.emit({ type: "marched", path, step, alone });
    const knights = alone ? [] : land.knights;
    for (const tile of land.hammer === null ? knights : [...knights, land.hammer]) repairCottage(state, tile, turn);
    clash(state, knights, turn);
  }
}

/** HAL-10 */
export function phaseTwo(state: State, turn: Turn): void {
  const path = drawFrom(state.movement, turn);
  const printed = movementCard(path);
  const card = { ...printed, direction: state.now.signpost ?? printed.direction };
  state.latestMovement = path;
  state.volley = [];
  turn.emit({ type: "movementDrawn", card: { ...printed } });
  invoke(state, "signpost", turn);
  spawn(state, card.count, turn);
  walk(state, card, turn);
  march(state, path, false, turn);
  if (!state.outcome) archerActs(state, path, card.direction, turn);
  state.movement.discards.push(path);
}
