import { z } from "zod";
import { HOUSE_RULES, type HouseOptions } from "../../../shared/games/storm/house-rules.ts";
import { houseSwitch } from "../../engine/house-rules.ts";

export type Options = Partial<HouseOptions>;

export const houseOptions = z.strictObject({
  shortMoves: houseSwitch(HOUSE_RULES.shortMoves, "a move may stop short of the roll, on any square of a later row."),
  lastingKey: houseSwitch(HOUSE_RULES.lastingKey, "the Tower Key is kept when it is used."),
});
