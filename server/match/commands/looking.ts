import { nextWords, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { rowOf } from "../../../shared/protocol/detail-rows.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { pause } from "../../platform/clock.ts";
import { Refusal } from "../../platform/errors.ts";
import { identify, viewerOf } from "../model/people.ts";
import { seqOf } from "../model/state.ts";
import { describe as description, wordsAfter } from "../views/describe.ts";
import { snapshotFor } from "../views/snapshot.ts";
import type { Context, Handler } from "./context.ts";

/** Resolves when the viewer has an event later than `after`, the match closes, the caller goes, or the time is up. */
async function laterThan({ live, seat, signal, clock }: Context, after: number): Promise<void> {
  const waiting = new AbortController();
  const stop = (): void => waiting.abort("done");
  const unsubscribe = live.subscribe({
    changed() {
      if (seqOf(live.match.state, seat) > after) stop();
    },
    closed: stop,
  });
  signal.addEventListener("abort", stop);
  await pause(clock, LIMITS.longPollMs, waiting.signal);
  signal.removeEventListener("abort", stop);
  unsubscribe();
}

export const snapshot: Handler<"snapshot"> = async (context, { after = -1 }) => {
  const { live, match, seat, caller, signal } = context;
  if (seqOf(match.state, seat) > after) return snapshotFor(live, seat);
  await laterThan(context, after);
  signal.throwIfAborted();
  // The caller may have lost their seat meanwhile.
  return live.read(() => snapshotFor(live, viewerOf(identify(live, caller.principal))));
};

/** Answers with the words that follow some paths. Naming many is the work of many requests, and waits as they would. */
async function naming<T>(
  { live, match, seat, caller, rates }: Context<Seat>,
  paths: Path[],
  answer: () => T,
): Promise<T> {
  const names = paths.flatMap((path) => nextWords(match.run?.offers(seat) ?? null, path)).length;
  const requests = Math.floor(names / LIMITS.namesPerPromptRequest);
  if (requests === 0) return answer();
  await rates.pace(caller.address, requests);
  return live.read(() => {
    if (identify(live, caller.principal) !== seat) throw new Refusal("unauthorized", "That seat is not yours.");
    return answer();
  });
}

export const describe: Handler<"describe"> = (context, request) =>
  naming(context, request.next ? [request.action] : [], () => description(context.live, context.seat, request));

export const details: Handler<"details"> = (context, { paths }) =>
  naming(context, paths, () => ({
    branches: paths.map((path) => wordsAfter(context.live.match, context.seat, path, rowOf)),
  }));
