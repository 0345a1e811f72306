import { z } from "zod";
import { range } from "../../shared/core/lists.ts";
import { seededRandom } from "../../shared/core/random.ts";

/** By house rule: every value that it can have. */
export function houseChoices(game) {
  const { properties } = z.toJSONSchema(game.options);
  const valuesOf = ({ type, enum: names, minimum, maximum }) =>
    type === "boolean" ? [false, true] : (names ?? range(maximum + 1).slice(minimum));
  return Object.fromEntries(Object.keys(game.houseRules).map((name) => [name, valuesOf(properties[name])]));
}

/** Seeded set-ups with house rules. The first changes all of them, and each of the rest changes any. */
export function houseSetups(game, count) {
  const random = seededRandom(`house rules of ${game.id}`);
  return range(count).map((index) => {
    const options = Object.entries(houseChoices(game)).map(([name, values]) => {
      const changed = values.filter((value) => value !== game.houseRules[name].standard);
      return [name, random.pick(index === 0 ? changed : values)];
    });
    const seats = random.pick(range(game.seats.max + 1).slice(game.seats.min));
    return { seats, options: Object.fromEntries(options) };
  });
}
