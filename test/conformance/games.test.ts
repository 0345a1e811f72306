import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { GameRegistry } from "../../server/engine/registry.ts";
import { firstDifference } from "../../server/engine/record.ts";
import { GAMES } from "../../server/games/index.ts";
import { range } from "../../shared/core/lists.ts";
import { recordSchema } from "../../shared/protocol/record.ts";
import { LONG } from "../kit/server.ts";
import { ruleIds, unrecordedEndings, untestedRules } from "./coverage.ts";
import { examine } from "./examine.ts";
import { houseChoices, houseSetups } from "./house-rules.ts";
import { clashingEvents, undescribedFields } from "./declarations.ts";

/** CONFORMANCE_SEEDS=20 plays twenty matches of each set-up, in the two styles by turns. */
const SEEDS = Number(process.env.CONFORMANCE_SEEDS ?? (LONG ? 2 : 1));
/** How many seeded combinations of its house rules each game is played with. */
const COMBINATIONS = 2 * SEEDS;
const STYLES = [
  { wildness: 5, resignFrom: 1200 },
  { wildness: 70, resignFrom: 300 },
];

const library = new GameRegistry(GAMES);
const read = (folder, ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));

for (const game of GAMES) {
  const { suite } = await import(`../games/${game.id}/suite.ts`);

  const newest = library.current.includes(game);
  const allowed = suite.setups.filter(({ options = {} }) => game.options.safeParse(options).success);
  // An older version shares nearly all of its code, so one set-up for each number of seats is enough.
  const setups = newest
    ? [...suite.setups, ...houseSetups(game, COMBINATIONS)]
    : allowed.filter((setup) => setup === allowed.find(({ seats }) => seats === setup.seats));

  describe(`${game.id}, version ${game.rulesVersion}`, () => {
    test.each(setups.map((setup) => [JSON.stringify(setup), setup]))("conforms with %s", (name, setup) => {
      let scrambles = 0;
      for (const round of range(SEEDS)) {
        const style = STYLES[(setups.indexOf(setup) + round) % STYLES.length];
        const seed = `${name} ${Math.floor(round / STYLES.length)} ${style.wildness}`;
        scrambles += examine(game, suite, setup, { ...style, seed });
      }
      expect(scrambles > 0, "the scrambler changes the state").toBe(!suite.open);
    });

    test("is examined at every number of seats and with every option", () => {
      const { min, max } = game.seats;
      expect(new Set(setups.map(({ seats }) => seats))).toEqual(new Set(range(max + 1).slice(min)));
      const defaults = game.options.parse({});
      const changed = (name) =>
        (newest ? setups : allowed).some(({ options = {} }) => name in options && options[name] !== defaults[name]);
      expect(Object.keys(z.toJSONSchema(game.options).properties).filter((name) => !changed(name))).toEqual([]);
    });

    test("declares what each field means, and no event that the host has too", () => {
      expect(undescribedFields(game)).toEqual([]);
      expect(clashingEvents(game)).toEqual([]);
    });

    test("has a board that is plain JSON, and presets that are named and allowed", () => {
      expect(JSON.parse(JSON.stringify(game.board))).toEqual(game.board);
      expect(game.presets[0]).toMatchObject({ id: "standard" });
      for (const { id, options } of game.presets) {
        expect(game.messages).toHaveProperty([`preset.${id}`]);
        expect(game.options.parse(options)).toMatchObject(options);
      }
    });

    if (newest)
      test("gives each house rule its standard value, its id, and words in every language", () => {
        const ids = ruleIds(readFileSync(`docs/rules/${game.id}.md`, "utf8"));
        const catalogues = read(`client/games/${game.id}/messages/about`, ".json").map((text) => JSON.parse(text));
        const { properties } = z.toJSONSchema(game.options);
        for (const [name, { id, standard }] of Object.entries(game.houseRules)) {
          expect(ids).toContain(id);
          expect(properties[name]).toMatchObject({
            default: standard,
            description: expect.stringContaining(`${id}: `),
          });
          const named = houseChoices(game)[name].filter(
            (value) => typeof value === "string" || (standard && value === false),
          );
          const keys = [name, `${name}.text`, ...named.map((value) => `${name}.${value}`)];
          for (const words of catalogues) expect(keys.filter((key) => !words[`option.${key}`])).toEqual([]);
        }
      });

    test("has a test for every rule", () => {
      const page = readFileSync(`docs/rules/${game.id}.md`, "utf8");
      const numbers = ruleIds(page).map((id) => Number(id.slice(4)));
      expect(numbers.length).toBeGreaterThan(0);
      expect(numbers.toSorted((a, b) => a - b)).toEqual(numbers.map((_, index) => index + 1));
      expect(untestedRules(page, read(`test/games/${game.id}`, ".test.ts"))).toEqual([]);
    });

    test("has a recorded match for every ending, and each still replays", () => {
      const records = read(`test/fixtures/${game.id}`, ".json").map((text) => recordSchema.parse(JSON.parse(text)));
      expect(unrecordedEndings(game, records)).toEqual([]);
      for (const record of records.filter(({ rulesVersion }) => rulesVersion === game.rulesVersion))
        expect(firstDifference(record, library)).toBeNull();
    });
  });
}
