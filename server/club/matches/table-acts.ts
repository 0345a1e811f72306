import type { Seat } from "../../../shared/core/play.ts";
import type { AtOwner } from "../../cluster/owners.ts";
import { ABANDON, RESIGN } from "../../engine/run.ts";
import type { LiveMatch } from "../../match/live/live-match.ts";
import { checkSeat } from "../../match/model/people.ts";
import { awaitsNonces, isFull, type Change } from "../../match/model/state.ts";
import { Refusal, Unavailable } from "../../platform/errors.ts";
import { next, type Happening } from "../life.ts";
import type { ServerParts } from "../parts.ts";
import { OPEN_TABLE } from "./life.ts";

type Resignation = { seat: Seat } & Pick<Change & { type: "input" }, "neverCame" | "unseen" | "voidedBy">;

/** A full table that waits for nonces is started without them, so that it can be resigned or ended. */
async function stopWaiting(live: LiveMatch): Promise<void> {
  if (awaitsNonces(live.match.state)) await live.commit({ change: { type: "stopWaiting" } });
}

/** For a job about a match that may have been deleted or damaged meanwhile. */
export function unlessGone(error: unknown): undefined {
  if (!(error instanceof Refusal) || error instanceof Unavailable) throw error;
}

/** What the club does to a match, in whichever process has it. Each can be repeated. */
export class TableActs {
  /** The seat goes to a bot and never to a newcomer, since an admin could then take it and see its hand. */
  readonly expel: AtOwner<Seat, void>;
  readonly resign: AtOwner<Resignation, void>;
  /** For an admin or an organiser. The match is not rated, and one that has not started is deleted. */
  readonly end: AtOwner<null, void>;
  /** Deletes a table that has not started, if its life says so. Gives whether it had started. */
  readonly befall: AtOwner<Happening | "ended", boolean>;
  readonly commit: AtOwner<Change, void>;
  private readonly renew: AtOwner<null, void>;

  constructor(private readonly parts: ServerParts) {
    const { owners, reader } = parts;
    const define = <Input, Result>(
      name: string,
      act: (live: LiveMatch, input: Input) => Promise<Result>,
    ): AtOwner<Input, Result> => owners.define(name, (live, input: Input) => live.change(() => act(live, input)));

    this.expel = define("expel", async (live, seat) => {
      checkSeat(live.match, seat);
      await stopWaiting(live);
      const [{ holder, expelled }, { status }] = [live.match.seat(seat), live.match.state];
      if (holder === null || expelled || status === "finished") return;
      await live.commit({
        change: status === "open" ? { type: "unseat", seat, forGood: true } : { type: "expel", seat },
      });
    });
    this.resign = define("resign", async (live, resignation) => {
      await stopWaiting(live);
      if (live.match.stillPlays(resignation.seat))
        await live.commit({ change: { type: "input", action: [RESIGN], byServer: true, ...resignation } });
    });
    this.end = define("end", async (live) => {
      await stopWaiting(live);
      if (live.match.state.status !== "playing") return void (await this.deleteIfDue(live, "ended"));
      await live.commit({ change: { type: "input", seat: null, action: [ABANDON], voidedBy: "admin" } });
    });
    this.befall = define("befall", (live, happening) => this.deleteIfDue(live, happening));
    this.commit = define("commit", (live, change) => live.commit({ change }));
    this.renew = owners.define("renew holders", (live) => live.renewHolders((id) => reader.holders(id)));
  }

  /** Brings the matches in memory up to date with who holds their seats. */
  async renewHolders(matches: string[]): Promise<void> {
    for (const id of matches) if (await this.parts.owners.isLive(id)) await this.renew(id, null).catch(unlessGone);
  }

  private async deleteIfDue(live: LiveMatch, happening: Happening | "ended"): Promise<boolean> {
    const { state } = live.match;
    if (isFull(state)) return true;
    if (
      next(OPEN_TABLE, state.seats.some(({ holder }) => holder !== null) ? "peopled" : "empty", happening) === "deleted"
    ) {
      await this.parts.store.delete(live.id);
      live.close();
    }
    return false;
  }
}
