import { LIMITS } from "../../shared/protocol/limits.ts";
import { must, nth } from "../../shared/core/lists.ts";
import { isOffered } from "../../shared/core/offers.ts";
import type { Seat, Viewer } from "../../shared/core/play.ts";
import type { Ask } from "../../shared/protocol/requests.ts";
import { RESIGN, UNDO, type Run } from "../engine/run.ts";
import type { Course } from "./course.ts";
import { inEnglish, whyNot } from "./describe.ts";
import type { Change } from "./ledger.ts";
import { Refusal } from "./refusal.ts";
import { channelsOf } from "./snapshots.ts";

// Each of these checks a request against the match, and returns the change to commit.

export function runFor({ run, ledger }: Course, seat: Seat): Run {
  if (!run) throw new Refusal("conflict", "The match has not started.");
  if (ledger.status === "finished") throw new Refusal("conflict", "The match is over.");
  if (run.checkpoint.resigned.includes(seat)) throw new Refusal("conflict", "You have resigned.");
  return run;
}

export function outOfActions(run: Run, seat: Seat): boolean {
  return nth(run.checkpoint.acts, seat) >= LIMITS.actionsPerSeat;
}

function checkActionsLeft(run: Run, seat: Seat): void {
  if (outOfActions(run, seat)) {
    throw new Refusal(
      "conflict",
      `A seat has ${LIMITS.actionsPerSeat} actions in a match, and yours are used. You can still resign.`,
    );
  }
}

export function act(course: Course, seat: Seat, { promptId, action }: Ask<"action">): Change {
  const run = runFor(course, seat);
  if (!run.prompt(seat)) throw new Refusal("stale_prompt", "It is not your turn: you have no prompt to answer.");
  if (promptId !== run.promptId(seat))
    throw new Refusal("stale_prompt", "That prompt is stale: the match has moved on.");
  if (!isOffered(run.offers(seat), action)) {
    const phrase = whyNot(course, seat, action);
    throw new Refusal("not_offered", `That action is not offered. ${inEnglish(course, phrase)}`, { phrase });
  }
  checkActionsLeft(run, seat);
  return { type: "input", seat, action };
}

export function undo(course: Course, seat: Seat): Change {
  const run = runFor(course, seat);
  if (!run.canUndo(seat)) {
    throw new Refusal(
      "conflict",
      "There is nothing to undo: undo stops at a roll, a draw, a reveal or another seat's action.",
    );
  }
  checkActionsLeft(run, seat);
  return { type: "input", seat, action: [UNDO] };
}

export function resign(course: Course, seat: Seat): Change {
  runFor(course, seat);
  return { type: "input", seat, action: [RESIGN] };
}

export function chat(course: Course, seat: Viewer, { text, channel, name }: Ask<"chat">): Change {
  const { chairs, galleryChats } = course.ledger;
  if (!channelsOf(course, seat).includes(channel)) {
    if (seat === null) throw new Refusal("unauthorized", `Without a seat's token, the only channel is "gallery".`);
    throw new Refusal("forbidden", `Your seat has no "${channel}" channel now.`);
  }
  if ((seat === null ? galleryChats : nth(chairs, seat).chats) >= LIMITS.chatsPerSender) {
    throw new Refusal("conflict", `The limit of ${LIMITS.chatsPerSender} chat messages in a match is reached.`);
  }
  if (seat !== null) return { type: "chat", seat, name: must(nth(chairs, seat).name), channel, text };
  if (name === undefined) throw new Refusal("malformed", "name: a spectator's message needs one");
  return { type: "chat", seat, name, channel, text };
}
