import { fileURLToPath } from "node:url";
import clients from "boardgame.io/dist/cjs/client.js";
import multiplayer from "boardgame.io/dist/cjs/multiplayer.js";
import { build } from "vite";
import { ServerProcess } from "../server-process.ts";
import { chillonGame } from "../servers/boardgame-game.js";
import { expectPosition, type Contender, type Door, type Order } from "../table.ts";

const BENCH = fileURLToPath(new URL("..", import.meta.url));

let bundling: Promise<unknown> | undefined;

/** The rules are bundled as they are in Postern's server, so that they run as fast in both. */
async function bundledServer(): Promise<string> {
  await (bundling ??= build({ root: BENCH, logLevel: "warn", build: { ssr: "servers/boardgame.js" } }));
  return `${BENCH}dist/boardgame.js`;
}

/** The match is made when its first player comes, since an in-memory store holds it from then on. */
function doorTo({ url }: ServerProcess, { recording: { seats, seed } }: Order): Door {
  const lobby = new clients.LobbyClient({ server: url });
  let made: Promise<{ matchID: string }> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  const enter: Door = async (viewer, heard) => {
    const { matchID } = await (made ??= lobby.createMatch("chillon", { numPlayers: seats, setupData: { seed } }));
    const playerID = String(viewer);
    const { playerCredentials } = await lobby.joinMatch("chillon", matchID, { playerID, playerName: playerID });
    const client = clients.Client({
      game: chillonGame,
      // With no transport named, socket.io would begin by polling.
      multiplayer: multiplayer.SocketIO({ server: url, socketOpts: { transports: ["websocket"], forceNew: true } }),
      matchID,
      playerID,
      credentials: playerCredentials,
      numPlayers: seats,
      debug: false,
    });
    let stateID = -1;
    let updated = (): void => undefined;
    const update = (): Promise<void> => new Promise((resolve) => (updated = resolve));
    client.subscribe((state: { _stateID: number } | null) => {
      if (!state || state._stateID <= stateID) return;
      if (stateID >= 0) heard();
      stateID = state._stateID;
      updated();
    });
    client.start();
    await update();
    return {
      viewer,
      send({ action }) {
        client.moves.act(action);
        return update();
      },
      check(position) {
        const { view, prompt } = client.getState().G;
        expectPosition({ view, offers: prompt?.offers ?? null }, position);
      },
      close: () => client.stop(),
    };
  };

  // Joins that overlap can overwrite each other's credentials.
  return (viewer, heard) => (queue = queue.then(() => enter(viewer, heard)));
}

export const inMemory: Contender = {
  name: "boardgame.io, in memory",
  async start(_folder, orders) {
    const server = await ServerProcess.start(await bundledServer(), [], {});
    return { server, doors: orders.map((order) => doorTo(server, order)) };
  },
};
