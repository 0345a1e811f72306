import type { Operation } from "../../../shared/protocol/operation.ts";
import type { Account } from "../../platform/caller.ts";
import type { Clock } from "../../platform/clock.ts";
import { CREDENTIAL } from "../../platform/credentials.ts";
import { refuse } from "../../platform/refusals.ts";
import type { Browser } from "../../platform/routes.ts";
import { hash } from "../../platform/tokens.ts";
import type { Store } from "../../store/store.ts";
import type { ClubSettings } from "../parts.ts";
import { checkProof } from "./queries/credentials.ts";
import { banned, playerById, type Player } from "./queries/players.ts";
import { findToken } from "./queries/secrets.ts";
import type { Session, Sessions } from "./sessions.ts";

/** A page that waits for news asks again every 25 s. Who it is, is looked up only this often, or after a change. */
const REMEMBERED_MS = 3_600_000;
const MOST_REMEMBERED = 20_000;

/** `secret` is what the caller showed for their account. It must go no further than the transport. */
interface Admitted {
  account?: Account;
  secret?: string;
}

interface Known {
  credential: Session;
  player: Player;
  at: number;
}

/** Finds out who a caller is, and whether they may use an operation. */
export class AccessControl {
  /** By a hash of the cookies or the token. */
  private readonly waiting = new Map<string, Known>();
  private doubts = 0;

  constructor(
    private readonly store: Store,
    private readonly sessions: Sessions,
    private readonly access: ClubSettings["access"],
    private readonly clock: Clock,
  ) {
    store.changes.watchPrefix(CREDENTIAL, (id) => {
      this.doubts++;
      for (const [key, { credential }] of this.waiting)
        if (id === null || credential.id === id) this.waiting.delete(key);
    });
  }

  /** Refuses a caller who may not use the operation. `token` is a personal token, if they came with one. */
  async admit(operation: Operation, browser: Browser, token: string | null, waits: boolean): Promise<Admitted> {
    const { who, open, session, proof, scope } = operation;
    const isClosed = this.access === "members" && !open;
    if (!who && !isClosed) return {};
    const known = await (waits && !scope ? this.recall(browser, token) : this.lookUp(browser, token));
    // Someone who is banned can still see the sign-in page, and sign out.
    if (known?.player.banned && !open) throw banned();
    const via = token === null ? "session" : "token";
    const account: Account | undefined =
      known && !known.player.banned
        ? {
            id: known.player.id,
            name: known.player.name || null,
            admin: known.player.admin > 0,
            credential: known.credential.id,
            via,
          }
        : undefined;
    if (isClosed && !account?.name) throw refuse("unauthorized", "membersOnly");
    if (who === "guest" ? !account : (who === "player" || who === "admin") && !account?.name)
      throw refuse("unauthorized", "takesAPlayer");
    if (who === "admin" && !account?.admin) throw refuse("forbidden", "takesAnAdmin");
    if (session && via === "token") throw refuse("forbidden", "notByToken");
    if (proof) await checkProof(this.store.db, account?.credential ?? "", this.clock.now());
    return { account, secret: account && known?.credential.token };
  }

  private async recall(browser: Browser, token: string | null): Promise<Known | null> {
    const key = hash(token, browser.cookieSite.href, browser.cookies);
    const remembered = this.waiting.get(key);
    if (remembered && this.clock.now() - remembered.at < REMEMBERED_MS) return remembered;
    const doubtsBefore = this.doubts;
    const known = await this.lookUp(browser, token);
    if (this.waiting.size >= MOST_REMEMBERED) this.waiting.clear();
    if (known && this.doubts === doubtsBefore) this.waiting.set(key, known);
    return known;
  }

  private async lookUp(browser: Browser, token: string | null): Promise<Known | null> {
    const credential = await (token === null ? this.sessions.current(browser) : this.personalToken(token));
    const player = credential && (await playerById(this.store.db, credential.playerId));
    return player ? { credential, player, at: this.clock.now() } : null;
  }

  private async personalToken(token: string): Promise<Session> {
    const key = await findToken(this.store.db, token);
    if (!key?.player_id) throw refuse("unauthorized", "unknownToken");
    return { id: key.id, playerId: key.player_id, token };
  }
}
