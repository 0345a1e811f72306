import { must } from "../../../shared/core/lists.ts";
import type { Viewer } from "../../../shared/core/play.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Channel } from "../../../shared/protocol/protocol.ts";
import { heardBy, type Report } from "../../engine/effects.ts";
import { RESIGN, Run, TIME_UP, UNDO } from "../../engine/run.ts";
import { Draft, type ChangeOf } from "./draft.ts";
import { diceKey, type Match } from "./match.ts";
import { comeBack, forfeit, runOut, sit, standIn, unseat, vote } from "./seat-changes.ts";
import { awaitsNonces, emptySeat, inputOf, isFull, type Change } from "./state.ts";
import { askForPause, giveTime, holiday, keepClocks, outage, pauseIfAgreed, resume } from "./time-changes.ts";

/** A change that has been applied: the match after it, and its events. */
export interface Step {
  change: Change;
  time: number;
  match: Match;
  reports: Report[];
}

/** Applies a change that the caller has checked, the same way in play and when the log is read. */
export function advance(match: Match, change: Change, time: number): Step {
  const draft = new Draft(match, time);
  applyToTable(draft, change);
  const input = inputOf(change);
  if (input) draft.reports.push(...must(draft.run).perform(input));
  if (change.type === "input") afterInput(draft, change);
  keepOrders(draft, change);
  startWhenFull(draft);
  endWhenOver(draft);
  keepClocks(draft);
  pauseIfAgreed(draft);
  countEvents(draft);
  return { change, time, match: draft.match, reports: draft.reports };
}

function applyToTable(draft: Draft, change: Change): void {
  switch (change.type) {
    case "create":
    case "claim":
    case "input":
    case "orders":
      return;
    case "pace":
      return draft.set({ botPaceMs: change.botPaceMs });
    case "hinted":
      return draft.set({ helped: true });
    case "sit":
      return sit(draft, change);
    case "nonce":
      return draft.setSeat(change.seat, { nonce: change.nonce, owesNonce: undefined });
    case "stopWaiting":
      return draft.before.seats.forEach((seat) => draft.setSeat(seat, { owesNonce: undefined }));
    case "unseat":
      return unseat(draft, change);
    case "arrange":
      draft.setSeat(change.seat, emptySeat(change.kind));
      return draft.tell({ type: "arranged", seat: change.seat, kind: change.kind });
    case "chat":
      return chat(draft, change);
    case "markRead":
      return draft.setSeat(change.seat, { unread: undefined });
    case "removeChat":
      return draft.tell({ type: "chatRemoved", id: change.id }, readersOf(draft, change.channel));
    case "runOut":
      return runOut(draft, change.seat);
    case "forfeit":
      return forfeit(draft, change);
    case "expel":
      draft.setSeat(change.seat, { tokenHash: null, expelled: true });
      return standIn(draft, change.seat);
    case "leave":
      return standIn(draft, change.seat);
    case "return":
      comeBack(draft, change.seat);
      return draft.tell({ type: "returned", seat: change.seat });
    case "vote":
      return vote(draft, change);
    case "outage":
      return outage(draft, change);
    case "pause":
      return askForPause(draft, change);
    case "giveTime":
      return giveTime(draft, change);
    case "holiday":
      return holiday(draft, change);
    case "rematch":
      draft.set({ rematch: change.id });
      return draft.tell({ type: "rematch", seat: change.seat, id: change.id }, draft.before.seats);
  }
}

function afterInput(
  draft: Draft,
  { seat, action, byServer, neverCame, unseen = [], voidedBy }: ChangeOf<"input">,
): void {
  const run = must(draft.run);
  if (voidedBy) draft.set({ voidedBy });
  if (action[0] === TIME_UP) draft.set({ timeUp: true });
  if (action[0] === UNDO && draft.before.header.puzzle) draft.set({ helped: true });
  if (seat === null) return;
  for (const each of neverCame ? [seat, ...(run.outcome ? unseen : [])] : []) draft.setSeat(each, { neverCame });
  if (action[0] === RESIGN) draft.noteAct(seat, "resigned");
  else if (draft.state.waits[seat] && !run.prompt(seat)?.due && !draft.seat(seat).lapsed) draft.noteAct(seat, "moved");
  // Everyone sees an absence or a pause end, so a secret action ends neither.
  if (byServer || !draft.reports.some((report) => heardBy(report, null))) return;
  const { lapsed, votes } = draft.seat(seat);
  if (lapsed || votes.length > 0) comeBack(draft, seat);
  if (draft.before.isPaused && !run.outcome) resume(draft);
}

/** An order's pause starts afresh when it is given, and after each of the seat's actions. */
function keepOrders(draft: Draft, change: Change): void {
  if ((change.type !== "orders" && change.type !== "input") || change.seat === null) return;
  const given = change.type === "orders" ? change.given : draft.seat(change.seat).orders?.given;
  if (given) draft.setSeat(change.seat, { orders: { given, since: draft.now } });
}

function chat(draft: Draft, { seat, channel }: ChangeOf<"chat">): void {
  const { n, status, gallery, galleryChats, alliesChats } = draft.state;
  if (seat === null) draft.set({ galleryChats: galleryChats + 1 });
  else draft.setSeat(seat, { chats: draft.seat(seat).chats + 1 });
  if (channel === "allies") draft.set({ alliesChats: alliesChats + 1 });
  if (channel === "gallery" && status !== "finished")
    draft.set({ gallery: [...gallery, n].slice(-LIMITS.heldGalleryChats) });
  const readers = readersOf(draft, channel);
  for (const reader of seat === null ? [] : draft.before.seats.filter((each) => readers?.includes(each) ?? true)) {
    const { unread = 0, holder } = draft.seat(reader);
    if (holder !== null) draft.setSeat(reader, { unread: reader === seat ? undefined : unread + 1 });
  }
  draft.tell({ type: "chat", channel, seat, message: n }, readers);
}

/** Undefined for everyone. */
function readersOf({ before, state }: Draft, channel: Channel): readonly Viewer[] | undefined {
  if (channel === "allies") return before.allies;
  return channel === "gallery" && state.status !== "finished" ? [null] : undefined;
}

function startWhenFull(draft: Draft): void {
  if (draft.run || !isFull(draft.state) || awaitsNonces(draft.state)) return;
  const { game, header } = draft.before;
  const { run, told } = Run.start(
    game,
    header.options,
    header.seats.length,
    diceKey(header, draft.state),
    header.origin,
  );
  draft.begin(run);
  draft.tell({ type: "started" });
  draft.reports.push(...told);
}

function endWhenOver(draft: Draft): void {
  const { status, gallery } = draft.state;
  if (status !== "playing" || !draft.run?.outcome) return;
  draft.set({ status: "finished", gallery: [], pausedAt: undefined });
  for (const message of gallery)
    draft.tell({ type: "chat", channel: "gallery", seat: null, message }, draft.before.seats);
}

function countEvents(draft: Draft): void {
  const { heard, seats } = draft.state;
  const count = (viewer: Viewer): number => draft.reports.filter((report) => heardBy(report, viewer)).length;
  draft.set({ heard: heard.map((before, index) => before + count(index < seats.length ? index : null)) });
}
