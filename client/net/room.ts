import { Client, type SeatReservation } from "colyseus.js";
import type { ApiError, Numbered, Pointed, Snapshot } from "../../shared/protocol/protocol.ts";
import { SyncReader, type SyncMessage } from "../../shared/protocol/sync.ts";
import { typedReader, type RoomShape } from "../../shared/protocol/typed.ts";

// All that knows Colyseus, and how a room's state is read.

export interface RoomListener {
  /** The room's state is whole, after these events. */
  sync(snapshot: Snapshot, events: Numbered[]): void;
  pointed(pointed: Pointed): void;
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
  room.onMessage("pointed", (pointed: Pointed) => listener.pointed(pointed));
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
