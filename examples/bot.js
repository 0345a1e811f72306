// Plays one match of any game against the server's own bots: node examples/bot.js [GAME] [URL] [SEED]
import { nextWords, Postern, PosternError, seededRandom } from "postern";

const [gameId = "chillon", url = "http://localhost:2567", seed = Date.now()] = process.argv.slice(2);
const random = seededRandom(seed);

/** Your own ideas go here. `view` holds the table and this seat's secrets. This one takes any offered action. */
function choose({ prompt }) {
  const action = [];
  for (let words; (words = nextWords(prompt.offers, action)).length > 0;) {
    action.push(random.pick(words));
  }
  return action;
}

const server = new Postern(url);
const game = (await server.games()).find(({ id }) => id === gameId);
if (!game) throw new Error(`This server has no game "${gameId}".`);

const rivals = Array(game.seats.min - 1).fill("bot:normal");
const { id } = await server.create({ game: game.id, seats: ["human", ...rivals], botPaceMs: 0 });
const match = await server.sit(id, 0, "Example bot");
console.log(`Watch at ${url}/m/${id}`);

let snapshot = await match.snapshot();
while (!snapshot.outcome) {
  try {
    snapshot = snapshot.prompt?.due
      ? await match.act(snapshot.prompt.id, choose(snapshot))
      : await match.snapshot(snapshot.seq);
  } catch (error) {
    // Another seat can act between a snapshot and the answer to it.
    if (!(error instanceof PosternError && [409, 422].includes(error.status))) throw error;
    snapshot = await match.snapshot();
  }
}
const { winners, reason } = snapshot.outcome;
console.log(`${winners.includes(0) ? "Won" : "Lost"} in round ${snapshot.round}: ${reason}`);
