import type { Outcome } from "../../../shared/core/play.ts";
import type { Listing, SeatKind, Status } from "../../../shared/protocol/protocol.ts";
import type { ListedRow } from "../../store/store.ts";
import { botName } from "../model/people.ts";

export function listingOf({ id, game, status, seats, outcome, created_at, finished_at }: ListedRow): Listing {
  return {
    id,
    game,
    status: status as Status,
    seats: seats.map(({ seat, name, player, kind, newcomers, finished_by }) => ({
      name: kind === "human" ? name : botName(seat),
      player,
      kind: kind as SeatKind,
      newcomers,
      finishedBy: finished_by as "bot" | "newcomer" | null,
    })),
    due: seats.filter(({ due }) => due).map(({ seat }) => seat),
    outcome: JSON.parse(outcome) as Outcome | null,
    createdAt: created_at,
    finishedAt: finished_at,
  };
}
