import type { Logger } from "pino";
import type { GameRegistry } from "../../engine/registry.ts";
import { Refusal } from "../../platform/errors.ts";
import type { BackgroundWork } from "../../platform/background-work.ts";
import { refuse } from "../../platform/refusals.ts";
import type { Store } from "../../store/store.ts";
import type { EntryRow } from "../../store/tables.ts";
import { tablesTopic } from "../../store/topics.ts";
import { advance } from "../model/advance.ts";
import { Match } from "../model/match.ts";
import type { Holder, MatchWithHolders } from "../model/people.ts";
import { firstState, type Change, type Header } from "../model/state.ts";
import { resultIn } from "./listing.ts";
import { stateIn, type Ending } from "./rows.ts";

/** About as many entries as can be read in a millisecond. */
const ENTRIES_PER_SLICE = 64;
/** The store passes over entries much faster than we can read them. */
const SEARCHED_PER_SLICE = 1024;

export interface StoredMatch extends MatchWithHolders, Ending {
  /** As `Attendance` last saved it. */
  readonly seen?: string | null;
}

/** Whose spare time a long read uses, and what calls it off. */
export interface Reading {
  who: string;
  signal?: AbortSignal;
}

export function noSuchMatch(): Refusal {
  return refuse("not_found", "noMatch");
}

export function isMatchId(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}

/** Reads matches back from the store. */
export class MatchReader {
  constructor(
    readonly store: Store,
    private readonly library: GameRegistry,
    private readonly background: BackgroundWork,
    private readonly log: Logger,
  ) {}

  /** Replays the log from the latest snapshot. A match that will not open is marked, and otherwise left as it is. */
  async load(id: string): Promise<StoredMatch> {
    const row = isMatchId(id) ? await this.store.match(id) : undefined;
    if (!row) throw noSuchMatch();
    const match = await this.rebuild(id, row.header).catch(async (error: unknown) => {
      if (error instanceof Refusal) throw error;
      await this.store.note(id, { damaged: 1 }, [tablesTopic(row.visibility)]);
      throw this.damaged(id, error as Error);
    });
    if (row.damaged) await this.store.note(id, { damaged: 0 }, [tablesTopic(row.visibility)]);
    return {
      match,
      holders: await this.holders(id),
      finishedAt: row.finished_at,
      result: resultIn(row),
      seen: row.seen,
    };
  }

  async holders(id: string): Promise<Holder[]> {
    return (await this.store.holders(id)).map(({ n, seat, name, player, player_id, credential }) => ({
      n,
      seat,
      name,
      player,
      playerId: player_id,
      credential,
    }));
  }

  /** Entries above `after`, a slice at a time. Each slice but the first waits for spare time. */
  async *entries(
    id: string,
    { after, through = Infinity, holding }: { after: number; through?: number; holding?: string },
    { who, signal }: Reading,
  ): AsyncGenerator<EntryRow[]> {
    for (;;) {
      const end = Math.min(through, after + SEARCHED_PER_SLICE);
      const rows = await this.store.entries(id, { after, through: end, limit: ENTRIES_PER_SLICE, holding });
      yield rows;
      const last = rows[ENTRIES_PER_SLICE - 1];
      after = last?.n ?? end;
      if (after >= through || (!last && holding === undefined)) return;
      await this.background.yield(who, signal);
    }
  }

  /** Logs why, and returns the refusal. A JSON error quotes the text around the fault, which may be a secret. */
  damaged(id: string, error: Error): Refusal {
    const reason = error instanceof SyntaxError ? "unreadable JSON" : error.message;
    this.log.error({ match: id, reason }, "match set aside");
    return new Refusal(
      "damaged",
      "This match's saved data cannot be read. It is kept as it is for the host to look at.",
    );
  }

  private async rebuild(id: string, headerText: string): Promise<Match> {
    const header = JSON.parse(headerText) as Header;
    const game = this.library.find(header.game, header.rulesVersion);
    if (!game) throw new Error("this server does not have the match's game and rules version");
    let match = new Match(header, game, stateIn(await this.store.snapshot(id)) ?? firstState(header));
    for await (const rows of this.entries(id, { after: match.state.n }, { who: "loading" })) {
      for (const { n, change, time } of rows) {
        if (n !== match.state.n + 1) throw new Error(`entry ${match.state.n + 1} is missing`);
        ({ match } = advance(match, JSON.parse(change) as Change, time));
      }
    }
    if (match.state.n === 0) throw new Error("the log is empty");
    return match;
  }
}
