import { must } from "../../shared/core/lists.ts";
import type { StudiedMatch } from "../bots/balance.ts";
import { matchOf, resultOf, type Simulation } from "../bots/simulate.ts";
import { playNotingUsage } from "../bots/usage.ts";
import { library } from "./library.ts";

export interface Job {
  game: string;
  simulation: Simulation;
  /** Whether to note which actions were offered and played. It takes time, and changes no match. */
  study: boolean;
}

export default function playMatch({ game, simulation, study, index }: Job & { index: number }): StudiedMatch {
  const play = matchOf(must(library.find(game)), simulation, index);
  const usage = study ? playNotingUsage(play) : { offered: [], played: [] };
  return { ...resultOf(play.playOut()), ...usage };
}
