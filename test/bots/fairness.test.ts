import { afterAll, describe, expect, test } from "vitest";
import { decide } from "../../server/bots/levels.ts";
import { imagined } from "../../server/bots/quick.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { Thinker } from "../../server/bots/thinker.ts";
import { library } from "../../server/cli/library.ts";
import { isOffered } from "../../shared/core/offers.ts";
import { BOT_LEVELS } from "../../shared/core/play.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { seatsFor } from "../kit/players.ts";
import { plant } from "../kit/matches.ts";
import { sharedServer } from "../kit/server.ts";

const server = sharedServer({ BOT_THREADS: "1", NODE_OPTIONS: `--import=${new URL("no-hurry.js", import.meta.url)}` });
const threadless = sharedServer({ BOT_THREADS: "0" });
const thinker = new Thinker(new URL("../../dist/server/cli/worker.js", import.meta.url).href, 1);
afterAll(() => thinker.close());
/** Enough worlds for a search to overrule the first choice. */
const BUDGET = { playOuts: 16 };

/** Positions spread evenly over one seeded match, each with the seat that acted there. */
function positions(game, count) {
  const play = new SelfPlay(game, Array(seatsFor(game)).fill("normal"), "fair");
  const all = [];
  while (!play.run.outcome && all.length < 200) {
    const input = play.nextInput();
    all.push({ state: structuredClone(play.run.state), seat: input.seat });
    play.perform(input);
  }
  return all.filter((_, index) => (index + 1) % Math.ceil(all.length / count) === 0);
}

function choice(game, state, seat, level) {
  const world = game.imagine(state, seat, seededRandom("world"));
  return decide({ game, world, seat, seats: seatsFor(game) }, level, seededRandom("bot"), BUDGET);
}

async function hintIn(host, game, state, seat) {
  const match = await plant(host, { game, seats: seatsFor(game), hints: true, arrange: () => state });
  return match.ok(seat, "POST", "/hint");
}

test("with a thread, a server's hints are searched, and are not always those of `normal`", async () => {
  const game = library.find("manor");
  let differs = false;
  for (const { state, seat } of positions(game, 12)) {
    const [searched, quick] = await Promise.all([server, threadless].map((host) => hintIn(host, game, state, seat)));
    differs = searched.action.join() !== quick.action.join();
    if (differs) break;
  }
  expect(differs).toBe(true);
});

for (const game of library.current) {
  const { suite } = await import(`../games/${game.id}/suite.ts`);
  const pairs = positions(game, 6).map(({ state, seat }, index) => {
    const scrambled = structuredClone(state);
    suite.scramble(scrambled, seat, seededRandom(index));
    return { state, scrambled, seat };
  });

  describe(game.id, () => {
    test("the scrambler changes what is hidden", () => {
      const changed = pairs.filter(({ state, scrambled }) => JSON.stringify(state) !== JSON.stringify(scrambled));
      expect(changed.length > 0).toBe(!suite.open);
    });

    test.each(BOT_LEVELS)("%s makes the same offered choice whatever the hidden cards are", (level) => {
      for (const { state, scrambled, seat } of pairs) {
        const action = choice(game, state, seat, level);
        expect(choice(game, scrambled, seat, level)).toEqual(action);
        if (game.prompt(state, seat).due) expect(isOffered(game.offers(state, seat), action)).toBe(true);
      }
    });

    test.each(["easy", "normal"])("so does %s in the thread, which is sent the real state", async (level) => {
      for (const { state, scrambled, seat } of pairs) {
        const asked = {
          game: game.id,
          rulesVersion: game.rulesVersion,
          seat,
          seats: seatsFor(game),
          level,
          seed: "bot",
        };
        // With no game to fall back on, only the thread can answer.
        const answers = [state, scrambled].map((each) =>
          thinker.quick.choose(null, { ...asked, state: JSON.stringify(each) }),
        );
        const here = decide(imagined(game, state, asked), level, seededRandom("bot"));
        expect(await Promise.all(answers)).toEqual([here, here]);
      }
    });

    test("a server's hint is the same whatever the hidden cards are", async () => {
      for (const { state, scrambled, seat } of pairs) {
        expect(await hintIn(server, game, scrambled, seat)).toEqual(await hintIn(server, game, state, seat));
      }
    });
  });
}
