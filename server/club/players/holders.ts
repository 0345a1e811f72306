import type { Me } from "../../../shared/protocol/club/players.ts";
import type { AtOwner } from "../../cluster/owners.ts";
import type { ClubParts } from "../parts.ts";
import { meOf } from "./own-matches.ts";

/** Keeps the matches in memory up to date with who holds their seats. */
export class Holders {
  private readonly renewAt: AtOwner<null, void>;

  constructor(private readonly parts: ClubParts) {
    const { owners, reader } = parts;
    this.renewAt = owners.define("renew holders", (live) => live.renewHolders((id) => reader.holders(id)));
  }

  async renew(matches: string[]): Promise<void> {
    for (const id of matches) if (await this.parts.owners.isLive(id)) await this.renewAt(id, null);
  }

  /** An answer must not list a seat that its live match does not yet know to be the player's. */
  async renewedMe(player: string): Promise<Me> {
    const me = await meOf(this.parts.store, player, this.parts.clock.now());
    await this.renew([...me.matches, ...me.hosting].map(({ id }) => id));
    return me;
  }
}
