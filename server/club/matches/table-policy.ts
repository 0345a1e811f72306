import type { Seat } from "../../../shared/core/play.ts";
import type { PlayerPolicy } from "../../match/commands/context.ts";
import type { LiveMatch } from "../../match/live/live-match.ts";
import { holderOf } from "../../match/model/people.ts";
import type { Caller } from "../../platform/caller.ts";
import type { Clock } from "../../platform/clock.ts";
import { refuse, refuseField } from "../../platform/refusals.ts";
import { hash, randomHex } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import { holidayEnd } from "../holidays/queries.ts";
import { blockedPairs } from "../moderation/queries.ts";
import { challengeOf } from "../pairing/queries/challenges.ts";
import { GUEST_MARK } from "../players/names.ts";
import { banned, findPlayer, playerById } from "../players/queries/players.ts";
import { siteKey } from "../site-values.ts";

/** The club's answers to what a match asks about people. */
export class TablePolicy implements PlayerPolicy {
  private salt: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  async nameFor({ account }: Caller, given: string | undefined): Promise<{ name: string; player: boolean }> {
    if (account?.name) {
      // A socket's account is as old as the socket.
      const now = await playerById(this.store.db, account.id);
      return { name: now?.name ?? account.name, player: true };
    }
    if (given === undefined) throw refuseField("name", "guestNeedsName");
    return { name: (await findPlayer(this.store.db, given)) ? given + GUEST_MARK : given, player: false };
  }

  async checkSitting(live: LiveMatch, seat: Seat, { account }: Caller): Promise<void> {
    const { db } = this.store;
    const kept = live.match.state.status === "open" ? await challengeOf(db, live.id) : undefined;
    if (kept && (kept.seat !== seat || kept.player_id !== account?.id)) throw refuse("forbidden", "seatKept");
    if (kept && kept.status !== "open") throw refuse("conflict", "challengeOver", { status: kept.status });
    if (!account) return;
    const others = live.match.seats.flatMap((each) => holderOf(live, each)?.playerId ?? []);
    const isBlocked = await blockedPairs(db, [account.id]);
    if (others.some((other) => isBlocked(account.id, other))) throw refuse("forbidden", "cannotSit");
  }

  holidayOf(playerId: string): Promise<number | undefined> {
    return holidayEnd(this.store.db, playerId, this.clock.now());
  }

  async checkSpeaking(playerId: string): Promise<void> {
    const player = await playerById(this.store.db, playerId);
    if (player?.banned) throw banned();
    if (player?.muted) throw refuse("forbidden", "muted");
  }

  /** No guest has this id until one of their messages is reported. The salt keeps an address from being read out of it. */
  async idOfStranger(who: string): Promise<string> {
    this.salt ??= await siteKey(this.store, "stranger-salt", () => randomHex(32));
    return hash(this.salt, who).slice(0, 24);
  }
}
