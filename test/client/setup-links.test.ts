import { expect, test } from "vitest";
import { z } from "zod";
import { CLOCKS } from "../../client/pages/clocks.tsx";
import { namesASetup, readSaved, readTerms, setupPath } from "../../client/pages/setup/links.ts";
import { library } from "../../server/cli/library.ts";
import { houseSetups } from "../conformance/house-rules.ts";

const infoOf = (game) => ({ ...game, options: z.toJSONSchema(game.options, { io: "input" }) });
const colditz = infoOf(library.find("colditz"));
const queryOf = (path) => new URL(path, "http://site/").searchParams;

test.each(library.current.map((game) => [game.id, game]))("a link of %s gives back its set-up", (_id, game) => {
  for (const [index, { seats, options }] of houseSetups(game, CLOCKS.length).entries()) {
    const preset = game.presets[index % game.presets.length].options;
    const terms = { seats, options: game.options.parse({ ...preset, ...options }), clock: CLOCKS[index] };
    const query = queryOf(setupPath(infoOf(game), "Tom & Jerry’s #1", terms));
    expect(readTerms(infoOf(game), query)).toEqual({ ...terms, whole: true });
    expect(query.get("name")).toBe("Tom & Jerry’s #1");
  }
});

test.each(["seats=9", "rounds=1000", "rounds=1e1", "guards=none", "kitEach=yes", "clock=live-0"])(
  "%s is left out of a link, which is then known not to be whole",
  (fault) => {
    const sound = readTerms(colditz, queryOf("?quota=1"));
    expect(readTerms(colditz, queryOf(`?quota=1&${fault}`))).toEqual({ ...sound, whole: false });
  },
);

test.each([
  "?name=Friday&amp;seats=4&amp;clock=live-60&amp;kitEach=true",
  "?Seats=4&Clock=Live-60&kiteach=True",
  "?seats=4&clock=live-60&kitEach=true).",
])("%s is read as the clean link is", (typed) => {
  const clean = readTerms(colditz, queryOf("?seats=4&clock=live-60&kitEach=true"));
  expect(clean).toMatchObject({ seats: 4, options: { kitEach: true }, whole: true });
  expect([namesASetup(colditz, queryOf(typed)), readTerms(colditz, queryOf(typed))]).toEqual([true, clean]);
});

test("what a mail program adds to an address is no set-up, and spoils none", () => {
  expect(namesASetup(colditz, queryOf("?utm_source=mail"))).toBe(false);
  expect(readTerms(colditz, queryOf("?kitEach=true&utm_source=mail"))).toMatchObject({ whole: true });
});

test("a saved set-up gets the standard value of an option that is newer than it", () => {
  const saved = { seats: 4, options: { quota: 1 }, clock: { kind: "live", seconds: 45 } };
  expect(readSaved(colditz, saved)).toMatchObject({ ...saved, options: { quota: 1, kitEach: false }, whole: true });
});
