import { HOUSE_RULES } from "../../../shared/games/colditz/house-rules.ts";
import type { GameEntry } from "../../kit/game.ts";
import cover from "./cover.svg";

export const colditz: GameEntry = {
  id: "colditz",
  cover,
  minutes: [25, 120],
  rated: true,
  houseRules: HOUSE_RULES,
  quick: { seats: 3, seat: 1 },
  practice: { seats: 2, seat: 1, lesson: "wire" },
  otherSide: { seats: 2, seat: 0, lesson: "guards" },
  load: async () => (await import("./index.ts")).client,
};
