import { must, nth } from "../../../shared/core/lists.ts";
import type { DAILY } from "../../../shared/protocol/club/daily.ts";
import type { Given, Taken } from "../../../shared/protocol/operation.ts";
import { ID_LENGTH } from "../../match/lobby.ts";
import { holderOf } from "../../match/model/people.ts";
import { RANK } from "../../match/model/result.ts";
import type { Account } from "../../platform/caller.ts";
import type { Call } from "../../platform/routes.ts";
import { hash, mint, randomHex } from "../../platform/tokens.ts";
import { brokeAKey } from "../../store/keys.ts";
import { writeRows } from "../../store/writing.ts";
import type { ClubParts } from "../feature.ts";
import { seatAlone } from "../matches/alone.ts";
import { unlessGone } from "../matches/table-acts.ts";
import { siteKey } from "../site-values.ts";
import { dayAsked, dayAt, sealedUntil } from "./days.ts";
import { dealFor, type Deal } from "./deals.ts";
import { addTry, claimTry, scoreTry, triesOf, unscored } from "./queries.ts";

type Seated = Given<typeof DAILY.playDaily>;

/** Begins tries at the daily deal, and scores them. */
export class Tries {
  private tokenKey: string | undefined;

  constructor(private readonly parts: ClubParts) {}

  async begin(request: Taken<typeof DAILY.playDaily>, { caller, signal }: Call): Promise<Seated> {
    const { store, lobby, policy, background, clock } = this.parts;
    const [{ account }, game, now] = [caller, lobby.game(request.game), clock.now()];
    const day = dayAsked(request.date, now);
    const counts = day === dayAt(now);
    // Many come at once when the day begins, and they must not hold up those who are playing.
    await background.yield("daily", signal);
    const deal = await dealFor(store, game, day);
    const begun = async (): Promise<Seated | null> =>
      account && counts ? this.begun(account, game.id, day, deal) : null;
    const known = await begun();
    if (known) return known;

    const holder = await policy.nameFor(caller, request.name);
    const id = mint(caller.key, "id", request, day).slice(0, ID_LENGTH);
    const token = account ? await this.tokenFor(account, id) : mint(caller.key, "seat", request);
    const prepared = { ...deal.prepared, daily: { date: day, counts, sealedUntil: sealedUntil(day) } };
    const rows = seatAlone(this.parts, caller, {
      ...deal,
      id,
      game: game.id,
      token,
      holder,
      prepared,
      botPaceMs: request.botPaceMs,
    });
    const who = { player_id: account?.id ?? null, name: holder.player ? "" : holder.name };
    const unfinished = { began_at: now, ended_at: null, won: 0, rounds: 0, played_out: 0 };
    try {
      await store.write(async (db) => {
        await writeRows(db, rows);
        if (counts) await addTry(db, { match_id: id, game: game.id, day, ...who, ...unfinished });
      });
    } catch (error) {
      // Either this request is a repeat, or another of the player's was quicker.
      const other = brokeAKey(error) ? await begun() : null;
      if (other) return other;
      if (!brokeAKey(error) || !(await store.match(id))) throw error;
    }
    return { id, seat: deal.seat, token };
  }

  /** Copies a finished match's result to its try. Doing so again changes nothing. */
  async score(id: string): Promise<void> {
    const { store, reader } = this.parts;
    const stored = await reader.load(id).catch(unlessGone);
    if (!stored?.result || !stored.match.header.daily?.counts) return;
    const { header, game, run } = stored.match;
    const seat = header.seats.indexOf("human");
    const { rank, how } = nth(stored.result.seats, seat);
    const score = { won: Number(rank === RANK.won), rounds: game.round(must(run).state) };
    const playedOut = how === "played" && !stored.result.voidedBy;
    const player = holderOf(stored, seat)?.playerId;
    await store.write(async (db) => {
      await scoreTry(db, id, { ...score, ended_at: stored.finishedAt, played_out: Number(playedOut) });
      if (player) await claimTry(db, id, player);
    });
  }

  /** So that nobody reads the standings in the moment between the end of a match and its job. */
  async catchUp(among: Parameters<typeof unscored>[1]): Promise<void> {
    for (const id of await unscored(this.parts.store.db, among)) await this.score(id);
  }

  private async begun(account: Account, game: string, day: string, { seat }: Deal): Promise<Seated | null> {
    const { store } = this.parts;
    const id = (await triesOf(store.db, account.id, day)).find((each) => each.game === game)?.match_id;
    if (id === undefined) return null;
    const isTheirs = (await store.holders(id)).some(({ credential }) => credential === account.credential);
    return { id, seat, token: isTheirs ? await this.tokenFor(account, id) : null };
  }

  /** It follows from the credential, so asking again gives it again, and only its hash is stored. */
  private async tokenFor({ credential }: Account, match: string): Promise<string> {
    this.tokenKey ??= await siteKey(this.parts.store, "daily-tokens", () => randomHex(32));
    return mint(hash(this.tokenKey, credential), "seat", match);
  }
}
