import type { Seat } from "../../shared/core/play.ts";
import type { Ask } from "../../shared/protocol/requests.ts";
import type { Chair, Change } from "./ledger.ts";
import { createMatch } from "./lobby.ts";
import type { Match } from "./match.ts";
import type { Visitor } from "./presence.ts";
import { Refusal } from "./refusal.ts";
import type { Caller } from "./services.ts";
import { hash, mint } from "./tokens.ts";

export function chairAt({ course: { ledger } }: Match, seat: Seat): Chair {
  const chair = ledger.chairs[seat];
  if (!chair)
    throw new Refusal("not_found", `There is no seat ${seat}: seats go from 0 to ${ledger.chairs.length - 1}.`);
  return chair;
}

function beforeTheStart(match: Match): void {
  if (match.course.ledger.status !== "open")
    throw new Refusal("conflict", "The match has started, so its seats are fixed.");
}

export async function sit(match: Match, caller: Caller, ask: Ask<"sit">): Promise<{ token: string }> {
  const { seat, name, nonce, invitation } = ask;
  const chair = chairAt(match, seat);
  const token = mint(caller.key, "seat", match.id, ask);
  const tokenHash = hash(token);
  const once = hash("sit", tokenHash);
  if (match.hasDone(once)) return { token };
  const invited = match.course.ledger.status === "playing" && chair.invitation && invitation !== undefined;
  if (invited && hash(invitation) !== hash(chair.invitation?.code))
    throw new Refusal("forbidden", "That invitation is not for this seat.");
  if (!invited && chair.name !== null) throw new Refusal("seat_taken", `Seat ${seat} is taken.`);
  await match.commit({ type: "sit", seat, name, nonce: nonce ?? "", tokenHash }, once);
  return { token };
}

export function unseat(match: Match, visitor: Visitor, seat: Seat): Change | null {
  const chair = chairAt(match, seat);
  if (visitor === null) throw new Refusal("unauthorized", "Freeing a seat takes its token, or the host's.");
  if (visitor !== "host" && visitor !== seat)
    throw new Refusal("forbidden", "Only its holder or the host can free a seat.");
  beforeTheStart(match);
  return chair.name === null ? null : { type: "unseat", seat };
}

export function arrange(match: Match, visitor: Visitor, { seat, kind }: Ask<"arrange">): Change | null {
  const chair = chairAt(match, seat);
  if (visitor === null) throw new Refusal("unauthorized", "Arranging seats takes the host's token.");
  if (visitor !== "host" && !match.presence.outOfTouch("host")) {
    throw new Refusal(
      "forbidden",
      "The host arranges the seats. Players can once the host has been away for two minutes.",
    );
  }
  beforeTheStart(match);
  if (chair.tokenHash !== null) throw new Refusal("seat_taken", `Seat ${seat} is taken.`);
  return chair.kind === kind ? null : { type: "arrange", seat, kind };
}

/** The first to ask makes the new match and hosts it. Everyone else is given its id. */
export async function rematch(match: Match, caller: Caller, seat: Seat): Promise<{ id: string; hostToken?: string }> {
  const { header, ledger } = match.course;
  if (ledger.status !== "finished") throw new Refusal("conflict", "A rematch can be made once the match has ended.");
  if (ledger.rematch !== null) return { id: ledger.rematch };
  await match.services.rates.spend("matchesPerAddress", caller.address);
  const { game, options, botPaceMs, clock, hints } = header;
  const seats = ledger.chairs.map(({ kind }) => kind);
  const request = { game, seats, options, botPaceMs, clock, hints, visibility: "unlisted" as const };
  const made = await createMatch(match.services, request);
  await match.commit({ type: "rematch", seat, id: made.id });
  return made;
}
