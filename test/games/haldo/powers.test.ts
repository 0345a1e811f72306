import { expect, test } from "vitest";
import { pathWith, scene } from "./builder.ts";

const ONE_PEASANT = pathWith({ count: 1 });
const REPAIR_NORTH = pathWith({ repair: true, direction: "N" });

/** The damage from a knight, a spin and an arrow, in three turns of their own. */
function harms(powers) {
  return ["Trogdor e4; knight e5", "Trogdor e2; Troghammer c3", "Trogdor d1"].map((setup) => {
    const game = scene(setup, powers);
    return (powers.item ? game.act("item") : game).act("end").damage;
  });
}

test.each([
  [{}, [1, 1, 1]],
  [{ card: "ironScales" }, [0, 0, 0]],
  [{ card: "parry" }, [0, 0, 1]],
  [{ card: "duck" }, [1, 1, 0]],
  [{ item: "buckler" }, [0, 0, 1]],
  [{ item: "dummy" }, [1, 1, 0]],
  [{ item: "draught" }, [1, 0, 0]],
])("HAL-50 HAL-54 with %j, a knight, a spin and an arrow do %j", (powers, damage) => {
  expect(harms(powers)).toEqual(damage);
});

test.each([
  [{ card: "crookedStride" }, "a2 b1 b2"],
  [{ keeper: "dancer" }, "a2 b1 b2"],
  [{ card: "roundTheWorld" }, "a2 a5 b1 e1"],
  [{ keeper: "wanderer" }, "a2 a5 b1 e1"],
  [{ card: "crookedStride", keeper: "wanderer" }, "a2 a5 b1 b2 b5 e1 e2 e5"],
])("HAL-50 HAL-53 with %j, a move from a1 reaches %s", (powers, tiles) => {
  expect(scene("Trogdor a1", powers).next("move").join(" ")).toBe(tiles);
});

test("HAL-50 blasts are free, work once, and respect the lake", () => {
  const targets = (card) => scene("Trogdor a1; lake b1", { card }).next("power");
  expect([targets("sideBlast"), targets("cornerBlast"), targets("longSpit").length]).toEqual([["a2"], ["b2"], 24]);
  const game = scene("Trogdor a1", { card: "longSpit", ap: 0 }).act("power e5");
  expect([game.at("burnt"), game.next()]).toEqual(["e5", ["end"]]);
});

test("HAL-50 jumps enter only their destination, and Hot Feet burn as they walk", () => {
  expect(scene("Trogdor a1; mountain a1 e5", { card: "peakHop" }).next("power")).toEqual(["e5"]);
  expect(scene("Trogdor b1; mountain a1 e5", { card: "peakHop" }).next("power")).toEqual([]);
  expect(scene("Trogdor a1; knight b1 c1", { card: "bigFlap" }).act("power c1").damage).toBe(1);
  const game = scene("Trogdor a1; lake c1; tunnel d1 e5", { card: "hotFeet" });
  expect(game.act("move b1", "move c1", "move d1", "burrow e5").at("burnt")).toBe("b1 d1");
});

test("HAL-50 HAL-53 Lie Low and the Skulker hide anywhere", () => {
  for (const powers of [{ card: "lieLow" }, { keeper: "skulker" }])
    expect(scene("Trogdor c3", powers).can("hide")).toBe(true);
});

test("HAL-53 the Drummer and the Gambler add points, on their owner's turn only", () => {
  const points = (seat, keeper, choice) => {
    const game = scene("Trogdor e5").act("end");
    game.state.players[seat].keeper = keeper;
    return game.act(`${choice} stomp`).table.ap;
  };
  expect([points(1, "drummer", "play"), points(1, "drummer", "discard"), points(0, "drummer", "play")]).toEqual([
    7, 6, 6,
  ]);
  expect([points(1, "gambler", "play"), points(1, "gambler", "discard")]).toEqual([6, 6]);
});

test("HAL-53 the Salter, Wrecker and Crier hold the kingdom back", () => {
  const after = (setup, keeper) => scene(`Trogdor c3; ${setup}`, { keeper, card: "ironScales" }).act("end");
  expect(after(`standing e5; burnt e4; next ${REPAIR_NORTH}`, "salter").at("burnt")).toBe("e4");
  expect(after("knight e5; blaze e4", "wrecker").at("flaming")).toBe("e4");
  expect(after(`cottage a1; next ${pathWith({ count: 2 })}`, "crier").all("spawned")).toHaveLength(1);
});

