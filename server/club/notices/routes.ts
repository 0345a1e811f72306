import { ranked, unique } from "../../../shared/core/lists.ts";
import { NOTICES, type ChannelKind } from "../../../shared/protocol/club/notices.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { Account } from "../../platform/caller.ts";
import { DAY_MS } from "../../platform/clock.ts";
import { Unavailable } from "../../platform/errors.ts";
import type { Resource } from "../../platform/feed.ts";
import { refuse, refuseField } from "../../platform/refusals.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { hash } from "../../platform/tokens.ts";
import type { AddressRow } from "../../store/club-tables.ts";
import { addJobs } from "../../store/writing.ts";
import type { ClubParts } from "../feature.ts";
import { countTry } from "../players/queries/attempts.ts";
import { CONFIRMATION, TEST_NOTICE } from "./deliveries.ts";
import { checkAllowed, hostsFor } from "./hosts.ts";
import { groupsOf } from "./news.ts";
import {
  addAddress,
  addressesOf,
  changeAddress,
  deleteAddresses,
  MOST_FAILURES,
  noticesTopic,
  subscriptionsAt,
} from "./queries.ts";
import type { Senders } from "./senders.ts";

type Settings = Omit<Given<typeof NOTICES.notices>, "version">;

const BROWSERS_PER_PLAYER = 20;
const MAILS_PER_RECIPIENT = { most: 3, windowMs: DAY_MS, what: "mailsToRecipient" } as const;

/** The same for the spellings that mail servers commonly deliver to one mailbox. */
function mailboxOf(email: string): string {
  const [local = "", domain = ""] = email.toLowerCase().split("@");
  return hash("mailbox", local.replace(/\+.*/, "").replaceAll(".", ""), domain);
}

/** A program may have its own webhook, but cannot touch what the player has set. */
function checkProgramMay({ via }: Account, changed: ChannelKind[], addresses: AddressRow[]): void {
  if (via === "session") return;
  if (changed.includes("email")) throw refuseField("email", "emailByToken", {}, "forbidden");
  if (
    changed.includes("webhook") &&
    addresses.some(({ kind, credential }) => kind === "webhook" && credential === null)
  )
    throw refuseField("webhook", "webhookByToken", {}, "forbidden");
}

/** Of several browsers, the one that was last sent to speaks for push. */
function channelsIn(addresses: AddressRow[]): Settings["channels"] {
  const latest = ranked(addresses, ({ last_at }) => last_at ?? 0);
  return unique(addresses.map(({ kind }) => kind))
    .sort()
    .map((kind) => {
      const { last_result: result, last_at: at, failures = 0 } = latest.find((each) => each.kind === kind) ?? {};
      return { kind, last: result && at ? { result, at } : null, stopped: failures >= MOST_FAILURES };
    });
}

export function noticeRoutes({ store, feed, rates, clock, settings }: ClubParts, senders: Senders): Route[] {
  function settingsOf(player: string): Resource<Settings> {
    async function build(): Promise<Settings> {
      const addresses = await addressesOf(store.db, player);
      const [webhook, email] = ["webhook", "email"].map((kind) => addresses.find((each) => each.kind === kind));
      return {
        webhook: webhook?.address ?? null,
        email: email?.address ?? null,
        emailConfirmed: email?.confirmed === 1,
        pushKey: (await senders.push.keys()).publicKey,
        channels: channelsIn(addresses),
      };
    }
    return { key: noticesTopic(player), topics: [noticesTopic(player)], personal: true, build };
  }

  return routesOf(NOTICES, {
    notices: ({ after }, { account, signal }) => feed.read(settingsOf(account.id), after, signal),

    async setNotices({ language, ...wanted }, { account, browser, caller, signal }) {
      const { webhook, email } = wanted;
      if (webhook) checkAllowed("webhook", webhook, hostsFor("webhook", settings.noticeHosts));
      if (email && !settings.mail) throw refuseField("email", "noEmail");
      const known = await addressesOf(store.db, account.id);
      const changed = (["webhook", "email"] as const).filter((kind) => {
        const old = known.find((each) => each.kind === kind);
        return wanted[kind] !== undefined && !(old?.confirmed && old.address === wanted[kind]);
      });
      checkProgramMay(account, changed, known);
      if (email && changed.includes("email")) {
        await rates.spend("mailsPerPlayer", account.id);
        await rates.spend("mailsPerAddress", caller.address);
      }
      const credential = account.via === "token" ? account.credential : null;
      await store.write(async (db) => {
        const own = (await addressesOf(db, account.id)).filter(({ kind }) => kind !== "push");
        for (const { id } of credential ? [] : own) await changeAddress(db, id, { language });
        for (const kind of changed) {
          const address = wanted[kind];
          await deleteAddresses(
            db,
            own.filter((each) => each.kind === kind),
          );
          if (!address) continue;
          const to = await addAddress(db, {
            player_id: account.id,
            kind,
            address,
            keys: null,
            language,
            site: browser.site.href,
            credential,
          });
          if (kind !== "email") continue;
          await countTry(db, mailboxOf(address), MAILS_PER_RECIPIENT, clock.now());
          await addJobs(db, CONFIRMATION.row(account.id, { address: to.id }, clock.now(), ...groupsOf(to)));
        }
      });
      return feed.read(settingsOf(account.id), undefined, signal);
    },

    async testNotice({ kind }, { account }) {
      const addresses = (await addressesOf(store.db, account.id)).filter(
        (each) => each.kind === kind && each.confirmed,
      );
      if (addresses.length === 0) throw refuse("conflict", "noChannel");
      const jobs = addresses.map((to) => TEST_NOTICE.row(to.id, { address: to.id }, clock.now(), ...groupsOf(to)));
      await store.write((db) => addJobs(db, ...jobs));
      return {};
    },

    async subscribe({ endpoint, keys, language }, { account, browser }) {
      checkAllowed("endpoint", endpoint, hostsFor("push", settings.noticeHosts));
      const { id: player_id, credential } = account;
      const wanted = {
        player_id,
        kind: "push" as const,
        address: endpoint,
        keys: JSON.stringify(keys),
        language,
        site: browser.site.href,
        credential,
      };
      await senders.push.post(wanted, senders.siteFor(wanted), {}, 0).catch((error: unknown) => {
        throw error instanceof Unavailable ? error : refuseField("keys", "badPushKeys");
      });
      await store.write(async (db) => {
        // A page sends its subscription at each visit, which must not wipe what came of the last notice.
        const [same, own] = [await subscriptionsAt(db, endpoint), await addressesOf(db, player_id)];
        const kept = same.find((each) => each.player_id === player_id);
        if (kept) return void (await changeAddress(db, kept.id, wanted));
        if (own.filter(({ kind }) => kind === "push").length >= BROWSERS_PER_PLAYER)
          throw refuse("conflict", "tooManyBrowsers", { most: BROWSERS_PER_PLAYER });
        // A browser's notices are those of whoever used it last.
        await deleteAddresses(db, same);
        await addAddress(db, wanted);
      });
      return {};
    },

    async unsubscribe({ endpoint }, { account }) {
      await store.write(async (db) =>
        deleteAddresses(
          db,
          (await subscriptionsAt(db, endpoint)).filter(({ player_id }) => player_id === account.id),
        ),
      );
      return {};
    },

    async confirmEmail({ code }) {
      if (!(await store.write((db) => changeAddress(db, code, { confirmed: 1 }))))
        throw refuse("not_found", "mailLinkOld");
      return {};
    },

    async stopEmail({ code }) {
      await store.write((db) => deleteAddresses(db, [{ id: code }]));
      return {};
    },
  });
}
