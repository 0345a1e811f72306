import type { Seat } from "../../../shared/core/play.ts";
import type { Notice } from "../../../shared/protocol/club/notices.ts";
import { listingOf } from "../../match/stored/listing.ts";
import { MATCH_BEGAN, MATCH_ENDED, SEAT_FELL_DUE } from "../../match/stored/jobs.ts";
import { Refusal, Unavailable } from "../../platform/errors.ts";
import type { AddressRow } from "../../store/club-tables.ts";
import { JobKind } from "../../store/outbox.ts";
import type { JobRow } from "../../store/tables.ts";
import { writeRows } from "../../store/writing.ts";
import type { ClubParts } from "../parts.ts";
import { keyLives } from "../players/credentials.ts";
import { playerById } from "../players/directory.ts";
import type { Senders, Sent } from "./senders.ts";
import { say } from "./wording.ts";

/** Something that a seat's player may have to be told. `at` is when it happened, and so names the turn. */
interface News {
  type: Notice["type"];
  match: string;
  seat: Seat;
  player: string;
  at: number;
}

const NEWS = new JobKind<News>("news");
const DELIVERY = new JobKind<News & { address: string }>("delivery");
export const CONFIRMATION = new JobKind<{ address: string }>("confirmation");

const LOOK_AGAIN_MS = 2000;
/** News of a start or an end waits at most this long for its player to turn up by themselves. */
const ARRIVAL_MS = 5000;
/** A shorter turn gets no warning, and a longer one gets it with a quarter left. */
const WARNED_TURN_MS = 10 * 60_000;
/** With the outbox's pauses, that is three days. */
const MOST_TRIES = 84;

export function newsJob(news: News, dueAt: number = news.at): JobRow {
  return NEWS.row(`${news.type} ${news.match} ${news.seat}`, news, dueAt);
}

const isOfATurn = ({ type }: News): boolean => type === "turn" || type === "deadline";

