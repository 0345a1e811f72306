import type { AddressRow } from "../../store/club-tables.ts";
import type { Feature } from "../feature.ts";
import { deliveryJobs } from "./deliveries.ts";
import { newsJobs } from "./news.ts";
import { addressesOf, deleteAddresses, mergeAddresses } from "./queries.ts";
import { noticeRoutes } from "./routes.ts";
import { Senders } from "./senders.ts";

/** Telling people of their matches, by push, email and webhook. An erased player's addresses go with their row. */
export const notices: Feature = {
  personalData: {
    tables: ["addresses", "told"],
    export: async (db, player) => ({
      addresses: (await addressesOf(db, player)).map(({ kind, address, language, last_result, last_at }) => ({
        kind,
        address,
        language,
        last_result,
        last_at,
      })),
    }),
    merge: mergeAddresses,
    async hear(db, event) {
      if (event.type !== "signedOut") return;
      // A subscription that names no session may be this one's. Those of other devices are renewed by their pages.
      const ends = ({ kind, credential }: AddressRow): boolean =>
        credential === null ? kind === "push" && event.endedASession : event.credentials.includes(credential);
      await deleteAddresses(db, (await addressesOf(db, event.player)).filter(ends));
    },
  },
  open(parts) {
    const senders = new Senders(parts);
    return { routes: noticeRoutes(parts, senders), jobs: [...newsJobs(parts), ...deliveryJobs(parts, senders)] };
  },
};
