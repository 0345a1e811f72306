// The estimate: who is winning the race for the exit.
import { nth } from "../../../shared/core/lists.ts";
import { chanceInCrowd } from "./crowd.ts";
import { menace, progress, type Race } from "./race.ts";

/** The first runner's chance of winning. `progress` and `menace` are in log-odds. */
export function chanceOf(race: Race): number {
  if (race.length > 2) return chanceInCrowd(race);
  const odds = race.map((runner) => {
    let most = 0;
    for (const rival of race) if (rival !== runner) most = Math.max(most, menace(runner, rival));
    return Math.exp(progress(runner) + most);
  });
  return nth(odds, 0) / odds.reduce((sum, each) => sum + each);
}
