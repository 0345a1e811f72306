import type { Seat } from "../../../shared/core/play.ts";
import type { Operation } from "../../../shared/protocol/operation.ts";
import type { Doorkeeper } from "../../match/commands/context.ts";
import type { LiveMatch } from "../../match/live/live-match.ts";
import { holderOf } from "../../match/model/people.ts";
import type { Account, Caller } from "../../platform/caller.ts";
import { Refusal } from "../../platform/errors.ts";
import type { Browser } from "../../platform/routes.ts";
import { hash } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import { blockedPairs } from "../moderation/blocks.ts";
import type { ClubSettings } from "../parts.ts";
import { findPlayer } from "./directory.ts";
import { GUEST_MARK } from "./names.ts";
import type { Sessions } from "./sessions.ts";

const banned = (): Refusal => new Refusal("forbidden", "You have been banned from this site.");

/** Finds out who a caller is, and decides what people may do. */
export class Gate implements Doorkeeper {
  constructor(
    private readonly store: Store,
    private readonly sessions: Sessions,
    private readonly access: ClubSettings["access"],
  ) {}

  /** Refuses a caller who may not use the operation. Returns their account, if they have one. */
  async admit(
    { who, open }: Pick<Operation, "who" | "open">,
    browser: Browser,
    token: string | null,
  ): Promise<Account | undefined> {
    const isClosed = this.access === "members" && !open;
    if (!who && !isClosed) return undefined;
    const key = await this.keyOf(browser, token);
    const player = key && (await this.byId(key.playerId));
    // Someone who is banned can still see the sign-in page, and sign out.
    if (player?.banned && !open) throw banned();
    const account =
      player && !player.banned
        ? { id: player.id, name: player.name || null, admin: player.admin > 0, keyId: key.id }
        : undefined;
    if (isClosed && !account?.name) throw new Refusal("unauthorized", "This site is for its members. Sign in first.");
    if (who === "guest" ? !account : (who === "player" || who === "admin") && !account?.name)
      throw new Refusal("unauthorized", "That takes a player. Sign in, or send a personal token.");
    if (who === "admin" && !account?.admin) throw new Refusal("forbidden", "That takes an admin.");
    return account;
  }

  /** Those of these sessions and tokens that have not been ended, and whose owner is neither banned nor erased. */
  async validKeys(ids: string[]): Promise<string[]> {
    const players = this.store.db.selectFrom("players").where("banned", "=", 0);
    const sessions = players.innerJoin("sessions as key", "key.userId", "players.id").where("key.id", "in", ids);
    const tokens = players.innerJoin("secrets as key", "key.player_id", "players.id").where("key.id", "in", ids);
    return (await sessions.select("key.id").unionAll(tokens.select("key.id")).execute()).map(({ id }) => id);
  }

  async checkWelcome(playerId: string): Promise<void> {
    if ((await this.byId(playerId))?.banned !== 0) throw banned();
  }

  async nameFor({ account }: Caller, given: string | undefined): Promise<{ name: string; player: boolean }> {
    if (account?.name) {
      // A socket's account is as old as the socket.
      const now = await this.byId(account.id);
      return { name: now?.name ?? account.name, player: true };
    }
    if (given === undefined) throw new Refusal("malformed", "name: a guest needs one");
    return { name: (await findPlayer(this.store.db, given)) ? given + GUEST_MARK : given, player: false };
  }

  async checkSitting(live: LiveMatch, seat: Seat, { account }: Caller): Promise<void> {
    const { db } = this.store;
    const kept = await db.selectFrom("challenges").selectAll().where("match_id", "=", live.id).executeTakeFirst();
    if (kept?.seat === seat && kept.player_id !== account?.id && live.match.state.status === "open")
      throw new Refusal("forbidden", "That seat is kept for someone else.");
    if (!account) return;
    const others = live.match.seats.flatMap((each) => holderOf(live, each)?.playerId ?? []);
    const isBlocked = await blockedPairs(db, [account.id]);
    if (others.some((other) => isBlocked(account.id, other)))
      throw new Refusal("forbidden", "You cannot sit at this table.");
  }

  async checkSpeaking(playerId: string): Promise<void> {
    const player = await this.byId(playerId);
    if (player?.banned) throw banned();
    if (player?.muted) throw new Refusal("forbidden", "An admin has muted you.");
  }

  private byId(
    id: string,
  ): Promise<{ id: string; name: string; admin: number; muted: number; banned: number } | undefined> {
    return this.store.db
      .selectFrom("players")
      .select(["id", "name", "admin", "muted", "banned"])
      .where("id", "=", id)
      .executeTakeFirst();
  }

  private async keyOf(browser: Browser, token: string | null): Promise<{ id: string; playerId: string } | null> {
    if (token === null) return this.sessions.current(browser);
    const query = this.store.db.selectFrom("secrets").select(["id", "player_id"]).where("hash", "=", hash(token));
    const key = await query.where("kind", "=", "token").executeTakeFirst();
    if (key?.player_id) return { id: key.id, playerId: key.player_id };
    throw new Refusal("unauthorized", "That personal token is not known here. It may have been revoked.");
  }
}
