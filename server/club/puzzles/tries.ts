import type { PUZZLES, PuzzleProgress } from "../../../shared/protocol/club/puzzles.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Given, Taken } from "../../../shared/protocol/operation.ts";
import { ID_LENGTH } from "../../match/lobby.ts";
import { holderOf } from "../../match/model/people.ts";
import { RANK } from "../../match/model/result.ts";
import type { Call } from "../../platform/routes.ts";
import { mint } from "../../platform/tokens.ts";
import type { PuzzleResultRow } from "../../store/club-tables.ts";
import { JobKind } from "../../store/jobs.ts";
import { brokeAKey } from "../../store/keys.ts";
import { addJobs, writeRows } from "../../store/writing.ts";
import type { ClubParts } from "../feature.ts";
import { seatAlone } from "../matches/alone.ts";
import { holdersOf } from "../matches/queries.ts";
import { unlessGone } from "../matches/table-acts.ts";
import type { Finder } from "./finder.ts";
import { endFirstTry, forgetOpenTry, markSolved, noteFirstTry, resultsOf } from "./queries.ts";
import { progressIn } from "./rating.ts";

export const TRY_EXPIRES = new JobKind<{ match: string }>("try-expires", { atOnce: 4, unhurried: true });

/** Begins tries at puzzles, notes how they end, and clears them away. */
export class Tries {
  constructor(
    private readonly parts: ClubParts,
    private readonly finder: Finder,
  ) {}

  async begin(request: Taken<typeof PUZZLES.tryPuzzle>, call: Call): Promise<Given<typeof PUZZLES.tryPuzzle>> {
    const [{ store, policy, clock }, { caller }] = [this.parts, call];
    const puzzle = await this.finder.find(request.puzzle, call);
    const holder = await policy.nameFor(caller, request.name);
    const { game, seats, seat, goal, gain, rulesVersion, options, rating, resigned = [] } = puzzle;
    const [id, token] = [mint(caller.key, "id", request).slice(0, ID_LENGTH), mint(caller.key, "seat", request)];
    const origin = { position: JSON.parse(puzzle.position) as unknown, resigned, aim: { goal, gain, seat } };
    const shown = request.show ?? false;
    const prepared = { rulesVersion, options, origin, puzzle: { id: puzzle.id, shown } };
    const played = shown ? puzzle.solution.map((action) => ({ seat, action })) : [];
    const rows = seatAlone(this.parts, caller, { id, game, seats, seat, token, holder, prepared, played });
    const player_id = rating === undefined ? undefined : caller.account?.id;
    if (player_id) await this.catchUp(player_id);
    try {
      await store.write(async (db) => {
        await writeRows(db, rows);
        await addJobs(db, TRY_EXPIRES.row(id, { match: id }, clock.now() + LIMITS.puzzleTryMs));
        if (player_id === undefined || rating === undefined) return;
        // To begin again, or to look at the solution, is to give the first try up.
        const [own, givenUp] = [
          { player_id, puzzle: puzzle.id },
          { outcome: "failed" as const, ended_at: clock.now() },
        ];
        if (!shown) await endFirstTry(db, own, givenUp);
        await noteFirstTry(db, { ...own, game, rating, match_id: id });
        if (shown) await endFirstTry(db, own, givenUp);
      });
    } catch (error) {
      // A repeat of the request finds its match there.
      if (!brokeAKey(error) || !(await store.match(id))) throw error;
    }
    return { id, seat, token };
  }

  /** Notes how a finished try went. Doing so again changes nothing. */
  async score(id: string): Promise<void> {
    const { store, reader } = this.parts;
    const stored = await reader.load(id).catch(unlessGone);
    if (!stored?.result) return;
    const { header, state, game } = stored.match;
    const seat = header.seats.indexOf("human");
    const player_id = holderOf(stored, seat)?.playerId;
    if (!header.puzzle || header.puzzle.shown || !player_id) return;
    const puzzle = (await this.finder.collectionOf(game)).find((each) => each.id === header.puzzle?.id);
    if (!puzzle) return;
    const solved = stored.result.seats[seat]?.rank === RANK.won;
    const own = { player_id, puzzle: puzzle.id, match_id: id };
    await store.write(async (db) => {
      // A guest with no cookie has no row until the seat becomes a player's.
      await noteFirstTry(db, { ...own, game: game.id, rating: puzzle.rating });
      const outcome = !solved ? "failed" : state.helped ? "helped" : "solved";
      await endFirstTry(db, own, { outcome, ended_at: stored.finishedAt });
      if (solved) await markSolved(db, player_id, puzzle.id);
    });
  }

  async expire(id: string): Promise<void> {
    const { store } = this.parts;
    await this.score(id);
    for (const { player_id } of await holdersOf(store.db, id))
      if (player_id) await store.write((db) => forgetOpenTry(db, player_id, id));
    await store.delete(id);
  }

  async progressOf(player: string | undefined): Promise<PuzzleProgress[]> {
    const { lobby, clock } = this.parts;
    const { ended, open } = player === undefined ? { ended: [], open: [] } : await this.catchUp(player);
    const progress: (PuzzleProgress | null)[] = [];
    for (const id of lobby.gameIds) {
      const isOwn = ({ game }: PuzzleResultRow): boolean => game === id;
      const puzzles = await this.finder.collectionOf(lobby.game(id));
      progress.push(progressIn(puzzles, ended.filter(isOwn), open.find(isOwn), clock.now()));
    }
    return progress.filter((each) => each !== null);
  }

  /** The player's first tries, with any that has ended a moment ago scored ahead of its job. */
  private async catchUp(player: string): Promise<Record<"ended" | "open", PuzzleResultRow[]>> {
    const { store } = this.parts;
    const before = await resultsOf(store.db, player);
    const matches = await store.listed(
      before.filter(({ outcome }) => outcome === null).map(({ match_id }) => match_id),
    );
    const due = [...matches.values()].filter(({ status }) => status === "finished");
    for (const { id } of due) await this.score(id);
    const results = due.length > 0 ? await resultsOf(store.db, player) : before;
    return {
      ended: results.filter(({ outcome }) => outcome !== null),
      open: results.filter(({ outcome, match_id }) => outcome === null && matches.has(match_id)),
    };
  }
}
