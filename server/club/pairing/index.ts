import { MATCH_BEGAN, SEAT_FREED } from "../../match/stored/jobs.ts";
import { on } from "../../store/jobs.ts";
import type { Db } from "../../store/store.ts";
import type { Feature } from "../feature.ts";
import type { PersonEvent } from "../people.ts";
import { Challenges } from "./challenges.ts";
import { endOffersAt } from "./live-offers.ts";
import { Matchmaker } from "./matchmaker.ts";
import {
  befallChallenges,
  CHALLENGE_DUE,
  challengesOf,
  openChallenges,
  shownChallenges,
  termsOf,
} from "./queries/challenges.ts";
import {
  befallSeeks,
  criteriaOf,
  exportSeeks,
  mergeSeeks,
  PAIRING,
  pairSoon,
  seeksBy,
  wishesWaiting,
} from "./queries/seeks.ts";
import { pairingRoutes } from "./routes.ts";

async function hear(db: Db, event: PersonEvent): Promise<void> {
  const [seeks, challenges] = [
    await seeksBy(db, "player_id", event.player),
    await challengesOf(db, event.player, "open"),
  ];
  switch (event.type) {
    case "signedOut":
      return befallSeeks(
        db,
        seeks.filter(({ credential }) => event.credentials.includes(credential ?? "")),
        event.type,
      );
    case "blocked":
      return befallChallenges(
        db,
        challenges.filter((each) => [each.player_id, each.from_id].includes(event.other)),
        event.type,
        event.at,
      );
    case "unblocked":
      return pairSoon(db, seeks, event.at);
    case "banned":
    case "erased":
      await befallSeeks(db, seeks, event.type);
      return befallChallenges(db, challenges, event.type, event.at);
  }
}

/** Finding opponents: seeks and challenges. */
export const pairing: Feature = {
  personalData: {
    tables: ["seeks", "challenges"],
    export: async (db, player) => ({
      seeks: await exportSeeks(db, player),
      challenges: await shownChallenges(db, await challengesOf(db, player)),
    }),
    merge: mergeSeeks,
    hear,
  },
  open(parts) {
    const { store, lobby, clock } = parts;
    const [matchmaker, challenges] = [new Matchmaker(parts), new Challenges(parts)];
    const settleOnce = async ({ match }: { match: string }): Promise<void> => void (await challenges.settle(match));
    return {
      routes: pairingRoutes(parts, matchmaker, challenges),
      jobs: [
        on(PAIRING, (wish, { signal }) => matchmaker.round(wish, signal)),
        on(CHALLENGE_DUE, ({ match }) => challenges.settle(match)),
        on(MATCH_BEGAN, settleOnce),
        on(MATCH_BEGAN, (start) => endOffersAt(store, start)),
        on(SEAT_FREED, settleOnce),
      ],
      async start() {
        const isOff = ({ game }: { game: string }): boolean => !lobby.gameIds.includes(game);
        const wishes = (await wishesWaiting(store.db)).filter((each) => isOff(criteriaOf(each)));
        const stale = (await openChallenges(store.db)).filter((each) => isOff(termsOf(each)));
        if (wishes.length + stale.length === 0) return;
        await store.write(async (db) => {
          await pairSoon(db, wishes, clock.now());
          await befallChallenges(db, stale, "gameOff", clock.now());
        });
      },
    };
  },
};
