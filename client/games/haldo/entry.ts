import { HOUSE_RULES } from "../../../shared/games/haldo/house-rules.ts";
import type { GameEntry } from "../../kit/game.ts";
import cover from "./cover.svg";

export const haldo: GameEntry = {
  id: "haldo",
  cover,
  minutes: [20, 40],
  rated: false,
  houseRules: HOUSE_RULES,
  quick: { seats: 2, seat: 0 },
  practice: { seats: 1, seat: 0, options: { noTroghammer: true, extraPeasants: true } },
  load: async () => (await import("./index.ts")).client,
};
