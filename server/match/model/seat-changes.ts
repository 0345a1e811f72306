import { must } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { ChangeOf, Draft } from "./draft.ts";
import { emptySeat } from "./state.ts";
import { graceMs, withHoliday } from "./time.ts";

// The changes that say who plays a seat.

/** What is a holder's own, and does not pass to the next. */
const PERSONAL = {
  owesNonce: undefined,
  expelled: undefined,
  orders: undefined,
  holiday: undefined,
  unread: undefined,
};

/** A newcomer in mid-match adds no nonce, since the dice are fixed, and starts with a fresh clock. */
export function sit(draft: Draft, { seat, nonce, tokenHash, owesNonce, away = [], holiday }: ChangeOf<"sit">): void {
  const { before, state } = draft;
  const old = before.seat(seat);
  const skipped = before.allies.includes(seat) ? state.alliesChats : 0;
  const inherited =
    state.status === "open" ? { nonce, owesNonce } : { nonce: old.nonce, newcomers: old.newcomers + 1, skipped };
  draft.setSeat(seat, { ...emptySeat("human"), ...PERSONAL, holder: state.n, tokenHash, ...inherited });
  draft.set({ waits: state.waits.with(seat, null) });
  if (holiday) draft.set(withHoliday(before.header, draft.state, seat, holiday, draft.time));
  for (const other of away) draft.setSeat(other, { calledUntil: draft.now + graceMs(before.header.clock) });
  draft.tell({ type: "seated", seat, holder: state.n });
}

export function unseat(draft: Draft, { seat, forGood }: ChangeOf<"unseat">): void {
  const { holder } = draft.seat(seat);
  draft.setSeat(seat, { ...emptySeat("human"), ...PERSONAL });
  if (forGood && holder !== null) draft.set({ barred: [...(draft.state.barred ?? []), holder] });
  draft.tell({ type: "left", seat, holder });
}

function lapse(draft: Draft, seat: Seat): void {
  draft.setSeat(seat, draft.before.header.rated ? { lapsed: true, forfeited: true } : { lapsed: true });
}

/** A bot finishes the turn. */
export function runOut(draft: Draft, seat: Seat): void {
  const { waits } = draft.state;
  lapse(draft, seat);
  draft.set({ waits: waits.with(seat, { ...must(waits[seat]), covered: true }) });
  draft.noteAct(seat, "ranOut");
  draft.tell({ type: "ranOut", seat });
}

export function standIn(draft: Draft, seat: Seat): void {
  lapse(draft, seat);
  draft.setSeat(seat, { standIn: true });
  draft.noteAct(seat, "left");
  draft.tell({ type: "botStoodIn", seat });
}

export function forfeit(draft: Draft, { seat, how, resigns }: ChangeOf<"forfeit">): void {
  if (how === "timed-out") draft.tell({ type: "ranOut", seat });
  draft.setSeat(seat, { forfeited: true, forfeitedBy: how });
  draft.tell({ type: "forfeited", seat });
  if (!resigns) standIn(draft, seat);
  draft.noteAct(seat, how === "timed-out" ? "ranOut" : "left");
}

/** Ends an absence. Only a clock that ran out starts afresh. */
export function comeBack(draft: Draft, seat: Seat): void {
  const { waits } = draft.state;
  draft.setSeat(seat, { lapsed: false, standIn: false, invitation: null, votes: [] });
  if (waits[seat]?.covered) draft.set({ waits: waits.with(seat, null) });
}

export function vote(draft: Draft, { seat, about, remedy, carried, code, alsoAbsent = [] }: ChangeOf<"vote">): void {
  const votes = [...draft.seat(about).votes.filter(({ voter }) => voter !== seat), { voter: seat, remedy }];
  draft.setSeat(about, { votes: carried ? [] : votes });
  draft.tell({ type: "voted", seat, about, remedy });
  if (!carried) return;
  if (draft.before.header.rated || remedy === "end") draft.setSeat(about, { forfeited: true });
  for (const other of alsoAbsent) draft.setSeat(other, { forfeited: true });
  if (remedy === "bot") standIn(draft, about);
  if (remedy === "newcomer") {
    const knownTo = votes.filter((each) => each.remedy === remedy).map(({ voter }) => voter);
    draft.setSeat(about, { lapsed: true, invitation: { code, knownTo } });
    draft.tell({ type: "vacated", seat: about });
  }
}
