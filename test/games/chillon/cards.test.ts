import { expect, test } from "vitest";
import { chillon } from "../../../server/games/chillon/index.ts";
import { ATTACK_CARDS } from "../../../shared/games/chillon/cards.ts";
import { CORRIDOR, dungeon, tally } from "./dungeon.ts";

/** Seat 1 has walked to 10,10, and seat 0 holds these cards and 6 AP. */
const holding = (hand, tiles = {}) =>
  dungeon({ ...CORRIDOR, ...tiles })
    .idle()
    .land("10,10")
    .put(0, { hand })
    .ap(6);
const drawing = (card, tiles = {}) => dungeon({ ...CORRIDOR, "4,2": "NS chance", ...tiles }).top("chance", card);

test("CHI-35 two cards in hand stop a paid draw, but not a card's", () => {
  expect(holding(["shove"]).words()).toContain("draw-card");
  expect(holding(["shove", "stash"]).words()).not.toContain("draw-card");
  expect(holding(["shove", "stash"]).play("play stash").prisoner(0).hand).toHaveLength(3);
});

test("CHI-36 used cards become the new pile, and an impossible card does nothing", () => {
  const game = holding(["shove", "cosh"]);
  game.state.attack = { pile: [], played: [], dropped: [] };
  expect(game.play("play shove 1", "discard cosh", "draw-card", "draw-card").prisoner(0).hand.toSorted()).toEqual([
    "cosh",
    "shove",
  ]);
  const again = dungeon({ "4,2": "NS chance" });
  again.state.chance = { pile: [], discards: ["grinding-walls"] };
  expect([again.land("10,4").events("chanceDrawn")[0].card, again.due]).toEqual(["grinding-walls", 1]);
});

test("CHI-37 going back follows the trail without its loops, and stops at a break", () => {
  const looped = dungeon({ ...CORRIDOR, "4,3": "NES" })
    .idle()
    .ap(10)
    .play("walk 11,7", "walk 10,9");
  expect(
    looped
      .put(0, { hand: ["drag"] })
      .ap(5)
      .play("play drag 1")
      .prisoner(1).at,
  ).toBe("10,3");
  expect(holding(["drag"]).lay("4,3", "EW").play("play drag 1").prisoner(1).at).toBe("10,9");
});

test("CHI-38 the attack deck has its counts and costs", () => {
  expect(tally(dungeon().state.attack.pile)).toEqual({
    shove: 3,
    drag: 1,
    cosh: 1,
    informer: 2,
    alarm: 1,
    "shifting-walls": 2,
    pickpocket: 1,
    stash: 2,
    parry: 3,
  });
  expect(Object.values(ATTACK_CARDS).map(({ cost }) => cost)).toEqual([2, 4, 3, 2, 3, 2, 2, 1, null]);
  expect(holding(["drag", "cosh"]).ap(3).words("play")).toEqual(["cosh"]);
});

test("CHI-38 Shove, Drag and Cosh hold up a rival", () => {
  expect(holding(["shove"]).play("play shove 1").prisoner(1).at).toBe("10,7");
  expect(holding(["drag"]).play("play drag 1").prisoner(1).at).toBe("10,4");
  expect(holding(["cosh"]).play("play cosh 1").prisoner(1).missesTurn).toBe(true);
});

test("CHI-38 Informer, Alarm, Pickpocket and Parry are refused with nothing to aim at", () => {
  expect(holding(["informer", "alarm", "pickpocket", "parry"]).words()).not.toContain("play");
});

test("CHI-38 Alarm needs an empty trap, and Shifting Walls a map tile with no piece", () => {
  const alarm = holding(["alarm"], { "1,1": "NE trap" }).lay("4,4", "NS trap");
  expect(alarm.actions("play")).toEqual(["play alarm 1,1"]);
  expect(alarm.play("play alarm 1,1").guards).toMatchObject([{ cell: "1,1", owner: 0 }]);
  const walls = holding(["shifting-walls"]).guard("4,3");
  expect(walls.actions("play")).toEqual(["play shifting-walls 4,2 EW"]);
  expect(walls.play("play shifting-walls 4,2 EW").table.tiles["4,2"].sides).toBe("EW");
});

test("CHI-38 Pickpocket takes a card, and a Parry cancels the next card aimed at its holder", () => {
  expect(
    holding(["pickpocket"])
      .put(1, { hand: ["drag"] })
      .play("play pickpocket 1")
      .prisoner(0).hand,
  ).toEqual(["drag"]);
  const game = holding(["shove", "shove"])
    .put(1, { hand: ["parry"] })
    .play("play shove 1");
  expect([game.prisoner(1).at, game.state.attack.played, game.table.ap]).toEqual(["10,10", ["shove", "parry"], 4]);
  expect(game.play("play shove 1").prisoner(1).at).toBe("10,7");
});

