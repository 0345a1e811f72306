import { library } from "../server/cli/library.ts";
import type { Game } from "../server/engine/game.ts";
import { chillon } from "../server/games/chillon/index.ts";
import { shown, shownSpread } from "./figures.ts";
import type { Sizes } from "./sizes.ts";
import { broadcast } from "./trials/broadcast.ts";
import { bystander } from "./trials/bystander.ts";
import { club } from "./trials/club.ts";
import { evening, type EveningSize } from "./trials/evening.ts";
import { firstBoard } from "./trials/first-board.ts";
import { opening, type Opening } from "./trials/opening.ts";
import { peers } from "./trials/peers.ts";
import { feed } from "./trials/feed.ts";
import { nth } from "../shared/core/lists.ts";
import { recordMatches, type Recording } from "./recordings.ts";
import { atMost, type Report } from "./report.ts";

// Each trial with its table and its targets.

const recorded = new Map<Game, Recording[]>();

function recordingsOf(game: Game, { recordings }: Sizes): Recording[] {
  const matches = recorded.get(game) ?? recordMatches(game, Math.min(4, game.seats.max), recordings);
  recorded.set(game, matches);
  return matches;
}

async function stored(sizes: Sizes): Promise<Report> {
  const figures: Record<string, Opening> = {};
  for (const game of library.current.slice(0, sizes.opened.games))
    figures[game.id] = await opening(recordingsOf(game, sizes), sizes.opened.matches);
  const games = Object.entries(figures);
  return {
    figures,
    tables: [
      [
        ["Stored match", "Actions", "First of its game to be opened, ms", "Later ones, ms"],
        ...games.map(([id, { actions, firstMs, laterMs }]) => [
          id,
          shownSpread(actions),
          shown(firstMs),
          shownSpread(laterMs),
        ]),
      ],
    ],
    targets: [
      atMost(
        "The first opening of a stored match, over a later one",
        Math.max(...games.map(([, { firstMs, laterMs }]) => firstMs / laterMs.median)),
        5,
      ),
    ],
  };
}

function mixed(sizes: Sizes, size: EveningSize): Promise<Report> {
  return evening(
    library.current.map((game) => recordingsOf(game, sizes)),
    size,
  );
}

export const TRIALS = {
  peers: (sizes: Sizes) => peers(sizes.peers),
  evening: (sizes: Sizes) => mixed(sizes, sizes.evening),
  "slow-disk": (sizes: Sizes) => mixed(sizes, { ...sizes.evening, syncMs: 4 }),
  human: (sizes: Sizes) => mixed(sizes, sizes.human),
  full: (sizes: Sizes) => mixed(sizes, sizes.full),
  bystander: (sizes: Sizes) => bystander(nth(recordingsOf(chillon, sizes), 0), sizes.bystander),
  broadcast: (sizes: Sizes) => broadcast(nth(recordingsOf(chillon, sizes), 0), sizes.broadcast),
  feed: (sizes: Sizes) => feed(sizes.feed),
  club: (sizes: Sizes) => club(sizes.club),
  opening: stored,
  board: (sizes: Sizes) => firstBoard(sizes.firstBoard),
};
