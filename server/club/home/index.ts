import { HOME } from "../../../shared/protocol/club/home.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import { routesOf } from "../../platform/routes.ts";
import { playerTopic } from "../../store/topics.ts";
import type { Feature } from "../feature.ts";
import { siteValue } from "../site-values.ts";
import { ANNOUNCEMENT } from "../topics.ts";
import { hallResource } from "./hall.ts";
import { meOf } from "./me.ts";
import { Presence } from "./presence.ts";

/** What the home page shows. It has no tables, and puts together what the other features know. */
export const home: Feature = {
  personalData: { tables: [], export: () => Promise.resolve({}) },
  open(parts) {
    const { store, feed, clock, settings } = parts;
    const presence = new Presence(store.changes, clock);
    const hall = hallResource(parts, presence);

    const routes = routesOf(HOME, {
      site({ after }, { account, signal }) {
        const isStranger = settings.access === "members" && !account?.name;
        const id = isStranger ? undefined : account?.id;
        const build = async (): Promise<Omit<Given<typeof HOME.site>, "version">> => ({
          name: settings.siteName,
          access: settings.access,
          announcement: isStranger ? "" : ((await siteValue(store.db, "announcement")) ?? ""),
          email: settings.mail !== null,
          you: id === undefined ? null : await meOf(store, id, clock.now()),
        });
        const topics = [ANNOUNCEMENT, playerTopic(id ?? "")];
        return feed.read({ key: `site ${id}`, topics, personal: true, build }, after, signal);
      },

      me: ({ after }, { account: { id }, signal }) =>
        feed.read(
          { key: `me ${id}`, topics: [playerTopic(id)], personal: true, build: () => meOf(store, id, clock.now()) },
          after,
          signal,
        ),

      hall({ after }, { account, signal }) {
        if (account?.name) presence.note(account.id);
        return feed.read(hall, after, signal);
      },
    });
    return { routes };
  },
};
