import { nth } from "../../../shared/core/lists.ts";
import type { GameRegistry } from "../../engine/registry.ts";
import type { Header } from "../../match/model/state.ts";
import { resultIn } from "../../match/stored/listing.ts";
import type { RatingRow, ResultRow } from "../../store/club-tables.ts";
import { JobKind } from "../../store/jobs.ts";
import type { Store } from "../../store/store.ts";
import { announce, matchTopic } from "../../store/topics.ts";
import { holdersOf } from "../matches/queries.ts";
import { nextNumber } from "../site-values.ts";
import { addResults, putRating, putRatingChange, ratingRows } from "./queries.ts";

/** A finished match has a seat that has only now become a player's. */
export const RESULTS_DUE = new JobKind<{ match: string }>("results-due");

/** The count that orders rated matches. Whoever raises it holds off all other writers of ratings. */
export const RESULTS_COUNT = "results";

/** Copies a finished match's result to its players, and rates it in the same transaction. Doing so again changes nothing. */
export async function recordResults(store: Store, library: GameRegistry, id: string): Promise<void> {
  const match = await store.match(id);
  const result = match && resultIn(match);
  if (!match?.finished_at || !result) return;
  const holders = await holdersOf(store.db, id);
  if (!holders.some(({ player_id }) => player_id !== null)) return;
  const header = JSON.parse(match.header) as Header;
  if (header.daily || header.puzzle) return;
  const allies = library.find(header.game, header.rulesVersion)?.allies?.(header.seats.length);
  const common = {
    match_id: id,
    game: match.game,
    ended_at: match.finished_at,
    rating_before: null,
    rating_after: null,
  };
  const { rateMatch } = result.rated ? await import("./rate.ts") : {};

  await store.write(async (db) => {
    const n = result.rated ? await nextNumber(db, RESULTS_COUNT) : null;
    const rows = holders.flatMap(({ seat, player_id }): ResultRow[] => {
      // Someone erased in mid-match still counts as an opponent in a rated one.
      const player = player_id ?? (result.rated ? `${id} ${seat}` : null);
      const { rank, how } = nth(result.seats, seat);
      const side = !allies ? "" : allies.includes(seat) ? "allies" : "opposing";
      return player === null
        ? []
        : [{ ...common, seat, player_id: player, side, rank, how, n: how === "no-show" ? null : n }];
    });
    if ((await addResults(db, rows)) < rows.length || !rateMatch) return;
    const known: RatingRow[] = [];
    for (const { player_id } of rows) known.push(...(await ratingRows(db, player_id)));
    const rated = rateMatch(
      rows.filter((row) => row.n !== null),
      (key) =>
        known.find(
          ({ player_id, game, side }) => player_id === key.player_id && game === key.game && side === key.side,
        ),
    );
    for (const each of rated) {
      await putRating(db, each.rating);
      await putRatingChange(db, each.result);
    }
    announce(db, matchTopic(id));
  });
}
