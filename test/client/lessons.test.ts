import { expect, test } from "vitest";
import { GAMES } from "../../client/games/index.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { eventsFor } from "../../server/engine/effects.ts";
import { range } from "../../shared/core/lists.ts";

/** Three minutes, at five seconds for each. */
const MOST_ACTIONS = 36;
const SEEDS = 9;

/** Whether a sensible player, who never presses "Next", comes to the closing advice in time. */
function reachesTheLastLesson({ id, practice: { seats, seat, options } }, lessons, seed) {
  const bots = range(seats).map((each) => (each === seat ? "normal" : "easy"));
  const play = new SelfPlay(library.find(id), bots, seed, options);
  let [step, actions] = [0, 0];
  while (lessons[step].done && actions < MOST_ACTIONS && !play.run.outcome) {
    const input = play.nextInput();
    if (input.seat === seat) actions++;
    for (const event of eventsFor(play.perform(input), seat)) if (lessons[step].done?.(event, seat)) step++;
  }
  return step === lessons.length - 1;
}

test.each(GAMES)(
  "most guided matches of $id are through their lessons in about three minutes of play",
  async (entry) => {
    const { lessons } = await entry.load();
    const finished = range(SEEDS).filter((seed) => reachesTheLastLesson(entry, lessons, seed));
    expect(finished.length).toBeGreaterThan(SEEDS / 2);
  },
);
