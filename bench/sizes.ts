import type { BystanderSize } from "./trials/bystander.ts";
import type { ClubSize } from "./trials/club.ts";
import type { CrowdSize } from "./trials/crowd.ts";
import type { EveningSize } from "./trials/evening.ts";
import type { FirstBoardSize } from "./trials/first-board.ts";
import type { GrowthSize } from "./trials/growth.ts";
import type { LoadSize } from "./trials/load.ts";
import type { RulesSize } from "./trials/rules.ts";
import type { SideBySideSize } from "./trials/side-by-side.ts";

export interface Sizes {
  /** How many matches are recorded: of Chillon, and of each other game. */
  recordings: { chillon: number; others: number };
  peers: SideBySideSize;
  load: LoadSize;
  evening: EveningSize;
  crowd: CrowdSize;
  club: ClubSize;
  bystander: BystanderSize;
  growth: GrowthSize;
  /** For how many games stored matches are opened, and how many of each. */
  opened: { games: number; matches: number };
  rules: RulesSize;
  frameSeconds: number;
  firstBoard: FirstBoardSize;
}

export const FULL: Sizes = {
  recordings: { chillon: 40, others: 4 },
  peers: { runs: 3, actions: 150, warmUp: 40, busy: 40, lone: 5 },
  load: {
    matches: 2000,
    // A stage lasts about a minute. A shorter one may fall between two of the server's full collections.
    stages: [
      { everyMs: 4000, actions: 4 },
      { everyMs: 8000, actions: 8 },
      { everyMs: 4000, actions: 15 },
      { everyMs: 2000, actions: 30 },
      { everyMs: 1333.3, actions: 45 },
    ],
  },
  evening: { matches: 1000, warmUpMs: 15_000, ms: 60_000, thinkMs: 2000 },
  crowd: { spectators: 1000, actions: 100, settleMs: 3000 },
  bystander: { ms: 8000, scale: 1 },
  club: { entrants: 500, seekers: 1000, stored: 400, simulations: 21 },
  growth: { runs: 5, matches: 100, actions: 100, warmUp: 60 },
  opened: { games: Infinity, matches: 4 },
  rules: { runs: 5, msPerRun: 500 },
  frameSeconds: 10,
  firstBoard: { games: Infinity, runs: 3 },
};

/** Enough to show that every trial runs. Its figures mean nothing. */
export const QUICK: Sizes = {
  recordings: { chillon: 1, others: 1 },
  peers: { runs: 1, actions: 20, warmUp: 1, busy: 2, lone: 1 },
  load: { matches: 5, stages: [100, 100, 50].map((everyMs) => ({ everyMs, actions: 3 })) },
  evening: { matches: 5, warmUpMs: 0, ms: 1500, thinkMs: 20 },
  crowd: { spectators: 30, actions: 3, settleMs: 0 },
  bystander: { ms: 100, scale: 0.01 },
  club: { entrants: 8, seekers: 8, stored: 2, simulations: 1 },
  growth: { runs: 1, matches: 1, actions: 10, warmUp: 1 },
  opened: { games: 1, matches: 2 },
  rules: { runs: 1, msPerRun: 1 },
  frameSeconds: 1,
  firstBoard: { games: 1, runs: 1 },
};
