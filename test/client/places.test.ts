import { describe, expect, test } from "vitest";
import { places as chillonPlaces, score as chillonScore } from "../../client/games/chillon/places.ts";
import { places as colditzPlaces } from "../../client/games/colditz/places.ts";
import { score as stormScore } from "../../client/games/storm/places.ts";
import { GAMES } from "../../client/games/index.ts";
import { cutsIn } from "../../client/table/share/scenes.ts";
import { SelfPlay } from "../../server/bots/selfplay.ts";
import { library } from "../../server/cli/library.ts";
import { chillon } from "../../server/games/chillon/index.ts";
import { colditz } from "../../server/games/colditz/index.ts";
import { replayFrames } from "../../server/match/archive/replay.ts";
import { seededRandom } from "../../shared/core/random.ts";
import { translator } from "../../shared/core/translate.ts";
import { circleAt } from "../../shared/games/colditz/board.ts";
import { SQUARES, THRONE_ROOM, TOWER_CELL } from "../../shared/games/storm/castle.ts";
import { seatsFor } from "../kit/players.ts";

const CATALOGUES = import.meta.glob("../../shared/games/*/messages/*.json", { import: "default", eager: true });
const translatorOf = (id, language = "en") =>
  translator(language, [CATALOGUES[`../../shared/games/${id}/messages/${language}.json`]]);
const startOf = (game, seats) => game.table(new SelfPlay(game, Array(seats).fill("normal"), 1).run.state);

describe.each(GAMES)("$id", (entry) => {
  test("the ruler and the score have words in both languages all through a match, and its turns make clips", async () => {
    const [game, client, random] = [library.find(entry.id), await entry.load(), seededRandom(entry.id)];
    const { all, name, measure } = client.places;
    const play = new SelfPlay(game, Array(seatsFor(game)).fill("normal"), 3);
    const phrases = all.map(name);
    for (let count = 0; !play.run.outcome && count < 400; count += 7) {
      const table = game.table(play.playOut(count).run.state);
      const { verdict, progress } = client.score(table, game.rulesVersion);
      const measures = [null, random.pick(all)].map((to) => measure(table, random.pick(all), to));
      expect(measures.flatMap(({ routes }) => routes.flat()).filter((place) => !all.includes(place))).toEqual([]);
      phrases.push(verdict, ...progress, ...measures.map(({ phrase }) => phrase));
    }
    const said = ["en", "de"].flatMap((language) =>
      phrases.map((phrase) => translatorOf(entry.id, language)(phrase, String)),
    );
    expect(said.filter((text) => /undefined|NaN|Infinity|∞|ruler\.|score\.|[{}]/.test(text))).toEqual([]);

    const { rulesVersion } = game;
    const [names, options] = [play.run.seats.map(String), game.options.parse({})];
    const task = {
      game: game.id,
      rulesVersion,
      options,
      key: play.run.key,
      inputs: play.actions,
      names,
      newcomers: [],
    };
    const cuts = cutsIn(client, rulesVersion, replayFrames(library, { ...task, viewer: null, over: false }));
    expect([cuts.length > 0, cuts.filter(({ from, to }) => from < 0 || from >= to)]).toEqual([true, []]);
  });
});

test("Colditz's ruler counts steps, cards and the nearest guard, and prefers a way that the team can pay for", () => {
  const table = startOf(colditz, 3);
  const [window, below, beyond] = ["20,7", "20,4", "26,2"].map(circleAt);
  const measure = (to) => translatorOf("colditz")(colditzPlaces.measure(table, String(window), String(to)).phrase);
  Object.assign(table, { pows: table.pows.with(0, window), guards: [circleAt("23,4")] });
  table.teams[0].equipment = { rope: 2, cutters: 1, key: 0, pass: 0 };
  expect(measure(below)).toBe("1 step, 2 Ropes; nearest guard 3.");
  expect(measure(beyond)).toMatch(/^8 steps, 2 Ropes and 1 Wire Cutters; /);
  table.teams[0].equipment.rope = 1;
  expect(measure(below)).toMatch(/His team lacks one of those cards/);
  table.teams[0].equipment = { rope: 0, cutters: 1, key: 3, pass: 3 };
  expect(measure(beyond)).not.toMatch(/Rope|lacks/);
});

test("Chillon's ruler gives the way to the Key and the Exit, and its score puts the Key's holder ahead", () => {
  const table = startOf(chillon, 2);
  const say = (phrase) => translatorOf("chillon")(phrase, (seat) => ["Ada", "Ben"][seat]);
  for (const row of [2, 3, 4, 5, 6]) table.tiles[`4,${row}`] = { kind: "plain", sides: "NESW" };
  table.tiles["5,6"] = { kind: "exit", sides: "NESW" };
  expect(say(chillonPlaces.measure(table, "square 10,1", null).phrase)).toBe(
    "To the Key: not laid yet, 7 tiles at best. To the Exit: 17 steps.",
  );
  expect(say(chillonScore(table).verdict)).toBe("Ada and Ben are level: 7 tiles from the Key.");
  expect(say(chillonScore({ ...table, keyHolder: 1 }).verdict)).toBe(
    "Ben is ahead: with the Key, 6 tiles from the Exit.",
  );
});

test("Storm's score counts down to the Throne Room from every square but the cell", () => {
  const where = (text) =>
    SQUARES.filter(({ id }) => translatorOf("storm")(stormScore({ at: id, chance: 1 }).verdict).includes(text));
  expect([where("in the Throne Room"), where("locked")]).toMatchObject([[{ id: THRONE_ROOM }], [{ id: TOWER_CELL }]]);
});
