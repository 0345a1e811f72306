import type { Seat } from "../../../shared/core/play.ts";
import { MODERATION } from "../../../shared/protocol/club/moderation.ts";
import type { Report } from "../../engine/effects.ts";
import { ABANDON } from "../../engine/run.ts";
import type { LiveMatch } from "../../match/live/live-match.ts";
import { checkSeat } from "../../match/model/people.ts";
import type { Change, StoredEvent } from "../../match/model/state.ts";
import { noSuchMatch } from "../../match/stored/reader.ts";
import { DAY_MS } from "../../platform/clock.ts";
import { Refusal } from "../../platform/errors.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { mint } from "../../platform/tokens.ts";
import type { Db } from "../../store/store.ts";
import type { MessageRow } from "../../store/tables.ts";
import type { ClubParts } from "../parts.ts";
import { addGuest, playerNamed } from "../players/directory.ts";
import { heldSeats } from "../players/own-matches.ts";
import { makeSecret, signInAddress } from "../players/secrets.ts";
import type { SignOuts } from "../players/sign-outs.ts";
import { stopWaiting } from "../seating.ts";
import { setSiteValue } from "../site-values.ts";
import { BANNED, logAct, setFlags } from "./acts.ts";
import { overview } from "./overview.ts";

const BLOCKS_PER_PLAYER = 500;

/** The seat goes to a bot and never to a newcomer, since an admin could then take it and see its hand. */
function expel(live: LiveMatch, seat: Seat): Promise<void> {
  return live.change(async () => {
    checkSeat(live.match, seat);
    await stopWaiting(live);
    const { match } = live;
    if (match.seat(seat).holder === null || match.seat(seat).expelled || match.state.status === "finished") return;
    await live.commit({
      change: match.state.status === "open" ? { type: "unseat", seat, forGood: true } : { type: "expel", seat },
    });
  });
}

async function messageIn(db: Db, match: string, id: string): Promise<MessageRow> {
  const message = await db
    .selectFrom("chat")
    .selectAll()
    .where("match_id", "=", match)
    .where("id", "=", id)
    .executeTakeFirst();
  if (!message) throw new Refusal("not_found", "There is no such message.");
  return message;
}

