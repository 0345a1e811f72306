import { expect, test } from "vitest";
import { label, elsewhere } from "../../../client/games/manor/choices.ts";
import { log } from "../../../client/games/manor/log.ts";
import { read } from "../../../client/games/manor/reading.ts";
import { SelfPlay } from "../../../server/bots/selfplay.ts";
import { manor } from "../../../server/games/manor/index.ts";
import de from "../../../shared/games/manor/messages/de.json" with { type: "json" };
import { translator } from "../../../shared/core/translate.ts";

test.each([
  ["en", manor.messages],
  ["de", de],
])("every event, button and position of some matches can be said in %s", (language, catalogue) => {
  const phrases = [];
  for (const seed of [1, 2, 3, 4]) {
    const play = new SelfPlay(manor, ["normal", "random", "random", "normal"], seed);
    while (!play.run.outcome) {
      const input = play.nextInput();
      const steps = input.action.map((_, index) => input.action.slice(0, index + 1));
      phrases.push(...steps.filter((path) => !elsewhere(path)).map(label));
      phrases.push(...steps.map((path) => manor.describe(play.run.state, input.seat, path).phrase));
      if (play.actions.length % 20 === 0) phrases.push(...read(play.run.view(input.seat)));
      play.perform(input);
    }
    const events = play.told.flatMap(({ event, others }) => [event, others ?? []].flat());
    phrases.push(...events.flatMap((event) => (event.type === "ended" ? [] : (log(event)?.phrase ?? []))));
  }
  const say = translator(language, [catalogue]);
  expect(phrases.map((phrase) => say(phrase)).filter((text) => /^$|undefined|NaN|[{}]/.test(text))).toEqual([]);
});
