import { must } from "../../../shared/core/lists.ts";
import { PLAYERS, type Me } from "../../../shared/protocol/club/players.ts";
import { Refusal } from "../../platform/errors.ts";
import { routesOf, type HttpCall, type Route } from "../../platform/routes.ts";
import type { ClubParts } from "../parts.ts";
import { siteValue } from "../site-values.ts";
import { attempt } from "./attempts.ts";
import { claimSeat } from "./claims.ts";
import { addGuest, forget, HOLDERS_CHANGED, mergeGuest, setName } from "./directory.ts";
import type { Gate } from "./gate.ts";
import { dataOf, keysOf, revokeKey } from "./keys.ts";
import { foldName } from "./names.ts";
import { meOf } from "./own-matches.ts";
import { profileOf } from "./profile.ts";
import { makeSecret, QR_LINK_MS, signInAddress, useSecret } from "./secrets.ts";
import type { Sessions } from "./sessions.ts";

/** For this long after signing in, a player who has forgotten their password can set another. */
const JUST_SIGNED_IN_MS = 15 * 60_000;
const TOKENS_PER_PLAYER = 50;
const WRONG_PASSWORD = "That name and password do not match.";
const BAD_PASSKEY = "That passkey was not accepted.";

export function playerRoutes(parts: ClubParts, sessions: Sessions, gate: Gate): Route[] {
  const { store, clock, owners, reader, rates, spareTime, settings } = parts;

  const renewAtOwner = owners.define("renew holders", (live) => live.renewHolders((id) => reader.holders(id)));
  async function renewHolders(matches: string[]): Promise<void> {
    for (const id of matches) if (await owners.isLive(id)) await renewAtOwner(id, null);
  }
  parts.outbox.on(HOLDERS_CHANGED, ({ matches }) => renewHolders(matches));

  /** The answer must not list a seat that its live match does not yet know to be the player's. */
  async function renewedMe(id: string): Promise<Me> {
    const me = await meOf(store, id);
    await renewHolders(me.matches.map((match) => match.id));
    return me;
  }

  /** The browser now has the player's session. What it had as a guest becomes theirs. */
  async function signedIn(id: string, { caller: { account } }: HttpCall): Promise<Me> {
    await gate.checkWelcome(id);
    if (account?.name === null) await store.write((db) => mergeGuest(db, account.id, id, clock.now()));
    return renewedMe(id);
  }

  function checkPassword(
    username: string,
    password: string,
    { browser, caller }: HttpCall,
  ): Promise<{ user: { id: string } }> {
    return attempt(store, username, caller.address, clock.now(), () =>
      sessions.call(browser, WRONG_PASSWORD, (api, request) =>
        api.signInUsername({ ...request, body: { username, password } }),
      ),
    );
  }

  return routesOf(PLAYERS, {
    async site(_input, { account }) {
      const isStranger = settings.access === "members" && !account?.name;
      const announcement = isStranger ? "" : ((await siteValue(store.db, "announcement")) ?? "");
      const you = account && !isStranger ? await meOf(store, account.id) : null;
      return { name: settings.siteName, access: settings.access, announcement, email: settings.mail !== null, you };
    },

    async guest(_input, { account, browser, caller }) {
      if (account) return meOf(store, account.id);
      await rates.spend("accountsPerAddress", caller.address);
      const id = await store.write((db) => addGuest(db, clock.now()));
      await sessions.start(browser, id);
      return meOf(store, id);
    },

    async register({ name, password, invitation }, { account, browser, caller }) {
      if (account?.name) throw new Refusal("conflict", "You are signed in already.");
      await rates.spend("accountsPerAddress", caller.address);
      const id = await store.write(async (db) => {
        const used =
          invitation === undefined ? undefined : await useSecret(db, invitation, ["invitation", "admin"], clock.now());
        if (invitation !== undefined && !used)
          throw new Refusal("forbidden", "That invitation has been used, or has run out.");
        if (settings.access === "members" && !used)
          throw new Refusal("forbidden", "Joining this site takes an invitation.");
        const id = account?.id ?? (await addGuest(db, clock.now()));
        await setName(db, id, name, clock.now());
        if (used?.kind !== "admin") return id;
        await db.updateTable("players").set({ admin: 1 }).where("id", "=", id).execute();
        await db.deleteFrom("secrets").where("kind", "=", "admin").execute();
        return id;
      });
      // The session comes first, so that a failure further on leaves a way into the account.
      if (!account) await sessions.start(browser, id);
      if (password !== undefined) await sessions.setPassword(browser, id, password);
      return renewedMe(id);
    },

    signIn: async ({ name, password }, call) => signedIn((await checkPassword(name, password, call)).user.id, call),

    async signInByLink({ code }, call) {
      const link = await store.write((db) => useSecret(db, code, ["link"], clock.now()));
      if (!link) throw new Refusal("unauthorized", "That link has been used, or has run out.");
      await sessions.start(call.browser, must(link.player_id));
      return signedIn(must(link.player_id), call);
    },

    passkeyChallenge: async (_input, { browser }) => ({
      ...(await sessions.call(browser, BAD_PASSKEY, (api, request) =>
        api.generatePasskeyAuthenticationOptions(request),
      )),
    }),

    async signInByPasskey({ response }, call) {
      const { session } = await sessions.call(call.browser, BAD_PASSKEY, (api, request) =>
        api.verifyPasskeyAuthentication({ ...request, body: { response: response as never } }),
      );
      return signedIn(session.userId, call);
    },

    async signOut(_input, { browser }) {
      await sessions.call(browser, "You are not signed in.", (api, request) => api.signOut(request));
      return {};
    },

    me: (_input, { account }) => meOf(store, account.id),

    async claimSeats({ seats }, { account, caller, signal }) {
      for (const { match, token } of seats) {
        await spareTime.slice(`reading ${caller.address}`, signal);
        if (await claimSeat(parts, account.id, match, token)) await renewHolders([match]);
      }
      return meOf(store, account.id);
    },

    async rename({ name }, { account }) {
      await store.write((db) => setName(db, account.id, name, clock.now()));
      return renewedMe(account.id);
    },

    async setPassword({ password, current }, call) {
      const { account, browser } = call;
      const session = await sessions.current(browser);
      if (!session) throw new Refusal("unauthorized", "That takes a browser's session.");
      const isKnown =
        clock.now() - session.createdAt < JUST_SIGNED_IN_MS || !(await keysOf(store.db, account.id)).password;
      const verify = (): Promise<unknown> =>
        sessions.call(browser, "Your current password is wrong.", (api, request) =>
          api.verifyPassword({ ...request, body: { password: current ?? "" } }),
        );
      if (current !== undefined || !isKnown)
        await attempt(store, account.name, call.caller.address, clock.now(), verify);
      await sessions.setPassword(browser, account.id, password);
      return {};
    },

    passkeyOptions: async (_input, { browser }) => ({
      ...(await sessions.call(browser, BAD_PASSKEY, (api, request) => api.generatePasskeyRegistrationOptions(request))),
    }),

    async addPasskey({ response }, { browser }) {
      await sessions.call(browser, BAD_PASSKEY, (api, request) =>
        api.verifyPasskeyRegistration({ ...request, body: { response } }),
      );
      return {};
    },

    async signInLink(_input, { account, browser }) {
      const wanted = { kind: "link" as const, player_id: account.id, expires_at: clock.now() + QR_LINK_MS };
      const { secret } = await store.write((db) => makeSecret(db, wanted, clock.now()));
      return { link: signInAddress(browser.site, "code", secret) };
    },

    keys: async (_input, { account, browser }) => keysOf(store.db, account.id, (await sessions.current(browser))?.id),

    async makeToken({ label }, { account, caller }) {
      if ((await keysOf(store.db, account.id)).keys.filter(({ kind }) => kind === "token").length >= TOKENS_PER_PLAYER)
        throw new Refusal("conflict", `You have ${TOKENS_PER_PLAYER} tokens, which is the limit. Revoke one first.`);
      const { id, secret } = await store.write((db) =>
        makeSecret(db, { kind: "token", player_id: account.id, label }, clock.now(), caller.key),
      );
      return { id, token: secret };
    },

    async revoke({ id }, { account }) {
      await store.write((db) => revokeKey(db, account.id, id));
      return {};
    },

    ownData: (_input, { account, caller, signal }) =>
      dataOf(store.db, account.id, () => spareTime.slice(`reading ${caller.address}`, signal)),

    async erase({ name }, { account }) {
      if (foldName(name) !== foldName(account.name))
        throw new Refusal("malformed", "name: must be your own, to show that you mean it");
      await store.write((db) => forget(db, account.id, clock.now()));
      await store.scrub({ rebuild: false });
      return {};
    },

    async profile(query, { account, caller, signal }) {
      await spareTime.slice(`reading ${caller.address}`, signal);
      return profileOf(store, query, account?.id);
    },
  });
}
