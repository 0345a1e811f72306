import { Refusal } from "../../platform/errors.ts";
import { hash, mint } from "../../platform/tokens.ts";
import type { Match } from "../model/match.ts";
import { checkSeat } from "../model/people.ts";
import { isEmpty } from "../model/state.ts";
import { changing, type Handler } from "./context.ts";

function checkOpen({ state }: Match): void {
  if (state.status !== "open") throw new Refusal("conflict", "The match has started, so its seats are fixed.");
}

export const sit: Handler<"sit"> = async ({ live, match, caller }, request) => {
  const { seat, name, nonce = "", invitation } = request;
  checkSeat(match, seat);
  const token = mint(caller.key, "seat", live.id, request);
  const tokenHash = hash(token);
  const once = hash("sit", tokenHash);
  if (live.hasDone(once)) return { token };
  const code = match.state.status === "playing" ? match.seat(seat).invitation?.code : undefined;
  if (code !== undefined && invitation !== undefined) {
    if (hash(invitation) !== hash(code)) throw new Refusal("forbidden", "That invitation is not for this seat.");
  } else if (!isEmpty(match.seat(seat))) {
    throw new Refusal("seat_taken", `Seat ${seat} is taken.`);
  }
  const playerId = caller.principal.kind === "player" ? caller.principal.id : null;
  await live.commit({ change: { type: "sit", seat, nonce, tokenHash }, holder: { seat, name, playerId }, once });
  return { token };
};

export const unseat = changing<"unseat">(({ match, seat: own, isHost }, { seat }) => {
  checkSeat(match, seat);
  if (!isHost && own !== seat) throw new Refusal("forbidden", "Only its holder or the host can free a seat.");
  checkOpen(match);
  return isEmpty(match.seat(seat)) ? null : { change: { type: "unseat", seat } };
});

export const arrange = changing<"arrange">(({ live, match, isHost }, { seat, kind }) => {
  checkSeat(match, seat);
  if (!isHost && !live.attendance.outOfTouch("host"))
    throw new Refusal(
      "forbidden",
      "The host arranges the seats. Players can once the host has been away for two minutes.",
    );
  checkOpen(match);
  if (match.seat(seat).holder !== null) throw new Refusal("seat_taken", `Seat ${seat} is taken.`);
  return match.seat(seat).kind === kind ? null : { change: { type: "arrange", seat, kind } };
});

/** The first to ask makes the new match and hosts it. Everyone else is given its id. */
export const rematch: Handler<"rematch"> = async ({ live, match: { header, state }, seat, caller, rates, lobby }) => {
  if (state.status !== "finished") throw new Refusal("conflict", "A rematch can be made once the match has ended.");
  if (state.rematch !== null) return { id: state.rematch };
  await rates.spend("matchesPerAddress", caller.address);
  const { game, options, botPaceMs, clock, hints } = header;
  const seats = state.seats.map(({ kind }) => kind);
  const made = await lobby.create({ game, seats, options, botPaceMs, clock, hints, visibility: "unlisted" });
  await live.commit({ change: { type: "rematch", seat, id: made.id } });
  return made;
};
