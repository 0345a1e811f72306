import { stepsOf } from "../../../shared/games/haldo/cards.ts";
import { isEligible, OFFSET, wrapped, type Tile } from "../../../shared/games/haldo/land.ts";
import { remove } from "../../../shared/core/lists.ts";
import { drawPath, has, recharge, type State, type Turn } from "./state.ts";

export function burnTile({ land }: State, tile: Tile, turn: Turn): void {
  land.burnt[tile] = true;
  turn.emit({ type: "tileBurnt", tile, from: land.trogdor });
}

export function burnCottage(state: State, tile: Tile, turn: Turn): void {
  state.land.flaming.push(tile);
  turn.emit({ type: "cottageBurnt", tile });
  recharge(state, "cottageBurns", turn);
}

/** HAL-22 to HAL-24. Returns the tile of each peasant that this one sets alight. */
function run(state: State, start: Tile, turn: Turn): Tile[] {
  const { land } = state;
  const path = drawPath(state, turn);
  const [route, burns, lights, caught]: [Tile[], Tile[], Tile[], Tile[]] = [[start], [], [], []];
  const scorch = (tile: Tile): void => {
    if (!land.burnt[tile] && land.terrain[tile] !== "lake") {
      land.burnt[tile] = true;
      burns.push(tile);
    }
    if (isEligible(land, tile)) {
      land.flaming.push(tile);
      lights.push(tile);
    }
  };

  let tile = start;
  let fate: "void" | "meter" | "doused" = has(state, "spit") ? "meter" : "void";
  scorch(start);
  for (const direction of stepsOf(path)) {
    tile = wrapped(tile, OFFSET[direction]);
    route.push(tile);
    if (land.terrain[tile] === "lake") {
      fate = "doused";
      break;
    }
    scorch(tile);
    caught.push(...land.standing.filter((each) => each === tile));
    land.standing = land.standing.filter((each) => each !== tile);
  }

  if (fate === "doused") land.standing.push(tile);
  else land[fate]++;
  if (fate === "meter") state.now.effect = null;
  turn.emit({ type: "ran", path, route, burns, lights, fate });
  if (lights.length > 0) recharge(state, "cottageBurns", turn);
  return caught;
}

/** Sets one standing peasant alight, and lets everyone run who catches fire as a result. */
export function ignite(state: State, tile: Tile, turn: Turn): void {
  remove(state.land.standing, tile);
  turn.emit({ type: "ignited", tile });
  recharge(state, "ignition", turn);
  const runners = [tile];
  for (const runner of runners) {
    for (const caught of run(state, runner, turn)) {
      turn.emit({ type: "ignited", tile: caught });
      runners.push(caught);
    }
  }
}
