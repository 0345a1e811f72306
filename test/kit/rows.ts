import { randomUUID } from "node:crypto";
import { firstCheckpoint } from "../../server/engine/run.ts";
import { Course } from "../../server/matches/course.ts";
import { emptyLedger } from "../../server/matches/ledger.ts";
import { entryOf, wholeMatchOf } from "../../server/matches/rows.ts";
import { hash } from "../../server/matches/tokens.ts";
import { seedFrom } from "../../shared/core/random.ts";

export const NAMES = ["Ada", "Ben", "Cleo", "Dov", "Eve", "Finn"];

/**
 * The rows of a started match. `seed` fixes its dice and bots: with the same label it is the match that `SelfPlay`
 * plays, so `actions` can come from there. `arrange(state)` then changes or replaces the position, after which the
 * match plays on but no longer replays.
 */
export function matchRows({
  game,
  seats,
  options = {},
  seed = "test",
  actions = [],
  arrange,
  seated = true,
  id = randomUUID(),
  time = Date.now(),
  ...settings
}) {
  const kinds = typeof seats === "number" ? Array(seats).fill("human") : seats;
  const tokens = kinds.map((kind, seat) => (seated && kind === "human" ? seedFrom(`token ${id} ${seat}`) : undefined));
  const hostToken = seedFrom(`host ${id}`);
  const header = {
    id,
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: game.options.parse(options),
    seats: kinds,
    visibility: "public",
    botPaceMs: 0,
    clock: { kind: "none" },
    hints: false,
    seed: seedFrom(`match ${seed}`),
    botSeed: seedFrom(`bots ${seed}`),
    hostHash: hash(hostToken),
    createdAt: time,
    ...settings,
  };
  const course = new Course(header, game, emptyLedger(header));
  const changes = [
    { type: "create" },
    ...tokens.flatMap((token, seat) =>
      token ? { type: "sit", seat, name: NAMES[seat], nonce: "", tokenHash: hash(token) } : [],
    ),
    ...actions.map((input) => ({ type: "input", ...input })),
  ];
  const entries = changes.map((change) => entryOf(course, change, course.advance(change, time), time, null));
  if (arrange) {
    const { state, position } = course.run;
    course.restore({
      ...course.ledger,
      checkpoint: firstCheckpoint(game, arrange(state) ?? state, kinds.length, position),
    });
    // A change with no effect, after which the ledger knows who is due.
    entries.push(entryOf(course, { type: "claim" }, course.advance({ type: "claim" }, time), time, null));
  }
  return { rows: wholeMatchOf(course, entries), course, id, tokens, hostToken };
}
