import type { MODERATION as OPERATIONS } from "../../../shared/protocol/club/moderation.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import { tableListingOf } from "../../match/stored/listing.ts";
import type { Resource } from "../../platform/feed.ts";
import { STUCK_JOBS } from "../../store/outbox.ts";
import type { Db } from "../../store/store.ts";
import { tablesTopic } from "../../store/topics.ts";
import { guestName, saidIn } from "../matches/queries.ts";
import type { ClubParts } from "../feature.ts";
import { FORMER_PLAYER } from "../players/names.ts";
import { listPlayers, namesOf, playerById, sanctionedGuests, type Player } from "../players/queries/players.ts";
import { openInvitations } from "../players/queries/secrets.ts";
import { MODERATION, NAMES } from "../topics.ts";
import { latestActs, openReports } from "./queries.ts";

type Overview = Omit<Given<typeof OPERATIONS.admin>, "version">;

const SHOWN = 100;

function sanctionsOn(player: Player | undefined): { muted: boolean; banned: boolean } {
  return { muted: player?.muted === 1, banned: player?.banned === 1 };
}

async function guests(db: Db): Promise<Overview["guests"]> {
  const shown = [];
  for (const guest of await sanctionedGuests(db, SHOWN))
    shown.push({ id: guest.id, name: await guestName(db, guest.id), ...sanctionsOn(guest) });
  return shown;
}

/** A message reaches an admin only here, and only because one of its readers reported it. */
async function reports(db: Db): Promise<Overview["reports"]> {
  const rows = await openReports(db, SHOWN);
  const nameOf = await namesOf(
    db,
    rows.map(({ player_id }) => player_id),
  );
  const shown = [];
  for (const { id, at, reason, player_id, about_id, about_erased, match_id, message_id } of rows) {
    const said = match_id && message_id ? await saidIn(db, match_id, message_id) : undefined;
    const about = about_id ? await playerById(db, about_id) : undefined;
    const name = about_erased ? FORMER_PLAYER : about?.name || said?.guest;
    shown.push({
      ...{ id, at, reason, match: match_id },
      by: (player_id && nameOf(player_id)) || null,
      about: name ? { id: about_id, name, ...sanctionsOn(about) } : null,
      message: message_id === null ? null : { id: message_id, text: said?.text ?? "" },
    });
  }
  return shown;
}

async function log(db: Db): Promise<Overview["log"]> {
  const acts = await latestActs(db, SHOWN);
  const nameOf = await namesOf(
    db,
    acts.flatMap((act) => [act.admin_id, act.player_id]),
  );
  const shown = [];
  for (const { at, act, admin_id, player_id, match_id } of acts) {
    const player = player_id && (nameOf(player_id) || (await guestName(db, player_id)));
    shown.push({ at, act, match: match_id, by: admin_id && nameOf(admin_id), player });
  }
  return shown;
}

/** What the admin page shows. `search` narrows its players. */
export function overviewResource(
  { store, outbox, missingSettings, clock }: ClubParts,
  search: string,
): Resource<Overview> {
  const { db } = store;
  return {
    key: `admin ${search}`,
    topics: [MODERATION, NAMES, STUCK_JOBS, tablesTopic("public"), tablesTopic("unlisted")],
    personal: true,
    async build(rest) {
      const players = await listPlayers(db, { search, limit: SHOWN });
      const matches = [
        ...(await store.list({ status: "playing", limit: SHOWN })),
        ...(await store.list({ status: "open", limit: SHOWN })),
      ];
      await rest();
      return {
        missingSettings: missingSettings.names,
        stuckJobs: await outbox.stuck(),
        players: players.map((each) => ({ id: each.id, name: each.name, admin: each.admin > 0, ...sanctionsOn(each) })),
        guests: await guests(db),
        invitations: await openInvitations(db, clock.now()),
        matches: matches.map(tableListingOf),
        reports: await reports(db),
        log: await log(db),
      };
    },
  };
}
