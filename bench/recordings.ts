import { readFileSync } from "node:fs";
import type { Game } from "../server/engine/game.ts";
import { Run, UNDO, type Input } from "../server/engine/run.ts";
import { chillonVersions } from "../server/games/chillon/index.ts";
import { must, nth, range } from "../shared/core/lists.ts";
import type { Offers } from "../shared/core/offers.ts";
import type { Seat, Viewer, View } from "../shared/core/play.ts";
import { matchKey } from "../shared/core/random.ts";
import { played } from "./review/matches.ts";

/** Version 1 of the rules, by which the page's matches were recorded. */
export const PAGE_GAME = nth(chillonVersions, 0);
export const PAGE_FILE = new URL("page/chillon.json", import.meta.url);

/** A request other than an action, such as `details`, and the seat whose page sent it. */
export type Question = [seat: Seat, request: Record<string, unknown>];

/** A match between `normal` bots. */
export interface Recording {
  game: Game;
  seats: number;
  /** What `matchRows` and `SelfPlay` make the seed from. */
  label: string;
  seed: string;
  actions: Input[];
  /** For each action, what the pages had asked since the one before. */
  questions?: Question[][];
}

/** What a viewer's client must hold. */
export interface Position {
  view: View;
  offers: Offers | null;
}

export function recordMatches(game: Game, seats: number, count: number): Recording[] {
  return range(count).map((index) => {
    const label = `bench ${index}`;
    const { seed, actions } = played(game, Array(seats).fill("normal"), label);
    return { game, seats, label, seed, actions: actions.map(({ seat, action }) => ({ seat, action })) };
  });
}

/** The first halves of matches between `normal` bots, which page/record.ts has played in a browser. They repeat, to make up the count. */
export function pageRecordings(count: number): Recording[] {
  const recorded = JSON.parse(readFileSync(PAGE_FILE, "utf8")) as Omit<Recording, "game">[];
  return range(count).map((index) => ({ ...nth(recorded, index % recorded.length), game: PAGE_GAME }));
}

export function keyOf({ seed, seats }: Recording): Uint8Array {
  return matchKey(seed, Array(seats).fill(""));
}

/** The match after its first actions. */
export function replay(recording: Recording, actions: number): Run {
  const { game, seats } = recording;
  const { run } = Run.start(game, game.options.parse({}), seats, keyOf(recording));
  for (const input of recording.actions.slice(0, actions)) run.perform(input);
  return run;
}

/** The same match, in which its first `actions` take `times` as many, since players keep taking a move back. */
export function drawnOut(recording: Recording, actions: number, times: number): Recording {
  const run = replay(recording, 0);
  const drawn: Input[] = [];
  for (const [index, input] of recording.actions.slice(0, actions).entries()) {
    run.perform(input);
    drawn.push(input);
    const undo = { seat: input.seat, action: [UNDO] };
    while (run.canUndo(must(input.seat)) && run.prompt(must(input.seat))?.due && drawn.length < times * index)
      drawn.push(undo, input);
  }
  return { ...recording, actions: [...drawn, ...recording.actions.slice(actions)] };
}

export function positionIn(run: Run, viewer: Viewer): Position {
  return { view: run.view(viewer), offers: viewer === null ? null : run.offers(viewer) };
}
