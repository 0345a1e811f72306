import type { GameEntry } from "../../shell/game.ts";
import cover from "./cover.svg";
import de from "./words/de.json" with { type: "json" };
import en from "./words/en.json" with { type: "json" };

export const colditz: GameEntry = {
  id: "colditz",
  cover,
  minutes: [45, 120],
  words: { en, de },
  quick: { seats: 3, seat: 1 },
  practice: { seats: 2, seat: 1, options: { quota: 1 } },
  load: async () => (await import("./client.ts")).client,
};
