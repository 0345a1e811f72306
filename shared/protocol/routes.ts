import { MODERATION } from "./club/moderation.ts";
import { NOTICES } from "./club/notices.ts";
import { PAIRING } from "./club/pairing.ts";
import { PLAYERS } from "./club/players.ts";
import { RATINGS } from "./club/ratings.ts";
import { REVIEW } from "./club/review.ts";
import { TOURNAMENTS } from "./club/tournaments.ts";
import { COMMANDS } from "./commands.ts";
import { LOBBY } from "./lobby.ts";
import type { Operation } from "./operation.ts";

// The page's build replaces this file by the values that it exports, which keeps zod out of the browser.

type Routes<Table> = Record<keyof Table, [method: string, path: string]>;

function routesIn<Table extends Record<string, Operation>>(table: Table): Routes<Table> {
  const routes = Object.entries(table).map(([name, { method, path }]) => [name, [method.toUpperCase(), path]]);
  return Object.fromEntries(routes) as Routes<Table>;
}

/** The operations that are not a match's. */
const SITE = { ...LOBBY, ...PLAYERS, ...NOTICES, ...MODERATION, ...RATINGS, ...PAIRING, ...TOURNAMENTS, ...REVIEW };
export type SiteOperations = typeof SITE;

/** What `match.ask` takes: the commands, and the club's routes below a match. */
export type MatchOperations = typeof COMMANDS & typeof REVIEW;
const belowAMatch = Object.entries(REVIEW).map(([name, each]) => [
  name,
  { ...each, path: each.path.replace("/matches/:id", "") },
]);

export const SITE_ROUTES = routesIn(SITE);
export const MATCH_ROUTES = routesIn({ ...COMMANDS, ...Object.fromEntries(belowAMatch) } as MatchOperations);
