import type { Db } from "../store/store.ts";
import type { Tables } from "../store/tables.ts";
import { announce, playerTopic } from "../store/topics.ts";

/** Something that has happened to a person, and that every feature may have to act on. */
export type PersonEvent = { player: string; at: number } & (
  | { type: "signedOut"; credentials: string[]; endedASession: boolean }
  | { type: "blocked" | "unblocked"; other: string }
  | { type: "banned" }
  | { type: "erased" }
);

/** A guest has signed in as a player, with this session. */
export interface Merger {
  guest: string;
  player: string;
  session: string;
  at: number;
}

/** A feature's part in a person's data. `merge` and `hear` run in the caller's transaction. */
export interface PersonalData {
  /** No other feature reads or writes these. */
  tables: (keyof Tables)[];
  /** All that its tables hold about a player, by a name for each list. */
  export(db: Db, player: string, now: number): Promise<Record<string, unknown>>;
  merge?(db: Db, merger: Merger): Promise<void>;
  /** On "erased", it must leave nothing that names the person. */
  hear?(db: Db, event: PersonEvent): Promise<void>;
}

/** Export, merge and erasure, which follow from the features' own `personalData`. */
export class People {
  /** The first feature owns the players' own rows, so it is the last to let go of one. */
  constructor(private readonly features: PersonalData[]) {}

  /** `rest` is awaited between features, since a keen player's lists are long. */
  async export(db: Db, player: string, now: number, rest: () => Promise<void>): Promise<Record<string, unknown>> {
    const data = {};
    for (const feature of this.features) {
      await rest();
      Object.assign(data, await feature.export(db, player, now));
    }
    return data;
  }

  async merge(db: Db, merger: Merger): Promise<void> {
    for (const feature of this.features.toReversed()) await feature.merge?.(db, merger);
    announce(db, playerTopic(merger.player));
  }

  async tell(db: Db, event: PersonEvent): Promise<void> {
    for (const feature of this.features.toReversed()) await feature.hear?.(db, event);
    announce(db, playerTopic(event.player));
  }
}
