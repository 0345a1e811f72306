import { schema, StateView, t } from "@colyseus/schema";
import { must } from "../../shared/core/lists.ts";
import type { Viewer } from "../../shared/core/play.ts";
import { ChunkWriter } from "../../shared/protocol/chunks.ts";
import type { OwnDocument, PublicDocument } from "../../shared/protocol/live.ts";
import type { RoomState } from "./broadcast.ts";

const ViewerState = schema({ own: t.map("string") }, "ViewerState");
const MatchState = schema({ everyone: t.map("string"), viewers: t.map(ViewerState).view() }, "MatchState");

/** A room's state as the first release had it, in chunks of JSON: see shared/protocol/chunks.ts. */
export class ChunkedState implements RoomState {
  readonly root = new MatchState();
  private readonly everyone = new ChunkWriter(this.root.everyone);
  private readonly own = new Map<Viewer, ChunkWriter>();

  addViewer(viewer: Viewer): StateView {
    const entry = new ViewerState();
    this.root.viewers.set(String(viewer ?? "spectator"), entry);
    this.own.set(viewer, new ChunkWriter(entry.own));
    const view = new StateView();
    view.add(entry);
    return view;
  }

  writePublic(document: PublicDocument): boolean {
    return this.everyone.write(document);
  }

  writeOwn(viewer: Viewer, document: OwnDocument): boolean {
    return must(this.own.get(viewer)).write(document);
  }
}
