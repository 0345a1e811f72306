import { z } from "zod";
import { HOUSE_RULES, type HouseOptions } from "../../../shared/games/manor/house-rules.ts";
import { houseOption, houseSwitch } from "../../engine/house-rules.ts";

export type Options = Partial<HouseOptions>;

const houseOptions = z.strictObject({
  chaosCards: houseOption(z.int().min(1).max(3), HOUSE_RULES.chaosCards, "how many chaos cards begin each turn."),
  diagonalRooms: houseSwitch(HOUSE_RULES.diagonalRooms, "cells that meet only at a corner are adjacent."),
  turnedRituals: houseSwitch(HOUSE_RULES.turnedRituals, "a ritual's shape counts in any of its four turns."),
});

/** Versions before 2 have no options. */
export function optionsOf(rulesVersion: number): z.ZodType<Options> {
  return rulesVersion < 2 ? z.strictObject({}) : houseOptions;
}
