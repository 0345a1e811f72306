import { must } from "../../../shared/core/lists.ts";
import type { PLAYERS } from "../../../shared/protocol/club/players.ts";
import type { Taken } from "../../../shared/protocol/operation.ts";
import type { Account } from "../../platform/caller.ts";
import { refuse, type Reason } from "../../platform/refusals.ts";
import type { HttpCall } from "../../platform/routes.ts";
import type { Proof } from "../../store/club-tables.ts";
import type { Db } from "../../store/store.ts";
import { setFlags } from "../moderation/acts.ts";
import type { ClubParts } from "../feature.ts";
import { endCredentials } from "./keys.ts";
import { attempt } from "./queries/attempts.ts";
import { addSession, deleteSession, noteProof } from "./queries/credentials.ts";
import { holdPassword, passwordOf, storePassword } from "./queries/passwords.ts";
import { addGuest, banned, findPlayer, playerById, setName } from "./queries/players.ts";
import { findSecret, useSecret } from "./queries/secrets.ts";

/** Whom a key stands for. A link that another session made proves nothing. */
interface Recognised {
  player: string;
  proof: Proof | null;
}

/** The ways in. Each is one transaction, which ends with a session. Each method returns the id of its guest or player. */
export class Entrance {
  constructor(private readonly parts: ClubParts) {}

  async asGuest(invitation: string | undefined, call: HttpCall): Promise<string> {
    const { store, settings, rates, clock } = this.parts;
    if (call.caller.account) return call.caller.account.id;
    if (settings.access === "members") {
      if (invitation === undefined) throw refuse("unauthorized", "membersOnly");
      if (!(await findSecret(store.db, invitation, ["invitation", "admin"], clock.now())))
        throw refuse("forbidden", "invitationSpent");
    }
    await rates.spend("accountsPerAddress", call.caller.address);
    return this.enter(call, async (db) => ({ player: await addGuest(db, clock.now()), proof: null }));
  }

  async register({ name, password, invitation }: Taken<typeof PLAYERS.register>, call: HttpCall): Promise<string> {
    const { settings, rates, clock } = this.parts;
    const { account, address } = call.caller;
    if (account?.name) return this.becomeAdmin(account, invitation);
    if (settings.access === "members" && invitation === undefined) throw refuse("forbidden", "needsInvitation");
    await rates.spend("accountsPerAddress", address);
    const hashed = password === undefined ? null : await this.parts.sessions.hashPassword(password, address);
    return this.enter(call, async (db) => {
      const now = clock.now();
      const used = invitation === undefined ? null : await useSecret(db, invitation, ["invitation", "admin"], now);
      if (used === undefined) throw refuse("forbidden", "invitationSpent");
      const player = account?.id ?? (await addGuest(db, now));
      await setName(db, player, name, now);
      if (hashed !== null) await storePassword(db, player, hashed, now);
      if (used?.kind === "admin")
        await setFlags(this.parts.people, db, { admin: null, at: now }, player, { admin: true });
      // Signing up counts as having shown the password.
      return { player, proof: "password" };
    });
  }

  async byPassword(name: string, password: string, call: HttpCall): Promise<string> {
    const { player, hash } = await this.checkPassword(name, password, call, "wrongPassword");
    return this.enter(call, async (db) => {
      await holdPassword(db, player, hash);
      return { player, proof: "password" };
    });
  }

  byLink(code: string, call: HttpCall): Promise<string> {
    return this.enter(call, async (db) => {
      const link = await useSecret(db, code, ["link"], this.parts.clock.now());
      if (!link) throw refuse("unauthorized", "linkSpent");
      return { player: must(link.player_id), proof: link.credential === null ? "hostLink" : null };
    });
  }

  async byPasskey(answer: object, call: HttpCall): Promise<string> {
    const { response } = await this.parts.sessions.callQuietly(call.browser, "badPasskey", (api, request) =>
      api.verifyPasskeyAuthentication({ ...request, body: { response: answer as never } }),
    );
    // better-auth has begun a session of its own, whose cookie nobody gets.
    const { id, userId } = response.session;
    await this.parts.store.write((db) => deleteSession(db, id));
    return this.enter(call, () => Promise.resolve({ player: userId, proof: "passkey" }));
  }

  /** Counts the try, and refuses a wrong password with `refusal`. */
  checkPassword(
    name: string,
    password: string,
    { caller }: HttpCall,
    refusal: Reason,
  ): Promise<{ player: string; hash: string }> {
    const { store, sessions, clock } = this.parts;
    return attempt(store, name, caller.address, clock.now(), async () => {
      const player = (await findPlayer(store.db, name))?.id ?? "";
      const hash = await passwordOf(store.db, player);
      // Checking against nothing takes as long, so that the time does not tell who is a member.
      const matches = await (hash
        ? sessions.isPassword(password, hash, caller.address)
        : sessions.hashPassword(password, caller.address));
      if (hash === null || !matches) throw refuse("unauthorized", refusal);
      return { player, hash };
    });
  }

  private async becomeAdmin({ id }: Account, invitation: string = ""): Promise<string> {
    const { store, clock } = this.parts;
    await store.write(async (db) => {
      if (!(await useSecret(db, invitation, ["admin"], clock.now()))) throw refuse("conflict", "notAdminLink");
      await setFlags(this.parts.people, db, { admin: null, at: clock.now() }, id, { admin: true });
    });
    return id;
  }

  /**
   * Gives the browser a session of whomever `recognise` names. If it has one of theirs, that stays, and is proved afresh.
   * What it had as a guest becomes theirs, and another player's session ends.
   */
  private async enter({ browser, caller }: HttpCall, recognise: (db: Db) => Promise<Recognised>): Promise<string> {
    const { store, clock } = this.parts;
    const { account } = caller;
    const cookie = await this.parts.sessions.newCookie(browser);
    const change = async (db: Db): Promise<string> => {
      const [{ player, proof }, now] = [await recognise(db), clock.now()];
      if ((await playerById(db, player))?.banned !== 0) throw banned();
      if (account?.id === player) {
        if (proof) await noteProof(db, account.credential, proof, now);
        return player;
      }
      const session = await addSession(db, { player, token: cookie.token, userAgent: browser.userAgent, proof }, now);
      if (account?.name === null) await this.parts.people.merge(db, { guest: account.id, player, session, at: now });
      else if (account) await endCredentials(this.parts, db, account.id, [account.credential]);
      return player;
    };
    const player = await (account ? this.parts.signOuts.write(account.id, change) : store.write(change));
    if (player !== account?.id) cookie.give();
    return player;
  }
}
