import type { Seat } from "../../../shared/core/play.ts";
import type { PlayerPolicy } from "../../match/commands/context.ts";
import type { LiveMatch } from "../../match/live/live-match.ts";
import { holderOf } from "../../match/model/people.ts";
import type { Caller } from "../../platform/caller.ts";
import { Refusal } from "../../platform/errors.ts";
import { hash, randomHex } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import { blockedPairs } from "../moderation/blocks.ts";
import { siteKey } from "../site-values.ts";
import { banned, findPlayer, playerById } from "./directory.ts";
import { GUEST_MARK } from "./names.ts";

/** The club's answers to what a match asks about people. */
export class TablePolicy implements PlayerPolicy {
  private salt: string | undefined;

  constructor(private readonly store: Store) {}

  async nameFor({ account }: Caller, given: string | undefined): Promise<{ name: string; player: boolean }> {
    if (account?.name) {
      // A socket's account is as old as the socket.
      const now = await playerById(this.store.db, account.id);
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
    const player = await playerById(this.store.db, playerId);
    if (player?.banned) throw banned();
    if (player?.muted) throw new Refusal("forbidden", "An admin has muted you.");
  }

  /** No guest has this id until one of their messages is reported. The salt keeps an address from being read out of it. */
  async idOfStranger(who: string): Promise<string> {
    this.salt ??= await siteKey(this.store, "stranger-salt", () => randomHex(32));
    return hash(this.salt, who).slice(0, 24);
  }
}
