import type { Challenge, ChallengeStatus } from "../../../../shared/protocol/club/pairing.ts";
import type { ChallengeRow } from "../../../store/club-tables.ts";
import { JobKind } from "../../../store/jobs.ts";
import type { Db } from "../../../store/store.ts";
import { announce, matchTopic, playerTopic } from "../../../store/topics.ts";
import { addJobs } from "../../../store/writing.ts";
import { next } from "../../life.ts";
import { namesOf } from "../../players/queries/players.ts";
import { CHALLENGE, type ChallengeEvent } from "../life.ts";

const SHOWN = 100;

/** Brings a challenge and its match into line with each other. There is one for as long as the challenge is kept. */
export const CHALLENGE_DUE = new JobKind<{ match: string }>("challenge");

type Terms = Pick<Challenge, "game" | "clock" | "rated">;

export const termsOf = ({ terms }: ChallengeRow): Terms => JSON.parse(terms) as Terms;

function announceChallenge(db: Db, { match_id, player_id, from_id }: ChallengeRow): void {
  announce(db, matchTopic(match_id), playerTopic(player_id), playerTopic(from_id));
}

export function challengeOf(db: Db, match: string): Promise<ChallengeRow | undefined> {
  return db.selectFrom("challenges").selectAll().where("match_id", "=", match).executeTakeFirst();
}

export function openChallenges(db: Db): Promise<ChallengeRow[]> {
  return db.selectFrom("challenges").selectAll().where("status", "=", "open").execute();
}

/** To or from a player, the soonest to lapse first. */
export function challengesOf(db: Db, player: string, status?: ChallengeStatus): Promise<ChallengeRow[]> {
  const own = db
    .selectFrom("challenges")
    .selectAll()
    .where((eb) => eb("player_id", "=", player).or("from_id", "=", player));
  return (status ? own.where("status", "=", status) : own).orderBy("expires_at").orderBy("match_id").execute();
}

export async function shownChallenges(db: Db, rows: ChallengeRow[]): Promise<Challenge[]> {
  const nameOf = await namesOf(
    db,
    rows.flatMap(({ player_id, from_id }) => [player_id, from_id]),
  );
  return rows.map((row) => ({
    match: row.match_id,
    status: row.status,
    ...termsOf(row),
    from: nameOf(row.from_id),
    to: nameOf(row.player_id),
    seat: row.seat,
    expiresAt: row.expires_at,
  }));
}

export async function openChallengesOf(db: Db, player: string): Promise<Record<"received" | "sent", Challenge[]>> {
  const open = await challengesOf(db, player, "open");
  const by = (party: "player_id" | "from_id"): Promise<Challenge[]> =>
    shownChallenges(db, open.filter((row) => row[party] === player).slice(0, SHOWN));
  return { received: await by("player_id"), sent: await by("from_id") };
}

export async function addChallenge(db: Db, challenge: ChallengeRow): Promise<void> {
  await db.insertInto("challenges").values(challenge).execute();
  await addJobs(db, CHALLENGE_DUE.row(challenge.match_id, { match: challenge.match_id }, challenge.expires_at));
  announceChallenge(db, challenge);
}

/** Moves those of these challenges on that their life says it does. A job then deletes their matches. */
export async function befallChallenges(
  db: Db,
  challenges: ChallengeRow[],
  event: ChallengeEvent,
  now: number,
): Promise<void> {
  for (const challenge of challenges) {
    const { match_id, status: before } = challenge;
    const status = next(CHALLENGE, before, event);
    if (status === before) continue;
    await db
      .updateTable("challenges")
      .set({ status })
      .where("match_id", "=", match_id)
      .where("status", "=", before)
      .execute();
    await addJobs(db, CHALLENGE_DUE.row(match_id, { match: match_id }, now));
    announceChallenge(db, challenge);
  }
}

/** The seat was taken, whatever else happened to the challenge in the same moment. */
export async function markAccepted(db: Db, challenge: ChallengeRow): Promise<void> {
  await db.updateTable("challenges").set({ status: "accepted" }).where("match_id", "=", challenge.match_id).execute();
  announceChallenge(db, challenge);
}

export async function deleteChallenge(db: Db, match: string): Promise<void> {
  await db.deleteFrom("challenges").where("match_id", "=", match).execute();
}
