import type { Seat } from "../../../shared/core/play.ts";
import type { Notice } from "../../../shared/protocol/club/notices.ts";
import { MATCH_BEGAN, MATCH_ENDED, SEAT_FELL_DUE } from "../../match/stored/jobs.ts";
import { brokeAKey } from "../../store/keys.ts";
import type { AddressRow } from "../../store/club-tables.ts";
import { JobKind, on, type Job } from "../../store/jobs.ts";
import type { Db } from "../../store/store.ts";
import type { JobRow } from "../../store/tables.ts";
import { addJobs } from "../../store/writing.ts";
import type { HeldSeat } from "../matches/queries.ts";
import { unlessGone } from "../matches/table-acts.ts";
import type { ClubParts } from "../feature.ts";
import { addressesOf, markTold, MOST_FAILURES, reachableSeats } from "./queries.ts";

// From what happens in a match to a delivery for each of its players' addresses. News waits until it is worth telling.

/** Something that a seat's player may have to be told. `at` is when it happened, and so names the turn. */
export interface News {
  type: Exclude<Notice["type"], "test">;
  match: string;
  seat: Seat;
  player: string;
  at: number;
  /** For a warning: it is given when so much is left. */
  leftMs?: number;
}

const NEWS = new JobKind<News>("news", { atOnce: 64 });

/** A receiver's host is the group and the address the subgroup, so a slow one holds up only its own notices. */
export const SENDING = { atOnce: 128, perGroup: 8, perSubgroup: 1 };
export const DELIVERY = new JobKind<News & { address: string }>("delivery", SENDING);

export function groupsOf({ id, kind, address }: AddressRow): [host: string, address: string] {
  return [kind === "email" ? "mail" : new URL(address).host, id];
}

const LOOK_AGAIN_MS = 2000;
/** News of a start or an end waits at most this long for its player to turn up by themselves. */
const ARRIVAL_MS = 5000;
/** A shorter turn gets no warning, and a longer one gets it with a quarter left. */
const WARNED_TURN_MS = 10 * 60_000;

export function newsJob(news: News, dueAt: number = news.at): JobRow {
  return NEWS.row(`${news.type} ${news.match} ${news.seat}`, news, dueAt);
}

export const isOfATurn = ({ type }: News): boolean => type === "turn" || type === "deadline";

/** The seat, if play still waits for that player in it. */
export async function awaitedSeat(
  db: Db,
  { match, seat, player }: Pick<News, "match" | "seat"> & { player?: string },
): Promise<HeldSeat | undefined> {
  const held = (await reachableSeats(db, match)).find((each) => each.seat === seat && each.due > 0 && !each.gone);
  return player === undefined || held?.player_id === player ? held : undefined;
}

export function newsJobs({ store, owners, clock, settings }: ClubParts): Job[] {
  const { noticeDelayMs } = settings;
  const attendanceAt = owners.define("attendance", ({ attendance }, seat: Seat) =>
    Promise.resolve({ seen: attendance.lastSeen(seat), present: attendance.socketsOf(seat) > 0 }),
  );

  async function queue(jobs: JobRow[]): Promise<void> {
    if (jobs.length > 0) await store.write((db) => addJobs(db, ...jobs));
  }

  async function tellAll(match: string, type: News["type"], at: number): Promise<void> {
    const seats = await reachableSeats(store.db, match);
    await queue(seats.map(({ seat, player_id }) => newsJob({ type, match, seat, player: player_id ?? "", at })));
  }

  async function fellDue({ match, seat, at }: Pick<News, "match" | "seat" | "at">): Promise<void> {
    const held = await awaitedSeat(store.db, { match, seat });
    if (!held?.player_id) return;
    const news = { match, seat, player: held.player_id, at };
    const allowedMs = (held.deadline ?? at) - at;
    const leftMs = Math.round(allowedMs / 4);
    const warnings =
      allowedMs >= WARNED_TURN_MS ? [newsJob({ ...news, type: "deadline", leftMs }, at + allowedMs - leftMs)] : [];
    await queue([newsJob({ ...news, type: "turn" }, at + noticeDelayMs), ...warnings]);
  }

  /** When to tell the news, or null if there is no need. */
  async function momentFor(news: News): Promise<number | null> {
    const { type, match, seat, at, leftMs } = news;
    if (type === "challenge") return at;
    const held = isOfATurn(news) ? await awaitedSeat(store.db, news) : null;
    if (held === undefined) return null;
    const here = (await owners.isLive(match)) ? await attendanceAt(match, seat).catch(unlessGone) : undefined;
    const { seen = 0, present = false } = here ?? {};
    if (!held) return seen > at - LOOK_AGAIN_MS ? null : at + Math.min(ARRIVAL_MS, noticeDelayMs);
    // A holiday, a gift or an outage moves the deadline, and in a pause there is none.
    const warnAt = leftMs === undefined ? 0 : held.deadline === null ? clock.now() + leftMs : held.deadline - leftMs;
    return Math.max(warnAt, Math.max(at, seen) + Math.max(noticeDelayMs, present ? LOOK_AGAIN_MS : 0));
  }

  async function tell(db: Db, news: News): Promise<void> {
    const { type, match, seat, player, at } = news;
    if (!(await markTold(db, match, `${type} ${seat}`, at))) return;
    const addresses = (await addressesOf(db, player)).filter(
      ({ confirmed, failures }) => confirmed && failures < MOST_FAILURES,
    );
    // A later turn's delivery replaces one that has not gone through yet.
    await addJobs(
      db,
      ...addresses.map((to) =>
        DELIVERY.row(`${type} ${match} ${to.id}`, { ...news, address: to.id }, clock.now(), ...groupsOf(to)),
      ),
    );
  }

  return [
    on(MATCH_BEGAN, ({ match, at, tournament }) => tellAll(match, tournament ? "round" : "started", at)),
    on(MATCH_ENDED, ({ match, at, alone }) => (alone ? undefined : tellAll(match, "finished", at))),
    on(SEAT_FELL_DUE, fellDue),
    on(NEWS, async (news) => {
      const moment = await momentFor(news);
      if (moment === null) return undefined;
      if (moment > clock.now()) return { again: moment };
      // A key breaks only if the match has been deleted.
      await store
        .write((db) => tell(db, news))
        .catch((error: unknown) => (brokeAKey(error) ? undefined : Promise.reject(error as Error)));
      return undefined;
    }),
  ];
}
