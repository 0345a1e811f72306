import { expect, test } from "vitest";
import { deckOf } from "../../../server/engine/decks.ts";
import { haldo, haldoVersions } from "../../../server/games/haldo/index.ts";
import { ACTION_CARDS, MOVEMENT_CARDS } from "../../../shared/games/haldo/cards.ts";
import { neighbours, OFFSET, tileName, TILES, tilesOf, touches, wrapped } from "../../../shared/games/haldo/land.ts";
import { range, unique } from "../../../shared/core/lists.ts";
import { begun, dealt, scene } from "./builder.ts";

const lands = (options) => range(40).map((seed) => dealt(1, options, seed).land);

test("HAL-2 the board has its landmarks, three cottages on plains, and nothing burnt", () => {
  const { land } = dealt();
  const counts = ["mountain", "tunnel", "lake", "forest", "plain"].map((terrain) => tilesOf(land, terrain).length);
  expect(counts).toEqual([2, 2, 1, 4, 16]);
  expect(land.cottages.map((tile) => land.terrain[tile])).toEqual(["plain", "plain", "plain"]);
  expect([land.burnt.includes(true), land.flaming]).toEqual([false, []]);
});

test("HAL-3 tiles are in reading order, and neighbours never wrap", () => {
  expect(TILES.map(tileName).join("")).toMatch(/^a1b1c1d1e1a2.*e5$/);
  expect(neighbours(0).map(tileName)).toEqual(["b1", "a2", "b2"]);
  expect([wrapped(0, OFFSET.N), wrapped(0, OFFSET.W)].map(tileName)).toEqual(["a5", "e1"]);
});

test("HAL-4 two cottages stand next to the centre and one on the edge", () => {
  for (const { cottages, terrain } of lands()) {
    expect(cottages.filter((tile) => touches(tile, 12))).toHaveLength(2);
    expect([cottages.includes(12), terrain[12]]).toEqual([false, "plain"]);
  }
  expect(unique(lands().flatMap(({ cottages }) => cottages)).length).toBeGreaterThan(20);
});

test("HAL-4 two players each place a central cottage, and then the first of them begins", () => {
  const game = begun(3);
  const first = game.table.active;
  expect([game.next(), game.next("cottage").join(" ")]).toEqual([["cottage", "random"], "b2 b3 b4 c2 c4 d2 d3 d4"]);
  expect([game.act("cottage b2").table.active, game.can("cottage b2")]).toEqual([(first + 1) % 3, false]);
  expect(game.act("cottage d4").table).toMatchObject({ active: first, phase: "card", round: 1 });
  expect(game.land.cottages.filter((tile) => touches(tile, 12)).map(tileName)).toEqual(["b2", "d4"]);
  expect([game.land.standing, tilesOf(game.land, "forest").length]).toEqual([game.land.cottages, 4]);
});

test("HAL-4 chance places the cottage that is left, and a resignation passes the choice on", () => {
  const game = begun(3).act("cottage b2");
  const { active } = game.table;
  expect(game.resign(active).table).toMatchObject({ active: (active + 1) % 3, phase: "cottages" });
  expect(game.act("random").land.cottages.filter((tile) => touches(tile, 12))).toHaveLength(2);
  expect(game.at("cottages")).toContain("b2");
});

test("HAL-4, HAL-41, HAL-50 version 1 deals the cottages, has no tunnel option, and gives Hot Feet 3 AP", () => {
  const [first] = haldoVersions;
  expect(begun(2, {}, "rules", first).table.phase).toBe("card");
  expect(first.options.safeParse({ tunnelExit: "launch" }).success).toBe(false);
  const hotFeet = (game) => {
    game.state.players[game.table.active].hand = ["hotFeet", "stomp"];
    game.state.players[game.table.active].keeper = "cook";
    return game.act("play hotFeet").table.ap;
  };
  expect([hotFeet(begun(2, {}, "rules", first)), hotFeet(dealt())]).toEqual([3, 4]);
});

test("HAL-5 the pieces start in their places", () => {
  const game = dealt();
  expect(["trogdor", "knights", "archer", "hammer"].map((kind) => game.at(kind))).toEqual(["c3", "a1 a4", "d1", ""]);
  expect(game.land).toMatchObject({ standing: game.land.cottages, meter: 4, void: 0 });
  expect(game.state.action.pile).not.toContain("troghammer");
});