/** From what happens in a match to each address of its players: news waits until it is worth telling, and is then delivered. */
export function startNotices(
  { store, outbox, owners, library, clock, log, settings }: ClubParts,
  senders: Senders,
): void {
  const { db } = store;
  const queue = (jobs: JobRow[]): Promise<void> =>
    jobs.length > 0 ? store.write((tx) => writeRows(tx, { outbox: jobs })) : Promise.resolve();
  const attendanceAt = owners.define("attendance", ({ attendance }, seat: Seat) =>
    Promise.resolve({ seen: attendance.lastSeen(seat), present: attendance.socketsOf(seat) > 0 }),
  );

  /** The match's seats whose players can be reached. */
  function reachable(match: string): Promise<{ seat: Seat; player: string; due: number; deadline: number | null }[]> {
    return db
      .selectFrom("seats")
      .innerJoin("holders", (join) => join.onRef("holders.match_id", "=", "seats.match_id").onRef("n", "=", "holder"))
      .innerJoin("addresses", "addresses.player_id", "holders.player_id")
      .select(["seats.seat", "addresses.player_id as player", "due", "deadline"])
      .distinct()
      .where("seats.match_id", "=", match)
      .execute();
  }

  async function isStillDue({ match, seat, player }: News): Promise<boolean> {
    return (await reachable(match)).some((each) => each.seat === seat && each.player === player && each.due > 0);
  }

  async function tellAll(match: string, type: News["type"], at: number): Promise<void> {
    await queue((await reachable(match)).map(({ seat, player }) => newsJob({ type, match, seat, player, at })));
  }

  outbox.on(MATCH_BEGAN, ({ match, at, tournament }) => tellAll(match, tournament ? "round" : "started", at));
  outbox.on(MATCH_ENDED, ({ match, at }) => tellAll(match, "finished", at));
  outbox.on(SEAT_FELL_DUE, async ({ match, seat, at }) => {
    const held = (await reachable(match)).find((each) => each.seat === seat && each.due > 0);
    if (!held) return;
    const news = { match, seat, player: held.player, at };
    const allowed = (held.deadline ?? at) - at;
    const warning =
      allowed >= WARNED_TURN_MS ? [newsJob({ ...news, type: "deadline" }, at + Math.round(0.75 * allowed))] : [];
    await queue([newsJob({ ...news, type: "turn" }, at + settings.noticeDelayMs), ...warning]);
  });

  /** When to tell the news, or null if there is no need. */
  async function momentFor(news: News): Promise<number | null> {
    const { type, match, seat, at } = news;
    if (type === "challenge") return at;
    if (isOfATurn(news) && !(await isStillDue(news))) return null;
    const { seen, present } = (await owners.isLive(match))
      ? await attendanceAt(match, seat)
      : { seen: 0, present: false };
    if (!isOfATurn(news)) return seen > at - LOOK_AGAIN_MS ? null : at + Math.min(ARRIVAL_MS, settings.noticeDelayMs);
    return Math.max(at, seen) + Math.max(settings.noticeDelayMs, present ? LOOK_AGAIN_MS : 0);
  }

  outbox.on(NEWS, async (news) => {
    const moment = await momentFor(news);
    if (moment === null) return;
    if (moment > clock.now()) return queue([newsJob(news, moment)]);
    const { type, match, seat, player, at } = news;
    await store.write(async (tx) => {
      if (!(await tx.selectFrom("matches").select("id").where("id", "=", match).executeTakeFirst())) return;
      const isNew = await tx
        .insertInto("told")
        .values({ match_id: match, subject: `${type} ${seat}`, at })
        .onConflict((row) => row.columns(["match_id", "subject"]).doUpdateSet({ at }).where("told.at", "<", at))
        .returning("at")
        .executeTakeFirst();
      const addresses = isNew
        ? await tx
            .selectFrom("addresses")
            .select("id")
            .where("player_id", "=", player)
            .where("confirmed", "=", 1)
            .execute()
        : [];
      // A later turn's delivery replaces one that has not gone through yet.
      const deliveries = addresses.map(({ id }) =>
        DELIVERY.row(`${type} ${match} ${id}`, { ...news, address: id }, clock.now()),
      );
      await writeRows(tx, { outbox: deliveries });
    });
  });

  async function deliver(id: string, tries: number, send: (to: AddressRow) => Promise<Sent>): Promise<void> {
    const to = await db.selectFrom("addresses").selectAll().where("id", "=", id).executeTakeFirst();
    if (!to || tries > MOST_TRIES) return;
    if ((await playerById(db, to.player_id))?.banned || !(await keyLives(db, to.credential, clock.now()))) return;
    const sent = await send(to).catch((error: NodeJS.ErrnoException) => {
      if (error instanceof Refusal) throw error;
      // A mail server's message may quote the address.
      log.warn({ kind: to.kind, tries, reason: error.code ?? error.message }, "a notice was not delivered");
      throw new Unavailable("The receiver failed.");
    });
    if (sent === "dead") await store.write((tx) => tx.deleteFrom("addresses").where("id", "=", id).execute());
  }

  outbox.on(CONFIRMATION, ({ address }, tries) => deliver(address, tries, (to) => senders.confirmation(to)));
  outbox.on(DELIVERY, async (news, tries) => {
    const { type, match, seat, address } = news;
    const [row] = await store.list({ ids: [match], limit: 1 });
    if (!row || (isOfATurn(news) && !(await isStillDue(news)))) return;
    const names = listingOf(row).seats.flatMap(({ name }, each) => (each === seat ? [] : (name ?? [])));
    const params = {
      game: library.find(row.game)?.name ?? row.game,
      others: names.length > 0 ? names : { key: "nobody" },
    };
    await deliver(address, tries, (to) =>
      senders.notice(to, {
        type,
        match,
        game: row.game,
        url: `${senders.siteFor(to)}m/${match}`,
        text: say(to.language, type, params),
      }),
    );
  });
}
