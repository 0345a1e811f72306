import { setMaxListeners } from "node:events";
import { COMMANDS, type CommandName, type Request } from "../../shared/protocol/commands.ts";
import { isForArchive, type Archive } from "../match/archive/archive.ts";
import type { CommandRunner } from "../match/commands/run.ts";
import type { LiveMatch } from "../match/live/live-match.ts";
import type { Caller } from "../platform/caller.ts";
import { CALLER_GONE, errorBody, Refusal } from "../platform/errors.ts";
import { parse } from "../platform/input.ts";
import type { Metrics } from "../platform/metrics.ts";
import type { Rates } from "../platform/rates.ts";
import { JsonBytes } from "../platform/json-bytes.ts";

const ASKS_IN_FLIGHT = 64;

export interface RequestParts {
  commands: CommandRunner;
  archive: Archive;
  rates: Rates;
  metrics: Metrics;
}

function requestIn(message: unknown): Request {
  const type = (message as { type?: unknown } | null)?.type;
  if (typeof type !== "string" || !Object.hasOwn(COMMANDS, type))
    throw new Refusal("malformed", `type: must be one of ${Object.keys(COMMANDS).join(", ")}`);
  return Object.assign(parse<object>(COMMANDS[type as CommandName].takes, message), { type }) as Request;
}

/** The socket transport: one client's requests. An answer is HTTP's body, `{error}` included. */
export class SocketRequests {
  private inFlight = 0;
  private readonly gone = new AbortController();

  constructor(
    private readonly live: LiveMatch,
    private readonly caller: Caller,
    private readonly parts: RequestParts,
  ) {
    setMaxListeners(ASKS_IN_FLIGHT, this.gone.signal);
  }

  async answer(message: unknown): Promise<object> {
    try {
      if (++this.inFlight > ASKS_IN_FLIGHT)
        throw new Refusal("rate_limited", "Too many requests at once.", { retryAfter: 1 });
      await this.parts.rates.admit(this.caller.address);
      const request = requestIn(message);
      if (isForArchive(request)) return await this.read(request);
      return await this.parts.commands.run(this.live, { caller: this.caller, request, synced: true }, this.gone.signal);
    } catch (thrown) {
      const error = errorBody(this.live.log, thrown);
      this.parts.metrics.refusals.inc({ code: error.code });
      return { error };
    } finally {
      this.inFlight--;
    }
  }

  /** Calls off what is under way, once the client has gone. */
  stop(): void {
    this.gone.abort(CALLER_GONE);
  }

  /** The archive holds a place for its caller until their signal is aborted. */
  private async read(request: Parameters<Archive["read"]>[1]): Promise<object> {
    const { live, caller, parts, gone } = this;
    const asking = new AbortController();
    const end = (): void => asking.abort(CALLER_GONE);
    gone.signal.throwIfAborted();
    gone.signal.addEventListener("abort", end, { signal: asking.signal });
    const answer = await live
      .read(() => parts.archive.read(live.id, request, { caller, signal: asking.signal }))
      .finally(end);
    return answer instanceof JsonBytes ? (JSON.parse(new TextDecoder().decode(answer.bytes)) as object) : answer;
  }
}
