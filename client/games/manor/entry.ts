import type { GameEntry } from "../../shell/game.ts";
import cover from "./cover.svg";

export const manor: GameEntry = {
  id: "manor",
  cover,
  minutes: [25, 45],
  words: {
    en: {
      name: "Chaos Manor",
      blurb: "The rooms slide, spin and fall away. Earn or steal two Golden Keys, and be the only one to get out.",
      credit: "An unofficial, non-commercial adaptation of Chaos Manor by Joel Shuart.",
    },
    de: {
      name: "Chaos Manor",
      blurb: "Die Räume rutschen, drehen sich und stürzen ein. Verdiene oder stiehl zwei Goldene Schlüssel und entkomme als Einziger.",
      credit: "Eine inoffizielle, nichtkommerzielle Umsetzung von Chaos Manor von Joel Shuart.",
    },
  },
  quick: { seats: 3, seat: 0 },
  practice: { seats: 2, seat: 0 },
  load: async () => (await import("./client.ts")).client,
};
