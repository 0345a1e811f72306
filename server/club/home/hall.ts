import type { HOME } from "../../../shared/protocol/club/home.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import { withoutDue } from "../../match/stored/listing.ts";
import type { Resource } from "../../platform/feed.ts";
import { tablesTopic } from "../../store/topics.ts";
import { shownSeeks } from "../pairing/queries/seeks.ts";
import type { ClubParts } from "../feature.ts";
import { listPlayers } from "../players/queries/players.ts";
import { NAMES, SEEKS } from "../topics.ts";
import { HERE, type Presence } from "./presence.ts";

const SHOWN = 50;
const MOST_LOOKED_UP = 1000;

/** What the home page shows to everybody. */
export function hallResource(
  { store, lobby }: ClubParts,
  presence: Presence,
): Resource<Omit<Given<typeof HOME.hall>, "version">> {
  return {
    key: "hall",
    topics: [tablesTopic("public"), SEEKS, NAMES, HERE],
    async build() {
      const here = await listPlayers(store.db, { ids: presence.ids.sort().slice(0, MOST_LOOKED_UP), limit: SHOWN });
      const open = (await lobby.list({ status: "open" })).matches;
      return {
        here: here.map(({ name }) => name),
        seeks: await shownSeeks(store.db, SHOWN),
        open: open.filter(({ invitedOnly }) => !invitedOnly).map(withoutDue),
        playing: (await lobby.list({ status: "playing" })).matches.map(withoutDue),
      };
    },
  };
}
