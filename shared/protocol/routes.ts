import { REVIEW } from "./club/review.ts";
import { COMMANDS } from "./commands.ts";
import { fullPath, type Operation } from "./operation.ts";
import { SITE_OPERATIONS } from "./site.ts";

// The page's build replaces this file by the values that it exports, which keeps zod out of the browser.

type Routes<Table> = Record<keyof Table, [method: string, path: string]>;

function routesIn<Table extends Record<string, Operation>>(
  table: Table,
  pathOf: (operation: Operation) => string,
): Routes<Table> {
  const routes = Object.entries(table).map(([name, each]) => [name, [each.method.toUpperCase(), pathOf(each)]]);
  return Object.fromEntries(routes) as Routes<Table>;
}

export type SiteOperations = typeof SITE_OPERATIONS;

/** What `match.ask` takes: the commands, and the club's operations on a match. */
const MATCH = { ...COMMANDS, ...REVIEW };
export type MatchOperations = typeof MATCH;

export const SITE_ROUTES = routesIn(SITE_OPERATIONS, fullPath);
export const MATCH_ROUTES = routesIn(MATCH, ({ path }) => path);
