// A boardgame.io server for Chillon. Its argument is the game's options, as JSON. With DATA_DIR it keeps matches in files.
import boardgame from "boardgame.io/dist/cjs/server.js";
import { chillonGame } from "./boardgame-game.js";

const { DATA_DIR } = process.env;
const server = boardgame.Server({
  games: [chillonGame(JSON.parse(process.argv[2]))],
  origins: [boardgame.Origins.LOCALHOST],
  db: DATA_DIR ? new boardgame.FlatFile({ dir: DATA_DIR }) : undefined,
});
// It hands `port` to Node's `listen`, which is the only way to name a host.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`open http://127.0.0.1:${appServer.address().port}/`);
