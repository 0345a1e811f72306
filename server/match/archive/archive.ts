import { once } from "node:events";
import type { Viewer } from "../../../shared/core/play.ts";
import { COMMANDS, type Doing, type Request } from "../../../shared/protocol/commands.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Clock } from "../../platform/clock.ts";
import type { CredentialWatch } from "../../platform/credentials.ts";
import { Refusal } from "../../platform/errors.ts";
import { Lanes } from "../../platform/lanes.ts";
import type { Rates } from "../../platform/rates.ts";
import { JsonBytes } from "../../platform/json-bytes.ts";
import type { Call } from "../../platform/routes.ts";
import type { LiveMatches } from "../live/live-matches.ts";
import { diceKey } from "../model/match.ts";
import { checkSeat, credentialsOfToken, identify, viewerOf } from "../model/people.ts";
import { checkUnsealed, isSealed } from "../model/seal.ts";
import type { MatchReader, Reading, StoredMatch } from "../stored/reader.ts";
import { eventsPage } from "./events.ts";
import { historyOf, recordOf } from "./history.ts";
import type { ReplayTask } from "./replay.ts";

export type ArchiveRequest = Request<Doing<"archive">>;

/** Runs `replayFrames` off the main thread, and gives the answer as JSON. */
export type Replayer = (task: ReplayTask, signal: AbortSignal) => Promise<Uint8Array>;

export function isForArchive(request: Request): request is ArchiveRequest {
  return COMMANDS[request.type].does === "archive";
}

/** Events, records and replays. The log never changes, so any process can read them, with no live match. */
export class Archive {
  private readonly lines = new Lanes(LIMITS.archiveReadsPerAddress);

  constructor(
    private readonly reader: MatchReader,
    private readonly inMemory: Pick<LiveMatches, "find">,
    private readonly replayer: Replayer,
    private readonly rates: Rates,
    private readonly credentials: CredentialWatch,
    private readonly clock: Clock,
  ) {}

  async read(id: string, request: ArchiveRequest, call: Call): Promise<object> {
    if (request.type === "replay") await this.rates.spendFor("replays", call.caller);
    await this.waitInLine(call);
    try {
      return await this.answer(id, request, call);
    } catch (error) {
      throw error instanceof SyntaxError ? this.reader.damaged(id, error) : error;
    }
  }

  /** A place is held until the caller has taken the answer, so that unread answers cannot pile up in memory. */
  private async waitInLine({ caller: { address }, signal }: Call): Promise<void> {
    if (!this.rates.enabled) return;
    await new Promise<void>((enter) => {
      void this.lines.run(address, async () => {
        enter();
        if (!signal.aborted) await once(signal, "abort");
      });
    });
    signal.throwIfAborted();
  }

  /** The caller is identified against the very moment that is read, so a seat's old token never sees what came later. */
  private async answer(id: string, request: ArchiveRequest, { caller, signal }: Call): Promise<object> {
    const live = this.inMemory.find(id);
    const { match, holders, finishedAt, result } = live ?? (await this.reader.load(id));
    const stored = { match, holders, finishedAt, result };
    const visitor = identify(stored, caller.principal);
    await this.credentials.check(credentialsOfToken(stored, caller.principal));
    if (visitor === null || request.type === "record") checkUnsealed(match.header, this.clock.now());
    live?.attendance.see(visitor);
    const reading = { who: `reading ${caller.address}`, signal };
    switch (request.type) {
      case "events":
        return eventsPage(this.reader, stored, viewerOf(visitor), request, reading);
      case "replay":
        return this.replay(stored, viewerOf(visitor), request, reading);
      case "record":
        if (match.state.status !== "finished")
          throw new Refusal("conflict", "The record holds the seed, so it comes when the match ends.");
        return recordOf(stored, await historyOf(this.reader, stored, reading));
    }
  }

  private async replay(
    stored: StoredMatch,
    own: Viewer,
    { seat }: Request<"replay">,
    reading: Required<Reading>,
  ): Promise<JsonBytes> {
    const { header, state } = stored.match;
    const viewer = seat === "spectator" ? null : (seat ?? own);
    if (viewer !== null) checkSeat(stored.match, viewer);
    if (state.status === "open") throw new Refusal("conflict", "The match has not started.");
    const now = this.clock.now();
    if (viewer !== null && viewer !== own) checkUnsealed(header, now);
    const over = state.status === "finished" && !isSealed(header, now);
    if (!over && viewer !== null && viewer !== own)
      throw new Refusal("forbidden", "Another seat's view can be replayed once the match has ended.");
    const { dice, ...history } = await historyOf(this.reader, stored, reading);
    const { game, rulesVersion, options, origin } = header;
    const task = { ...history, game, rulesVersion, options, origin, key: diceKey(header, state), viewer, over };
    return new JsonBytes(await this.replayer(task, reading.signal));
  }
}
