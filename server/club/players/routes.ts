import { PLAYERS, type Me } from "../../../shared/protocol/club/players.ts";
import { Refusal } from "../../platform/errors.ts";
import { routesOf, type Route } from "../../platform/routes.ts";
import type { ClubParts } from "../parts.ts";
import { siteValue } from "../site-values.ts";
import { claimSeat } from "./claims.ts";
import { checkProof, endCredentials, noteProof, sessionsOf } from "./credentials.ts";
import { checkNotLastAdmin, forget, HOLDERS_CHANGED, setName } from "./directory.ts";
import { BAD_PASSKEY, Entrance } from "./entrance.ts";
import { Holders } from "./holders.ts";
import { dataOf, keysOf, revokeKey } from "./keys.ts";
import { foldName } from "./names.ts";
import { meOf } from "./own-matches.ts";
import { holdPassword, storePassword } from "./passwords.ts";
import { profileOf } from "./profile.ts";
import { dropLinks, makeSecret, QR_LINK_MS, signInAddress } from "./secrets.ts";
import type { Sessions } from "./sessions.ts";
import type { SignOuts } from "./sign-outs.ts";

const TOKENS_PER_PLAYER = 50;

export function playerRoutes(parts: ClubParts, sessions: Sessions, signOuts: SignOuts): Route[] {
  const { store, clock, background, settings } = parts;
  const holders = new Holders(parts);
  const entrance = new Entrance(parts, sessions, signOuts);
  parts.outbox.on(HOLDERS_CHANGED, ({ matches }) => holders.renew(matches));

  const me = (id: string): Promise<Me> => meOf(store, id, clock.now());

  return routesOf(PLAYERS, {
    async site(_input, { account }) {
      const isStranger = settings.access === "members" && !account?.name;
      const announcement = isStranger ? "" : ((await siteValue(store.db, "announcement")) ?? "");
      const you = account && !isStranger ? await me(account.id) : null;
      return { name: settings.siteName, access: settings.access, announcement, email: settings.mail !== null, you };
    },

    guest: async ({ invitation }, call) => me(await entrance.asGuest(invitation, call)),
    register: async (request, call) => holders.renewedMe(await entrance.register(request, call)),
    signIn: async ({ name, password }, call) => holders.renewedMe(await entrance.byPassword(name, password, call)),
    signInByLink: async ({ code }, call) => holders.renewedMe(await entrance.byLink(code, call)),
    signInByPasskey: async ({ response }, call) => holders.renewedMe(await entrance.byPasskey(response, call)),

    passkeyChallenge: async (_input, { browser }) => ({
      ...(await sessions.call(browser, BAD_PASSKEY, (api, request) =>
        api.generatePasskeyAuthenticationOptions(request),
      )),
    }),

    async signOut(_input, { browser }) {
      // Someone who is banned has a session, but no account.
      const session = await sessions.current(browser);
      if (session) await signOuts.write(session.playerId, (db) => endCredentials(db, session.playerId, [session.id]));
      await sessions.dropCookie(browser);
      return {};
    },

    me: (_input, { account }) => me(account.id),

    async claimSeats({ seats }, { account, caller, signal }) {
      for (const { match, token } of seats) {
        await background.yield(`reading ${caller.address}`, signal);
        if (await claimSeat(parts, account, match, token)) await holders.renew([match]);
      }
      return me(account.id);
    },

    async rename({ name }, { account }) {
      await store.write((db) => setName(db, account.id, name, clock.now()));
      return holders.renewedMe(account.id);
    },

    async setPassword({ password, current }, call) {
      const { id, name, credential } = call.account;
      const keys = await keysOf(store.db, call.account, clock.now());
      if (!keys.password) await checkProof(store.db, credential, clock.now());
      else if (!current && !keys.mayResetPassword)
        throw new Refusal(
          "unauthorized",
          "current: give your current password, or first sign in with a passkey or a link from the host",
        );
      const old =
        keys.password && current
          ? await entrance.checkPassword(name, current, call, "Your current password is wrong.")
          : null;
      const hashed = await sessions.hashPassword(password);
      await signOuts.write(id, async (db) => {
        if (old) await holdPassword(db, id, old.hash);
        await storePassword(db, id, hashed, clock.now());
        const others = (await sessionsOf(db, id)).filter((session) => session !== credential);
        await endCredentials(db, id, others);
        await dropLinks(db, id);
        await noteProof(db, credential, "password", clock.now());
      });
      return {};
    },

    async passkeyOptions(_input, { account: { name }, browser }) {
      const options = await sessions.call(browser, BAD_PASSKEY, (api, request) =>
        api.generatePasskeyRegistrationOptions(request),
      );
      // A device shows these, and better-auth would put our placeholder for an email address there.
      return { ...options, user: { ...options.user, name, displayName: name } };
    },

    async addPasskey({ response }, { browser }) {
      await sessions.call(browser, BAD_PASSKEY, (api, request) =>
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
        throw new Refusal("conflict", `You have ${TOKENS_PER_PLAYER} tokens, which is the limit. Revoke one first.`);
      const { id, secret } = await store.write((db) =>
        makeSecret(db, { kind: "token", player_id: account.id, label }, clock.now(), caller.key),
      );
      return { id, token: secret };
    },

    async revoke({ id }, { account }) {
      await signOuts.write(account.id, (db) => revokeKey(db, account, id, clock.now()));
      return {};
    },

    ownData: (_input, { account, caller, signal }) =>
      dataOf(store.db, account, clock.now(), () => background.yield(`reading ${caller.address}`, signal)),

    async erase({ name }, { account, browser }) {
      if (foldName(name) !== foldName(account.name))
        throw new Refusal("malformed", "name: must be your own, to show that you mean it");
      await signOuts.write(account.id, async (db) => {
        if (account.admin) await checkNotLastAdmin(db, account.id);
        await forget(db, account.id, clock.now());
      });
      await sessions.dropCookie(browser);
      await store.scrub({ rebuild: false });
      return {};
    },

    async profile(query, { account, caller, signal }) {
      await background.yield(`reading ${caller.address}`, signal);
      return profileOf(store, query, account?.id);
    },
  });
}
