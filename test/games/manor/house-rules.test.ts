import { expect, test } from "vitest";
import { SelfPlay } from "../../../server/bots/selfplay.ts";
import { manor } from "../../../server/games/manor/index.ts";
import { placements } from "../../../shared/games/manor/rituals.ts";
import { house } from "./builder.ts";

test.each([1, 2, 3])("MAN-35 a turn begins with %i chaos cards when the option says so", (chaosCards) => {
  const game = house("s..s/./..X", "A1 D1").under({ chaosCards }).act("search");
  expect(game.events().filter(({ type }) => type === "chaosDrawn")).toHaveLength(chaosCards);
});

test("MAN-35 the option reaches the match, and goes from 1 to 3", () => {
  expect(new SelfPlay(manor, ["normal", "normal"], 1, { chaosCards: 3 }).run.state.options).toEqual({ chaosCards: 3 });
  expect([0, 4, 1.5].map((chaosCards) => manor.options.safeParse({ chaosCards }).success)).toEqual([
    false,
    false,
    false,
  ]);
});

test("MAN-36 without diagonals, actions and cards reach only the cells that share a side", () => {
  const begin = () => house("sr/.g/..X/./s", "A1 A5").hand(0, "hiddenDoor");
  expect(begin().next("rotate")).toEqual(["B1", "B2"]);
  const game = begin().under({ diagonalRooms: false });
  expect(["rotate", "demolish", "play hiddenDoor"].map((action) => game.next(action))).toEqual([
    ["B1"],
    ["B1"],
    ["B1"],
  ]);
  expect(game.why("demolish B2")).toMatch(/four cells/);
  game.act("walk B1", "discover");
  expect(game.next(`place ${game.next("place")[0]}`)).toEqual(["C1"]);
});

test("MAN-37 a ritual counts when turned, but not when flipped", () => {
  const begin = (picture) => house(picture, "A1 A1").rituals("gallows");
  const [turned, flipped] = ["rr/.r/.rX", "rrr/..r/..X"];
  expect(begin(turned).next("claim")).toEqual([]);
  expect(begin(flipped).under({ turnedRituals: true }).next("claim")).toEqual([]);
  const game = begin(turned).under({ turnedRituals: true }).act("claim gallows A1-B1-B2-B3");
  expect([game.cards(0), game.picture]).toEqual([["key"], "r//..X"]);
});

test("MAN-37 a shape that looks the same when turned is not offered twice", () => {
  expect(["square", "row", "tee"].map((ritual) => placements(ritual, true).length)).toEqual([16, 20, 48]);
});

test("MAN-37 a bot goes for a ritual that fits only when turned", () => {
  const game = house("srrrr/./..X/./s", "A1 A5").rituals("column").under({ turnedRituals: true });
  game.act(manor.bot.moves(game.state, 0, game.random)[0].join(" "));
  expect(game.next("claim")).toEqual(["column"]);
});

test.each([true, false])(
  "MAN-37 the search for a sure win follows whether rituals may be turned: %s",
  (turnedRituals) => {
    const game = house("rrrr/.X/././s", "B1 A5").rituals("column").under({ turnedRituals }).hand(0, "key");
    game.state.players[1].hand = [];
    expect(manor.puzzles.goals.win.ceiling(game.state, 0)).toBe(Number(turnedRituals));
  },
);
