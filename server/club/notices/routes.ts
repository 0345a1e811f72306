import { NOTICES } from "../../../shared/protocol/club/notices.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { Account } from "../../platform/caller.ts";
import { DAY_MS } from "../../platform/clock.ts";
import { Refusal, Unavailable } from "../../platform/errors.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { hash, randomHex } from "../../platform/tokens.ts";
import type { AddressRow } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import { writeRows } from "../../store/writing.ts";
import type { ClubParts } from "../parts.ts";
import { countTry } from "../players/attempts.ts";
import { checkAllowed } from "./hosts.ts";
import { CONFIRMATION, startNotices } from "./jobs.ts";
import { Senders } from "./senders.ts";

const BROWSERS_PER_PLAYER = 20;
const MAILS_PER_RECIPIENT = { most: 3, windowMs: DAY_MS, what: "confirmation mails to that address" };

/** The same for the spellings that mail servers commonly deliver to one mailbox. */
function mailboxOf(email: string): string {
  const [local = "", domain = ""] = email.toLowerCase().split("@");
  return hash("mailbox", local.replace(/\+.*/, "").replaceAll(".", ""), domain);
}

/** A program may have its own webhook, but cannot touch what the player has set. */
function checkProgramMay({ via }: Account, changed: AddressRow["kind"][], addresses: AddressRow[]): void {
  if (via === "session") return;
  if (changed.includes("email"))
    throw new Refusal("forbidden", "email: a personal token cannot change it. Do that on the account page.");
  if (
    changed.includes("webhook") &&
    addresses.some(({ kind, credential }) => kind === "webhook" && credential === null)
  )
    throw new Refusal(
      "forbidden",
      "webhook: a personal token cannot change the player's own. Clear it on the account page first.",
    );
}

type Wanted = Omit<AddressRow, "id" | "confirmed">;

async function add(db: Db, wanted: Wanted): Promise<string> {
  const id = randomHex(16);
  await db
    .insertInto("addresses")
    .values({ ...wanted, id, confirmed: Number(wanted.kind !== "email") })
    .execute();
  return id;
}

export function noticeRoutes(parts: ClubParts): Route[] {
  const { store, rates, clock, settings } = parts;
  const senders = new Senders(store, settings);
  startNotices(parts, senders);

  const addressesOf = (player: string): Promise<AddressRow[]> =>
    store.db.selectFrom("addresses").selectAll().where("player_id", "=", player).execute();

  async function settingsOf(player: string): Promise<Given<typeof NOTICES.notices>> {
    const addresses = await addressesOf(player);
    const [webhook, email] = ["webhook", "email"].map((kind) => addresses.find((each) => each.kind === kind));
    const pushKey = (await senders.pushKeys()).publicKey;
    return {
      webhook: webhook?.address ?? null,
      email: email?.address ?? null,
      emailConfirmed: email?.confirmed === 1,
      pushKey,
    };
  }

  return routesOf(NOTICES, {
    notices: (_input, { account }) => settingsOf(account.id),

    async setNotices({ language, ...wanted }, { account, browser, caller }) {
      const { webhook, email } = wanted;
      if (webhook) checkAllowed("webhook", webhook, settings.noticeHosts);
      if (email && !settings.mail) throw new Refusal("malformed", "email: this site sends no email");
      const known = await addressesOf(account.id);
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
        if (!credential)
          await db
            .updateTable("addresses")
            .set({ language })
            .where("player_id", "=", account.id)
            .where("kind", "!=", "push")
            .execute();
        for (const kind of changed) {
          const address = wanted[kind];
          await db.deleteFrom("addresses").where("player_id", "=", account.id).where("kind", "=", kind).execute();
          if (!address) continue;
          const id = await add(db, {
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
          await writeRows(db, { outbox: [CONFIRMATION.row(account.id, { address: id }, clock.now())] });
        }
      });
      return settingsOf(account.id);
    },

    async subscribe({ endpoint, keys, language }, { account, browser }) {
      checkAllowed("endpoint", endpoint, settings.noticeHosts);
      const wanted = {
        player_id: account.id,
        kind: "push" as const,
        address: endpoint,
        keys: JSON.stringify(keys),
        language,
        site: browser.site.href,
        credential: account.credential,
      };
      await senders.pushPost(wanted, {}).catch((error: unknown) => {
        throw error instanceof Unavailable
          ? error
          : new Refusal("malformed", "keys: must be those of a push subscription");
      });
      const others = (await addressesOf(account.id)).filter(
        ({ kind, address }) => kind === "push" && address !== endpoint,
      );
      if (others.length >= BROWSERS_PER_PLAYER)
        throw new Refusal("conflict", `Notices go to ${others.length} browsers, which is the limit.`);
      await store.write(async (db) => {
        // A browser's notices are those of whoever used it last.
        await db.deleteFrom("addresses").where("kind", "=", "push").where("address", "=", endpoint).execute();
        await add(db, wanted);
      });
      return {};
    },

    async unsubscribe({ endpoint }, { account }) {
      await store.write((db) =>
        db
          .deleteFrom("addresses")
          .where("player_id", "=", account.id)
          .where("kind", "=", "push")
          .where("address", "=", endpoint)
          .execute(),
      );
      return {};
    },

    async confirmEmail({ code }) {
      const { numUpdatedRows } = await store.write((db) =>
        db.updateTable("addresses").set({ confirmed: 1 }).where("id", "=", code).executeTakeFirst(),
      );
      if (numUpdatedRows === 0n)
        throw new Refusal("not_found", "That link is out of date. Give your address again for a new one.");
      return {};
    },

    async stopEmail({ code }) {
      await store.write((db) => db.deleteFrom("addresses").where("id", "=", code).execute());
      return {};
    },
  });
}
