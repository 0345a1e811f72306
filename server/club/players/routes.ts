import type { Me } from "../../../shared/protocol/club/home.ts";
import { PLAYERS } from "../../../shared/protocol/club/players.ts";
import { refuse, refuseField } from "../../platform/refusals.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import { meOf } from "../home/me.ts";
import { claimSeat } from "../matches/claims.ts";
import type { ClubParts } from "../feature.ts";
import { Entrance } from "./entrance.ts";
import { endCredentials, keysOf, revokeKey } from "./keys.ts";
import { foldName } from "./names.ts";
import { checkProof, noteProof, sessionsOf } from "./queries/credentials.ts";
import { holdPassword, storePassword } from "./queries/passwords.ts";
import { checkNotLastAdmin, setName } from "./queries/players.ts";
import { dropLinks, makeSecret, QR_LINK_MS, signInAddress } from "./queries/secrets.ts";

const TOKENS_PER_PLAYER = 50;

export function playerRoutes(parts: ClubParts): Route[] {
  const { store, sessions, signOuts, people, tables, clock, background } = parts;
  const entrance = new Entrance(parts);
  const me = (id: string): Promise<Me> => meOf(store, id, clock.now());

  /** An answer must not list a seat that its live match does not yet know to be the player's. */
  async function renewedMe(player: string): Promise<Me> {
    const own = await me(player);
    await tables.renewHolders([...own.matches, ...own.hosting].map(({ id }) => id));
    return own;
  }

  return routesOf(PLAYERS, {
    guest: async ({ invitation }, call) => me(await entrance.asGuest(invitation, call)),
    register: async (request, call) => renewedMe(await entrance.register(request, call)),
    signIn: async ({ name, password }, call) => renewedMe(await entrance.byPassword(name, password, call)),
    signInByLink: async ({ code }, call) => renewedMe(await entrance.byLink(code, call)),
    signInByPasskey: async ({ response }, call) => renewedMe(await entrance.byPasskey(response, call)),

    passkeyChallenge: async (_input, { browser }) => ({
      ...(await sessions.call(browser, "badPasskey", (api, request) =>
        api.generatePasskeyAuthenticationOptions(request),
      )),
    }),

    async signOut(_input, { browser }) {
      // Someone who is banned has a session, but no account.
      const session = await sessions.current(browser);
      if (session)
        await signOuts.write(session.playerId, (db) => endCredentials(parts, db, session.playerId, [session.id]));
      await sessions.dropCookie(browser);
      return {};
    },

    async claimSeats({ seats }, { account, caller, signal }) {
      for (const { match, token } of seats) {
        await background.yield(`reading ${caller.address}`, signal);
        if (await claimSeat(parts, account, match, token)) await tables.renewHolders([match]);
      }
      return me(account.id);
    },

    async rename({ name }, { account }) {
      await store.write((db) => setName(db, account.id, name, clock.now()));
      return renewedMe(account.id);
    },

    async setPassword({ password, current }, call) {
      const { id, name, credential } = call.account;
      const keys = await keysOf(store.db, call.account, clock.now());
      if (!keys.password) await checkProof(store.db, credential, clock.now());
      else if (!current && !keys.mayResetPassword) throw refuseField("current", "currentNeeded", {}, "unauthorized");
      const old = keys.password && current ? await entrance.checkPassword(name, current, call, "currentWrong") : null;
      const hashed = await sessions.hashPassword(password, call.caller.address);
      await signOuts.write(id, async (db) => {
        if (old) await holdPassword(db, id, old.hash);
        await storePassword(db, id, hashed, clock.now());
        const others = (await sessionsOf(db, id)).filter((session) => session !== credential);
        await endCredentials(parts, db, id, others);
        await dropLinks(db, id);
        await noteProof(db, credential, "password", clock.now());
      });
      return {};
    },

    async passkeyOptions(_input, { account: { name }, browser }) {
      const options = await sessions.call(browser, "badPasskey", (api, request) =>
        api.generatePasskeyRegistrationOptions(request),
      );
      // A device shows these, and better-auth would put our placeholder for an email address there.
      return { ...options, user: { ...options.user, name, displayName: name } };
    },

    async addPasskey({ response }, { browser }) {
      await sessions.call(browser, "badPasskey", (api, request) =>
        api.verifyPasskeyRegistration({ ...request, body: { response } }),
      );
      return {};
    },

    async signInLink(_input, { account: { id, credential }, browser }) {
      const wanted = { kind: "link" as const, player_id: id, credential, expires_at: clock.now() + QR_LINK_MS };
      const { secret } = await store.write((db) => makeSecret(db, wanted, clock.now()));
      return { link: signInAddress(browser.site, "code", secret) };
    },

    keys: (_input, { account }) => keysOf(store.db, account, clock.now()),

    async makeToken({ label }, { account, caller }) {
      const { keys } = await keysOf(store.db, account, clock.now());
      if (keys.filter(({ kind }) => kind === "token").length >= TOKENS_PER_PLAYER)
        throw refuse("conflict", "tooManyTokens", { most: TOKENS_PER_PLAYER });
      const { id, secret } = await store.write((db) =>
        makeSecret(db, { kind: "token", player_id: account.id, label }, clock.now(), caller.key),
      );
      return { id, token: secret };
    },

    async revoke({ id }, { account }) {
      await signOuts.write(account.id, (db) => revokeKey(parts, db, account, id));
      return {};
    },

    ownData: (_input, { account, caller, signal }) =>
      people.export(store.db, account.id, clock.now(), () => background.yield(`reading ${caller.address}`, signal)),

    async erase({ name }, { account, browser }) {
      if (foldName(name) !== foldName(account.name)) throw refuseField("name", "notOwnName");
      await signOuts.write(account.id, async (db) => {
        if (account.admin) await checkNotLastAdmin(db, account.id);
        await people.tell(db, { type: "erased", player: account.id, at: clock.now() });
      });
      await sessions.dropCookie(browser);
      await store.scrub({ rebuild: false });
      return {};
    },
  });
}
