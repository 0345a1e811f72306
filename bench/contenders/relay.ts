import { deepStrictEqual } from "node:assert";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { ServerProcess } from "../server-process.ts";
import type { Contender, Door } from "../table.ts";

const SERVER = fileURLToPath(new URL("../servers/relay.js", import.meta.url));

function doorTo({ url }: ServerProcess, match: number): Door {
  return async (viewer, heard) => {
    const socket = new WebSocket(`${url}/${match}`);
    const received: unknown[] = [];
    socket.on("message", (message) => {
      received.push(JSON.parse(String(message)));
      heard();
    });
    await once(socket, "open");
    return {
      viewer,
      send(input) {
        socket.send(JSON.stringify(input));
        return once(socket, "message");
      },
      // With no rules, a client's state is the actions that it has heard.
      check: (_position, played) => deepStrictEqual(received, played, "A client heard other actions than were played"),
      close: () => socket.close(),
    };
  };
}

function relayWith(name: string, settings: (folder: string) => NodeJS.ProcessEnv): Contender {
  return {
    name,
    async start(folder, orders) {
      const server = await ServerProcess.start(SERVER, [], settings(folder));
      return { server, doors: orders.map((_order, match) => doorTo(server, match)) };
    },
  };
}

export const relay = relayWith("Bare ws relay", () => ({}));
export const syncingRelay = relayWith("Relay that syncs", (folder) => ({ STORE: `${folder}/relay.db` }));
