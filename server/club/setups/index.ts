import { SETUPS, type SavedSetup } from "../../../shared/protocol/club/setups.ts";
import { routesOf } from "../../platform/routes.ts";
import type { Feature } from "../feature.ts";
import { deleteSetup, mergeSetups, saveSetup, setupsOf } from "./queries.ts";

/** The way that a group plays a game, saved under a name. */
export const setups: Feature = {
  personalData: {
    // The rows go with the player's own.
    tables: ["setups"],
    export: async (db, player) => ({ setups: await setupsOf(db, player) }),
    merge: mergeSetups,
  },
  open({ store, lobby, clock }) {
    const list = async (player: string): Promise<{ setups: SavedSetup[] }> => ({
      setups: await setupsOf(store.db, player),
    });
    return {
      routes: routesOf(SETUPS, {
        setups: (_input, { account }) => list(account.id),
        async saveSetup(setup, { account }) {
          const { options } = lobby.checkTable(setup);
          const whole = { ...setup, options: options as SavedSetup["options"] };
          await store.write((db) => saveSetup(db, account.id, whole, clock.now()));
          return list(account.id);
        },
        async deleteSetup({ setup }, { account }) {
          await store.write((db) => deleteSetup(db, account.id, setup));
          return list(account.id);
        },
      }),
    };
  },
};
