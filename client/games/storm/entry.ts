import { HOUSE_RULES } from "../../../shared/games/storm/house-rules.ts";
import type { GameEntry } from "../../kit/game.ts";
import cover from "./cover.svg";
import { CREDIT_LINK } from "./credit.ts";

export const storm: GameEntry = {
  id: "storm",
  cover,
  minutes: [5, 10],
  creditLink: CREDIT_LINK,
  rated: false,
  houseRules: HOUSE_RULES,
  quick: { seats: 1, seat: 0 },
  practice: { seats: 1, seat: 0 },
  load: async () => (await import("./index.ts")).client,
};
