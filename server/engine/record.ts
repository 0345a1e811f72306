import { must } from "../../shared/core/lists.ts";
import { hashSeed, matchKey } from "../../shared/core/random.ts";
import { RECORD_FORMAT, type MatchRecord } from "../../shared/protocol/record.ts";
import type { Report } from "./effects.ts";
import type { Game } from "./game.ts";
import type { GameRegistry } from "./registry.ts";
import { NotAllowed, Run } from "./run.ts";

export function diceOf(told: readonly Report[]): number[] {
  return told.flatMap(({ event }) => event.dice ?? []);
}

type Facts = Pick<MatchRecord, "id" | "options" | "origin" | "seats" | "seed" | "nonces" | "actions" | "dice">;

/** The record of a finished run. */
export function makeRecord(run: Run, { id, options, origin, seats, seed, nonces, actions, dice }: Facts): MatchRecord {
  const { id: game, rulesVersion } = run.game;
  const outcome = must(run.outcome, "outcome");
  const seedHash = hashSeed(seed);
  return {
    format: RECORD_FORMAT,
    id,
    game,
    rulesVersion,
    options,
    ...(origin && { origin }),
    seats,
    seedHash,
    seed,
    nonces,
    actions,
    dice,
    outcome,
  };
}

/** Replays a record. Returns the first way in which it differs from its replay, or null when it holds. */
export function firstDifference(record: MatchRecord, library: GameRegistry): string | null {
  const game = library.find(record.game, record.rulesVersion);
  if (!game) return `There is no game ${JSON.stringify(record.game)} with rules version ${record.rulesVersion}.`;
  const hash = hashSeed(record.seed);
  if (hash !== record.seedHash.toLowerCase()) return `The seed hashes to ${hash}, which is not the record's seedHash.`;
  const { min, max } = game.seats;
  const seats = record.seats.length;
  if (seats < min || seats > max) return `${game.name} takes ${min} to ${max} seats, and the record has ${seats}.`;
  if (record.nonces.length !== seats) return `The record has ${seats} seats but ${record.nonces.length} nonces.`;
  const options = game.options.safeParse(record.options);
  if (!options.success) return `The options do not fit ${game.name}: ${options.error.issues[0]?.message}`;
  try {
    return replayDifference(record, game, options.data);
  } catch (error) {
    // The rules trust a state, and this one came from a file.
    if (record.origin) return `The position at which the record begins is not one of ${game.name}.`;
    throw error;
  }
}

function replayDifference(record: MatchRecord, game: Game, options: unknown): string | null {
  const { run, told } = Run.start(
    game,
    options,
    record.seats.length,
    matchKey(record.seed, record.nonces),
    record.origin,
  );
  let rolled = 0;
  const wrongDie = (events: readonly Report[]): string | null => {
    for (const die of diceOf(events)) {
      const recorded = record.dice[rolled++];
      if (die !== recorded) return `Die ${rolled} is ${die} in the replay, and ${recorded ?? "missing"} in the record.`;
    }
    return null;
  };

  let difference = wrongDie(told);
  for (const [index, input] of record.actions.entries()) {
    if (difference) return difference;
    try {
      difference = wrongDie(run.perform(input));
    } catch (error) {
      if (!(error instanceof NotAllowed)) throw error;
      const action = JSON.stringify(input.action).slice(0, 200);
      return `Action ${index + 1}, ${action} by seat ${input.seat}, is refused. ${error.message}`;
    }
  }
  if (difference) return difference;
  if (!run.outcome) return `The match is not over after the record's ${record.actions.length} actions.`;
  if (rolled !== record.dice.length) return `The replay rolls ${rolled} dice, and the record ${record.dice.length}.`;
  const [replayed, recorded] = [run.outcome, record.outcome].map(({ winners, reason }) =>
    JSON.stringify({ winners, reason }),
  );
  return replayed === recorded ? null : `The outcome is ${replayed} in the replay, and ${recorded} in the record.`;
}
