import { getMessageBytes, Protocol, type Client } from "@colyseus/core";
import type { StateView } from "@colyseus/schema";
import { must } from "../../shared/core/lists.ts";
import type { Viewer } from "../../shared/core/play.ts";
import { SyncPacker, type SyncMessage } from "../../shared/protocol/sync.ts";
import { eventsFor, type Report } from "../engine/effects.ts";
import type { LiveMatch } from "../match/live/live-match.ts";
import { seqOf } from "../match/model/state.ts";
import { ownDocument, publicDocument } from "../match/views/snapshot.ts";
import type { Clock } from "../platform/clock.ts";
import type { TypedState } from "./typed/typed-state.ts";

/** The clients of one seat, or all the spectators. They share a view, so their patch is encoded once. */
interface Audience {
  clients: Set<Client>;
  view: StateView;
  packer: SyncPacker;
}

/** Keeps a room's state equal to its match, and tells each client what it may know. */
export class Audiences {
  private readonly audiences = new Map<Viewer, Audience>();

  /** The room must have the state already. All entries are made at once, so their ids say nothing of who came when. */
  constructor(
    private readonly live: LiveMatch,
    private readonly state: TypedState,
    private readonly clock: Clock,
    private readonly sendPatch: () => void,
  ) {
    for (const viewer of [...live.match.seats, null]) {
      const view = state.addViewer(viewer);
      // A client gets the whole state when it joins. Left here, this would come again with some later patch.
      view.changes.clear();
      this.audiences.set(viewer, { clients: new Set(), view, packer: new SyncPacker() });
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

  /** Tells a client that has just joined that its state is whole. */
  greet(client: Client, viewer: Viewer): void {
    client.send("sync", [seqOf(this.live.match.state, viewer), []] satisfies SyncMessage);
  }

  /** Encodes a message once for them all. */
  send(viewers: Viewer[], type: string, message: object): void {
    const clients = viewers.flatMap((viewer) => [...must(this.audiences.get(viewer)).clients]);
    if (clients.length === 0) return;
    const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, type, message);
    for (const client of clients) client.enqueueRaw(bytes);
  }

  /** A viewer for whom nothing changed is sent nothing. Returns those who were sent something. */
  publish(reports: Report[]): Viewer[] {
    const { match } = this.live;
    const present = [...this.audiences].filter(([, { clients }]) => clients.size > 0);
    if (present.length === 0) return [];
    const forAll = this.state.writePublic(publicDocument(this.live, this.clock.now()));
    const changed = present.map(([viewer]) => this.state.writeOwn(viewer, ownDocument(match, viewer)) || forAll);
    this.sendPatch();
    return present.flatMap(([viewer, { clients, packer }], index) => {
      const events = eventsFor(reports, viewer);
      if (!changed[index] && events.length === 0) return [];
      const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, "sync", packer.pack(seqOf(match.state, viewer), events));
      for (const client of clients) client.enqueueRaw(bytes);
      return [viewer];
    });
  }
}