test("HAL-53 the Cook, Thatcher and Woodcutter work for free, and the Miner digs through mountains", () => {
  const cook = scene("Trogdor c3; standing c3 c3", { keeper: "cook", ap: 0 }).act("chomp-standing");
  expect(cook.next()).toEqual(["end"]);
  expect(scene("Trogdor c3; cottage c3; burnt all-but a1", { keeper: "thatcher" }).act("burn-cottage").table.ap).toBe(
    5,
  );
  const woodcutter = scene("Trogdor c3; forest c3", { keeper: "woodcutter" });
  expect(woodcutter.act("burn-tile", "move c2", "burn-tile").table.ap).toBe(3);
  expect(scene("Trogdor a1; mountain a1 b2; tunnel c3 d4", { keeper: "miner" }).next("burrow")).toEqual([
    "b2",
    "c3",
    "d4",
  ]);
});

test("HAL-54 an Item is free, needs a chosen card, and works once a turn even if recharged", () => {
  const game = scene("Trogdor c3; forest c2", { item: "stew" }).act("item");
  expect(game.table).toMatchObject({ ap: 7, players: [{ charged: false }, {}] });
  expect([game.act("move c2").table.players[0].charged, game.can("item")]).toEqual([true, false]);
  expect(game.act("end", "play stomp", "end").next()).toEqual(["discard", "play"]);
  expect(game.act("play stomp").can("item")).toBe(true);
});

test("HAL-54 an Item recharges only on its owner's turn, and its effect ends with the turn", () => {
  const game = scene("Trogdor c3; forest c2", { item: "stew" }).act("item", "end", "play stomp", "move c2");
  expect(game.table.players[0].charged).toBe(false);
  expect(scene("Trogdor e5", { item: "dummy" }).act("item", "end").table.effect).toBeNull();
});

test.each([
  ["ring", "cottage c2; burnt all-but a1", "item c2, burn-cottage"],
  ["sling", `standing e5; next ${REPAIR_NORTH}`, "item tile e4, end"],
  ["signpost", "knight c2", "item S, move c2"],
  ["spit", "lake c2", "item, move c2"],
  ["buckler", "fallen c3", "item, chomp-fallen"],
  ["dummy", "archer c2", "item, move c2"],
  ["lure", "knight a1; tunnel c2 e5", "item a1 b1, move c2"],
  ["bell", "standing a1; mountain c2", "item a1, move c2"],
  ["horn", "standing c3", "item, burn-peasant"],
  ["draught", "mountain c3", "item, hide"],
])("HAL-54 the %s recharges", (item, setup, actions) => {
  const [use, cause] = actions.split(", ");
  const game = scene(`Trogdor c3; ${setup}`, { item }).act(use);
  expect(game.table.players[0].charged).toBe(false);
  expect(game.act(cause).table.players[0].charged).toBe(true);
});

test("HAL-54 the Sling, Bell, Lure and Biscuit change the board at once", () => {
  expect(
    scene("Trogdor e5; cottage a1; burnt all-but e1", { item: "sling" }).act("item cottage a1").at("flaming"),
  ).toBe("a1");
  expect(scene("Trogdor c3; standing a1; fallen b1", { item: "bell" }).act("item a1").at("standing")).toBe("c3");
  const lure = scene("Trogdor c3; knight a1; Troghammer b1; cottage c1; fallen d1", { item: "lure" });
  expect(lure.next("item a1")).toHaveLength(19);
  expect(lure.act("item hammer e5").at("hammer")).toBe("e5");
  const biscuit = scene("Trogdor c3; knight c2", { item: "biscuit" });
  expect(biscuit.can("item")).toBe(false);
  expect(biscuit.act("move c2", "item").land).toMatchObject({ meter: 4, void: 0 });
});

test("HAL-54 the Signpost turns peasants and arrows, and the Horn stops spawning", () => {
  const game = scene("Trogdor c3; standing e4; knight c3", { item: "signpost" }).act("item S", "end");
  expect([game.at("standing"), game.all("arrow")[2].tiles]).toEqual(["e5", ["c1", "d1", "d2", "d3", "d4", "d5"]]);
  expect(
    scene(`Trogdor e5; cottage a1; next ${ONE_PEASANT}`, { item: "horn" }).act("item", "end").all("spawned"),
  ).toEqual([]);
});

test("HAL-54 the Spit catches one runner, and the Buckler one blow", () => {
  const spit = scene("Trogdor a1; standing a1 b1; next E E", { item: "spit" }).act("item", "burn-peasant");
  expect(spit.land).toMatchObject({ meter: 5, void: 1 });
  expect(scene("Trogdor c3; knight c2 c2", { item: "buckler" }).act("item", "move c2").damage).toBe(1);
});
