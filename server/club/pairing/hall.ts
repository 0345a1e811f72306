import type { PAIRING, SeekCriteria } from "../../../shared/protocol/club/pairing.ts";
import type { Given } from "../../../shared/protocol/operation.ts";
import type { Account } from "../../platform/caller.ts";
import { hash } from "../../platform/tokens.ts";
import type { ClubParts } from "../parts.ts";
import { namesOf } from "../players/directory.ts";
import { challengesTo, heldSeats } from "../players/own-matches.ts";
import { Watcher } from "../waiting.ts";
import type { Seeks } from "./seeks.ts";

type Hall = Given<typeof PAIRING.hall>;
type Shared = Omit<Hall, "own">;

const SHOWN = 50;
/** A page asks again at least every 25 s. A visit is written down when the last is this old, and shown for twice as long. */
const VISIT_MS = 40_000;
/** A visitor's own matches are looked at this often while they wait. */
const OWN_MS = 3000;

/** What the home page shows, for those who wait for it to change. */
export class HallWatch {
  private readonly watcher: Watcher<Shared>;

  constructor(
    private readonly parts: ClubParts,
    private readonly seeks: Seeks,
  ) {
    this.watcher = new Watcher(parts.clock, () => this.read());
  }

  async next(after: string | undefined, account: Account | undefined, signal: AbortSignal): Promise<Hall> {
    const { clock } = this.parts;
    if (account?.name) await this.noteVisit(account.id);
    let [own, lookedAt] = [await this.ownVersion(account), clock.now()];
    const isNews = async ({ version }: Shared): Promise<boolean> => {
      if (clock.now() - lookedAt >= OWN_MS) [own, lookedAt] = [await this.ownVersion(account), clock.now()];
      return version + own !== after;
    };
    const shared = await (after === undefined ? this.watcher.now("") : this.watcher.next("", isNews, signal));
    return { ...shared, version: shared.version + own, own };
  }

  private async noteVisit(id: string): Promise<void> {
    const { store, clock } = this.parts;
    const stale = store.db
      .selectFrom("players")
      .select("id")
      .where("id", "=", id)
      .where("seen_at", "<", clock.now() - VISIT_MS);
    if (await stale.executeTakeFirst())
      await store.write((db) => db.updateTable("players").set({ seen_at: clock.now() }).where("id", "=", id).execute());
  }

  private async ownVersion(account: Account | undefined): Promise<string> {
    if (!account) return "";
    const { db } = this.parts.store;
    const held = await heldSeats(db, account.id).where("ended_at", "is", null).execute();
    return hash(held, await challengesTo(db, account.id)).slice(0, 8);
  }

  private async read(): Promise<Shared> {
    const { store, lobby, clock } = this.parts;
    const visitors = store.db
      .selectFrom("players")
      .select("name")
      .where("seen_at", ">", clock.now() - 2 * VISIT_MS);
    const here = (await visitors.orderBy("username").limit(SHOWN).execute()).map(({ name }) => name);
    const rows = await this.seeks.waiting(SHOWN);
    const nameOf = await namesOf(
      store.db,
      rows.map(({ player_id }) => player_id),
    );
    const seeks = rows.map(({ wish, name, player_id, created_at }) => ({
      ...(JSON.parse(wish) as SeekCriteria),
      name: name ?? nameOf(player_id ?? ""),
      since: created_at,
    }));
    const [open, playing] = [
      (await lobby.list({ status: "open" })).matches,
      (await lobby.list({ status: "playing" })).matches,
    ];
    // Whose turn it is at other people's tables is no news here.
    const tables = [...open, ...playing].map(({ id, status, seats }) => [id, status, seats]);
    return { version: hash(here, seeks, tables).slice(0, 12), here, seeks, open, playing };
  }
}
