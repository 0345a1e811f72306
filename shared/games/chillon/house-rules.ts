import { houseRuleFrom, type HouseRules } from "../../core/house-rules.ts";

export type HouseOptions = {
  lockPicks: boolean;
  trapsOnPassing: boolean;
  mugAttackCards: boolean;
};

export const HOUSE_RULES: HouseRules<HouseOptions> = {
  lockPicks: { id: "CHI-42", standard: true },
  trapsOnPassing: { id: "CHI-43", standard: false },
  mugAttackCards: { id: "CHI-44", standard: false },
};

export const houseRule = houseRuleFrom(HOUSE_RULES);