test("HAL-6 everyone gets a card, a Keeper and a charged Item, and a random seat begins", () => {
  const { players, active } = dealt(6).table;
  expect(players.map(({ hand }) => hand.length)).toEqual(range(6).map((seat) => (seat === active ? 2 : 1)));
  expect(unique(players.flatMap(({ keeper, item }) => [keeper, item]))).toHaveLength(12);
  expect(players.every(({ charged }) => charged)).toBe(true);
  expect(unique(range(20).map((seed) => dealt(3, {}, seed).table.active))).toHaveLength(3);
});

test("HAL-7 an empty deck is remade from its discards", () => {
  const game = scene("Trogdor e5");
  game.state.action = { pile: [], discards: ["duck", "duck"] };
  game.state.movement = { pile: [], discards: ["NNE", "NNE"] };
  expect(game.act("end").table).toMatchObject({ decks: { action: 1, movement: 1 }, discards: { movement: ["NNE"] } });
  expect(game.table.players[1].hand).toEqual(["stomp", "duck"]);
});

test("HAL-50 there are 29 action cards", () => {
  expect(deckOf(ACTION_CARDS)).toHaveLength(29);
});

test("HAL-52 the 52 movement cards follow the formula, each with a path of its own", () => {
  expect(MOVEMENT_CARDS[21]).toEqual({ count: 2, direction: "S", repair: true, path: "ESSEE" });
  expect(range(5).map((count) => MOVEMENT_CARDS.filter((card) => card.count === count).length)).toEqual([
    4, 12, 18, 14, 4,
  ]);
  expect(unique(MOVEMENT_CARDS.map(({ path }) => path).filter((path) => /^[NESW]{3,5}$/.test(path)))).toHaveLength(52);
});

test("HAL-55 arrows are Haldo's by default, and standard ones free the cottages", () => {
  expect(haldo.options.parse({}).arrows).toBe("haldo");
  const central = lands({ arrows: "standard" }).map(
    ({ cottages }) => cottages.filter((tile) => touches(tile, 12)).length,
  );
  expect(central).toEqual(expect.arrayContaining([0, 1, 2]));
  expect(lands({ arrows: "standard" }).flatMap(({ cottages }) => cottages)).not.toContain(12);
});

test("HAL-56 the easier options: no Troghammer, a fuller meter, and chosen Keepers", () => {
  expect(scene("Trogdor c3; knight c2", { noTroghammer: true }).act("move c2").table.hammerAwake).toBe(false);
  expect(dealt(1, { extraPeasants: true }).land.meter).toBe(6);
  const game = dealt(2, { chooseKeepers: true });
  const first = game.table.active;
  expect(game.act("keeper cook").next("keeper")).toHaveLength(11);
  expect(game.act("keeper miner").table).toMatchObject({ active: first, phase: "card", round: 1 });
  expect(game.table.players[first].keeper).toBe("cook");
});

test("HAL-57 the table shows every hand and the last volley, and no seat has a secret", () => {
  const game = scene("Trogdor e5", { keeper: "cook", item: "bell" }).act("end");
  expect(game.table.players[0]).toEqual({ hand: ["stomp"], keeper: "cook", item: "bell", charged: true });
  expect(game.table.volley).toEqual(game.all("arrow"));
  expect(haldo.secret(game.state, 0)).toEqual({});
});

test("HAL-58 the decks' order does not show, and only the active player is asked", () => {
  const game = dealt(3);
  const before = game.table;
  game.state.action.pile.reverse();
  game.state.movement.pile.reverse();
  expect(game.table).toEqual(before);
  expect(range(3).filter((seat) => haldo.prompt(game.state, seat))).toEqual([before.active]);
});

test("the others play on after a resignation, which does not skip phase two", () => {
  const game = scene("Trogdor e5").resign(0);
  expect([game.all("arrow").length, game.table.active]).toEqual([4, 1]);
  expect(game.act("play stomp", "end").table.active).toBe(1);
  expect(game.resign(1).state.outcome).toEqual({ winners: [], reason: "resignation" });
});
