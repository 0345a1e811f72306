import { chime, knock, scaled, scatter, tune } from "../../kit/instruments.ts";

/** The sounds that every game shares. */
export const COMMON = {
  turn: tune(chime, 0.13, "G5 D6"),
  dice: scatter(7, 0.4, (chance) => scaled(0.5 + chance / 2, knock(900 + 700 * chance))),
};
