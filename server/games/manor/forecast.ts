import { range } from "../../../shared/core/lists.ts";
import type { Forecast, Side } from "../../engine/game.ts";
import { FAR, starts } from "./prospects.ts";
import { menace, progress, runnerOf } from "./race.ts";
import { mayUseItems, playerAt, type State } from "./state.ts";
import weights from "./weights.json" with { type: "json" };

function sides(state: State): Side[] {
  const seats = range(state.players.length).filter((seat) => !playerAt(state, seat).resigned);
  const { phase } = state.step;
  if (phase === "start") return seats.map((seat) => ({ seats: [seat], signs: {} }));
  const begun = starts(state, FAR);
  const race = seats.map((seat) => runnerOf(state, seat, seat, state.active, begun));
  return race.map((runner) => {
    const rivals = race.filter((rival) => rival !== runner);
    const stopped = rivals.some(({ seat, stoppers }) => stoppers > 0 && mayUseItems(state, seat));
    const unlocking = runner.moving && phase === "lastChance";
    const ready = runner.keys >= 2 && mayUseItems(state, runner.seat) && !(runner.moving && state.keysUsed);
    const actions = runner.moving ? state.actions : 0;
    const inReach = ready && runner.exit < actions;
    const signs = {
      progress: progress(runner),
      menace: Math.max(0, ...rivals.map((rival) => menace(runner, rival))),
      keys: runner.keys,
      ready: Number(ready),
      nearExit: ready ? Math.exp(-runner.exit / 2.5) : 0,
      nearRitual: Math.exp(-Math.max(0, runner.ritual - actions) / 4),
      items: runner.worth / 10,
      stoppers: runner.stoppers,
      moving: Number(runner.moving),
      actions: actions / 3,
      escaping: Number((inReach || unlocking) && !stopped),
      contested: Number(inReach && stopped),
      unlocking: Number(unlocking),
    };
    return { seats: [runner.seat], signs };
  });
}

export const forecast: Forecast<State> = { sides, weights };
