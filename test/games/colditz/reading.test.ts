import { expect, test } from "vitest";
import { log } from "../../../client/games/colditz/log.ts";
import { ending, kitSource } from "../../../client/games/colditz/reading.ts";
import { colditz } from "../../../server/games/colditz/index.ts";
import { PARTS } from "../../../shared/games/colditz/cards.ts";
import { translator } from "../../../shared/core/translate.ts";
import { castle } from "./castle.ts";

const english = translator("en", [colditz.messages]);
const plain = (phrase) => english(phrase, (seat) => ["Ada", "Ben", "Cleo"][seat]).replace(/[\u2068\u2069]/g, "");
const lastLine = (game, viewer) => plain(log(game.heard(viewer).at(-1), 2).phrase);
const sceneOf = ({ state }, seat) => ({ table: colditz.table(state), secret: colditz.secret(state, seat), seat });

test("the German is not told that Equipment went for nothing when a hidden card paid for it", () => {
  const game = castle().give(1, "cutters").give(2, "sprint").offer(1, 2, ["cutters"], ["sprint"]).accept(2);
  expect(lastLine(game, 0)).toContain("Hidden cards apart, Ben gives Wire Cutters and Cleo gives nothing.");
  expect(lastLine(game, 1)).toContain("Wire Cutters for Sprint");
});

test("a doorway is logged as a doorway", () => {
  expect(lastLine(castle().do("move p0 20,10"), null)).toMatch(/: Dentist doorway\.$/);
});

test("the end screen shows a Do or Die card as dealt, and not as thrown", () => {
  const game = castle().interrupt({ type: "resign", seat: 0 });
  const { label, values } = ending(game.state.outcome, sceneOf(game, 1)).figures.at(-1);
  expect([plain(label), plain(values[1])]).toEqual(["Do or Die card dealt", `${game.team(1).doOrDie} throws`]);
});

test("the Kit checklist counts prisoners, Kit Parts cards and lent prisoners", () => {
  const game = castle().give(1, "food-disguise").put({ p0: "14,12", p7: "16,9" });
  const sources = () => PARTS.map((part) => kitSource(sceneOf(game, 1), part));
  expect(sources()).toEqual(["card", "card", "manned", null]);
  game.as(2, "permit on");
  expect([sources().at(-1), game.starts("kit")]).toEqual(["lent", true]);
});

test("a card's text follows the match's version", () => {
  const texts = [1, 2].map((version) => plain(log({ type: "played", seat: 1, card: "sprint" }, version).card.text));
  expect(texts).toEqual(["4 more pips this turn.", "6 more pips this turn."]);
});
