import type { MatchInfo, OwnInfo, Snapshot } from "./protocol.ts";

/** The two documents in a room's state: one that everyone gets, and one for each viewer. */
export interface PublicDocument {
  info: MatchInfo;
  table: unknown;
}

export interface OwnDocument extends OwnInfo {
  secret: unknown;
}

export function snapshotOf({ info, table }: PublicDocument, { secret, ...own }: OwnDocument, seq: number): Snapshot {
  return { ...info, ...own, seq, view: { table, secret } };
}
