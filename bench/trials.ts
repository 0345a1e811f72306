import { library } from "../server/cli/library.ts";
import type { Game } from "../server/engine/game.ts";
import { chillon } from "../server/games/chillon/index.ts";
import { nth, ranked } from "../shared/core/lists.ts";
import { LATENCY_TARGET_MS, LOAD_HEADINGS, loadCells } from "./clients.ts";
import { shown, shownSpread } from "./figures.ts";
import { pageRecordings, recordMatches, type Recording } from "./recordings.ts";
import { atLeast, atMost, type Report } from "./report.ts";
import type { Sizes } from "./sizes.ts";
import { bystander } from "./trials/bystander.ts";
import { club } from "./trials/club.ts";
import { crowd } from "./trials/crowd.ts";
import { evening } from "./trials/evening.ts";
import { firstBoard } from "./trials/first-board.ts";
import { measureFrames } from "./trials/frames.ts";
import { longerMatches, moreMatches } from "./trials/growth.ts";
import { overHttp } from "./trials/http.ts";
import { load } from "./trials/load.ts";
import { opening, type Opening } from "./trials/opening.ts";
import { peers } from "./trials/peers.ts";
import { processes } from "./trials/processes.ts";
import { rules } from "./trials/rules.ts";

// Each trial with its table and its targets.

const recorded = new Map<Game, Recording[]>();

function recordingsOf(game: Game, { recordings }: Sizes): Recording[] {
  const count = game === chillon ? recordings.chillon : recordings.others;
  const matches = recorded.get(game) ?? recordMatches(game, Math.min(4, game.seats.max), count);
  recorded.set(game, matches);
  return matches;
}

async function underLoad(sizes: Sizes): Promise<Report> {
  const { matches } = sizes.load;
  const figures = await load(pageRecordings(sizes.recordings.chillon), sizes.load);
  const usual = figures.findLast(({ rate }) => rate <= matches / 2) ?? nth(figures, 0);
  const name = `${shown(matches)} matches at ${shown(usual.rate)} actions a second`;
  return {
    figures,
    tables: [
      [["Actions a second", ...LOAD_HEADINGS], ...figures.map((each) => [shown(each.rate), ...loadCells(each)])],
    ],
    targets: [
      atMost(`${name}: p99, ms`, usual.p99Ms, LATENCY_TARGET_MS),
      atMost(`${name}: peak RSS, MB`, usual.peakRssMegabytes, 1000),
    ],
  };
}

async function watched(sizes: Sizes): Promise<Report> {
  const longest = nth(
    ranked(recordingsOf(chillon, sizes), ({ actions }) => actions.length),
    0,
  );
  const figures = await crowd(longest, sizes.crowd);
  const spectators = shown(sizes.crowd.spectators);
  return {
    figures,
    tables: [
      [
        ["Spectators", "Until all have an action, ms"],
        [spectators, shownSpread(figures)],
      ],
    ],
    targets: [atMost(`Slowest action to reach all of ${spectators} spectators, ms`, figures.max, LATENCY_TARGET_MS)],
  };
}

async function disturbed(sizes: Sizes): Promise<Report> {
  const figures = await bystander(nth(recordingsOf(chillon, sizes), 0), sizes.bystander);
  const rows = Object.entries(figures).map(([name, each]) => ({ name, ...each, ratio: each.medianMs / each.idleMs }));
  return {
    figures,
    tables: [
      [
        ["One client", "Bystander's median, ms", "Over idle", "Slowest /healthz, ms", "Peak RSS, MB"],
        ...rows.map((row) => [
          row.name,
          ...[row.medianMs, row.ratio, row.slowestHealthMs, row.peakRssMegabytes].map(shown),
        ]),
      ],
    ],
    targets: [
      atMost(
        "A bystander's median under the worst nuisance, over idle",
        Math.max(...rows.map(({ ratio }) => ratio)),
        3,
      ),
      atMost("Slowest /healthz under any nuisance, ms", Math.max(...rows.map((row) => row.slowestHealthMs)), 250),
    ],
  };
}

async function growth(sizes: Sizes): Promise<Report> {
  const recordings = recordingsOf(chillon, sizes);
  const figures = {
    "Ten times the matches": await moreMatches(recordings, sizes.growth),
    "A match ten times as long": await longerMatches(recordings, sizes.growth),
  };
  const grown = Object.entries(figures);
  return {
    figures,
    tables: [
      [
        ["CPU per action, µs", "Before", "After"],
        ...grown.map(([name, { small, large }]) => [name, shownSpread(small), shownSpread(large)]),
      ],
    ],
    targets: grown.map(([name, { small, large }]) =>
      atMost(`${name}: rise in CPU per action, %`, 100 * (large.median / small.median - 1), 20),
    ),
  };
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
      atMost("Slowest opening of a stored match, ms", Math.max(...games.map(([, { laterMs }]) => laterMs.max)), 50),
      atMost("The same, as the first after a start, ms", Math.max(...games.map(([, { firstMs }]) => firstMs)), 50),
    ],
  };
}

function rulesAlone(sizes: Sizes): Report {
  const speeds = library.current.map((game) => [game.id, rules(recordingsOf(game, sizes), sizes.rules)] as const);
  return {
    figures: Object.fromEntries(speeds),
    tables: [[["Offers and apply", "Actions a second"], ...speeds.map(([id, speed]) => [id, shownSpread(speed)])]],
    targets: speeds.map(([id, { median }]) =>
      atLeast(`The rules of ${id}, actions a second`, median, id === "colditz" ? 2000 : 20_000),
    ),
  };
}

async function frames({ frameSeconds }: Sizes): Promise<Report> {
  const figures = await measureFrames(frameSeconds);
  return {
    figures,
    tables: [
      [
        ["Frames of the Colditz board", "Script p50, ms", "Script p99, ms"],
        [figures.frames, figures.medianMs, figures.p99Ms].map(shown),
      ],
    ],
    targets: [atMost("Script in a frame of the Colditz board: p99, ms", figures.p99Ms, 4)],
  };
}

export const TRIALS = {
  peers: (sizes: Sizes) => peers(sizes.peers),
  http: (sizes: Sizes) => overHttp(sizes.peers),
  processes: (sizes: Sizes) => processes(sizes.peers),
  load: underLoad,
  evening: (sizes: Sizes) =>
    evening(
      library.current.map((game) => recordingsOf(game, sizes)),
      sizes.evening,
    ),
  crowd: watched,
  bystander: disturbed,
  club: (sizes: Sizes) => club(sizes.club),
  growth,
  opening: stored,
  rules: rulesAlone,
  frames,
  board: (sizes: Sizes) => firstBoard(sizes.firstBoard),
};
