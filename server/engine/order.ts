import { range } from "../../shared/core/lists.ts";
import type { Seat } from "../../shared/core/play.ts";

/** Every seat in turn order, beginning after `seat` and ending with it. */
export function seatsAfter(seat: Seat, seats: number): Seat[] {
  return range(seats).map((step) => (seat + step + 1) % seats);
}
