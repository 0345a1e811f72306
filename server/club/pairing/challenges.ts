import type { Challenge, PAIRING } from "../../../shared/protocol/club/pairing.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Taken } from "../../../shared/protocol/operation.ts";
import { nth } from "../../../shared/core/lists.ts";
import { isLive } from "../../../shared/protocol/clocks.ts";
import { ID_LENGTH } from "../../match/lobby.ts";
import { DAY_MS } from "../../platform/clock.ts";
import type { Resource } from "../../platform/feed.ts";
import { refuse } from "../../platform/refusals.ts";
import { mint } from "../../platform/tokens.ts";
import type { ChallengeRow } from "../../store/club-tables.ts";
import type { Verdict } from "../../store/jobs.ts";
import { matchTopic } from "../../store/topics.ts";
import { writeRows } from "../../store/writing.ts";
import { holdersOf } from "../matches/queries.ts";
import { seatPeople } from "../matches/seating.ts";
import { unlessGone } from "../matches/table-acts.ts";
import { blockedPairs } from "../moderation/queries.ts";
import { newsJob } from "../notices/news.ts";
import type { ClubParts } from "../feature.ts";
import { playerNamed } from "../players/queries/players.ts";
import type { ChallengeEvent } from "./life.ts";
import {
  addChallenge,
  befallChallenges,
  challengeOf,
  deleteChallenge,
  markAccepted,
  shownChallenges,
  termsOf,
} from "./queries/challenges.ts";

/** After its time, a challenge is kept this long, so that its link can say what became of it. */
const KEPT_MS = 30 * DAY_MS;

/** A challenge is a match for two with one seat kept. It is accepted by taking that seat. */
export class Challenges {
  constructor(private readonly parts: ClubParts) {}

  /** With the same `key`, a second call makes nothing. Returns the match's id. */
  async send(
    from: string,
    { name, seat, addsNonce = false, ...terms }: Taken<typeof PAIRING.challenge>,
    key?: string,
  ): Promise<string> {
    const { store, clock } = this.parts;
    const rival = await playerNamed(store.db, name);
    const isBlocked = await blockedPairs(store.db, [from]);
    if (rival.id === from || rival.banned || isBlocked(from, rival.id)) throw refuse("forbidden", "cannotChallenge");
    const id = mint(key, "challenge", from, rival.id, terms).slice(0, ID_LENGTH);
    if (await challengeOf(store.db, id)) return id;
    const at = clock.now();
    const sitters = [{ seat, playerId: from, addsNonce }];
    const rows = await seatPeople(this.parts, { id, terms, size: 2, sitters, others: "human" });
    const { game, clock: time, rated } = terms;
    const challenge: ChallengeRow = {
      ...{ match_id: id, seat: 1 - seat, player_id: rival.id, from_id: from, status: "open" },
      terms: JSON.stringify({ game, clock: time, rated }),
      expires_at: at + (isLive(time) ? LIMITS.liveChallengeMs : LIMITS.unstartedMs),
    };
    await store.write(async (db) => {
      await writeRows(db, rows, {
        outbox: [newsJob({ type: "challenge", match: id, seat: 1 - seat, player: rival.id, at })],
      });
      await addChallenge(db, challenge);
    });
    return id;
  }

  /** For either party. */
  resource(match: string, party: string): Resource<Challenge> {
    const build = async (): Promise<Challenge> => {
      const challenge = await this.own(match, party);
      // The job that follows a sitting down may not have run yet.
      const status = challenge.status === "open" && (await this.isTaken(challenge)) ? "accepted" : challenge.status;
      return nth(await shownChallenges(this.parts.store.db, [{ ...challenge, status }]), 0);
    };
    return { key: `challenge ${match} ${party}`, topics: [matchTopic(match)], personal: true, build };
  }

  async refuse(match: string, party: string): Promise<void> {
    const challenge = await this.own(match, party);
    if (!(await this.isTaken(challenge)))
      await this.befall(challenge, party === challenge.from_id ? "cancelled" : "declined");
    await this.settle(match);
    if ((await this.own(match, party)).status === "accepted")
      throw refuse("conflict", "challengeOver", { status: "accepted" });
  }

  /** Brings a match's challenge, if it has one, into line with the match and the time. Says when to look again. */
  async settle(match: string): Promise<Verdict> {
    const { store, tables, clock } = this.parts;
    const challenge = await challengeOf(store.db, match);
    if (!challenge) return undefined;
    if (challenge.status !== "accepted") {
      const event = challenge.status === "open" ? await this.fateOf(challenge) : null;
      if (challenge.status === "open" && !event) return { again: challenge.expires_at };
      if (event && event !== "taken") await this.befall(challenge, event);
      // Someone may be sitting down at this very moment. The table's own queue decides which came first.
      const hasStarted = event === "taken" || (await tables.befall(match, "ended").catch(unlessGone));
      if (hasStarted && (await this.isTaken(challenge))) await store.write((db) => markAccepted(db, challenge));
    }
    if (clock.now() < challenge.expires_at + KEPT_MS) return { again: challenge.expires_at + KEPT_MS };
    await store.write((db) => deleteChallenge(db, match));
    return undefined;
  }

  /** What has happened to an open challenge, if anything. */
  private async fateOf(challenge: ChallengeRow): Promise<ChallengeEvent | null> {
    const { store, lobby, clock } = this.parts;
    const holders = await holdersOf(store.db, challenge.match_id);
    if (holders.some(({ seat }) => seat === challenge.seat)) return "taken";
    if (!lobby.gameIds.includes(termsOf(challenge).game)) return "gameOff";
    if (clock.now() >= challenge.expires_at) return "timeUp";
    const isOpen = (await store.match(challenge.match_id))?.status === "open";
    return isOpen && holders.length > 0 ? null : "left";
  }

  private async isTaken({ match_id, seat }: ChallengeRow): Promise<boolean> {
    return (await holdersOf(this.parts.store.db, match_id)).some((holder) => holder.seat === seat);
  }

  private befall(challenge: ChallengeRow, event: ChallengeEvent): Promise<void> {
    const { store, clock } = this.parts;
    return store.write((db) => befallChallenges(db, [challenge], event, clock.now()));
  }

  private async own(match: string, party: string): Promise<ChallengeRow> {
    const challenge = await challengeOf(this.parts.store.db, match);
    if (!challenge || ![challenge.player_id, challenge.from_id].includes(party))
      throw refuse("not_found", "noChallenge");
    return challenge;
  }
}
