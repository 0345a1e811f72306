// `npm run dev:table -- GAME` writes a match in mid-play into the store, and prints the link to a seat in it.
import { Argument, Command, InvalidArgumentError } from "commander";
import { SelfPlay } from "../server/bots/selfplay.ts";
import { library } from "../server/cli/library.ts";
import { readSettings } from "../server/cli/settings.ts";
import { withStore } from "../server/cli/storage.ts";
import { must, range } from "../shared/core/lists.ts";
import { matchRows } from "../test/kit/rows.ts";

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

const command = new Command("npm run dev:table --")
  .addArgument(new Argument("<game>").choices(library.current.map(({ id }) => id)))
  .option("--seats <count>", "how many seats (default: four, or as many as the game takes)", count)
  .option("--seat <number>", "which is yours (default: the one whose turn it is)", count)
  .option("--percent <percent>", "how far into the match", count, 50)
  .option("--seed <seed>", "the same seed gives the same match", "1")
  .parse();
const game = must(library.find(must(command.args[0])));
const { seats = Math.min(4, game.seats.max), seat, percent, seed } = command.opts();
if (seats < game.seats.min || seats > game.seats.max)
  command.error(`error: ${game.name} takes ${game.seats.min} to ${game.seats.max} seats`);
if (seat >= seats) command.error(`error: seats go from 0 to ${seats - 1}`);

const { actions } = new SelfPlay(game, Array(seats).fill("normal"), seed).playOut(20_000);
const played = Math.floor((actions.length * percent) / 100);
const own = seat ?? actions[played]?.seat ?? 0;
const { rows, id, tokens } = matchRows({
  game,
  seats: range(seats).map((each) => (each === own ? "human" : "bot:normal")),
  seed,
  actions: actions.slice(0, played),
  visibility: "unlisted",
  botPaceMs: 900,
});
const settings = readSettings(process.env);
await withStore(settings, (store) => store.insert(rows), true);
console.log(`With \`npm run dev\` running, open http://localhost:${settings.PORT}/m/${id}#seat=${own}.${tokens[own]}`);
