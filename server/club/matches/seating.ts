import type { Seat } from "../../../shared/core/play.ts";
import { isByDays } from "../../../shared/protocol/clocks.ts";
import type { NewMatch } from "../../../shared/protocol/lobby.ts";
import type { SeatKind } from "../../../shared/protocol/protocol.ts";
import type { Seated } from "../../match/lobby.ts";
import type { Header } from "../../match/model/state.ts";
import { graceMs } from "../../match/model/time.ts";
import { DAY_MS } from "../../platform/clock.ts";
import { hash, randomHex } from "../../platform/tokens.ts";
import type { Rows } from "../../store/writing.ts";
import { holidayEnd } from "../holidays/queries.ts";
import type { ServerParts } from "../parts.ts";
import { FORMER_PLAYER } from "../players/names.ts";
import { playerById } from "../players/queries/players.ts";

// The matches that the club makes for people: from seeks, challenges and tournaments.

/** A challenger is at their page, which sends its nonce at once. */
const CHALLENGERS_NONCE_MS = 20_000;
/** No game has more, and a longer list should not be built only to be refused. */
const MOST_SEATS = 100;

export type Terms = Pick<NewMatch, "game" | "clock" | "options" | "rated" | "playersOnly" | "broadcast">;

export interface Sitter {
  seat: Seat;
  playerId: string | null;
  addsNonce: boolean;
  /** A guest's. A player's is looked up. */
  name?: string | null;
  /** For someone who is also to get a token. */
  key?: Pick<Seated, "tokenHash" | "credential">;
}

interface Seating extends Pick<Header, "id" | "tournament" | "noHolidays"> {
  terms: Terms;
  size: number;
  sitters: Sitter[];
  /** Who takes the other seats. With "human" the table is unlisted, and waits for someone to sit down. */
  others: SeatKind;
}

function requestFor({ game, clock, options, rated, playersOnly, broadcast }: Terms, seats: SeatKind[]): NewMatch {
  const terms = { game, clock, options, rated, playersOnly, broadcast };
  return { ...terms, seats, visibility: "public", botPaceMs: 900, hints: false };
}

/** Refuses terms on which so many people could not play. */
export function checkTerms({ lobby }: Pick<ServerParts, "lobby">, terms: Terms, size: number): void {
  lobby.check(requestFor(terms, Array<SeatKind>(Math.min(size, MOST_SEATS)).fill("human")));
}

/** The hash of a token that nobody has. A player's seat needs none, and such a match has no host. */
function unusableTokenHash(): string {
  return hash(randomHex(32));
}

/** For people who are only now being called. Live clocks start after a grace, and the deal waits as long for their nonces. */
function timesAfterGrace({ clock }: Terms, now: number): Pick<Header, "clocksFrom" | "dealBy"> {
  const clocksFrom = now + graceMs(clock);
  return { clocksFrom, dealBy: isByDays(clock) ? now + DAY_MS : clocksFrom };
}

/** The rows of a match with these people in their seats, for the caller to write with whatever led to it. */
export async function seatPeople(
  { store: { db }, lobby, clock }: ServerParts,
  { terms, size, sitters, others, ...fixed }: Seating,
): Promise<Rows> {
  const now = clock.now();
  const seated: Seated[] = [];
  for (const { seat, playerId, addsNonce, name, key } of sitters) {
    const person = playerId === null ? undefined : await playerById(db, playerId);
    seated.push({
      seat,
      name: person?.name || (name ?? FORMER_PLAYER),
      player: Boolean(person?.name),
      playerId: person?.id ?? null,
      owesNonce: addsNonce || undefined,
      holiday: person && isByDays(terms.clock) ? await holidayEnd(db, person.id, now) : undefined,
      ...(key ?? { tokenHash: unusableTokenHash(), credential: null }),
    });
  }
  const kinds = Array.from({ length: size }, (_, seat) =>
    sitters.some((each) => each.seat === seat) ? "human" : others,
  );
  const waits = others === "human" && sitters.length < size;
  const request: NewMatch = { ...requestFor(terms, kinds), visibility: waits ? "unlisted" : "public" };
  const times = waits ? { dealBy: now + CHALLENGERS_NONCE_MS } : timesAfterGrace(terms, now);
  return lobby.rowsFor(request, { ...fixed, ...times, hostHash: unusableTokenHash() }, seated);
}
