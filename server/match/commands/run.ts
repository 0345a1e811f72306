import { COMMANDS, type Command, type Doing, type Request } from "../../../shared/protocol/commands.ts";
import { snapshot as snapshotSchema } from "../../../shared/protocol/protocol.ts";
import type { Caller } from "../../platform/caller.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Metrics } from "../../platform/metrics.ts";
import type { LiveMatch } from "../live/live-match.ts";
import { credentialsOfToken, identify, viewerOf, type Visitor } from "../model/people.ts";
import { checkUnsealed } from "../model/seal.ts";
import { snapshotFor } from "../views/snapshot.ts";
import { comeBack, leave, vote } from "./absence.ts";
import { onceOf, type Context, type Handler } from "./context.ts";
import { describe, details, snapshot } from "./looking.ts";
import { order, pace } from "./pace.ts";
import { marks, notes, setMarks, setNotes } from "./planning.ts";
import { action, choosing, hint, resign, undo } from "./playing.ts";
import { arrange, nonce, rematch, sit, unseat } from "./seating.ts";
import { chat, markRead, point } from "./talking.ts";
import { giveTime, pause } from "./time.ts";
import { broadcast, broadcastReplay } from "./watching.ts";

type LiveName = Doing<"changes" | "reads">;

const HANDLERS: { [N in LiveName]: Handler<N> } = {
  ...{ snapshot, describe, details },
  ...{ action, undo, resign, hint, choosing },
  ...{ order, pace, pause, giveTime },
  ...{ sit, nonce, unseat, arrange, rematch },
  ...{ leave, return: comeBack, vote },
  ...{ chat, markRead, point },
  ...{ marks, setMarks, notes, setNotes },
  ...{ broadcast, broadcastReplay },
};

export interface CommandCall {
  caller: Caller;
  request: Request<LiveName>;
  /** Set for a socket, which has had a change's new state by the time of its answer. */
  synced?: boolean;
}

function checkMay(who: Command["who"], visitor: Visitor): void {
  if (who === "anyone") return;
  if (visitor === null)
    throw new Refusal("unauthorized", `That takes a seat's token${who === "token" ? ", or the host's" : ""}.`);
  if (visitor === "host" && who === "seat")
    throw new Refusal("forbidden", "That takes a seat's token, not the host's.");
}

/** Runs commands on live matches. Both transports lead here. */
export class CommandRunner {
  constructor(
    private readonly tools: Pick<Context, "store" | "rates" | "lobby" | "clock" | "policy" | "credentials">,
    private readonly metrics: Metrics,
  ) {}

  run(live: LiveMatch, { caller, request, synced }: CommandCall, signal: AbortSignal): Promise<object> {
    const { who, does, gives }: Command = COMMANDS[request.type];
    const handle = HANDLERS[request.type] as (context: Context, request: Request) => Promise<object | undefined>;
    const stopTimer = request.type === "action" ? this.metrics.actionSeconds.startTimer() : null;
    const job = async (): Promise<object> => {
      // A token that has freed its own seat no longer holds one, and must still be able to ask again.
      if (request.type === "unseat" && live.hasDone(onceOf(caller, request) ?? ""))
        return synced ? {} : snapshotFor(live, null, this.tools.clock.now());
      // A socket's credentials are checked when it opens, and watched from then on.
      const doubtful = synced ? [] : credentialsOfToken(live, caller.principal);
      if (doubtful.length > 0) await this.tools.credentials.check(doubtful);
      const visitor = identify(live, caller.principal);
      live.attendance.see(visitor);
      checkMay(who, visitor);
      if (visitor === null) checkUnsealed(live.match.header, this.tools.clock.now());
      const seat = viewerOf(visitor);
      const isHost = visitor === "host";
      const context = { live, match: live.match, caller, seat, isHost, signal, ...this.tools };
      const answer = await handle(context, request);
      stopTimer?.();
      if (answer || synced || gives !== snapshotSchema) return answer ?? {};
      return snapshotFor(
        live,
        seat !== null && live.match.seat(seat).holder !== null ? seat : null,
        this.tools.clock.now(),
      );
    };
    return does === "changes" ? live.change(job) : live.read(job);
  }
}
