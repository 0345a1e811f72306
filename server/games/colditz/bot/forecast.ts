import { stockSize } from "../../../../shared/games/colditz/cards.ts";
import { houseRule } from "../../../../shared/games/colditz/house-rules.ts";
import { GERMAN } from "../../../../shared/games/colditz/view.ts";
import type { Forecast, Side } from "../../../engine/game.ts";
import { alliesLeft, lastRound } from "../ending.ts";
import { powsAbout, score, type State, type Team } from "../state.ts";
import { exposed } from "./dash.ts";
import { chanceOfQuota, daringTurnsAhead, lastResort } from "./estimate.ts";
import weightsOfVersion2 from "./weights-2.json" with { type: "json" };
import weights from "./weights.json" with { type: "json" };

/** The fit saw no match longer than this. */
const HORIZON = 27;
/** Keeps the log-odds of a hopeless or a certain team finite. */
const DOUBT = 0.003;

function signsOf(state: State, team: Team): Side["signs"] {
  if (state.phase === "setup") return { settingUp: 1, setUpTeams: Math.log(state.teams.length) };
  const chance = chanceOfQuota(state, team, team.seat, state.active === team.seat);
  const toGo = state.options.quota - score(state, team.seat);
  const time = Math.min(HORIZON, lastRound(state) - state.round) / HORIZON;
  const odds = Math.log((chance + DOUBT) / (1 - chance + DOUBT));
  const last = Math.exp(state.round - lastRound(state));
  const running = Number(
    team.kit && powsAbout(state, team.seat).some(({ at, parole }) => parole === null && exposed(at)),
  );
  const turns = daringTurnsAhead(state, team);
  const hopedFor = toGo === 1 && turns > 1 ? lastResort(state, team, turns) - lastResort(state, team, 1) : 0;
  return {
    odds,
    earlyOdds: odds * time,
    // In the last turns, and on a run, the estimate is little more than the odds of the dice.
    lastOdds: odds * last,
    last,
    runningOdds: odds * running,
    running,
    // The estimate counts on the shortest run for Do or Die, and there may be no time left to move a man that far up.
    unready: hopedFor * Math.exp((2 - turns) / 2),
    toGo: Math.max(0, toGo),
    done: Number(toGo <= 0),
    time,
    kit: Number(team.kit),
    equipment: stockSize(team.equipment) / 5,
    men: powsAbout(state, team.seat).length / state.pows.filter(({ seat }) => seat === team.seat).length,
    teams: Math.log(state.teams.length),
    base: 1,
  };
}

/** Each team's odds are against the German's. */
function sides(state: State): Side[] {
  const teams = state.teams.filter((team) => !team.out || score(state, team.seat) >= state.options.quota);
  const german = teams.some(({ seat }) => score(state, seat) >= state.options.quota) ? [] : [GERMAN];
  const winners = (team: Team): number[] => (houseRule(state, "alliesTogether") ? alliesLeft(state) : [team.seat]);
  return [
    ...german.map((seat) => ({ seats: [seat], signs: {} })),
    ...teams.map((team) => ({ seats: winners(team), signs: signsOf(state, team) })),
  ];
}

/** Version 3 has other cards and another Do or Die, so it has a fit of its own. */
export function forecastFor(rulesVersion: number): Forecast<State> {
  return { sides, weights: rulesVersion < 3 ? weightsOfVersion2 : weights, depth: { rounds: 6, actions: 30_000 } };
}
