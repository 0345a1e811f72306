import { Client, type SeatReservation } from "colyseus.js";
import type { AiredNews } from "../../shared/protocol/broadcast.ts";
import type { Sketch } from "../../shared/protocol/planning.ts";
import type { ApiError, Numbered, Pointed, Snapshot } from "../../shared/protocol/protocol.ts";
import { SyncReader, type SyncMessage } from "../../shared/protocol/sync.ts";
import { typedReader, type RoomShape } from "../../shared/protocol/typed.ts";

// All that knows Colyseus, and how a room's state is read.

/** What a room tells beside its state, by the message's name. */
export interface RoomNews {
  pointed(pointed: Pointed): void;
  marks(sketch: Sketch): void;
  aired(news: AiredNews | null): void;
}

export interface RoomListener {
  /** The room's state is whole, after these events. */
  sync(snapshot: Snapshot, events: Numbered[]): void;
  news: RoomNews;
  closed(): void;
}

export interface MatchSocket {
  request(message: object): Promise<{ error?: ApiError }>;
  ping(onAnswer: () => void): void;
  close(): void;
}

export async function joinRoom(
  url: string,
  { reservation, shape }: { reservation: unknown; shape?: unknown },
  listener: RoomListener,
): Promise<MatchSocket> {
  const room = await new Client(url).consumeSeatReservation(reservation as SeatReservation);
  // Colyseus's own reconnection dies with the server's process. The seat's token does not.
  room.reconnection.enabled = false;
  const syncs = new SyncReader();
  const reader = typedReader(room, shape as RoomShape);
  room.onLeave(() => listener.closed());
  room.onMessage("pointed", (pointed: Pointed) => listener.news.pointed(pointed));
  room.onMessage("marks", (sketch: Sketch) => listener.news.marks(sketch));
  room.onMessage("aired", (news?: AiredNews | null) => listener.news.aired(news ?? null));
  room.onMessage("sync", (message: SyncMessage) => {
    const { seq, events } = syncs.read(message);
    listener.sync(reader.snapshot(room.state as object, seq), events);
  });
  return {
    request: (message) => room.request("ask", message),
    ping: (onAnswer) => room.ping(onAnswer),
    close: () => room.connection.close(),
  };
}
