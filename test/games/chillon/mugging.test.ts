import { expect, test } from "vitest";
import { CORRIDOR, dungeon } from "./dungeon.ts";

const meeting = (victim = {}, mugger = {}) =>
  dungeon(CORRIDOR, 3)
    .put(0, mugger)
    .put(1, { at: "10,4", ...victim })
    .land("10,4");

test("CHI-25 landing on a rival's square allows a mugging, ties are rolled again, and Start is safe", () => {
  expect(meeting().words()).toEqual(["mug", "pass"]);
  expect(
    meeting()
      .dice(3, 3, 2, 1)
      .play("mug 1")
      .events("mugRolled")
      .map(({ seat }) => seat),
  ).toEqual([0, 1, 0, 1]);
  expect(dungeon(CORRIDOR).put(1, { at: "10,4" }).land("10,3").due).toBe(1);
  expect(dungeon().put(1, { at: "10,2" }).land("10,2").due).toBe(1);
});

test("CHI-25 there is one try a turn, even with a second landing", () => {
  const game = dungeon({ ...CORRIDOR, "4,2": "NS chance" }, 3)
    .put(1, { at: "10,4" })
    .put(2, { at: "10,7" })
    .top("chance", "second-wind");
  expect(game.land("10,4").dice(6, 1).play("mug 1", "walk 10,7").due).toBe(2);
});

test("CHI-26 a winning mugger takes every item, and puts chest cards back down to two", () => {
  const game = meeting(
    { key: true, hidden: ["pick"], shown: ["boots"], hand: ["drag"] },
    { hidden: ["pick", "tabard"] },
  );
  game.dice(5, 4).play("mug 1", "return tabard", "return pick");
  expect(game.prisoner(0)).toMatchObject({ key: true, hidden: ["pick"], shown: ["boots"], hand: [] });
  expect(game.prisoner(1)).toMatchObject({ key: false, hidden: [], shown: [], hand: ["drag"] });
  expect(game.due).toBe(1);
});

test("CHI-27 a victim with no items is knocked out", () => {
  expect(
    meeting({ hand: ["drag"] })
      .dice(5, 4)
      .play("mug 1")
      .events("turnBegan")[0],
  ).toMatchObject({ seat: 1, missed: true });
});

test("CHI-28 a victim who rolls higher keeps everything, and the mugger misses a turn", () => {
  const game = meeting({ key: true }).dice(4, 5).play("mug 1");
  expect([game.prisoner(1).key, game.prisoner(0).missesTurn]).toEqual([true, true]);
});
