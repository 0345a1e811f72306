import { must } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { MatchRecord } from "../../../shared/protocol/record.ts";
import type { Report } from "../../engine/effects.ts";
import { diceOf, makeRecord } from "../../engine/record.ts";
import type { Input } from "../../engine/run.ts";
import { nameAt } from "../model/people.ts";
import { inputOf, type Change } from "../model/state.ts";
import type { MatchReader, Reading, StoredMatch } from "../stored/reader.ts";

/** All that was played in a match, and by whom. */
export interface History {
  inputs: Input[];
  dice: number[];
  /** Who began in each seat. */
  names: string[];
  /** Each plays from this index of `inputs` on. */
  newcomers: { seat: Seat; name: string; from: number }[];
}

export async function historyOf(reader: MatchReader, stored: StoredMatch, reading: Reading): Promise<History> {
  const { match, holders } = stored;
  const history: History = { inputs: [], dice: [], names: [], newcomers: [] };
  const later = match.seats.flatMap((seat) => {
    // Whoever sat here and got up again before the start played no part.
    const [first, ...rest] = holders.filter((holder) => holder.seat === seat).slice(-1 - match.seat(seat).newcomers);
    history.names.push(rest.length > 0 ? must(first).name : must(nameAt(stored, seat)));
    return rest;
  });
  for await (const entries of reader.entries(match.header.id, { after: 0, through: match.state.n }, reading)) {
    for (const { n, change, events } of entries) {
      const newcomer = later.find((holder) => holder.n === n);
      if (newcomer) history.newcomers.push({ seat: newcomer.seat, name: newcomer.name, from: history.inputs.length });
      const input = inputOf(JSON.parse(change) as Change);
      if (input) history.inputs.push(input);
      history.dice.push(...diceOf(JSON.parse(events) as Report[]));
    }
  }
  return history;
}

export function recordOf(
  { match, finishedAt, result }: StoredMatch,
  { inputs, dice, names, newcomers }: History,
): MatchRecord {
  const { id, options, origin, seed, createdAt } = match.header;
  const seats = match.state.seats.map(({ kind }, seat) => {
    const later = newcomers.filter((each) => each.seat === seat).map(({ name, from }) => ({ name, from }));
    const forfeited = result?.seats[seat]?.how !== "played" || undefined;
    const finishedBy = match.finishedBy(seat) ?? undefined;
    return { name: must(names[seat]), kind, newcomers: later.length > 0 ? later : undefined, finishedBy, forfeited };
  });
  const nonces = match.state.seats.map(({ nonce }) => nonce);
  const record = makeRecord(must(match.run), { id, options, origin, seed, seats, nonces, actions: inputs, dice });
  return { ...record, createdAt, finishedAt: finishedAt ?? undefined };
}
