import { SchemaSerializer, type Client } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";

/** The values are chunks of JSON: see shared/protocol/chunks.ts. */
export const ViewerState = schema({ own: t.map("string") }, "ViewerState");
export const MatchState = schema({ everyone: t.map("string"), viewers: t.map(ViewerState).view() }, "MatchState");
export type MatchState = InstanceType<typeof MatchState>;

/** With views, a state that outgrows the encoder's buffer decodes wrongly. This holds every seat's largest offers. */
export const BUFFER_BYTES = 4 * 1024 * 1024;

const patchBuffer = new Uint8Array(BUFFER_BYTES);
const fullBuffer = new Uint8Array(BUFFER_BYTES);

/**
 * Gives all rooms the same two large buffers, where Colyseus would give each its own. That is safe because encoding
 * is synchronous and what is sent to a client with a view is a copy. A client without one is refused outright: it
 * would be handed a slice of the buffer, which by the time it is sent can hold another seat's secrets.
 */
export class SharedBufferSerializer extends SchemaSerializer<MatchState> {
  override reset(state: MatchState): void {
    this.fullEncodeBuffer = fullBuffer;
    super.reset(state);
    this.encoder.sharedBuffer = patchBuffer;
  }

  override getFullState(client?: Client): Uint8Array {
    if (!client?.view) throw new Error("A client has no view");
    this.needFullEncode = true;
    return super.getFullState(client);
  }
}
