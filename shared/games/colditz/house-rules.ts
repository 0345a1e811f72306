import { houseRuleFrom, type HouseRules } from "../../core/house-rules.ts";

export const GARRISONS = ["fewer", "standard", "more"] as const;
export type Garrison = (typeof GARRISONS)[number];

export type HouseOptions = {
  startWithKit: boolean;
  guards: Garrison;
  alliesTogether: boolean;
  kitEach: boolean;
  secretSwaps: boolean;
};

export const HOUSE_RULES: HouseRules<HouseOptions> = {
  startWithKit: { id: "COL-119", standard: false },
  guards: { id: "COL-120", standard: "standard" },
  alliesTogether: { id: "COL-121", standard: false },
  kitEach: { id: "COL-122", standard: false },
  secretSwaps: { id: "COL-123", standard: false },
};

export const houseRule = houseRuleFrom(HOUSE_RULES);
