import type { TOURNAMENTS } from "../../../shared/protocol/club/tournaments.ts";
import type { Taken } from "../../../shared/protocol/operation.ts";
import type { TimeControl } from "../../../shared/protocol/protocol.ts";
import { isCompetitive } from "../../match/lobby.ts";
import { refuse, refuseField } from "../../platform/refusals.ts";
import { checkTerms } from "../matches/seating.ts";
import type { ClubParts } from "../feature.ts";
import type { Heading, Settings } from "./state.ts";

// What an organiser may ask for.

const USUAL_CLOCK: Record<Settings["format"], TimeControl> = {
  swiss: { kind: "live", seconds: 120 },
  knockout: { kind: "live", seconds: 120 },
  "round-robin": { kind: "days", days: 3 },
};
/** A form gives whole minutes. */
const LEEWAY_MS = 60_000;

type Parts = Pick<ClubParts, "lobby" | "clock">;
type Request = Taken<typeof TOURNAMENTS.organise>;

/** `earlierStart` may stay, even if it has passed. */
export function settingsFor(parts: Parts, request: Request, earlierStart?: number): Settings {
  const { clock = USUAL_CLOCK[request.format], rated = false, rounds, startAt, knockout } = request;
  const cleared = { rounds: rounds ?? undefined, startAt: startAt ?? undefined, knockout: knockout ?? undefined };
  const settings = { ...request, clock, rated, ...cleared };
  if (knockout && request.format !== "swiss") throw refuseField("knockout", "knockoutAfterSwiss");
  if (rounds && request.format === "knockout") throw refuseField("rounds", "knockoutRounds");
  const game = parts.lobby.game(settings.game);
  if (!isCompetitive(game)) throw refuseField("game", "notCompetitive", { game: game.name });
  if (settings.seats > game.seats.max)
    throw refuseField("seats", "tooManySeats", { game: game.name, most: game.seats.max });
  checkTerms(parts, settings, settings.seats);
  if (settings.startAt !== undefined && startAt !== earlierStart && settings.startAt < parts.clock.now() - LEEWAY_MS)
    throw refuseField("startAt", "inThePast");
  return settings;
}

export function editedSettings(
  parts: Parts,
  { row, settings }: Heading,
  { broadcast, ...changes }: Partial<Request>,
): Settings {
  if (broadcast !== undefined && broadcast?.delaySeconds !== settings.broadcast?.delaySeconds)
    throw refuse("conflict", "broadcastFixed");
  const edited = settingsFor(parts, { ...settings, ...changes }, settings.startAt);
  if (row.status === "open") return edited;
  const mayChange = settings.format === "swiss" && row.bracket === null ? ["title", "rounds"] : ["title"];
  const differs = (field: string): boolean =>
    JSON.stringify(edited[field as keyof Settings]) !== JSON.stringify(settings[field as keyof Settings]);
  if (Object.keys(changes).some((field) => !mayChange.includes(field) && differs(field)))
    throw refuse("conflict", "editAfterStart");
  if (differs("rounds") && (edited.rounds ?? Infinity) < row.round)
    throw refuseField("rounds", "roundsPlayed", { round: row.round });
  return edited;
}
