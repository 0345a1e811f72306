import type { BroadcastSize } from "./trials/broadcast.ts";
import type { BystanderSize } from "./trials/bystander.ts";
import type { ClubSize } from "./trials/club.ts";
import type { EveningSize } from "./trials/evening.ts";
import type { FeedSize } from "./trials/feed.ts";
import type { FirstBoardSize } from "./trials/first-board.ts";
import type { SideBySideSize } from "./trials/side-by-side.ts";

export interface Sizes {
  /** How many matches of each game are recorded. */
  recordings: number;
  peers: SideBySideSize;
  evening: EveningSize;
  /** The same evening at the pace of people, and with as many tables as a process should hold. */
  human: EveningSize;
  full: EveningSize;
  club: ClubSize;
  bystander: BystanderSize;
  broadcast: BroadcastSize;
  feed: FeedSize;
  /** For how many games stored matches are opened, and how many of each. */
  opened: { games: number; matches: number };
  firstBoard: FirstBoardSize;
}

const HUMAN_PACE = { warmUpMs: 20_000, ms: 30_000, thinkMs: 15_000 };

export const FULL: Sizes = {
  recordings: 4,
  peers: { runs: 3, actions: 150, warmUp: 40, busy: 40, lone: 5 },
  evening: { matches: 300, warmUpMs: 10_000, ms: 20_000, thinkMs: 2000 },
  human: { ...HUMAN_PACE, matches: 2000, targets: { p99Ms: 50 } },
  full: { ...HUMAN_PACE, matches: 5000, targets: { p99Ms: 100, megabytes: 1200 } },
  bystander: { ms: 5000, scale: 1 },
  broadcast: { spectators: 1000, actions: 60 },
  feed: { pages: 500, quietMs: 4000, changes: 9 },
  club: { entrants: 500, seekers: 1000, stored: 400, simulations: 21 },
  opened: { games: Infinity, matches: 4 },
  firstBoard: { games: Infinity, runs: 3 },
};

const BRIEF = { matches: 5, warmUpMs: 0, ms: 1500, thinkMs: 20 };

/** Enough to show that every trial runs. Its figures mean nothing. */
export const QUICK: Sizes = {
  recordings: 1,
  peers: { runs: 1, actions: 20, warmUp: 1, busy: 2, lone: 1 },
  evening: BRIEF,
  human: BRIEF,
  full: BRIEF,
  bystander: { ms: 100, scale: 0.01 },
  broadcast: { spectators: 30, actions: 2 },
  feed: { pages: 4, quietMs: 200, changes: 1 },
  club: { entrants: 8, seekers: 8, stored: 2, simulations: 1 },
  opened: { games: 1, matches: 2 },
  firstBoard: { games: 1, runs: 1 },
};
