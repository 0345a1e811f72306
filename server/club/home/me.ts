import { must, nth, ranked } from "../../../shared/core/lists.ts";
import type { Me } from "../../../shared/protocol/club/home.ts";
import type { Challenge } from "../../../shared/protocol/club/pairing.ts";
import type { LastAct } from "../../../shared/protocol/protocol.ts";
import { listingOf, tableListingOf } from "../../match/stored/listing.ts";
import { credentialEnded } from "../../platform/credentials.ts";
import type { ListedRow, Store } from "../../store/store.ts";
import { holidayOf } from "../holidays/queries.ts";
import { finishedSeats, hostedBy, unfinishedSeats } from "../matches/queries.ts";
import { blockedNames } from "../moderation/queries.ts";
import { failingChannels } from "../notices/queries.ts";
import { openChallengesOf } from "../pairing/queries/challenges.ts";
import { seeksOf } from "../pairing/queries/seeks.ts";
import { playerById } from "../players/queries/players.ts";
import { enteredBy, titlesOf } from "../tournaments/queries.ts";

const UNFINISHED_SHOWN = 200;
const FINISHED_SHOWN = 20;

function lastActIn({ seats }: ListedRow): Me["matches"][number]["last"] {
  const acts = seats.flatMap(({ seat, last }) => (last === null ? [] : { ...(JSON.parse(last) as LastAct), seat }));
  return ranked(acts, ({ at }) => at)[0] ?? null;
}

async function matchesOf(store: Store, player: string): Promise<Pick<Me, "matches" | "hosting">> {
  const { db } = store;
  const held = [
    ...(await unfinishedSeats(db, player, UNFINISHED_SHOWN)),
    ...(await finishedSeats(db, player, FINISHED_SHOWN)),
  ];
  const heldIds = held.map(({ match_id }) => match_id);
  const hosted = (await hostedBy(db, player, UNFINISHED_SHOWN, FINISHED_SHOWN)).filter((id) => !heldIds.includes(id));
  const rows = await store.listed([...heldIds, ...hosted]);
  const matches = held
    .filter(({ match_id }) => rows.has(match_id))
    .map(({ match_id, seat, due, deadline, gone }) => {
      const row = must(rows.get(match_id));
      const own = { seat, due: due > 0 && !gone, deadline, last: lastActIn(row), unread: nth(row.seats, seat).unread };
      return { ...tableListingOf(row), ...own };
    });
  const titles = await titlesOf(
    db,
    matches.flatMap(({ tournament }) => tournament ?? []),
  );
  return {
    matches: matches.map((match) => ({ ...match, tournamentTitle: titles.get(match.tournament ?? "") ?? null })),
    hosting: hosted.flatMap((id) => rows.get(id) ?? []).map(listingOf),
  };
}

/** A challenge is marked as accepted by a job, a moment after its seat was taken. */
async function stillOpen(store: Store, challenges: Challenge[]): Promise<Challenge[]> {
  const rows = await store.listed(challenges.map(({ match }) => match));
  return challenges.filter(({ match, seat }) => rows.get(match)?.seats[seat]?.holder === null);
}

/** All that a person comes back to. */
export async function meOf(store: Store, id: string, now: number): Promise<Me> {
  const { db } = store;
  const player = await playerById(db, id);
  if (!player) throw credentialEnded();
  const { received, sent } = await openChallengesOf(db, id);
  return {
    name: player.name || null,
    admin: player.admin > 0,
    ...(await matchesOf(store, id)),
    seeks: await seeksOf(db, id),
    challenges: await stillOpen(store, received),
    challengesSent: await stillOpen(store, sent),
    tournaments: await enteredBy(db, id),
    holiday: await holidayOf(db, id, now),
    failingChannels: await failingChannels(db, id),
    blocks: await blockedNames(db, id),
  };
}
