import { LIMITS } from "../../../shared/protocol/limits.ts";
import { pause } from "../../platform/clock.ts";
import { identify, viewerOf } from "../model/people.ts";
import { seqOf } from "../model/state.ts";
import { describe as description, detailsAfter } from "../views/describe.ts";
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

export const describe: Handler<"describe"> = ({ live, seat }, request) => description(live, seat, request);

export const details: Handler<"details"> = ({ match, seat }, { paths }) => ({
  branches: paths.map((path) => detailsAfter(match, seat, path)),
});
