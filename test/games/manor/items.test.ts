import { expect, test } from "vitest";
import { deckOf } from "../../../server/engine/decks.ts";
import { manor } from "../../../server/games/manor/index.ts";
import { ITEMS } from "../../../shared/games/manor/cards.ts";
import { dealt, house } from "./builder.ts";

test("MAN-31 only any-time cards are played in a rival's turn", () => {
  const game = house("Xr", "A1 A1 A1").hand(1, "food lantern hex poltergeist coldSpot").hand(2, "food");
  expect(game.next("play", 1)).toEqual(["coldSpot", "hex", "poltergeist"]);
  expect([game.prompt(1).due, game.prompt(2)]).toEqual([false, null]);
});

test("MAN-31 a T card ends with the turn, and an R card when its player's next begins", () => {
  const game = house("X", "A1 A1 A1").hand(0, "lantern lockbox").hand(2, "hex");
  const lasting = () => game.table.lasting.map(({ card }) => card);
  game.act("play lantern", "play lockbox").by(2, "play hex 1").act("search");
  expect(lasting()).toEqual(["lockbox", "hex"]);
  game.act("search");
  expect(lasting()).toEqual(["lockbox"]);
  game.act("search");
  expect(lasting()).toEqual([]);
});

test("MAN-32 an any-time card played during a choice waits for it", () => {
  const game = house("Xr/g", "A1 A1").hand(0, "poltergeist coldSpot");
  game.chaos({ kind: "move", axis: "row", direction: "E", index: null }, 6);
  game.by(0, "play poltergeist 1 B1", "play coldSpot");
  expect([game.at(1), game.table.actions, game.table.held.length]).toEqual(["A1", 3, 2]);
  game.act("line 1");
  expect([game.at(1), game.table.actions, game.table.held]).toEqual(["C1", 2, []]);
});

test("MAN-32 none is accepted before the first turn or during a search", () => {
  const opening = dealt().hand(0, "hex").hand(1, "hex");
  expect([opening.next("play", 0), opening.next("play", 1)]).toEqual([[], []]);
  expect(house("X", "A1 A1").hand(0, "glass").hand(1, "hex").act("play glass", "search").prompt(1)).toBeNull();
});

test("MAN-33 the search deck has 42 cards, and its discards come round again", () => {
  expect(deckOf(ITEMS)).toHaveLength(42);
  const game = house("X", "A1 A1").hand(0, "food");
  game.state.search.pile = [];
  expect(game.act("play food").table.actions).toBe(4);
  expect(game.act("search").cards(0)).toEqual(["food"]);
});

test("MAN-33 the Magnifying Glass keeps one of three", () => {
  const game = house("X", "A1 A1").hand(0, "glass");
  game.state.search.pile.push("food", "hex", "chalk");
  expect(game.act("play glass", "search").next("keep")).toEqual(["chalk", "food", "hex"]);
  expect(game.act("keep hex").cards(0)).toEqual(["hex"]);
  expect(game.table).toMatchObject({ discards: ["glass", "chalk", "food"], active: 1 });
});

test("MAN-33 the Lantern, Hidden Door, Planks and Crowbar cost no action", () => {
  const game = house("Xrrrr/.g", "A1 A1").doors("B2", "S").hand(0, "lantern hiddenDoor planks crowbar");
  expect(game.act("play lantern").next("walk")).toEqual(["B1", "C1", "D1"]);
  expect(game.can("play crowbar E")).toBe(false);
  expect(game.act("play planks E").next("walk")).toEqual([]);
  expect(game.act("play crowbar E").next("walk")).toContain("B1");
  expect([game.act("play hiddenDoor B2").at(0), game.table.actions]).toEqual(["B2", 3]);
});

test("MAN-33 Chalk recolours a coloured room until it is discarded", () => {
  const game = house("rgb/X", "A1 A1").hand(0, "chalk");
  expect([game.next("play chalk"), game.next("play chalk B1")]).toEqual([
    ["A1", "B1"],
    ["blue", "red"],
  ]);
  expect(game.act("play chalk B1 red").picture).toBe("rrb/X");
  expect(game.act("demolish B1").state.rooms.discards).toEqual(["green-cross"]);
});

test("MAN-33 the Floor Plan picks from three rooms and buries the others", () => {
  const game = house("X", "A1 A1").hand(0, "floorPlan");
  game.state.rooms.pile = ["red-tee", "red-end", "green-end", "blue-cross"];
  game.act("play floorPlan", "place green-end B1 W");
  expect([game.state.rooms.pile, game.table.actions]).toEqual([["blue-cross", "red-end", "red-tee"], 3]);
});

test("MAN-33 a Lockbox stops thieves, and a Salt Circle stops rivals but not chaos", () => {
  const game = house("Xr", "B1 A1").hand(0, "lockbox saltCircle key").act("play lockbox", "play saltCircle");
  game.chaos({ kind: "move", axis: "row", direction: "S", index: null }, 1);
  expect([game.at(0), game.next("rotate"), game.next("slide")]).toEqual(["B2", [], []]);
  expect(game.act("walk B2").next("steal")).toEqual([]);
});

test("MAN-33 a Hex bars items, a Poltergeist needs an open doorway, and a Cold Spot takes an action", () => {
  const game = house("Xr/g", "A1 B1").doors("A1", "ES", "S").hand(0, "food").hand(1, "hex poltergeist coldSpot");
  expect(game.next("play poltergeist 0", 1)).toEqual(["B1"]);
  game.by(1, "play hex 0", "play poltergeist 0 B1", "play coldSpot");
  expect([game.can("play food"), game.at(0), game.table.actions]).toEqual([false, "B1", 2]);
});

test("MAN-34 a stolen card is told to thief and victim alone", () => {
  const game = house("X", "A1 A1 A1").hand(1, "key").act("steal 1");
  expect([0, 1, 2, null].map((viewer) => game.event("stole", viewer).card)).toEqual(["key", "key", null, null]);
  expect(game.table.players[0]).toMatchObject({ cards: 1, hand: null });
});

test("MAN-33 MAN-34 the Spirit Board shows a hand to its player alone", () => {
  const game = house("X", "A1 A1 A1").hand(0, "spiritBoard").hand(1, "key food").act("play spiritBoard 1");
  expect([0, 1, 2, null].map((viewer) => game.event("glimpsed", viewer).cards)).toEqual([
    ["food", "key"],
    null,
    null,
    null,
  ]);
  expect([0, 2].map((seat) => manor.secret(game.state, seat).glimpse?.seat)).toEqual([1, undefined]);
});

test("MAN-34 a searched card is its finder's secret until the match ends", () => {
  const game = house("X", "A1 A1").act("search");
  const [card] = game.cards(0);
  expect([0, 1, null].map((viewer) => game.event("searched", viewer).card)).toEqual([card, null, null]);
  expect(game.interrupt("resign", 1).table.players[0].hand).toEqual([card]);
});