test('CHI-39 the "?" deck has its counts', () => {
  expect(tally(dungeon().state.chance.pile)).toEqual({
    "loose-stones": 3,
    clatter: 1,
    "second-wind": 3,
    contraband: 2,
    "twisted-ankle": 2,
    "wrong-turn": 2,
    "grinding-walls": 1,
    "change-of-watch": 2,
  });
});

test("CHI-39 Loose Stones, Contraband, Wrong Turn, Grinding Walls and Change of Watch do what they say", () => {
  expect(drawing("loose-stones").land("10,4").words()).toEqual(["place"]);
  expect(
    drawing("contraband")
      .put(0, { hand: ["cosh", "cosh"] })
      .land("10,4")
      .prisoner(0).hand,
  ).toHaveLength(3);
  expect(drawing("wrong-turn").land("10,4").prisoner(0).at).toBe("10,1");
  expect(drawing("grinding-walls").land("10,4").actions("turn")).toEqual(["turn 4,3 EW", "turn 4,4 EW"]);
  expect(drawing("change-of-watch").guard("4,4").guard("4,3", { owner: 1 }).land("10,4").guards).toEqual([]);
});

test("CHI-39 Clatter wakes a guard on the nearest trap, or the Key Chest, who waits a turn", () => {
  expect(drawing("clatter", { "4,4": "NS trap", "5,2": "NS trap" }).land("10,4").guards).toMatchObject([
    { cell: "4,4", moves: 0 },
  ]);
  expect(drawing("clatter").land("10,4").guards).toMatchObject([{ cell: "1,5" }]);
});

test("CHI-39 Second Wind gives 3 AP and a second landing", () => {
  const game = drawing("second-wind", { "4,3": "NS trap" }).land("10,4");
  expect([game.due, game.table.ap, game.play("walk 10,7").prisoner(0).inTrap]).toEqual([0, 3, true]);
});

test("CHI-40 an Empty Chest is shown and goes back, Boots add an AP, and a Tabard saves once", () => {
  expect(tally(dungeon().state.chest)).toEqual({ pick: 3, empty: 1, boots: 1, tabard: 1 });
  const opening = (card) => dungeon({ "4,2": "S chest" }).top("chest", card).land("10,3");
  expect([opening("empty").events("chestOpened")[0].card, opening("empty").table.piles.chest]).toEqual(["empty", 7]);
  expect(opening("boots").dice(6).idle().table).toMatchObject({ ap: 7, prisoners: [{ shown: ["boots"] }, {}] });
  const game = dungeon(CORRIDOR)
    .put(1, { at: "10,4", hidden: ["tabard"] })
    .guard("4,3")
    .idle();
  expect(game.prisoner(1)).toMatchObject({ at: "10,4", hidden: [] });
  expect(game.idle(2).prisoner(1).at).toBe("10,1");
});

test("CHI-41 cards are named to their holder, and to the two between whom they pass, and counted for all", () => {
  const game = dungeon({ "4,2": "S chest" }, 3)
    .top("attack", "pickpocket")
    .top("chest", "pick")
    .put(1, { hand: ["drag"] })
    .ap(6);
  game.play("draw-card", "play pickpocket 1", "discard drag", "walk 10,3");
  const named = (viewer) => game.events(undefined, viewer).flatMap(({ type, card }) => (card ? `${type} ${card}` : []));
  expect(named(0)).toEqual([
    "cardDrawn pickpocket",
    "cardPlayed pickpocket",
    "cardTaken drag",
    "cardDiscarded drag",
    "chestOpened pick",
  ]);
  expect(named(1)).toEqual(["cardPlayed pickpocket", "cardTaken drag"]);
  expect([named(2), named(null)]).toEqual(Array(2).fill(["cardPlayed pickpocket"]));
  expect(game.table.prisoners[0]).toMatchObject({ cards: 0, hidden: 1, shown: [] });
  expect(chillon.secret(game.state, 0)).toEqual({ hand: [], hidden: ["pick"] });
});

test("CHI-41 a pick is shown when its holder lands on the Exit", () => {
  const game = dungeon({ "5,5": "NS" })
    .put(0, { at: "13,14", hidden: ["pick", "tabard"] })
    .land("13,15");
  expect(game.table.prisoners[0]).toMatchObject({ hidden: 1, shown: ["pick"] });
});
