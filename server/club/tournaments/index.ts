import { MATCH_ENDED } from "../../match/stored/jobs.ts";
import { on } from "../../store/jobs.ts";
import type { Db } from "../../store/store.ts";
import type { Feature } from "../feature.ts";
import type { PersonEvent } from "../people.ts";
import { Director } from "./director.ts";
import {
  ADVANCE_TOURNAMENT,
  advanceSoon,
  befallEntrant,
  befallTournament,
  bumpVersion,
  entriesOf,
  exportTournaments,
  unfinishedTournaments,
} from "./queries.ts";
import { tournamentRoutes } from "./routes.ts";

async function hear(db: Db, { type, player, at }: PersonEvent): Promise<void> {
  if (type !== "banned" && type !== "erased") return;
  for (const { row, entrant } of await entriesOf(db, player)) {
    await bumpVersion(db, row.id);
    await befallEntrant(db, entrant, type);
    await advanceSoon(db, row.id, at);
  }
  for (const organised of await unfinishedTournaments(db, player)) await befallTournament(db, organised, type);
}

/** Swiss tournaments, leagues and knockouts. An erased player stays in their standings, under an id that names nobody. */
export const tournaments: Feature = {
  personalData: { tables: ["tournaments", "entrants", "pairings", "announcements"], export: exportTournaments, hear },
  open(parts) {
    const { store, lobby, clock } = parts;
    const director = new Director(parts);
    return {
      routes: tournamentRoutes(parts),
      jobs: [
        on(ADVANCE_TOURNAMENT, ({ id }, { signal }) => director.advance(id, signal)),
        on(MATCH_ENDED, ({ match, tournament }) => (tournament ? director.noteResult(tournament, match) : undefined)),
      ],
      async start() {
        for (const { row, settings } of await unfinishedTournaments(store.db))
          if (!lobby.gameIds.includes(settings.game)) await store.write((db) => advanceSoon(db, row.id, clock.now()));
      },
    };
  },
};
