import { houseRuleFrom, type HouseRules } from "../../core/house-rules.ts";

export type HouseOptions = {
  shortMoves: boolean;
  lastingKey: boolean;
};

export const HOUSE_RULES: HouseRules<HouseOptions> = {
  shortMoves: { id: "STO-27", standard: false },
  lastingKey: { id: "STO-28", standard: false },
};

export const houseRule = houseRuleFrom(HOUSE_RULES);
