// A boardgame.io server for Chillon, which keeps its matches in memory.
import boardgame from "boardgame.io/dist/cjs/server.js";
import { chillonGame } from "./boardgame-game.js";

const server = boardgame.Server({ games: [chillonGame], origins: [boardgame.Origins.LOCALHOST] });
// It hands `port` to Node's `listen`, which is the only way to name a host.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`open http://127.0.0.1:${appServer.address().port}/`);
