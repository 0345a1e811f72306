import type { Progress } from "../../store/commits.ts";
import type { SeatRow } from "../../store/tables.ts";
import { matchTopic, playerTopic, tablesTopic, tournamentTopic } from "../../store/topics.ts";
import type { Holder } from "../model/people.ts";
import type { Header } from "../model/state.ts";

/** The columns that a change has written. */
interface Written {
  progress?: Partial<Progress>;
  seats: Partial<SeatRow>[];
}

/** What to publish after a change. Most actions are in the middle of a turn, and publish nothing. */
export function topicsAfter(
  { id, visibility, tournament }: Header,
  holders: readonly Holder[],
  { progress, seats }: Written,
): string[] {
  const hasMovedOn = progress?.status !== undefined;
  if (!hasMovedOn && seats.length === 0) return [];
  const topics = [
    matchTopic(id),
    ...holders.flatMap(({ playerId }) => (playerId === null ? [] : playerTopic(playerId))),
  ];
  if (hasMovedOn || seats.some((seat) => "holder" in seat || "kind" in seat)) topics.push(tablesTopic(visibility));
  if (tournament && seats.some((seat) => "due" in seat)) topics.push(tournamentTopic(tournament));
  return topics;
}
