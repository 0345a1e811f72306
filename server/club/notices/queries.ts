import { unique } from "../../../shared/core/lists.ts";
import type { ChannelKind, Delivery } from "../../../shared/protocol/club/notices.ts";
import { randomHex } from "../../platform/tokens.ts";
import type { AddressRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import { announce, playerTopic } from "../../store/topics.ts";
import { seatHolders, type HeldSeat } from "../matches/queries.ts";
import type { Merger } from "../people.ts";

/** After so many notices in a row that were given up, an address gets only tests. */
export const MOST_FAILURES = 10;
const FAILED: (Delivery | null)[] = ["refused", "gone", "failed"];

export const noticesTopic = (player: string): string => `notices ${player}`;

export type NewAddress = Omit<AddressRow, "id" | "confirmed" | "last_result" | "last_at" | "failures">;

function announceOwners(db: Db, rows: Pick<AddressRow, "player_id">[]): void {
  for (const { player_id } of rows) announce(db, noticesTopic(player_id), playerTopic(player_id));
}

export function addressesOf(db: Db, player: string): Promise<AddressRow[]> {
  return db.selectFrom("addresses").selectAll().where("player_id", "=", player).orderBy("id").execute();
}

export function addressById(db: Db, id: string): Promise<AddressRow | undefined> {
  return db.selectFrom("addresses").selectAll().where("id", "=", id).executeTakeFirst();
}

export async function failingChannels(db: Db, player: string): Promise<ChannelKind[]> {
  return unique(
    (await addressesOf(db, player)).flatMap(({ kind, last_result }) => (FAILED.includes(last_result) ? kind : [])),
  );
}

/** The match's seats whose players can be reached. */
export function reachableSeats(db: Db, match: string): Promise<HeldSeat[]> {
  const held = db.selectFrom(seatHolders(db).where("holders.match_id", "=", match).as("held")).selectAll();
  return held
    .where((eb) =>
      eb.exists(eb.selectFrom("addresses").select("id").whereRef("addresses.player_id", "=", "held.player_id")),
    )
    .execute();
}

export async function addAddress(db: Db, address: NewAddress): Promise<AddressRow> {
  const row = {
    ...address,
    id: randomHex(16),
    confirmed: Number(address.kind !== "email"),
    last_result: null,
    last_at: null,
    failures: 0,
  };
  await db.insertInto("addresses").values(row).execute();
  announceOwners(db, [row]);
  return row;
}

/** False if there is no such address. */
export async function changeAddress(db: Db, id: string, changes: Partial<AddressRow>): Promise<boolean> {
  const changed = await db.updateTable("addresses").set(changes).where("id", "=", id).returning("player_id").execute();
  announceOwners(db, changed);
  return changed.length > 0;
}

export async function deleteAddresses(db: Db, addresses: Pick<AddressRow, "id">[]): Promise<void> {
  if (addresses.length === 0) return;
  announceOwners(
    db,
    await db
      .deleteFrom("addresses")
      .where(
        "id",
        "in",
        addresses.map(({ id }) => id),
      )
      .returning("player_id")
      .execute(),
  );
}

export function subscriptionsAt(db: Db, endpoint: string): Promise<AddressRow[]> {
  return db.selectFrom("addresses").selectAll().where("kind", "=", "push").where("address", "=", endpoint).execute();
}

export async function noteDelivery(db: Db, to: AddressRow, result: Delivery, at: number): Promise<void> {
  const failures = FAILED.includes(result) ? to.failures + 1 : result === "sent" ? 0 : to.failures;
  await db
    .updateTable("addresses")
    .set({ last_result: result, last_at: at, failures })
    .where("id", "=", to.id)
    .execute();
  announce(db, noticesTopic(to.player_id));
  if (FAILED.includes(result) !== FAILED.includes(to.last_result)) announce(db, playerTopic(to.player_id));
}

/** False if this, or something later of its subject, has been told already. */
export async function markTold(db: Db, match_id: string, subject: string, at: number): Promise<boolean> {
  const marked = await db
    .insertInto("told")
    .values({ match_id, subject, at })
    .onConflict((row) => row.columns(["match_id", "subject"]).doUpdateSet({ at }).where("told.at", "<", at))
    .returning("at")
    .execute();
  return marked.length > 0;
}

export async function mergeAddresses(db: Db, { guest, player, session }: Merger): Promise<void> {
  await db
    .updateTable("addresses")
    .set({ player_id: player, credential: session })
    .where("player_id", "=", guest)
    .execute();
}
