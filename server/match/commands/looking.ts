import { nextWords } from "../../../shared/core/offers.ts";
import type { Answer } from "../../../shared/protocol/commands.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { pause } from "../../platform/clock.ts";
import { Refusal } from "../../platform/errors.ts";
import { credentialsOfToken, identify, viewerOf } from "../model/people.ts";
import { seqOf } from "../model/state.ts";
import { describe as description, detailsAfter } from "../views/describe.ts";
import { snapshotFor } from "../views/snapshot.ts";
import type { Context, Handler } from "./context.ts";

/** Resolves when `hasNews` holds after an announcement, the match closes, the caller or their token goes, or the time is up. */
export async function waitForNews(
  { live, caller, signal, clock, credentials }: Context,
  announcement: "changed" | "aired",
  hasNews: () => boolean,
): Promise<void> {
  const waiting = new AbortController();
  const stop = (): void => waiting.abort("done");
  const unsubscribe = live.subscribe({
    [announcement]() {
      if (hasNews()) stop();
    },
    closed: stop,
  });
  const unwatch = credentials.watch(() => credentialsOfToken(live, caller.principal), stop);
  signal.addEventListener("abort", stop);
  await pause(clock, LIMITS.longPollMs, waiting.signal);
  signal.removeEventListener("abort", stop);
  unsubscribe();
  unwatch();
}

export const snapshot: Handler<"snapshot"> = async (context, { after = -1 }) => {
  const { live, match, seat, caller, signal, clock, credentials } = context;
  if (seqOf(match.state, seat) > after) return snapshotFor(live, seat, clock.now());
  await waitForNews(context, "changed", () => seqOf(live.match.state, seat) > after);
  signal.throwIfAborted();
  // The caller may have lost their seat meanwhile.
  await credentials.check(credentialsOfToken(live, caller.principal));
  return live.read(() => snapshotFor(live, viewerOf(identify(live, caller.principal)), clock.now()));
};

export const describe: Handler<"describe"> = ({ live, seat }, request) => description(live, seat, request);

/** Naming many words is the work of many requests, and waits as they would. */
export const details: Handler<"details"> = async ({ live, match, seat, caller, rates }, { paths }) => {
  const answer = (): Answer<"details"> => ({ branches: paths.map((path) => detailsAfter(live.match, seat, path)) });
  const names = paths.flatMap((path) => nextWords(match.run?.offers(seat) ?? null, path)).length;
  const requests = Math.floor(names / LIMITS.namesPerPromptRequest);
  if (requests === 0) return answer();
  await rates.pace(caller.address, requests);
  return live.read(() => {
    if (identify(live, caller.principal) !== seat) throw new Refusal("unauthorized", "That seat is not yours.");
    return answer();
  });
};
