import type { Notice } from "../../../shared/protocol/club/notices.ts";
import { listingOf } from "../../match/stored/listing.ts";
import { DAY_MS } from "../../platform/clock.ts";
import type { AddressRow } from "../../store/club-tables.ts";
import { JobKind, on, RetryLater, type Job, type Verdict } from "../../store/jobs.ts";
import type { ClubParts } from "../feature.ts";
import { keyLives } from "../players/queries/credentials.ts";
import { playerById } from "../players/queries/players.ts";
import { awaitedSeat, DELIVERY, isOfATurn, SENDING } from "./news.ts";
import { addressById, deleteAddresses, noteDelivery } from "./queries.ts";
import type { Senders, Sent } from "./senders.ts";
import { say } from "./wording.ts";

export const CONFIRMATION = new JobKind<{ address: string }>("confirmation", SENDING);
export const TEST_NOTICE = new JobKind<{ address: string }>("test-notice", SENDING);

/** With the outbox's pauses, that is three days. */
const MOST_TRIES = 84;
/** A phone that has been off for longer than this has better news waiting than a push. */
const PUSH_MS = DAY_MS;

/** The jobs that hand a notice to its receiver. A passing failure is tried again, and a final one is noted for its owner. */
export function deliveryJobs({ store, library, clock, log, settings }: ClubParts, senders: Senders): Job[] {
  async function deliver(id: string, isLastTry: boolean, send: (to: AddressRow) => Promise<Sent>): Promise<Verdict> {
    const to = await addressById(store.db, id);
    if (
      !to ||
      (await playerById(store.db, to.player_id))?.banned ||
      !(await keyLives(store.db, to.credential, clock.now()))
    )
      return undefined;
    const sent = await send(to);
    const result = sent.result === "retrying" && isLastTry ? "failed" : sent.result;
    if (result !== "sent") log.warn({ kind: to.kind, result, reason: sent.reason }, "a notice was not delivered");
    // A browser that has dropped its subscription makes a new one by itself.
    const isDropped = to.kind === "push" && result === "gone";
    // Failing to note a notice that has gone out must not send it again.
    await store
      .write((db) => (isDropped ? deleteAddresses(db, [to]) : noteDelivery(db, to, result, clock.now())))
      .catch(() => undefined);
    if (result === "retrying") throw new RetryLater(sent.retryAfterMs, sent.holds);
    return result === "sent" ? undefined : "givenUp";
  }

  return [
    on(CONFIRMATION, ({ address }, { tries }) =>
      deliver(address, tries >= MOST_TRIES, (to) => senders.confirmation(to)),
    ),

    on(TEST_NOTICE, ({ address }) =>
      deliver(address, true, (to) => {
        const text = say(to.language, "test", { site: settings.siteName });
        return senders.notice(to, { type: "test", match: "", game: "", url: senders.siteFor(to), text }, PUSH_MS);
      }),
    ),

    on(DELIVERY, async (news, { tries }) => {
      const { type, match, seat, address } = news;
      const row = (await store.listed([match])).get(match);
      const held = isOfATurn(news) ? await awaitedSeat(store.db, news) : null;
      if (!row || held === undefined || (type === "challenge" && row.status !== "open")) return undefined;
      const names = listingOf(row).seats.flatMap(({ name }, each) => (each === seat ? [] : (name ?? [])));
      const params = {
        game: library.find(row.game)?.name ?? row.game,
        others: names.length > 0 ? names : { key: "nobody" },
      };
      const worthMs = Math.min(PUSH_MS, (held?.deadline ?? Infinity) - clock.now());
      return deliver(address, tries >= MOST_TRIES, (to) => {
        const notice: Notice = {
          type,
          match,
          game: row.game,
          url: `${senders.siteFor(to)}m/${match}`,
          text: say(to.language, type, params),
        };
        return senders.notice(to, notice, worthMs);
      });
    }),
  ];
}
