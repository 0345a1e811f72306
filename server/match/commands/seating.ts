import type { Seat } from "../../../shared/core/play.ts";
import { Refusal } from "../../platform/errors.ts";
import { refuse } from "../../platform/refusals.ts";
import { hash, mint } from "../../platform/tokens.ts";
import type { LiveMatch } from "../live/live-match.ts";
import { invitationTo } from "../lobby.ts";
import type { Match } from "../model/match.ts";
import { bearerOf, checkSeat, holderOf } from "../model/people.ts";
import { isEmpty, isFull } from "../model/state.ts";
import { takesHolidays } from "../model/time.ts";
import { changing, type Handler } from "./context.ts";

function checkOpen({ state }: Match): void {
  if (isFull(state)) throw refuse("conflict", "seatsFixed");
}

/** If this seat is the last, and there is a clock: the holders who would not know that it has started. */
function awayAsItFills({ match, attendance }: LiveMatch, seat: Seat): Seat[] | undefined {
  const others = match.seats.filter((each) => each !== seat);
  const fills = match.state.status === "open" && !others.some((each) => isEmpty(match.seat(each)));
  if (!fills || match.header.clock.kind === "none") return undefined;
  return others.filter((each) => match.seat(each).kind === "human" && !attendance.isAttending(each));
}

export const sit: Handler<"sit"> = async ({ live, match, caller, policy, lobby }, request) => {
  const { seat, nonce = "", invitation } = request;
  checkSeat(match, seat);
  const token = mint(caller.key, "seat", live.id, request);
  const tokenHash = hash(token);
  const once = hash("sit", tokenHash);
  if (live.hasDone(once)) return { token };
  const code = match.state.status === "playing" ? match.seat(seat).invitation?.code : undefined;
  if (code !== undefined && invitation !== undefined) {
    if (hash(invitation) !== hash(code)) throw refuse("forbidden", "wrongInvitation");
  } else if (!isEmpty(match.seat(seat))) {
    throw new Refusal("seat_taken", `Seat ${seat} is taken.`);
  } else if (match.header.invitedOnly && hash(invitation) !== hash(invitationTo(match.header))) {
    throw refuse("forbidden", "invitedOnly");
  }
  if (match.state.status === "open") lobby.game(match.header.game);
  const { name, player } = await policy.nameFor(caller, request.name);
  const playerId = caller.account?.id ?? null;
  if (
    playerId !== null &&
    live.holders.some((each) => each.playerId === playerId && match.state.barred?.includes(each.n))
  )
    throw refuse("forbidden", "barred");
  if (match.header.rated && !player) throw refuse("unauthorized", "ratedForPlayers");
  if (match.header.playersOnly && !player) throw refuse("unauthorized", "playersOnly");
  if (match.header.rated && match.seats.some((each) => holderOf(live, each)?.playerId === playerId))
    throw refuse("conflict", "oneSeat");
  await policy.checkSitting(live, seat, caller);
  const holiday = playerId !== null && takesHolidays(match.header) ? await policy.holidayOf(playerId) : undefined;
  await live.commit({
    change: { type: "sit", seat, nonce, tokenHash, holiday, away: awayAsItFills(live, seat) },
    holder: { seat, name, player, playerId, credential: caller.account?.credential ?? null },
    once,
  });
  live.attendance.see(seat);
  return { token };
};

/** The seed's hash is public from the match's making, so a nonce that comes now was unknown when the seed was chosen. */
export const nonce: Handler<"nonce"> = async ({ live, match, seat }, request) => {
  if (match.seat(seat).owesNonce) await live.commit({ change: { type: "nonce", seat, nonce: request.nonce } });
  return { taken: live.match.seat(seat).nonce === request.nonce };
};

export const unseat = changing<"unseat">(({ match, seat: own, isHost }, { seat, forGood }) => {
  checkSeat(match, seat);
  if (!isHost && own !== seat) throw new Refusal("forbidden", "Only its holder or the host can free a seat.");
  checkOpen(match);
  return isEmpty(match.seat(seat)) ? null : { change: { type: "unseat", seat, forGood: isHost && forGood } };
});

export const arrange = changing<"arrange">(({ live, match, isHost }, { seat, kind }) => {
  checkSeat(match, seat);
  if (!isHost && !live.attendance.outOfTouch("host"))
    throw new Refusal(
      "forbidden",
      "The host arranges the seats. Players can once the host has been away for two minutes.",
    );
  checkOpen(match);
  if (match.header.rated) throw refuse("conflict", "ratedNoBots");
  if (match.seat(seat).holder !== null) throw new Refusal("seat_taken", `Seat ${seat} is taken.`);
  return match.seat(seat).kind === kind ? null : { change: { type: "arrange", seat, kind } };
});

/** The first to ask makes the new match and hosts it. Everyone else is given its id. */
export const rematch: Handler<"rematch"> = async ({ live, match: { header, state }, seat, caller, rates, lobby }) => {
  if (state.status !== "finished") throw new Refusal("conflict", "A rematch can be made once the match has ended.");
  if (state.rematch !== null) return { id: state.rematch };
  await rates.spendFor("matches", caller);
  const { game, options, clock, hints, rated, playersOnly, spectatorChat } = header;
  const { botPaceMs } = live.match;
  const seats = state.seats.map(({ kind }) => kind);
  const request = { game, seats, options, botPaceMs, clock, hints, rated, playersOnly, spectatorChat };
  // A host's token that a seat's token has made ends when that does.
  const { playerId, credential } = bearerOf(live, caller.principal) ?? {};
  const account = playerId && credential ? { id: playerId, credential } : caller.account;
  const made = await lobby.create({ ...request, visibility: "unlisted" }, { account });
  await live.commit({ change: { type: "rematch", seat, id: made.id } });
  return made;
};
