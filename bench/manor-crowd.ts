// Fits the estimate of Manor's hard bot at three and four seats, and prints crowd-weights.json: tsx bench/manor-crowd.ts [MATCHES]
import { crowdSigns } from "../server/games/manor/crowd.ts";
import { manor } from "../server/games/manor/index.ts";
import { raceOf } from "../server/games/manor/race.ts";
import type { State } from "../server/games/manor/state.ts";
import { range } from "../shared/core/lists.ts";
import { fitWeights, type Course } from "./review/fitting.ts";
import { played, startOf } from "./review/matches.ts";

const matches = Number(process.argv[2] ?? 600);
/** The matches after this many have three seats. */
const AT_FOUR = (5 * matches) / 6;

/** Each seat's match, as it saw things at the end of each of its turns. */
const courses = range(matches).flatMap((index): Course[] => {
  const record = played(manor, Array<string>(index < AT_FOUR ? 4 : 3).fill("normal"), `crowd ${index}`);
  const run = startOf(manor, record);
  const bySeat = run.seats.map((seat): Course => {
    const won = record.outcome.winners.includes(seat);
    return { positions: [], result: new Map([[won ? String(seat) : "", 1]]) };
  });
  for (const input of record.actions) {
    const { active, step } = run.state as State;
    run.perform(input);
    const state = run.state as State;
    if (step.phase === "start" || state.active === active) continue;
    const own = { seats: [active], signs: crowdSigns(raceOf(state, active, state.active)) };
    bySeat[active].positions.push([own, { seats: [], signs: {} }]);
  }
  return bySeat;
});
console.log(fitWeights(courses, { lambda: 0.6, ridge: 3 }));
