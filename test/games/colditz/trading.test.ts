import { expect, test } from "vitest";
import { colditz } from "../../../server/games/colditz/index.ts";
import { knowledge } from "../../conformance/checks.ts";
import { castle } from "./castle.ts";

const sentTo = (game, viewer) =>
  JSON.stringify([knowledge(colditz, game.state, [0, 1, 2, 3], viewer), game.heard(viewer)]);

test("COL-81 Allies trade in anyone's turn, but not to dodge a confiscation", () => {
  const game = castle().turn(0).give(1, "sprint", "rope").give(0, "shakedown");
  expect(game.offer(1, 2, ["sprint"], []).accept(2).hand(2)).toEqual(["sprint"]);
  game.offer(1, 2, ["rope"], []).accept(2).do("play shakedown 1 rope", "end");
  expect([game.team(1).equipment.rope, game.team(2).equipment.rope]).toEqual([0, 0]);
});

test("COL-82 an offer goes to one Ally, one at a time, and can be declined or withdrawn", () => {
  const game = castle(4).give(1, "kit", "rope", "cover");
  expect(game.words("draft give")).toEqual(["rope", "kit", "do-or-die", "cover"]);
  game.offer(1, 2, [], ["key"]).do("draft give rope");
  expect([game.words("offer"), game.starts("decline", 3)]).toEqual([["3"], false]);
  expect(game.do("retract 2", "offer 2").as(2, "decline 1:rope:").state.offers).toEqual([]);
  expect(castle(2).starts("draft")).toBe(false);
});

test("COL-83 a trade swaps everything at once, and needs its cards and room in the hands", () => {
  const game = castle().give(1, "rope", "sprint", "car").give(2, "release", "release", "hideaway");
  expect(game.offer(1, 2, ["rope"], ["key"]).starts("accept", 2)).toBe(false);
  expect(game.do("retract 2").offer(1, 2, ["car"], []).whyNot("accept 1:car:", 2)).toBe("why.overfills");
  game.do("retract 2").offer(1, 2, ["rope"], ["release", "release"]).accept(2);
  expect([game.hand(1).length, game.hand(2), game.team(2).equipment.rope]).toEqual([4, ["hideaway"], 1]);
  expect(game.offer(1, 2, ["sprint"], []).do("play sprint").state.offers).toEqual([]);
});

test("COL-84 Equipment trades wait for the German's turn, or a forfeit, to end", () => {
  const game = castle().turn(0).give(1, "rope").offer(1, 2, ["rope"], []).accept(2);
  expect(game.team(2).equipment.rope).toBe(0);
  expect(game.do("end").team(2).equipment.rope).toBe(1);

  const caught = castle().give(1, "rope", "key").put({ p0: "18,4", g0: "17,4" }).do("move p0 17,4");
  expect(caught.offer(1, 2, ["key"], []).accept(2).team(2).equipment.key).toBe(0);
  expect(caught.do("forfeit rope").team(2).equipment.key).toBe(1);
});

test("COL-85 one team's prisoner can clear the way for another's, and Allies have their own chat", () => {
  const game = castle().put({ p0: "16,4", g0: "17,4", p7: "15,4" }).do("move p0 17,4").until(2);
  expect(game.can("move p7 19,4")).toBe(true);
  expect(colditz.allies(4)).toEqual([1, 2, 3]);
});

test("COL-86 a claim counts another team's prisoners with permission, and one of the claimant's own", () => {
  const game = castle().put({ p0: "14,15", p7: "13,15", p8: "20,9", p9: "20,8" });
  expect(game.starts("claim")).toBe(false);
  expect(game.as(2, "permit on").words("claim")).toEqual(["rope"]);
  expect(game.starts("move p7")).toBe(false);
  expect(game.put({ p8: "24,9", p9: "22,9", p10: "14,12", p11: "16,9" }).starts("kit")).toBe(false);
  expect(game.put({ p11: "16,11", p1: "16,9" }).can("kit rooms")).toBe(true);
  expect(game.as(2, "permit off").starts("kit")).toBe(false);
});

test("COL-101 drafts, offers, refusals, waiting trades and permissions reach neither the German nor a spectator", () => {
  const game = castle(4).turn(0).give(1, "rope", "car");
  const before = [0, null, 3].map((viewer) => sentTo(game, viewer));
  game.offer(1, 2, ["car"], ["key"]).as(2, "decline 1:car:key").offer(1, 2, ["rope"], []).accept(2);
  expect([0, null, 3].map((viewer) => sentTo(game, viewer))).toEqual(before);
  game.as(1, "permit on");
  expect([0, null].map((viewer) => sentTo(game, viewer))).toEqual(before.slice(0, 2));
  expect(colditz.secret(game.state, 3).permits).toEqual([1]);
});

test("COL-101 others learn only the count of a hand, a draw, a discard or the variant's choice", () => {
  const game = castle(4, { tunnelVariant: true }).give(1, "hideaway", "diversion").give(0, "shoot");
  game.state.securityDeck.sort((a, b) => Number(a === "shakedown") - Number(b === "shakedown"));
  game.do("discard hideaway").turn(0, null).throw(3, 4);
  for (const viewer of [1, 2, null]) expect(sentTo(game, viewer)).not.toMatch(/shoot|shakedown/);
  game.do("keep shakedown", "discard shoot");
  for (const viewer of [1, 2, null]) expect(sentTo(game, viewer)).not.toMatch(/shoot|shakedown/);
  for (const viewer of [0, null]) expect(sentTo(game, viewer)).not.toMatch(/hideaway|diversion/);
  expect(colditz.secret(game.state, 2).hand).toEqual([]);
  expect(colditz.table(game.state)).toMatchObject({ securityCards: 1, teams: [{ cards: 1 }, {}, {}], revealed: null });
});

test("COL-102 a trade shows who, the Equipment and the hand sizes, and the end shows the hands", () => {
  const game = castle().give(1, "rope", "car").give(0, "alarm").offer(1, 2, ["car", "rope"], []).accept(2);
  expect(game.heard(0)).toEqual([
    { type: "traded", from: 1, to: 2, give: ["rope"], want: [], hands: [0, 1], partial: true },
  ]);
  expect(game.heard(2).at(-1).give).toEqual(["car", "rope"]);
  expect(colditz.table(game.interrupt({ type: "resign", seat: 0 }).state).revealed).toEqual({
    hands: [["alarm"], [], ["car"]],
    doOrDie: [null, game.team(1).doOrDie, game.team(2).doOrDie],
  });
});
