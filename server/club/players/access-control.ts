import type { Operation } from "../../../shared/protocol/operation.ts";
import type { Account } from "../../platform/caller.ts";
import type { Clock } from "../../platform/clock.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Browser } from "../../platform/routes.ts";
import { hash } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import type { ClubSettings } from "../parts.ts";
import { checkProof } from "./credentials.ts";
import { banned, playerById } from "./directory.ts";
import type { Session, Sessions } from "./sessions.ts";

/** `secret` is what the caller showed for their account. It must go no further than the transport. */
interface Admitted {
  account?: Account;
  secret?: string;
}

/** Finds out who a caller is, and whether they may use an operation. */
export class AccessControl {
  constructor(
    private readonly store: Store,
    private readonly sessions: Sessions,
    private readonly access: ClubSettings["access"],
    private readonly clock: Clock,
  ) {}

  /** Refuses a caller who may not use the operation. `token` is a personal token, if they came with one. */
  async admit(operation: Operation, browser: Browser, token: string | null): Promise<Admitted> {
    const { who, open, session, proof } = operation;
    const isClosed = this.access === "members" && !open;
    if (!who && !isClosed) return {};
    const credential = await (token === null ? this.sessions.current(browser) : this.personalToken(token));
    const player = credential && (await playerById(this.store.db, credential.playerId));
    // Someone who is banned can still see the sign-in page, and sign out.
    if (player?.banned && !open) throw banned();
    const via = token === null ? "session" : "token";
    const account: Account | undefined =
      player && !player.banned
        ? { id: player.id, name: player.name || null, admin: player.admin > 0, credential: credential.id, via }
        : undefined;
    if (isClosed && !account?.name) throw new Refusal("unauthorized", "This site is for its members. Sign in first.");
    if (who === "guest" ? !account : (who === "player" || who === "admin") && !account?.name)
      throw new Refusal("unauthorized", "That takes a player. Sign in, or send a personal token.");
    if (who === "admin" && !account?.admin) throw new Refusal("forbidden", "That takes an admin.");
    if (session && via === "token")
      throw new Refusal("forbidden", "A personal token plays, joins and reads. Do that in a browser, signed in.");
    if (proof) await checkProof(this.store.db, account?.credential ?? "", this.clock.now());
    return { account, secret: account && credential?.token };
  }

  private async personalToken(token: string): Promise<Session> {
    const query = this.store.db.selectFrom("secrets").select(["id", "player_id"]).where("hash", "=", hash(token));
    const key = await query.where("kind", "=", "token").executeTakeFirst();
    if (key?.player_id) return { id: key.id, playerId: key.player_id, token };
    throw new Refusal("unauthorized", "That personal token is not known here. It may have been revoked.");
  }
}
