import { expect, test } from "vitest";
import { log } from "../../../client/games/haldo/log.ts";
import { SelfPlay } from "../../../server/bots/selfplay.ts";
import { haldo } from "../../../server/games/haldo/index.ts";
import de from "../../../shared/games/haldo/messages/de.json" with { type: "json" };
import { range } from "../../../shared/core/lists.ts";
import { translator } from "../../../shared/core/translate.ts";
import { volley } from "./builder.ts";

const english = translator("en", [haldo.messages]);

test("the log gives the reason for each turn of an arrow", () => {
  const { events } = volley("archer a1; Trogdor e4; knight b1 b4; direction S");
  expect(english(log(events.find(({ heading }) => heading === "E")).phrase)).toBe(
    "The east arrow is turned south, the peasant direction, by the knight on b1, is turned back to east, " +
      "its first heading, by the second knight on b4, and finds Trogdor on e4.",
  );
});

test("every event of some matches can be said in both languages", () => {
  const plays = range(12).map((seed) => {
    const options = { arrows: seed % 5 ? "haldo" : "standard", chooseKeepers: seed % 2 === 0 };
    return new SelfPlay(haldo, ["normal", "random", "random"], seed, options).playOut();
  });
  const phrases = plays.flatMap(({ told }) => told.slice(0, -1).flatMap(({ event }) => log(event)?.phrase ?? []));
  const texts = [english, translator("de", [de])].flatMap((say) => phrases.map((phrase) => say(phrase)));
  expect(texts.filter((text) => /^$|undefined|NaN|[{}]/.test(text))).toEqual([]);
});
