import { readChunks } from "./chunks.ts";
import { must } from "../core/lists.ts";
import type { MatchInfo, OwnInfo, Snapshot } from "./protocol.ts";

/** The two documents in a room's state: one that everyone gets, and one for each viewer. */
export interface PublicDocument {
  info: MatchInfo;
  table: unknown;
}

export interface OwnDocument extends OwnInfo {
  secret: unknown;
}

/** A room's state as a client decodes it. `viewers` holds this client's entry alone. */
export interface RoomState {
  everyone: Map<string, string>;
  viewers: Map<string, { own: Map<string, string> }>;
}

export function snapshotOf({ info, table }: PublicDocument, { secret, ...own }: OwnDocument, seq: number): Snapshot {
  return { ...info, ...own, seq, view: { table, secret } };
}

export function readRoom(state: RoomState, seq: number): Snapshot {
  const { own } = must([...state.viewers.values()][0], "viewer's entry");
  return snapshotOf(readChunks(state.everyone) as PublicDocument, readChunks(own) as OwnDocument, seq);
}
