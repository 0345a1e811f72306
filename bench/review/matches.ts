import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import type { Game } from "../../server/engine/game.ts";
import { Run } from "../../server/engine/run.ts";
import { matchKey } from "../../shared/core/random.ts";
import type { MatchRecord } from "../../shared/protocol/record.ts";

/** A match between bots. With `RECORDS` set to a folder, it is kept there and played only once. */
export function played(game: Game, bots: string[], label: string): MatchRecord {
  const folder = process.env["RECORDS"];
  const file = folder && join(folder, `${game.id} ${bots.join()} ${label}.json`);
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, "utf8")) as MatchRecord;
  const record = new SelfPlay(game, bots, label).playOut().record();
  if (folder) mkdirSync(folder, { recursive: true });
  if (file) writeFileSync(file, JSON.stringify(record));
  return record;
}

/** Matches of `normal` bots, at the game's three smallest tables in turn. Two series share no match. */
export function* series(game: Game, name: string, count: number): Generator<MatchRecord> {
  for (let index = 0; index < count; index++) {
    const seats = Math.min(game.seats.max, game.seats.min + (index % 3));
    yield played(game, Array<string>(seats).fill("normal"), `${name} ${index}`);
  }
}

export function startOf(game: Game, { options, seats, seed, nonces, origin }: MatchRecord): Run {
  return Run.start(game, options, seats.length, matchKey(seed, nonces), origin).run;
}

/** Visits about `count` evenly spaced positions of a match, with how far through it each one is. */
export function visit(game: Game, record: MatchRecord, count: number, look: (run: Run, part: number) => void): void {
  const run = startOf(game, record);
  const { length } = record.actions;
  for (const [index, input] of record.actions.entries()) {
    if ((index * count) % length < count) look(run, index / length);
    run.perform(input);
  }
}
