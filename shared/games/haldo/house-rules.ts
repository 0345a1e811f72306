import { houseRuleFrom, type HouseRules } from "../../core/house-rules.ts";

export type HouseOptions = {
  piercingFlames: boolean;
  cottageShelter: boolean;
};

export const HOUSE_RULES: HouseRules<HouseOptions> = {
  piercingFlames: { id: "HAL-59", standard: false },
  cottageShelter: { id: "HAL-60", standard: false },
};

export const houseRule = houseRuleFrom(HOUSE_RULES);