export function moderationRoutes(parts: ClubParts, signOuts: SignOuts): Route[] {
  const { store, owners, outbox, clock, credentials, missingSettings } = parts;
  const expelAt = owners.define("expel", expel);
  const commitAt = owners.define("commit", (live, change: Change) => live.change(() => live.commit({ change })));
  const endAt = owners.define("end", (live) =>
    live.change(async () => {
      await stopWaiting(live);
      const { status } = live.match.state;
      if (status === "playing") await live.commit({ change: { type: "input", seat: null, action: [ABANDON] } });
      if (status === "open") await store.delete(live.id).then(() => live.close());
    }),
  );

  outbox.on(BANNED, async ({ player }) => {
    // A ban by the host's command has closed no socket yet.
    await credentials.sweep();
    for (const { match_id, seat } of await heldSeats(store.db, player).where("ended_at", "is", null).execute())
      await expelAt(match_id, seat);
  });

  /** Does an admin's act, and logs it in the same transaction. */
  async function act<T>(
    admin: { id: string },
    name: string,
    about: Parameters<typeof logAct>[3],
    job?: (db: Db) => Promise<T>,
  ): Promise<Record<string, never>> {
    await store.write(async (db) => {
      await job?.(db);
      await logAct(db, { admin: admin.id, at: clock.now() }, name, about);
    });
    return {};
  }

  return routesOf(MODERATION, {
    async report({ reason, name, match, message }, { account, caller }) {
      if (name === undefined && match === undefined)
        throw new Refusal("malformed", "A report needs a `name` or a `match`.");
      if (match !== undefined && !(await store.match(match))) throw noSuchMatch();
      // A message's id is random, and only its readers have it.
      const said = message === undefined ? null : await messageIn(store.db, match ?? "", message);
      const about_id = said ? said.player_id : name === undefined ? null : (await playerNamed(store.db, name)).id;
      const row = {
        id: mint(caller.key, "report", reason).slice(0, 16),
        at: clock.now(),
        player_id: account?.id ?? null,
        about_id,
        reason,
      };
      await store.write(async (db) => {
        // Someone who spoke with no cookie becomes a guest here, so that they can be muted.
        if (about_id !== null) await addGuest(db, clock.now(), about_id);
        await db
          .insertInto("reports")
          .values({ ...row, match_id: match ?? null, message_id: message ?? null })
          .onConflict((each) => each.doNothing())
          .execute();
      });
      return {};
    },

    async block({ name }, { account }) {
      const { id } = await playerNamed(store.db, name);
      if (id === account.id) throw new Refusal("conflict", "You cannot block yourself.");
      const known = await store.db
        .selectFrom("blocks")
        .select("blocked_id")
        .where("player_id", "=", account.id)
        .execute();
      if (known.length >= BLOCKS_PER_PLAYER)
        throw new Refusal("conflict", `You have blocked ${known.length}, which is the limit.`);
      await store.write(async (db) => {
        await db
          .insertInto("blocks")
          .values({ player_id: account.id, blocked_id: id })
          .onConflict((row) => row.doNothing())
          .execute();
        await db.deleteFrom("challenges").where("player_id", "=", account.id).where("from_id", "=", id).execute();
      });
      return {};
    },

    async unblock({ name }, { account }) {
      const { id } = await playerNamed(store.db, name);
      await store.write((db) =>
        db.deleteFrom("blocks").where("player_id", "=", account.id).where("blocked_id", "=", id).execute(),
      );
      return {};
    },

    admin: async ({ search = "" }) => ({
      missingSettings: missingSettings.names,
      ...(await overview(store, search, clock.now())),
    }),

    async moderate({ id, ...flags }, { account }) {
      if (id === account.id) throw new Refusal("conflict", "Only another admin can change your own standing.");
      if (!(await store.db.selectFrom("players").select("id").where("id", "=", id).executeTakeFirst()))
        throw new Refusal("not_found", "There is no such player.");
      await signOuts.write(id, (db) => setFlags(db, { admin: account.id, at: clock.now() }, id, flags));
      return {};
    },

    async invite({ uses, days }, { account, browser, caller }) {
      const at = clock.now();
      return store.write(async (db) => {
        const { id, secret } = await makeSecret(
          db,
          { kind: "invitation", uses_left: uses, expires_at: at + days * DAY_MS, credential: account.credential },
          at,
          caller.key,
        );
        await logAct(db, { admin: account.id, at }, "invite");
        return { id, link: signInAddress(browser.site, "invitation", secret) };
      });
    },

    uninvite: ({ id }, { account }) =>
      act(account, "uninvite", {}, (db) =>
        db.deleteFrom("secrets").where("id", "=", id).where("kind", "=", "invitation").execute(),
      ),
    announce: ({ text }, { account }) => act(account, "announce", {}, (db) => setSiteValue(db, "announcement", text)),
    closeReport: ({ id }, { account }) =>
      act(account, "closeReport", {}, (db) => db.deleteFrom("reports").where("id", "=", id).execute()),

    async removeMessage({ match, message }, { account }) {
      const { n, player_id } = await messageIn(store.db, match, message);
      await act(account, "removeMessage", { match, player: player_id }, (db) =>
        db.updateTable("chat").set({ text: "" }).where("match_id", "=", match).where("n", "=", n).execute(),
      );
      const [entry] = await store.entries(match, { after: n - 1, limit: 1 });
      const [{ event }] = JSON.parse(entry?.events ?? "") as [Report<StoredEvent & { type: "chat" }>];
      await commitAt(match, { type: "removeChat", id: message, channel: event.channel });
      return {};
    },

    async replaceSeat({ match, seat }, { account }) {
      await expelAt(match, seat);
      return act(account, "replaceSeat", { match });
    },

    async endMatch({ match }, { account }) {
      await endAt(match, null);
      return act(account, "endMatch", { match });
    },
  });
}
