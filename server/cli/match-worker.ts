import { must } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";
import type { StudiedMatch } from "../bots/balance.ts";
import { matchOf, resultOf, type Simulation } from "../bots/simulate.ts";
import { kindsOffered, kindsPlayed } from "../bots/usage.ts";
import type { ExternalBot } from "./external-bot.ts";
import { library } from "./library.ts";

export interface Job {
  game: string;
  simulation: Simulation;
  /** Whether to note which actions were offered and played. It takes time, and changes no match. */
  study: boolean;
}

export default async function playMatch(
  { game, simulation, study, index }: Job & { index: number },
  externals: ReadonlyMap<Seat, ExternalBot> = new Map(),
): Promise<StudiedMatch> {
  const play = matchOf(must(library.find(game)), simulation, index);
  const offered = new Set<string>();
  while (play.goesOn()) {
    const seat = play.nextSeat();
    const external = externals.get(seat);
    const input = external ? await external.think(play, seat) : play.think(seat);
    if (!input) continue;
    if (study) for (const kind of kindsOffered(play.run)) offered.add(kind);
    play.perform(input);
  }
  return { ...resultOf(play), offered: [...offered], played: study ? kindsPlayed(play.actions) : [] };
}
