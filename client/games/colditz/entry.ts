import type { GameEntry } from "../../kit/game.ts";
import cover from "./cover.svg";

export const colditz: GameEntry = {
  id: "colditz",
  cover,
  minutes: [40, 120],
  rated: true,
  quick: { seats: 3, seat: 1 },
  practice: { seats: 2, seat: 1, lesson: "wire" },
  otherSide: { seats: 2, seat: 0, lesson: "guards" },
  load: async () => (await import("./index.ts")).client,
};
