import { expect, test } from "vitest";
import { scene } from "./builder.ts";

const secondTurn = () => scene("Trogdor e5").drawing("crookedStride").act("end");

test("HAL-8 one of two cards is played for its points and power, or discarded for five", () => {
  const played = secondTurn().act("play crookedStride");
  expect([played.table.ap, played.can("move d4"), played.table.players[1].hand]).toEqual([4, true, ["stomp"]]);
  const discarded = secondTurn().act("discard crookedStride");
  expect([discarded.table.ap, discarded.can("move d4")]).toEqual([5, false]);
});

test("HAL-9 phase one waits for the player, leftovers are lost, and a power outlasts it", () => {
  const game = scene("Trogdor d2", { ap: 1, card: "ironScales" }).act("move d1");
  expect(game.next()).toEqual(["end"]);
  expect(game.act("end").all("shielded")).toHaveLength(1);
  expect(scene("Trogdor e5").describe("end").warning.params).toEqual({ ap: 5 });
  expect(secondTurn().table).toMatchObject({ ap: 0, card: null });
});

test("HAL-11 a move is one straight step on the board", () => {
  expect(scene("Trogdor a1").next("move")).toEqual(["a2", "b1"]);
  expect(scene("Trogdor a1").act("move b1").table).toMatchObject({ ap: 4, land: { trogdor: 1 } });
});

test("HAL-12 a tile burns once, and the lake only after its shores", () => {
  const game = scene("Trogdor c3").act("burn-tile");
  expect([game.at("burnt"), game.can("burn-tile")]).toEqual(["c3", false]);
  expect(scene("Trogdor a1; lake a1; burnt a2").can("burn-tile")).toBe(false);
  expect(scene("Trogdor a1; lake a1; burnt a2 b1").can("burn-tile")).toBe(true);
});

test("HAL-13 a cottage burns when its tile and all around are burnt", () => {
  expect(scene("Trogdor a1; cottage a1; burnt a1 a2 b1").can("burn-cottage")).toBe(false);
  const game = scene("Trogdor a1; cottage a1; burnt a2 b1 b2");
  expect(game.can("burn-cottage")).toBe(false);
  expect(game.act("burn-tile", "burn-cottage").at("flaming")).toBe("a1");
});

test("HAL-14 one standing peasant is set alight", () => {
  expect(scene("Trogdor c3; standing c3 c3").act("burn-peasant").land).toMatchObject({ standing: [12], void: 1 });
});

test("HAL-15 a chomp takes the chosen peasant to a meter with no cap", () => {
  const game = scene("Trogdor c3; standing c3; fallen c3; meter 9");
  expect(game.next()).toEqual(expect.arrayContaining(["chomp-fallen", "chomp-standing"]));
  expect(game.act("chomp-fallen").land).toMatchObject({ standing: [12], fallen: [], meter: 10 });
});

test("HAL-16 a burrow goes between the tunnels, burnt or not", () => {
  expect(scene("Trogdor c3; tunnel a1 e5").next("burrow")).toEqual([]);
  expect(scene("Trogdor a1; tunnel a1 e5; burnt a1").act("burrow e5").at("trogdor")).toBe("e5");
});

test("HAL-17 hiding ends phase one, and protects until the next card is chosen", () => {
  expect(scene("Trogdor c3").can("hide")).toBe(false);
  const game = scene("Trogdor c2; mountain c2; burnt c2; knight c3; next NNE").drawing("troghammer", "duck");
  game.act("hide");
  expect([game.all("shielded").length, game.damage, game.land.hidden]).toEqual([2, 0, true]);
  expect(game.act("play duck").land.hidden).toBe(false);
});

test("HAL-22 a runner burns its path, wrapping, and eligible cottages, then goes to the Void", () => {
  const game = scene("Trogdor b1; standing b1; cottage a1; burnt a2 b2; next WWS").act("burn-peasant");
  expect([game.at("burnt"), game.at("flaming")]).toEqual(["a1 b1 e1 a2 b2 e2", "a1"]);
  expect(game.table).toMatchObject({ land: { void: 1, meter: 4 }, movement: null, discards: { movement: ["WWS"] } });
});

test("HAL-23 peasants in a runner's way run afterwards, in order, with cards of their own", () => {
  const game = scene("Trogdor a1; standing a1 c1 b1; fallen d1; next EEE SS S").act("burn-peasant");
  expect(game.all("ran").map(({ route }) => route)).toEqual([
    [0, 1, 2, 3],
    [1, 6, 11],
    [2, 7],
  ]);
  expect(game.land).toMatchObject({ standing: [], fallen: [3], void: 3 });
});

test("HAL-24 the lake douses a runner that steps onto it, but not one that starts there", () => {
  const doused = scene("Trogdor a1; standing a1 b1; lake b1; burnt b1; next EEE").act("burn-peasant");
  expect([doused.at("standing"), doused.at("burnt"), doused.land.void]).toEqual(["b1 b1", "a1 b1", 0]);
  expect(scene("Trogdor a1; standing a1; lake a1; next EE").act("burn-peasant").at("burnt")).toBe("b1 c1");
});

test("HAL-48 everyone wins once all is burnt and no peasant is left", () => {
  const game = scene("Trogdor c3; burnt all-but c3; cottage c3; standing c3").act("burn-tile", "burn-cottage");
  expect(game.state.outcome).toBeNull();
  expect(game.act("chomp-standing").state.outcome).toEqual({ winners: [0, 1], reason: "victory" });
});

test("HAL-48 a winning arrow cancels the rest of the volley", () => {
  const game = scene("Trogdor b1; burnt all-but b4").act("end");
  expect([game.all("arrow").length, game.state.outcome.reason]).toEqual([2, "victory"]);
});
