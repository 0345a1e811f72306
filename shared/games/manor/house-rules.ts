import { houseRuleFrom, type HouseRules } from "../../core/house-rules.ts";

export type HouseOptions = {
  chaosCards: number;
  diagonalRooms: boolean;
  turnedRituals: boolean;
};

export const HOUSE_RULES: HouseRules<HouseOptions> = {
  chaosCards: { id: "MAN-35", standard: 1 },
  diagonalRooms: { id: "MAN-36", standard: true },
  turnedRituals: { id: "MAN-37", standard: false },
};

export const houseRule = houseRuleFrom(HOUSE_RULES);
