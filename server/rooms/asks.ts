import { COMMANDS, type CommandName, type Request } from "../../shared/protocol/commands.ts";
import { isForArchive, type Archive } from "../match/archive/archive.ts";
import type { CommandRunner } from "../match/commands/run.ts";
import type { LiveMatch } from "../match/live/live-match.ts";
import type { Caller } from "../platform/caller.ts";
import { CALLER_GONE, errorBody, Refusal } from "../platform/errors.ts";
import { parse } from "../platform/input.ts";
import type { Metrics } from "../platform/metrics.ts";
import type { Rates } from "../platform/rates.ts";
import { JsonBytes } from "../platform/routes.ts";

const ASKS_IN_FLIGHT = 64;

export interface AskParts {
  commands: CommandRunner;
  archive: Archive;
  rates: Rates;
  metrics: Metrics;
}

function requestIn(message: unknown): Request {
  const type = (message as { type?: unknown } | null)?.type;
  if (typeof type !== "string" || !Object.hasOwn(COMMANDS, type))
    throw new Refusal("malformed", `type: must be one of ${Object.keys(COMMANDS).join(", ")}`);
  return { ...parse<object>(COMMANDS[type as CommandName].takes, message), type } as Request;
}

/** The socket door: one client's requests. An answer is HTTP's body, `{error}` included. */
export class Asks {
  private readonly inFlight = new Set<AbortController>();

  constructor(
    private readonly live: LiveMatch,
    private readonly caller: Caller,
    private readonly parts: AskParts,
  ) {}

  async answer(message: unknown): Promise<object> {
    const asking = new AbortController();
    try {
      if (this.inFlight.size >= ASKS_IN_FLIGHT)
        throw new Refusal("rate_limited", "Too many requests at once.", { retryAfter: 1 });
      this.inFlight.add(asking);
      await this.parts.rates.admit(this.caller.address);
      return await this.run(requestIn(message), asking);
    } catch (thrown) {
      const error = errorBody(this.live.log, thrown);
      this.parts.metrics.refusals.inc({ code: error.code });
      return { error };
    } finally {
      this.inFlight.delete(asking);
    }
  }

  /** Calls off what is under way, once the client has gone. */
  stop(): void {
    for (const asking of this.inFlight) asking.abort(CALLER_GONE);
  }

  private async run(request: Request, asking: AbortController): Promise<object> {
    const { live, caller, parts } = this;
    if (!isForArchive(request)) return parts.commands.run(live, { caller, request, synced: true }, asking.signal);
    const reading = live.read(() => parts.archive.read(live.id, request, { caller, signal: asking.signal }));
    const answer = await reading.finally(() => asking.abort(CALLER_GONE));
    return answer instanceof JsonBytes ? (JSON.parse(new TextDecoder().decode(answer.bytes)) as object) : answer;
  }
}
