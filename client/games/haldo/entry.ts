import type { GameEntry } from "../../shell/game.ts";
import cover from "./cover.svg";

export const haldo: GameEntry = {
  id: "haldo",
  cover,
  minutes: [20, 40],
  words: {
    en: {
      name: "Trogdor!! with The Book of Haldo",
      blurb: "Steer one dragon together and burn the whole kingdom, under arrows that bounce, tunnel and catch fire.",
      credit: "An unofficial, non-commercial adaptation of Trogdor!! The Board Game and its Book of Haldo variant.",
      "option.arrows": "Arrows",
      "option.arrows.haldo": "Haldo’s: four, and chaotic",
      "option.arrows.standard": "Standard: one straight line",
      "option.noTroghammer": "No Troghammer (easier)",
      "option.extraPeasants": "Two more peasants on the meter (easier)",
      "option.chooseKeepers": "Choose your Keepers",
    },
    de: {
      name: "Trogdor!! mit dem Buch Haldo",
      blurb: "Lenkt gemeinsam einen Drachen und brennt das Königreich nieder, unter Pfeilen, die abprallen, durch Tunnel sausen und Feuer fangen.",
      credit: "Eine inoffizielle, nichtkommerzielle Umsetzung von Trogdor!! The Board Game und der Variante The Book of Haldo.",
      "option.arrows": "Pfeile",
      "option.arrows.haldo": "Nach Haldo: vier, und chaotisch",
      "option.arrows.standard": "Standard: eine gerade Linie",
      "option.noTroghammer": "Ohne Troghammer (leichter)",
      "option.extraPeasants": "Zwei Bauern mehr auf dem Trog-Meter (leichter)",
      "option.chooseKeepers": "Hüter selbst wählen",
    },
  },
  quick: { seats: 2, seat: 0 },
  practice: { seats: 1, seat: 0, options: { noTroghammer: true, extraPeasants: true } },
  load: async () => (await import("./client.ts")).client,
};
