import { HOUSE_RULES } from "../../../shared/games/chillon/house-rules.ts";
import type { GameEntry } from "../../kit/game.ts";
import cover from "./cover.svg";

export const chillon: GameEntry = {
  id: "chillon",
  cover,
  minutes: [20, 45],
  rated: true,
  houseRules: HOUSE_RULES,
  quick: { seats: 4, seat: 0 },
  practice: { seats: 2, seat: 0 },
  load: async () => (await import("./index.ts")).client,
};
