import type { ChangeOf, Draft } from "./draft.ts";
import type { MatchState } from "./state.ts";
import { clockStart, endPause, heldMs, standStill, withHoliday } from "./time.ts";

// The changes that hold the clocks or add to them, and what every change does to the clocks.

export function outage(draft: Draft, { spans }: ChangeOf<"outage">): void {
  for (const [from, until] of spans) draft.set(standStill(draft.state, from, until));
}

export function resume(draft: Draft): void {
  draft.set(endPause(draft.state, draft.time));
  draft.tell({ type: "resumed" });
}

export function askForPause(draft: Draft, { seat, active }: ChangeOf<"pause">): void {
  if (seat === null || draft.before.isPaused) return resume(draft);
  draft.setSeat(seat, { wantsPause: active || undefined });
  draft.tell({ type: active ? "pauseAsked" : "pauseWithdrawn", seat });
}

/** The last of those who had not asked may also have resigned or left. */
export function pauseIfAgreed(draft: Draft): void {
  if (draft.state.pausedAt !== undefined || !draft.state.seats.some(({ wantsPause }) => wantsPause)) return;
  const { match } = draft;
  const people = match.seats.filter((seat) => match.stillPlays(seat) && !match.seat(seat).standIn);
  if (people.length === 0 || !people.every((seat) => match.seat(seat).wantsPause)) return;
  draft.set({ pausedAt: draft.time });
  draft.tell({ type: "paused" });
}

export function giveTime(draft: Draft, { seat, to, seconds }: ChangeOf<"giveTime">): void {
  const { spentMs = 0, giftMs = 0, givenMs = 0 } = draft.seat(to);
  const ms = 1000 * seconds;
  const gift = draft.before.header.clock.kind === "bank" ? { spentMs: spentMs - ms } : { giftMs: giftMs + ms };
  draft.setSeat(to, { ...gift, givenMs: givenMs + ms });
  draft.tell({ type: "gaveTime", seat, to, seconds });
}

export function holiday(draft: Draft, { seat, until }: ChangeOf<"holiday">): void {
  draft.set(withHoliday(draft.before.header, draft.state, seat, until, draft.time));
  draft.tell({ type: "holiday", seat, until });
}

/** Who is waited for after the change, and since when. */
function waitsAfter({ run, state, now }: Draft): MatchState["waits"] {
  return state.waits.map((wait, seat) => {
    const prompt = run?.prompt(seat);
    if (!run || !prompt?.due) return null;
    const window = run.checkpoint.windows;
    return wait?.window === window
      ? wait
      : { window, since: now, covered: false, ...(prompt.limit && { limited: true as const }) };
  });
}

/** A turn that ends uses up its gift, and is taken from its seat's bank, which cannot be overdrawn. One that begins adds to the bank. */
export function keepClocks(draft: Draft): void {
  const { header, state } = draft.before;
  const waits = waitsAfter(draft);
  for (const [seat, wait] of waits.entries()) {
    const [old, own] = [state.waits[seat], draft.seat(seat)];
    if (old?.since === wait?.since && old?.window === wait?.window) continue;
    if (old && own.giftMs) draft.setSeat(seat, { giftMs: undefined });
    if (header.clock.kind !== "bank") continue;
    const ran =
      old && !old.limited ? draft.now - clockStart(header, own, old) - heldMs(header, own, old, draft.now) : 0;
    const spent = Math.min(header.clock.seconds * 1000, (own.spentMs ?? 0) + Math.max(0, ran));
    draft.setSeat(seat, { spentMs: spent - (wait && !wait.limited ? header.clock.addSeconds * 1000 : 0) });
  }
  draft.set({ waits });
}
