import { MODERATION } from "../../../shared/protocol/club/moderation.ts";
import type { Report } from "../../engine/effects.ts";
import type { StoredEvent } from "../../match/model/state.ts";
import { noSuchMatch } from "../../match/stored/reader.ts";
import { DAY_MS } from "../../platform/clock.ts";
import { refuse } from "../../platform/refusals.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { mint } from "../../platform/tokens.ts";
import type { Db } from "../../store/store.ts";
import { announce } from "../../store/topics.ts";
import { blankMessage, messageIn } from "../matches/queries.ts";
import type { ClubParts } from "../feature.ts";
import { addGuest, playerById, playerNamed } from "../players/queries/players.ts";
import { dropInvitation, makeSecret, signInAddress } from "../players/queries/secrets.ts";
import { setSiteValue } from "../site-values.ts";
import { sourceOf } from "../sources.ts";
import { ANNOUNCEMENT } from "../topics.ts";
import { setFlags } from "./acts.ts";
import { overviewResource } from "./overview.ts";
import { addBlock, addReport, deleteBlock, deleteReport, logAct, type About } from "./queries.ts";

export function moderationRoutes(parts: ClubParts): Route[] {
  const { store, feed, people, tables, signOuts, policy, clock } = parts;

  /** Does an admin's act, and logs it in the same transaction. */
  async function act(
    admin: { id: string },
    name: string,
    about: About,
    job?: (db: Db) => Promise<void>,
  ): Promise<Record<string, never>> {
    await store.write(async (db) => {
      await job?.(db);
      await logAct(db, { admin: admin.id, at: clock.now() }, name, about);
    });
    return {};
  }

  return routesOf(MODERATION, {
    async report({ reason, name, match, message }, { account, caller }) {
      if (name === undefined && match === undefined) throw refuse("malformed", "reportOfNothing");
      if (match !== undefined && !(await store.match(match))) throw noSuchMatch();
      // A message's id is random, and only its readers have it.
      const said = message === undefined ? null : await messageIn(store.db, match ?? "", message);
      const about_id = said ? said.player_id : name === undefined ? null : (await playerNamed(store.db, name)).id;
      const report = {
        id: mint(caller.key, "report", reason).slice(0, 16),
        at: clock.now(),
        player_id: account?.id ?? null,
        source: await sourceOf(policy, caller),
        ...{ about_id, reason, match_id: match ?? null, message_id: message ?? null },
      };
      await store.write(async (db) => {
        // Someone who spoke with no cookie becomes a guest here, so that they can be muted.
        if (about_id !== null) await addGuest(db, clock.now(), about_id);
        await addReport(db, report);
      });
      return {};
    },

    async block({ name }, { account }) {
      const { id: other } = await playerNamed(store.db, name);
      if (other === account.id) throw refuse("conflict", "blockSelf");
      await store.write(async (db) => {
        await addBlock(db, account.id, other);
        await people.tell(db, { type: "blocked", player: account.id, other, at: clock.now() });
      });
      return {};
    },

    async unblock({ name }, { account }) {
      const { id: other } = await playerNamed(store.db, name);
      await store.write(async (db) => {
        await deleteBlock(db, account.id, other);
        await people.tell(db, { type: "unblocked", player: account.id, other, at: clock.now() });
      });
      return {};
    },

    admin: ({ search = "", after }, { signal }) => feed.read(overviewResource(parts, search), after, signal),

    async moderate({ id, ...flags }, { account }) {
      if (id === account.id) throw refuse("conflict", "moderateSelf");
      if (!(await playerById(store.db, id))) throw refuse("not_found", "noPlayer");
      await signOuts.write(id, (db) => setFlags(people, db, { admin: account.id, at: clock.now() }, id, flags));
      return {};
    },

    invite: ({ uses, days }, { account, browser, caller }) =>
      store.write(async (db) => {
        const at = clock.now();
        const wanted = { uses_left: uses, expires_at: at + days * DAY_MS, credential: account.credential };
        const { id, secret } = await makeSecret(db, { kind: "invitation", ...wanted }, at, caller.key);
        await logAct(db, { admin: account.id, at }, "invite");
        return { id, link: signInAddress(browser.site, "invitation", secret) };
      }),

    uninvite: ({ id }, { account }) => act(account, "uninvite", {}, (db) => dropInvitation(db, id)),
    closeReport: ({ id }, { account }) => act(account, "closeReport", {}, (db) => deleteReport(db, id)),

    announce: ({ text }, { account }) =>
      act(account, "announce", {}, (db) => {
        announce(db, ANNOUNCEMENT);
        return setSiteValue(db, "announcement", text);
      }),

    async removeMessage({ match, message }, { account }) {
      const { n, player_id } = await messageIn(store.db, match, message);
      await act(account, "removeMessage", { match, player: player_id }, (db) => blankMessage(db, match, n));
      const [entry] = await store.entries(match, { after: n - 1, limit: 1 });
      const [{ event }] = JSON.parse(entry?.events ?? "") as [Report<StoredEvent & { type: "chat" }>];
      await tables.commit(match, { type: "removeChat", id: message, channel: event.channel });
      return {};
    },

    async replaceSeat({ match, seat }, { account }) {
      await tables.expel(match, seat);
      return act(account, "replaceSeat", { match });
    },

    async endMatch({ match }, { account }) {
      await tables.end(match, null);
      return act(account, "endMatch", { match });
    },
  });
}
