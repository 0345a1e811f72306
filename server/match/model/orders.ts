import { must } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { StandingOrder } from "../../engine/game.ts";
import type { Match } from "./match.ts";

// Standing orders: answers that a player has left with the server. Nobody else is told of them.

const STEPS = 1000;

/** The seat's order that answers what it is asked now, if there is one. */
export function orderFor(match: Match, seat: Seat): { order: StandingOrder; action: Path } | null {
  const given = match.seat(seat).orders?.given ?? [];
  const offers = given.length > 0 && match.state.waits[seat] && !match.botAt(seat) && match.run?.offers(seat);
  if (!offers) return null;
  for (const [id, order] of Object.entries(match.game.orders ?? {})) {
    const action = given.includes(id) && order.answer(offers);
    if (action) return { order, action };
  }
  return null;
}

/**
 * An order that reads the hand waits for every seat that answers for itself. Whoever still has to choose thus cannot
 * tell a hand that the order may answer for from one that it may not.
 */
export function waitsForOthers(match: Match, order: StandingOrder): boolean {
  return order.readsSecrets === true && match.due.some((seat) => !orderFor(match, seat));
}

/**
 * How long an order waits. If an order that reads the hand always answered at once, a slow answer would give a card
 * away. So it answers as people do: mostly soon, and sometimes after as much as half of `leftMs`.
 */
export function orderDelayMs(match: Match, seat: Seat, order: StandingOrder, leftMs: number | null): number {
  const least = LIMITS.orderPauseMs;
  if (!order.readsSecrets || leftMs === null || match.hasOnePerson) return least;
  const random = seededRandom(`order ${match.header.botSeed} ${must(match.run).promptId(seat)}`);
  const most = Math.max(0, leftMs / 2);
  return Math.round(Math.min(most, least * (most / least) ** (random.int(STEPS) / STEPS)));
}
