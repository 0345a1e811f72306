import fc from "fast-check";
import { expect, test } from "vitest";
import { randomAction } from "../../../server/bots/levels.ts";
import { CHAOS } from "../../../shared/games/manor/cards.ts";
import { CELLS, TILES, waysToLay } from "../../../shared/games/manor/house.ts";
import { house, tally } from "./builder.ts";
import { checkHouse } from "./suite.ts";

const move = (axis, direction) => ({ kind: "move", axis, direction, index: null });
const BREAK = { kind: "break", axis: "row" };

test("MAN-25 a line is printed, rolled, or on a six chosen", () => {
  const printed = house("X/r", "A1 A1").chaos({ kind: "move", axis: "row", direction: "E", index: 1 });
  expect([printed.picture, printed.event("chaosRolled")]).toEqual(["X/.r", undefined]);
  expect(house("X.r", "A1 A1").chaos(move("column", "S"), 3).picture).toBe("X/..r");
  const six = house("X.r", "A1 A1").chaos(move("column", "S"), 6);
  expect(six.next("line")).toEqual(["A", "B", "C", "D", "E"]);
  expect(six.act("line A").picture).toBe("..r/X");
});

test("MAN-26 along a line, the front room goes first, and one with nowhere to go stays", () => {
  expect(house("rg.X", "A1 A1").chaos(move("row", "E"), 1).picture).toBe(".rg.X");
  const game = house("rg.bX", "B1 A1").chaos(move("row", "W"), 1);
  expect([game.picture, game.event("roomsHopped").stuck]).toEqual(["rgbX", [0, 1]]);
});

test("MAN-26 across a line, rooms hop over those in their way with their occupants", () => {
  const game = house("rg/b/X", "A1 B1").chaos(move("row", "S"), 1);
  expect([game.picture, game.at(0), game.at(1)]).toEqual(["/bg/X/r", "A4", "B2"]);
});

test("MAN-27 a full line shifts by one and its edge room falls off", () => {
  const game = house("sXggb", "A1 A1").chaos(move("row", "E"), 1);
  expect([game.picture, game.at(0), game.state.rooms.discards]).toEqual([".sXgg", "B1", ["blue-cross"]]);
  expect(house("rr/gg/Xb/g/b", "A3 A3").chaos(move("row", "S"), 2).picture).toBe(".r/r/gb/Xg/g");
});

test("MAN-27 the exit or an occupied room comes round instead", () => {
  expect(house("srggX", "A1 A1").chaos(move("row", "E"), 1).picture).toBe("Xsrgg");
  const game = house("sXggb", "A1 E1").chaos(move("row", "E"), 1);
  expect([game.picture, game.at(1), game.event("lineShunted").fate]).toEqual(["bsXgg", "A1", "occupied"]);
});

test("MAN-28 every room of the line turns as the card shows", () => {
  const turned = (spin) => {
    const game = house("rXg/b", "A1 A1").doors("A1", "N").doors("C1", "ES").doors("A2", "N");
    game.chaos({ kind: "turn", axis: "row", spin, index: null }, 1);
    return ["A1", "C1", "A2"].map(game.doorsAt);
  };
  expect(turned("cw")).toEqual(["E", "SW", "N"]);
  expect(turned("ccw")).toEqual(["W", "NE", "N"]);
});

test("MAN-29 the player breaks an empty room of the line, if there is one", () => {
  const game = house("rXgb/r", "A1 A1").chaos(BREAK, 1);
  expect(game.next("collapse")).toEqual(["C1", "D1"]);
  expect(game.act("collapse C1").picture).toBe("rX.b/r");
  expect(house("rX/r", "A1 A1").chaos(BREAK, 1).table).toMatchObject({ phase: "act", actions: 3 });
});

test("MAN-30 the deck has its 36 cards, and is reshuffled when it runs out", () => {
  const counts = { move: 16, turn: 10, break: 5, newWing: 2, tremor: 1, blackout: 1, stillness: 1 };
  expect(tally(CHAOS.map(({ kind }) => kind))).toEqual(counts);
  expect(tally(CHAOS.filter(({ index }) => index === null).map(({ kind }) => kind))).toEqual({
    move: 8,
    turn: 6,
    break: 5,
  });
  const game = house("X", "A1 A1");
  game.state.chaos = { pile: [], discards: [35, 35] };
  expect(game.act("search").state.chaos).toEqual({ pile: [35], discards: [35] });
});

test("MAN-30 a New Wing goes anywhere, within the limit", () => {
  const game = house("X", "A1 A1").chaos({ kind: "newWing" });
  expect(game.next(`place ${game.next("place")[0]}`)).toHaveLength(24);
  const full = house("srrrs/rrrrr/ggXgg/ggggg", "A1 A1").chaos({ kind: "newWing" });
  expect(full.event("chaosSpared").why).toBe("houseFull");
});

test("MAN-30 a Tremor brings two more cards, even across a choice", () => {
  const game = house("Xr", "A1 A1").chaos([{ kind: "tremor" }, BREAK, move("row", "S")], 1, 1);
  expect(game.act("collapse B1").picture).toBe("/X");
});

test("MAN-30 a Blackout bars items and keys until its drawer's next turn", () => {
  const game = house("X", "A1 A1").hand(0, "hex").hand(1, "food key key").chaos({ kind: "blackout" });
  expect([game.can("play food"), game.can("escape"), game.prompt(0)]).toEqual([false, false, null]);
  expect(game.act("search").next("play")).toEqual([]);
  expect(game.act("search").can("escape")).toBe(true);
});

test("no chaos card destroys the exit or an occupied room, loses a room, or puts two in a cell", () => {
  const seen = new Set();
  const houses = fc.shuffledSubarray([...CELLS], { minLength: 1, maxLength: 20 });
  const crowded = fc.shuffledSubarray([...CELLS], { minLength: 18, maxLength: 20 });
  const places = fc.array(fc.nat(), { minLength: 2, maxLength: 4 });
  const property = fc.property(fc.oneof(houses, crowded), places, fc.nat(35), fc.nat(5), (cells, seats, card, die) => {
    const game = house("", seats.map(() => "A1").join(" "));
    const { state } = game;
    state.rooms.pile = [...TILES];
    cells.forEach((cell, id) => {
      const exit = { id, tile: "exit", colour: null, turns: 0, doors: 15, barred: 0 };
      state.house[cell] = id === 0 ? exit : waysToLay(state.rooms.pile.pop(), id)[0];
    });
    seats.forEach((pick, seat) => (state.players[seat].at = cells[pick % cells.length]));
    const occupied = () => state.players.map(({ at }) => state.house[at]?.id);
    const before = occupied();
    state.chaos.pile.push(card % 16, (card * 7) % 31);
    game.chaos(CHAOS[card], die + 1);
    for (const event of game.events()) seen.add(event.fate ?? event.type);
    while (state.step.phase !== "act") game.act(randomAction(game.offers(1), game.random).join(" "));
    checkHouse(state);
    expect(occupied()).toEqual(before);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect([...seen]).toEqual(expect.arrayContaining(["fell", "exit", "occupied", "roomsHopped", "roomsTurned"]));
});
