// Spectators in a process of their own. They decode nothing, so that the machine's time goes to the server.
import { once } from "node:events";
import WebSocket from "ws";
import { range } from "../shared/core/lists.ts";
import { Visitor } from "./socket.ts";
import { inBatches } from "./table.ts";

/** Colyseus's first message, which a client confirms. */
const JOIN_ROOM = 10;

const [url = "", match = "", count = "0"] = process.argv.slice(2);

const spectators = await inBatches(range(Number(count)), async () => {
  const { processId, roomId, sessionId } = (await new Visitor(url).call(`/matches/${match}/join`, {})).reservation;
  const socket = new WebSocket(`${url.replace("http", "ws")}/${processId}/${roomId}?sessionId=${sessionId}`);
  const spectator = { frames: 0 };
  socket.on("message", (data: Buffer) => (spectator.frames += Number(data.subarray(0, 8).includes("aired"))));
  await once(socket, "message");
  socket.send(Uint8Array.of(JOIN_ROOM));
  return spectator;
});

// Each message asks for the fewest frames of the broadcast that any of them has had.
process.on("message", () => process.send?.(Math.min(...spectators.map(({ frames }) => frames))));
process.on("disconnect", () => process.exit());
process.send?.(0);
