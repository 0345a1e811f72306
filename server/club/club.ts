import type { Route } from "../platform/routes.ts";
import { balances } from "./balances/index.ts";
import { daily } from "./daily/index.ts";
import type { Feature } from "./feature.ts";
import { holidays } from "./holidays/index.ts";
import { home } from "./home/index.ts";
import { matches } from "./matches/index.ts";
import { TableActs } from "./matches/table-acts.ts";
import { moderation } from "./moderation/index.ts";
import { notices } from "./notices/index.ts";
import { pairing } from "./pairing/index.ts";
import type { ServerParts } from "./parts.ts";
import { People } from "./people.ts";
import { players } from "./players/index.ts";
import { SignOuts } from "./players/sign-outs.ts";
import { puzzles } from "./puzzles/index.ts";
import { ratings } from "./ratings/index.ts";
import { review } from "./review/index.ts";
import { setups } from "./setups/index.ts";
import { tournaments } from "./tournaments/index.ts";

export const FEATURES = {
  players,
  matches,
  home,
  holidays,
  setups,
  balances,
  notices,
  moderation,
  ratings,
  pairing,
  tournaments,
  review,
  daily,
  puzzles,
} satisfies Record<string, Feature>;

export const people = new People(Object.values(FEATURES).map(({ personalData }) => personalData));

/** Opens every feature, and gives its jobs to the outbox. Returns their routes. */
export async function openClub(server: ServerParts): Promise<Route[]> {
  const parts = { ...server, people, tables: new TableActs(server), signOuts: new SignOuts(server) };
  const opened = Object.values(FEATURES).map((feature) => feature.open(parts));
  server.outbox.add(...opened.flatMap(({ jobs = [] }) => jobs));
  for (const feature of opened) await feature.start?.();
  return opened.flatMap(({ routes = [] }) => routes);
}
