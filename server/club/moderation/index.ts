import type { Feature } from "../feature.ts";
import { anonymiseReports, exportModeration, mergeModeration } from "./queries.ts";
import { moderationRoutes } from "./routes.ts";

/** Blocks, reports, and what admins do. */
export const moderation: Feature = {
  personalData: {
    tables: ["blocks", "reports", "admin_log"],
    export: exportModeration,
    merge: mergeModeration,
    async hear(db, { type, player }) {
      if (type === "erased") await anonymiseReports(db, player);
    },
  },
  open: (parts) => ({ routes: moderationRoutes(parts) }),
};
