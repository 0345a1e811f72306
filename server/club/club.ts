import type { PlayerPolicy } from "../match/commands/context.ts";
import type { Route } from "../platform/routes.ts";
import { moderationRoutes } from "./moderation/routes.ts";
import { noticeRoutes } from "./notices/routes.ts";
import { pairingRoutes } from "./pairing/routes.ts";
import { Seeks } from "./pairing/seeks.ts";
import type { ClubParts } from "./parts.ts";
import { playerRoutes } from "./players/routes.ts";
import { renewAdminInvitation } from "./players/secrets.ts";
import type { Sessions } from "./players/sessions.ts";
import { SignOuts } from "./players/sign-outs.ts";
import { ratingRoutes } from "./ratings/routes.ts";
import { Reviewer } from "./review/reviewer.ts";
import { reviewRoutes } from "./review/routes.ts";
import { tournamentRoutes } from "./tournaments/routes.ts";

export interface Club {
  routes: Route[];
  /** The secret of a one-use invitation that makes an admin, while the site has none. */
  adminInvitation: string | null;
  stop(): Promise<void>;
}

/** Each folder adds its routes, and listens to the outbox for what it needs. */
export async function openClub(parts: ClubParts, sessions: Sessions, policy: PlayerPolicy): Promise<Club> {
  const { store, clock } = parts;
  const seeks = new Seeks(parts);
  const reviewer = new Reviewer(parts);
  const signOuts = new SignOuts(parts);
  const routes = [
    ...playerRoutes(parts, sessions, signOuts),
    ...noticeRoutes(parts),
    ...moderationRoutes(parts, signOuts),
    ...ratingRoutes(parts),
    ...pairingRoutes(parts, seeks, policy),
    ...tournamentRoutes(parts),
    ...reviewRoutes(parts, reviewer),
  ];

  // Loading takes a moment, which is better spent now than while people play.
  if (await store.db.selectFrom("sessions").select("id").limit(1).executeTakeFirst()) await sessions.load();
  const adminInvitation = await store.write((db) => renewAdminInvitation(db, clock.now()));
  const stopSeeks = seeks.start();
  const stop = (): Promise<void> => {
    reviewer.stop();
    return stopSeeks();
  };
  return { routes, adminInvitation, stop };
}
