import { isLive } from "../../../shared/protocol/clocks.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { headerIn } from "../../match/stored/listing.ts";
import type { ChallengeRow, SeekRow } from "../../store/club-tables.ts";
import type { Db, Store } from "../../store/store.ts";
import { holdersOf } from "../matches/queries.ts";
import { befallChallenges, challengesOf, termsOf } from "./queries/challenges.ts";
import { befallSeeks, criteriaOf, seeksBy } from "./queries/seeks.ts";

// Nobody can attend to two live clocks, so once one has started for a player, their other live offers end.

interface Start {
  match: string;
  at: number;
}

/** Those that were made before the start. */
async function liveOffers(db: Db, player: string, { match, at }: Start): Promise<[SeekRow[], ChallengeRow[]]> {
  const seeks = (await seeksBy(db, "player_id", player)).filter((seek) => isLive(criteriaOf(seek).clock));
  const sent = (await challengesOf(db, player, "open")).filter(
    (each) => each.from_id === player && isLive(termsOf(each).clock),
  );
  return [
    seeks.filter(({ created_at }) => created_at <= at),
    sent.filter(({ match_id, expires_at }) => match_id !== match && expires_at - LIMITS.liveChallengeMs <= at),
  ];
}

export async function endLiveOffers(db: Db, player: string, start: Start): Promise<void> {
  const [seeks, challenges] = await liveOffers(db, player, start);
  await befallSeeks(db, seeks, "withdrawn");
  await befallChallenges(db, challenges, "busy", start.at);
}

/** For everybody at a match that has begun, however they came to it. */
export async function endOffersAt(store: Store, start: Start): Promise<void> {
  const row = await store.match(start.match);
  if (!row || !isLive(headerIn(row).clock ?? { kind: "none" })) return;
  for (const { player_id } of await holdersOf(store.db, start.match))
    if (player_id && (await liveOffers(store.db, player_id, start)).flat().length > 0)
      await store.write((db) => endLiveOffers(db, player_id, start));
}
