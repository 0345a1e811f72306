import type { Outcome } from "../../../shared/core/play.ts";
import type { TableListing } from "../../../shared/protocol/club/home.ts";
import type { Listing, Result, SeatKind, Status } from "../../../shared/protocol/protocol.ts";
import type { ListedRow } from "../../store/store.ts";
import { botName } from "../model/people.ts";
import type { Header } from "../model/state.ts";

/** A damaged match must not take a whole list with it. */
export function headerIn({ header }: Pick<ListedRow, "header">): Partial<Header> {
  try {
    return (JSON.parse(header) as Header | null) ?? {};
  } catch {
    return {};
  }
}

export function resultIn({ result }: Pick<ListedRow, "result">): Result | null {
  return result === null ? null : (JSON.parse(result) as Result);
}

export function listingOf(row: ListedRow): Listing {
  const { id, game, status, seats, outcome, created_at, finished_at } = row;
  const {
    clock = { kind: "none" },
    rated = false,
    invitedOnly = false,
    broadcast = null,
    tournament = null,
  } = headerIn(row);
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
    result: resultIn(row),
    clock,
    rated,
    invitedOnly,
    broadcast,
    tournament,
    createdAt: created_at,
    finishedAt: finished_at,
  };
}

export function withoutDue({ due, ...table }: Listing): TableListing {
  return table;
}

export function tableListingOf(row: ListedRow): TableListing {
  return withoutDue(listingOf(row));
}
