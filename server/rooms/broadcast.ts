import { getMessageBytes, Protocol, type Client } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { ChunkWriter } from "../../shared/protocol/chunks.ts";
import { must } from "../../shared/core/lists.ts";
import type { Viewer } from "../../shared/core/play.ts";
import { SyncPacker, type SyncMessage } from "../../shared/protocol/sync.ts";
import { eventsFor, type Report } from "../engine/effects.ts";
import { seqOf } from "../matches/ledger.ts";
import type { Match } from "../matches/match.ts";
import { ownDocument, publicDocument } from "../matches/snapshots.ts";
import { MatchState, ViewerState } from "./state.ts";

/** The clients of one seat, or all the spectators. They share a view, so their patch is encoded once. */
interface Audience {
  clients: Set<Client>;
  view: StateView;
  writer: ChunkWriter;
  packer: SyncPacker;
}

/** Keeps a room's state equal to its match, and tells each client what it may know. Use it inside the match's queue. */
export class Broadcast {
  readonly state = new MatchState();
  private readonly writer = new ChunkWriter(this.state.everyone);
  private readonly audiences = new Map<Viewer, Audience>();

  constructor(
    private readonly match: Match,
    private readonly sendPatch: () => void,
  ) {}

  /** Call it once the room has the state. All entries are made at once, so that their ids say nothing of who came when. */
  open(): void {
    for (const viewer of [...this.match.course.seats, null]) {
      const entry = new ViewerState();
      this.state.viewers.set(String(viewer ?? "spectator"), entry);
      const view = new StateView();
      view.add(entry);
      // A client gets the whole state when it joins. Left here, this would come again with some later patch.
      view.changes.clear();
      const writer = new ChunkWriter(entry.own);
      this.audiences.set(viewer, { clients: new Set(), view, writer, packer: new SyncPacker() });
    }
  }

  /** Colyseus keeps a room's whole state until its views are disposed of or finalised. */
  close(): void {
    for (const { view } of this.audiences.values()) view.dispose();
  }

  add(client: Client, viewer: Viewer): void {
    const audience = must(this.audiences.get(viewer));
    client.view = audience.view;
    audience.clients.add(client);
    audience.packer = new SyncPacker();
  }

  remove(client: Client, viewer: Viewer): void {
    this.audiences.get(viewer)?.clients.delete(client);
  }

  /** For a client whose audience is already up to date. */
  greet(client: Client, viewer: Viewer): void {
    client.send("sync", [seqOf(this.match.course.ledger, viewer), []] satisfies SyncMessage);
  }

  /** A viewer for whom nothing changed is sent nothing. A `newcomer` is always sent a sync. */
  publish(told: Report[], newcomer?: Client): void {
    const { course } = this.match;
    const present = [...this.audiences].filter(([, { clients }]) => clients.size > 0);
    if (present.length === 0) return;
    const forAll = this.writer.write(publicDocument(this.match));
    const changed = present.map(([viewer, { writer }]) => writer.write(ownDocument(course, viewer)) || forAll);
    this.sendPatch();
    for (const [index, [viewer, { clients, packer }]] of present.entries()) {
      const events = eventsFor(told, viewer);
      const hearers =
        changed[index] || events.length > 0 ? clients : newcomer && clients.has(newcomer) ? [newcomer] : null;
      if (!hearers) continue;
      const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, "sync", packer.pack(seqOf(course.ledger, viewer), events));
      for (const client of hearers) client.enqueueRaw(bytes);
    }
  }
}
