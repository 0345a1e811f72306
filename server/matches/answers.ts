import { LIMITS } from "../../shared/protocol/limits.ts";
import { nth } from "../../shared/core/lists.ts";
import type { Seat, Viewer } from "../../shared/core/play.ts";
import type { Ask } from "../../shared/protocol/requests.ts";
import { isAbsent, voteOn } from "./absence.ts";
import { hintFor } from "./bots.ts";
import { describe } from "./describe.ts";
import { eventsAfter, recordOf, replayOf } from "./history.ts";
import { seqOf, type Change } from "./ledger.ts";
import type { Match, Watcher } from "./match.ts";
import { act, chat, resign, runFor, undo } from "./playing.ts";
import type { Visitor } from "./presence.ts";
import { Refusal } from "./refusal.ts";
import { arrange, chairAt, rematch, sit, unseat } from "./seating.ts";
import type { Caller } from "./services.ts";
import { snapshotFor } from "./snapshots.ts";
import { hash } from "./tokens.ts";

type ChangeAsk = Ask<"action" | "undo" | "resign" | "chat" | "unseat" | "arrange" | "vote" | "leave" | "return">;

const viewerOf = (visitor: Visitor): Viewer => (visitor === "host" ? null : visitor);

function seatOf(visitor: Visitor): Seat {
  if (visitor === null) throw new Refusal("unauthorized", "That takes a seat's token.");
  if (visitor === "host") throw new Refusal("forbidden", "That takes a seat's token, not the host's.");
  return visitor;
}

/** Runs a job in the match's queue, for whoever the caller's token makes them at that moment. */
function asVisitor<T>(match: Match, caller: Caller, job: (visitor: Visitor) => T | Promise<T>): Promise<T> {
  return match.inTurn(() => {
    const visitor = match.identify(caller.tokenHash);
    match.presence.see(visitor);
    return job(visitor);
  });
}

/** Null when there is nothing to change. */
function changeFor(match: Match, visitor: Visitor, ask: ChangeAsk): Change | null {
  const { course } = match;
  switch (ask.type) {
    case "action":
      return act(course, seatOf(visitor), ask);
    case "undo":
      return undo(course, seatOf(visitor));
    case "resign":
      return resign(course, seatOf(visitor));
    case "chat":
      return chat(course, viewerOf(visitor), ask);
    case "unseat":
      return unseat(match, visitor, ask.seat);
    case "arrange":
      return arrange(match, visitor, ask);
    case "vote":
      chairAt(match, ask.seat);
      return voteOn(match, seatOf(visitor), ask.seat, ask.remedy);
    case "leave":
    case "return": {
      const seat = seatOf(visitor);
      runFor(course, seat);
      const needed = ask.type === "leave" ? !nth(course.ledger.chairs, seat).standIn : isAbsent(match, seat);
      return needed ? { type: ask.type, seat } : null;
    }
  }
}

async function change(match: Match, caller: Caller, visitor: Visitor, ask: ChangeAsk): Promise<void> {
  const id = ("id" in ask ? ask.id : undefined) ?? caller.key;
  const once = id === undefined ? null : hash(caller.tokenHash, ask.type, id).slice(0, 22);
  if (match.hasDone(once)) return;
  const sender = `${match.id} ${caller.tokenHash ?? caller.address}`;
  await match.services.rates.spend(ask.type === "chat" ? "chatsPerSender" : "changesPerSeat", sender);
  const checked = changeFor(match, visitor, ask);
  if (checked) await match.commit(checked, once);
}

/** Resolves when the viewer has an event later than `after`, the match is dropped, or the time is up. */
function laterThan(match: Match, viewer: Viewer, after: number): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      clearTimeout(timer);
      match.watchers.delete(watcher);
      resolve();
    };
    const timer = setTimeout(stop, LIMITS.longPollMs);
    const watcher: Watcher = {
      closed: stop,
      changed: () => void (seqOf(match.course.ledger, viewer) > after && stop()),
    };
    match.watchers.add(watcher);
  });
}

async function snapshot(match: Match, caller: Caller, after: number | undefined): Promise<object> {
  if (after !== undefined) {
    const { later } = await asVisitor(match, caller, (visitor) => {
      const viewer = viewerOf(visitor);
      return { later: seqOf(match.course.ledger, viewer) > after ? null : laterThan(match, viewer, after) };
    });
    await later;
  }
  return asVisitor(match, caller, (visitor) => snapshotFor(match, viewerOf(visitor)));
}

async function lookBack(match: Match, caller: Caller, ask: Ask<"events" | "record" | "replay">): Promise<object> {
  const { ledger, viewer } = await asVisitor(match, caller, (visitor) => ({
    ledger: match.course.ledger,
    viewer: viewerOf(visitor),
  }));
  if (ask.type === "events") return { events: await eventsAfter(match, ledger, viewer, ask) };
  if (ask.type === "record") {
    if (ledger.status !== "finished")
      throw new Refusal("conflict", "The record holds the seed, so it comes when the match ends.");
    return recordOf(match, ledger);
  }
  const asked = ask.seat === "spectator" ? null : (ask.seat ?? viewer);
  if (asked !== null) chairAt(match, asked);
  if (ledger.status === "open") throw new Refusal("conflict", "The match has not started.");
  if (ledger.status === "playing" && asked !== null && asked !== viewer) {
    throw new Refusal("forbidden", "Another seat's view can be replayed once the match has ended.");
  }
  await match.services.rates.spend("studiesPerAddress", caller.address);
  return { frames: await replayOf(match, ledger, asked) };
}

/** Both doors lead here. A socket's client already has the state, so it asks for `bare` answers without a snapshot. */
export async function answer(match: Match, caller: Caller, ask: Ask, bare: boolean = false): Promise<object> {
  switch (ask.type) {
    case "snapshot":
      return snapshot(match, caller, ask.after);
    case "events":
    case "record":
    case "replay":
      return lookBack(match, caller, ask);
    case "describe":
      return asVisitor(match, caller, (visitor) =>
        describe(match.course, seatOf(visitor), ask.action, ask.next ?? false),
      );
    case "hint": {
      await match.services.rates.spend("studiesPerAddress", caller.address);
      const { hint } = await asVisitor(match, caller, (visitor) => ({ hint: hintFor(match, seatOf(visitor)) }));
      return hint;
    }
    case "point":
      return asVisitor(match, caller, async (visitor) => {
        const seat = seatOf(visitor);
        await match.services.rates.spend("chatsPerSender", `${match.id} ${seat} points`);
        match.notify((watcher) => watcher.pointed?.({ seat, place: ask.place.toWellFormed() }));
        return {};
      });
    case "sit":
      return asVisitor(match, caller, () => sit(match, caller, ask));
    case "rematch":
      return asVisitor(match, caller, (visitor) => rematch(match, caller, seatOf(visitor)));
    default: {
      const stopTimer = ask.type === "action" ? match.services.metrics.actionSeconds.startTimer() : null;
      return asVisitor(match, caller, async (visitor) => {
        await change(match, caller, visitor, ask);
        stopTimer?.();
        if (bare || ask.type === "chat") return {};
        return snapshotFor(match, ask.type === "unseat" ? null : viewerOf(visitor));
      });
    }
  }
}
