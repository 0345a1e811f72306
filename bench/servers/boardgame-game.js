// Postern's own Chillon rules as a boardgame.io game. A player's view holds what Postern sends that seat.
import core from "boardgame.io/dist/cjs/core.js";
import { Effects, eventsFor } from "../../server/engine/effects.ts";
import { chillonVersions } from "../../server/games/chillon/index.ts";
import { isOffered } from "../../shared/core/offers.ts";
import { KeyedRandom, matchKey } from "../../shared/core/random.ts";

const [chillon] = chillonVersions;

const offersOf = (state, seat) =>
  !chillon.outcome(state) && chillon.prompt(state, seat) ? chillon.offers(state, seat) : null;

function setup({ ctx }, { seed }) {
  const key = matchKey(seed, Array(ctx.numPlayers).fill(""));
  const turn = new Effects(new KeyedRandom(key));
  const state = chillon.setup({}, ctx.numPlayers, turn);
  return { state, key: Buffer.from(key).toString("hex"), position: turn.random.position, told: turn.told };
}

function act({ G, playerID }, action) {
  const seat = Number(playerID);
  const { state } = G;
  if (!isOffered(offersOf(state, seat), action)) return core.INVALID_MOVE;
  const turn = new Effects(new KeyedRandom(Buffer.from(G.key, "hex"), G.position));
  chillon.apply(state, seat, action, turn);
  Object.assign(G, { state, position: turn.random.position, told: turn.told });
}

function playerView({ G: { state, told }, playerID }) {
  const seat = Number(playerID);
  const offers = offersOf(state, seat);
  return {
    view: { table: chillon.table(state), secret: chillon.secret(state, seat) },
    prompt: offers && { ...chillon.prompt(state, seat), offers },
    events: eventsFor(told, seat),
  };
}

export const chillonGame = {
  name: "chillon",
  setup,
  // A move that needs secrets must not run on the client.
  moves: { act: { move: act, client: false } },
  // The rules say whose turn it is. To boardgame.io the match is then one turn, whose undo stack would only grow.
  turn: { activePlayers: core.ActivePlayers.ALL },
  disableUndo: true,
  endIf: ({ G }) => chillon.outcome(G.state) ?? undefined,
  playerView,
};
