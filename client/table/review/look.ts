import type { Seat } from "../../../shared/core/play.ts";
import { seatLook, type SeatLook } from "../../board/seats.ts";
import { useTable } from "../state/table-state.ts";

/** Each seat's look at the end. At the replay's first steps a seat may not have chosen one yet. */
export function useLastLook(): (seat: Seat) => SeatLook {
  const { game, session } = useTable();
  return (seat) => game.client.look?.(seat, session.snapshot.view.table) ?? seatLook(seat);
}

/** The name of each seat's last holder, whose choices the review judges, wherever the replay stands. */
export function useLastName(): (seat: Seat) => string {
  const { session, nameOf } = useTable();
  const names = session.snapshot.seats.map(({ name }) => name);
  return (seat) => nameOf(seat, names);
}
