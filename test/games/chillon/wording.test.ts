import { expect, test } from "vitest";
import { log } from "../../../client/games/chillon/log.ts";
import { chillon } from "../../../server/games/chillon/index.ts";
import { translator } from "../../../shared/core/translate.ts";
import { CORRIDOR, dungeon } from "./dungeon.ts";

const english = translator("en", [chillon.messages]);
const TRAP = { ...CORRIDOR, "4,2": "NS trap" };

test("whatever would end the turn on a trap is warned against", () => {
  const game = dungeon(TRAP)
    .put(0, { hand: ["stash"] })
    .ap(3);
  expect(game.describe("walk 10,3").warning).toBeUndefined();
  game.play("walk 10,3");
  const warnings = ["draw-card", "discard stash", "play stash", "walk 10,4", "walk 10,2"].map(
    (action) => game.describe(action).warning?.key,
  );
  expect(warnings).toEqual(["warn.trap", "warn.trap", "warn.trap", "warn.trap", undefined]);
});

test("a prisoner who has not walked does not land, and is not warned", () => {
  expect(dungeon(TRAP).put(0, { at: "10,4" }).ap(1).describe("draw-card").warning).toBeUndefined();
});

test("the warning about a guard knows of the Tabard", () => {
  const warning = (hidden) => dungeon(CORRIDOR).put(0, { hidden }).guard("4,2").ap(3).describe("walk 10,4").warning.key;
  expect([warning([]), warning(["tabard"])]).toEqual(["warn.guard", "warn.tabard"]);
});

test("a square is named by the cell numbers that the board shows", () => {
  const names = ["walk 10,3", "walk 10,4"].map((action) => english(dungeon(CORRIDOR).describe(action).phrase));
  expect(names).toEqual(["Walk to cell 4,2, south side, 2 AP", "Walk to cell 4,2, centre, 3 AP"]);
});

test("an Informer's event names the guard", () => {
  const game = dungeon(CORRIDOR)
    .put(0, { hand: ["informer"] })
    .guard("4,3")
    .guard("4,4")
    .play("play informer 1 2");
  expect(game.events("cardPlayed")).toEqual([{ type: "cardPlayed", seat: 0, card: "informer", rival: 1, guard: 2 }]);
});

test("the log gives a guard's distance after his move, and the guard that an Informer tells", () => {
  const game = dungeon(CORRIDOR)
    .put(0, { hand: ["informer"] })
    .put(1, { at: "10,4" })
    .guard("4,4");
  game.ap(2).play("play informer 1 1");
  const line = (type) => english(log(game.events(type)[0], 2).phrase);
  expect(line("guardMoved")).toMatch(/goes south after .*, and is now 1 tile away\.$/);
  expect(line("cardPlayed")).toContain("to set guard 1 on");
});
