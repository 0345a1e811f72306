import type { Feature } from "../feature.ts";
import { hasSessions } from "./queries/credentials.ts";
import { listKeys } from "./queries/keys.ts";
import { passwordOf } from "./queries/passwords.ts";
import { deletePlayer, ownRow } from "./queries/players.ts";
import { playerRoutes } from "./routes.ts";

/** Guests and players, and the ways into their accounts. */
export const players: Feature = {
  personalData: {
    tables: ["players", "sessions", "accounts", "passkeys", "verifications", "secrets", "attempts"],
    export: async (db, player, now) => ({
      player: await ownRow(db, player),
      password: (await passwordOf(db, player)) !== null,
      keys: await listKeys(db, player, now),
    }),
    merge: (db, { guest }) => deletePlayer(db, guest),
    async hear(db, { type, player }) {
      if (type === "erased") await deletePlayer(db, player);
    },
  },
  open: (parts) => ({
    routes: playerRoutes(parts),
    async start() {
      // Loading takes a moment, which is better spent now than while people play.
      if (await hasSessions(parts.store.db)) await parts.sessions.load();
    },
  }),
};
