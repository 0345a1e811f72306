import type { AtOwner } from "../../cluster/owners.ts";
import { report } from "../../platform/errors.ts";
import type { Db } from "../../store/store.ts";
import { unfinishedMatchesOf } from "../matches/queries.ts";
import type { ServerParts } from "../parts.ts";
import { credentialsOfPlayer } from "./queries/credentials.ts";

/** Makes the changes that may end a player's credentials, so that their sockets are closed by the time of the answer. */
export class SignOuts {
  private readonly sweepAt: AtOwner<string[], void>;

  constructor(private readonly parts: ServerParts) {
    this.sweepAt = parts.owners.define("sweep credentials", (_live, ids: string[]) => parts.credentials.sweep(ids));
  }

  async write<T>(player: string, change: (db: Db) => Promise<T>): Promise<T> {
    const { store, owners, log } = this.parts;
    const ids = await credentialsOfPlayer(store.db, player);
    const matches = owners.mayRepeat ? await unfinishedMatchesOf(store.db, player) : [];
    const result = await store.write(change);
    // Each process also hears of it a moment later.
    await this.sweep(ids, matches).catch((error: unknown) => report(log, error, "could not close sockets"));
    return result;
  }

  private async sweep(ids: string[], matches: string[]): Promise<void> {
    const { credentials, owners } = this.parts;
    await credentials.sweep(ids);
    for (const id of matches) if (!owners.isHere(id) && (await owners.isLive(id))) await this.sweepAt(id, ids);
  }
}
