import type { Seat } from "../../../shared/core/play.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { Effects } from "../../engine/effects.ts";
import type { Game } from "../../engine/game.ts";
import type { Prepared } from "../../match/lobby.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import { addDeal, dealOf } from "./queries.ts";

/** All that a day's matches have in common. It is stored as JSON, so an upgrade during the day changes none of it. */
export interface Deal {
  seats: number;
  seat: Seat;
  prepared: Pick<Prepared, "seed" | "botSeed" | "rulesVersion" | "options"> & Partial<Pick<Prepared, "origin">>;
}

export function newDeal(game: Game, seed: string, botSeed: string): Deal {
  const { seats, seat, ...table } = game.daily ?? { seats: game.seats.min, seat: 0, options: {} };
  const options = game.options.parse(table.options);
  const prepared = { seed, botSeed, rulesVersion: game.rulesVersion, options };
  if (!game.daily?.arrange) return { seats, seat, prepared };
  const random = seededRandom(`position ${seed}`);
  const position = game.setup(options, seats, new Effects(random));
  game.daily.arrange(position, random);
  return { seats, seat, prepared: { ...prepared, origin: { position, resigned: [] } } };
}

/** A day's deal is drawn when it is first played. If two processes draw one at once, both get the same. */
export async function dealFor(store: Store, game: Game, day: string): Promise<Deal> {
  const known = await dealOf(store.db, game.id, day);
  if (known !== undefined) return JSON.parse(known) as Deal;
  const deal = JSON.stringify(newDeal(game, randomHex(32), randomHex(16)));
  await store.write((db) => addDeal(db, game.id, day, deal));
  return dealFor(store, game, day);
}
