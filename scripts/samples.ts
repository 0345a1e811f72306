import { SelfPlay } from "../server/bots/selfplay.ts";
import { GAMES } from "../server/games/index.ts";
import { must, range } from "../shared/core/lists.ts";
import { nextWords } from "../shared/core/offers.ts";

const MOST_ACTIONS = 240;

/** A position from the middle of a match between bots, in which the seat to move has a choice of ways to use a verb. */
export function sampleOf(id: string, verb: string): object {
  const game = must(
    GAMES.findLast((each) => each.id === id),
    `game "${id}"`,
  );
  const bots = Array<"normal">(Math.min(3, game.seats.max)).fill("normal");
  for (const seed of range(20)) {
    const play = new SelfPlay(game, bots, seed);
    const samples = [];
    while (!play.run.outcome && play.actions.length < MOST_ACTIONS) {
      const seat = must(play.run.due[0]);
      const offers = play.run.offers(seat);
      const { rulesVersion } = game;
      if (nextWords(offers, [verb]).length > 1)
        samples.push(structuredClone({ ...play.run.view(seat), seat, offers, rulesVersion }));
      play.perform(play.nextInput());
    }
    if (samples.length > 4) return must(samples[Math.floor(0.4 * samples.length)]);
  }
  throw new Error(`No match of ${id} offers "${verb}"`);
}
