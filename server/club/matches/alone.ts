import { range } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { newMatch } from "../../../shared/protocol/lobby.ts";
import type { Input } from "../../engine/run.ts";
import type { Prepared } from "../../match/lobby.ts";
import type { Caller } from "../../platform/caller.ts";
import { hash, randomHex } from "../../platform/tokens.ts";
import type { Rows } from "../../store/writing.ts";
import type { ServerParts } from "../parts.ts";

/** An unlisted table at which one person sits with `normal` bots. */
export interface LoneTable {
  id: string;
  game: string;
  seats: number;
  seat: Seat;
  token: string;
  /** As `PlayerPolicy.nameFor` gives it. */
  holder: { name: string; player: boolean };
  prepared: Partial<Prepared>;
  botPaceMs?: number;
  played?: Input[];
}

/** The rows of a daily deal or a try at a puzzle, for the caller to write. It has no host, and takes no nonce. */
export function seatAlone({ lobby }: ServerParts, { account }: Caller, table: LoneTable): Rows {
  const { id, game, seat, token, holder, prepared, botPaceMs, played } = table;
  const seats = range(table.seats).map((each) => (each === seat ? "human" : "bot:normal"));
  const request = newMatch.parse({ game, seats, botPaceMs, visibility: "unlisted", spectatorChat: false });
  const keys = { tokenHash: hash(token), playerId: account?.id ?? null, credential: account?.credential ?? null };
  return lobby.rowsFor(
    request,
    { ...prepared, id, hostHash: hash(randomHex(32)) },
    [{ seat, ...holder, ...keys }],
    played,
  );
}
