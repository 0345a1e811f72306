import { expect, test } from "vitest";
import { firstCheckpoint, Run } from "../../../server/engine/run.ts";
import { manor } from "../../../server/games/manor/index.ts";
import { house } from "./builder.ts";

const atExit = (places = "B1 A1") => house("rXg", places).hand(0, "key key");

test("MAN-20 a ritual needs its shape in one colour, unturned, with the claimant in it", () => {
  const claims = (picture, at, ritual) => house(`${picture}//....X`, `${at} ${at}`).rituals(ritual).next("claim");
  expect(claims("rrrr", "B1", "row column")).toEqual(["row"]);
  expect(claims("rgrr", "A1", "row")).toEqual([]);
  expect(claims("rrrr/r", "A2", "row")).toEqual([]);
  expect(claims("rrr/r", "A2", "gallows hook scythe")).toEqual(["gallows"]);
  expect(claims("rrr/..r", "A1", "gallows")).toEqual([]);
});

test("MAN-20 claiming is free, ignores doors, and chooses among placements", () => {
  const game = house("rrrrr//..X", "B1 C3").rituals("row").doors("B1", "N");
  game.state.actions = 0;
  expect(game.next("claim row")).toEqual(["A1-B1-C1-D1", "B1-C1-D1-E1"]);
  expect(game.describe("search").warning.key).toBe("warn.ritual");
});

test("MAN-21 a ritual gives a key, takes its empty rooms, and is done once", () => {
  const game = house("rrrr/rrrr/..X", "A1 C1").rituals("row").act("claim row A1-B1-C1-D1");
  expect([game.cards(0), game.picture, game.table.actions]).toEqual([["key"], "r.r/rrrr/..X", 3]);
  expect(game.act("walk A2").next("claim")).toEqual([]);
});

test("MAN-22 two keys and an action at the exit win", () => {
  expect(atExit().hand(0, "key").why("escape")).toBe("You need two Golden Keys.");
  expect(atExit("A1 A1").can("escape")).toBe(false);
  const game = atExit().act("escape").by(1, "pass");
  expect(game.state.outcome).toEqual({ winners: [0], reason: "escape" });
  expect(game.table).toMatchObject({ escaped: 0, actions: 2 });
});

test("MAN-23 a hexed player, or one with no action, cannot escape", () => {
  expect(atExit().hand(1, "hex").by(1, "play hex 0").can("escape")).toBe(false);
  expect(atExit().act("walk A1", "walk C1", "walk B1").can("escape")).toBe(false);
});

test.each([
  ["hex", "play hex 0", "hexed"],
  ["poltergeist", "play poltergeist 0 C1", "pushed"],
  ["coldSpot", "play coldSpot", "noAction"],
])("MAN-23 stopped by %s, a player gets the keys back", (card, answer, why) => {
  const game = atExit().hand(1, card).act("walk A1", "walk B1", "escape");
  expect(game.cards(0)).toEqual([]);
  expect(game.by(1, answer, "pass").event("stopped")).toEqual({ type: "stopped", seat: 0, why });
  expect([game.cards(0), game.state.outcome]).toEqual([["key", "key"], null]);
});

test("MAN-24 every rival is asked alike, on a deadline, and silence is a pass", () => {
  const game = atExit("B1 A1 A1").hand(1, "hex").act("escape");
  expect(game.prompt(1)).toEqual(game.prompt(2));
  expect(game.prompt(2)).toMatchObject({ due: true, limit: { liveMs: 15_000, daysMs: 43_200_000 } });
  expect(game.next("", 2)).toEqual(["pass"]);
  expect(game.by(2, "pass").state.outcome).toBeNull();
  expect(game.interrupt("timeout", 1).state.outcome.winners).toEqual([0]);
});

test("MAN-24 two Cold Spots stop two actions, whoever answers last", () => {
  const chilled = (places) => {
    const game = house("/./.rX", places).hand(0, "key key").hand(1, "coldSpot coldSpot");
    game.state.actions = 2;
    return game.act("escape");
  };
  const both = ["play coldSpot", "play coldSpot", "pass"];
  const games = [
    chilled("C3 B3 B3")
      .by(1, ...both)
      .by(2, "pass"),
    chilled("C3 B3 B3")
      .by(2, "pass")
      .by(1, ...both),
    chilled("C3 B3").by(1, ...both),
  ];
  expect(games.map((game) => game.event("stopped").why)).toEqual(["noAction", "noAction", "noAction"]);
});

test("MAN-24 a rival who has passed plays no more", () => {
  expect(atExit("B1 A1 A1").hand(1, "hex").act("escape").by(1, "pass").prompt(1)).toBeNull();
});

test("MAN-24 escape is offered again after a Cold Spot and Food, or a Poltergeist and a walk back", () => {
  const fed = atExit().hand(0, "key key food").hand(1, "coldSpot").act("walk A1", "walk B1", "escape");
  expect(fed.by(1, "play coldSpot", "pass").act("play food").can("escape")).toBe(true);
  const back = atExit().hand(1, "poltergeist").act("escape").by(1, "play poltergeist 0 A1", "pass");
  expect(back.act("walk B1", "escape").by(1, "pass").state.outcome.winners).toEqual([0]);
});

test("MAN-32 the escaper's Hex silences the card that its victim plays after it, except in version 1", () => {
  const hexed = () => atExit().hand(0, "key key hex").hand(1, "poltergeist").act("escape", "play hex 1");
  const game = hexed().by(1, "play poltergeist 0 A1", "pass");
  expect(game.events().map(({ type }) => type)).toEqual(["passed", "hexed", "fizzled", "escaped"]);
  expect(hexed().version1().by(1, "play poltergeist 0 A1").event("stopped").why).toBe("pushed");
});

test("MAN-24 in version 1 one card answers, and keys are used once a turn", () => {
  const game = atExit().version1().hand(1, "poltergeist").act("escape").by(1, "play poltergeist 0 A1").act("walk B1");
  expect(game.why("escape")).toBe("Keys can be used once a turn.");
  game.act("search", "search").hand(1, "coldSpot");
  expect(game.act("escape").by(1, "play coldSpot").state.outcome.winners).toEqual([0]);
});

test("MAN-24 no answer spoils another rival's offer or prompt id", () => {
  const { state } = atExit("B1 A1 A1 A1").hand(1, "hex").hand(2, "poltergeist").hand(3, "poltergeist").act("escape");
  const run = new Run(manor, new Uint8Array(32), firstCheckpoint(manor, state, 4));
  const id = run.promptId(3);
  run.perform({ seat: 1, action: ["play", "hex", "3"] });
  run.perform({ seat: 2, action: ["play", "poltergeist", "0", "A1"] });
  expect(run.promptId(3)).toBe(id);
  run.perform({ seat: 3, action: ["play", "poltergeist", "0", "C1"] });
  const told = [1, 2, 3].map((seat) => run.perform({ seat, action: ["pass"] })).at(-1);
  expect(told.map(({ event }) => event.type)).toEqual(["passed", "hexed", "pushed", "fizzled", "stopped"]);
});

test("a resignation answers the last chance, or calls it off", () => {
  expect(atExit("B1 A1 A1").act("escape").by(1, "pass").interrupt("resign", 2).state.outcome.reason).toBe("escape");
  expect(atExit("B1 A1 A1").act("escape").interrupt("resign", 0).table).toMatchObject({ active: 1, phase: "act" });
});
