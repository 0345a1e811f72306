import { execSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { must } from "../../shared/core/lists.ts";
import type { Viewer } from "../../shared/core/play.ts";
import type { Position, Recording } from "../recordings.ts";
import type { ServerProcess } from "../server-process.ts";
import type { Contender, Door, Order } from "../table.ts";
import { doorTo, type StoredMatch } from "./postern.ts";

const COMMIT = "7cc64ee";
export const FOLDER = fileURLToPath(new URL(`../../.cache/${COMMIT}/`, import.meta.url));

/** One version of Postern. */
export interface Release {
  storeMatches(folder: string, orders: Order[]): Promise<StoredMatch[]>;
  startPostern(folder: string): Promise<ServerProcess>;
  /** What its rules show a viewer after so many actions. */
  position(recording: Recording, actions: number, viewer: Viewer): Position;
}

let built: Promise<Release> | undefined;

/** The first release, built from this repository's history. Its own benchmark's code fills its store and starts it. */
export function firstRelease(): Promise<Release> {
  async function build(): Promise<Release> {
    mkdirSync(FOLDER, { recursive: true });
    execSync(`git archive ${COMMIT} | tar -x -C "$FOLDER" && node "$FOLDER/scripts/ready.js"`, {
      env: { ...process.env, FOLDER },
      stdio: ["ignore", 2, 2],
    });
    const { storeMatches, startPostern } = await import(`${FOLDER}bench/contenders/postern.ts`);
    const { positionIn, replay } = await import(`${FOLDER}bench/recordings.ts`);
    const { chillon: game } = await import(`${FOLDER}server/games/chillon/index.ts`);
    return {
      storeMatches: (folder, orders) =>
        storeMatches(
          folder,
          orders.map((order) => ({ ...order, recording: { ...order.recording, game } })),
        ),
      startPostern,
      position: (recording, actions, viewer) => positionIn(replay({ ...recording, game }, actions), viewer),
    };
  }
  return (built ??= build());
}

export const released: Contender = {
  name: `Postern at ${COMMIT}`,
  async start(folder, orders) {
    const release = await firstRelease();
    const matches = await release.storeMatches(folder, orders);
    const server = await release.startPostern(folder);
    const doors = matches.map((match, index): Door => async (viewer, heard) => {
      const guest = await doorTo(server, match)(viewer, heard);
      return {
        ...guest,
        page: { ...must(guest.page), name: "released" },
        check: (_today, played) =>
          guest.check(release.position(orders[index].recording, played.length, viewer), played),
      };
    });
    return { server, doors };
  },
};
