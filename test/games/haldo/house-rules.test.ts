import { expect, test } from "vitest";
import { dangerOf } from "../../../server/games/haldo/outlook.ts";
import { tileNamed } from "../../../shared/games/haldo/land.ts";
import { scene } from "./builder.ts";

/** Ending the turn takes the archer to b1, and the standing peasants a step north. */
const southward = (game) =>
  game
    .act("end")
    .all("arrow")
    .find(({ heading }) => heading === "S");

test("HAL-59 a flaming arrow hits each peasant on its way, and flies on", () => {
  const setup = "Trogdor b5; blaze b2; standing b4; fallen b4";
  expect(southward(scene(setup))).toMatchObject({ tiles: ["b2*", "b3*"], end: "peasant" });
  const game = scene(setup, { piercingFlames: true });
  expect(southward(game)).toMatchObject({ tiles: ["b2*", "b3*", "b4*", "b5*"], end: "Trogdor" });
  const hits = game.events.map(({ type }) => type).filter((type) => ["ignited", "cremated", "damaged"].includes(type));
  expect(hits).toEqual(["ignited", "cremated", "damaged"]);
});

test("HAL-59 a peasant who has already run is not hit a second time", () => {
  const game = scene("Trogdor e5; blaze b2; standing b4 b5; next NNE SEE EEE", { piercingFlames: true });
  game.act("end");
  expect([game.all("ignited").length, game.all("cremated").length, game.land.void]).toEqual([2, 0, 2]);
});

test("HAL-59 a plain arrow still ends at a peasant", () => {
  const game = scene("Trogdor b5; standing b4", { piercingFlames: true });
  expect([southward(game).end, game.at("fallen"), game.damage]).toEqual(["peasant", "b3", 0]);
});

test("HAL-60 an unburnt cottage shelters Trogdor from the spin, and a flaming one does not", () => {
  const spun = (cottage, options) => scene(`Trogdor c3; Troghammer a5; ${cottage} c3`, options).act("end");
  const sheltered = spun("cottage", { cottageShelter: true });
  expect(sheltered.all("shielded")).toMatchObject([{ from: "spin", by: "cottage" }]);
  expect([sheltered, spun("cottage"), spun("blaze", { cottageShelter: true })].map(({ damage }) => damage)).toEqual([
    0, 1, 1,
  ]);
});

test("HAL-60 the bot counts a cottage as safer for it", () => {
  const danger = (options) =>
    dangerOf(scene("Trogdor c3; Troghammer a5; cottage c3", options).state).steel[tileNamed("c3")];
  expect(danger({ cottageShelter: true })).toBeLessThan(danger({}));
});

test("a resigner's action cards go to the discards", () => {
  expect(scene("Trogdor c3").resign(1).table.discards.action).toEqual(["stomp"]);
});
