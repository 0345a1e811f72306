import { HOUSE_RULES } from "../../../shared/games/manor/house-rules.ts";
import type { GameEntry } from "../../kit/game.ts";
import cover from "./cover.svg";

export const manor: GameEntry = {
  id: "manor",
  cover,
  minutes: [25, 45],
  rated: true,
  houseRules: HOUSE_RULES,
  quick: { seats: 3, seat: 0 },
  practice: { seats: 2, seat: 0 },
  load: async () => (await import("./index.ts")).client,
};
