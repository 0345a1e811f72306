import type { ManorEvent } from "../../../shared/games/manor/events.ts";
import {
  after,
  bell,
  card,
  chime,
  creak,
  hiss,
  knock,
  metal,
  mix,
  note,
  organ,
  pluck,
  repeat,
  rubble,
  scaled,
  scatter,
  thud,
  tune,
  wail,
  wind,
} from "../../kit/instruments.ts";
import { soundtrackFor } from "../../kit/sound.ts";

export const soundtrack = soundtrackFor<ManorEvent>()({
  echo: 1.8,
  sounds: {
    floorboards: mix(
      repeat(3, 0.15, () => knock(190)),
      after(0.2, scaled(0.3, creak([90, 140], 1100, 0.25))),
    ),
    chaos: mix(bell(note("F#3"), 0.3), scaled(0.6, bell(note("C4"), 0.3))),
    sliding: mix(hiss([180, 420], 0.7, 0.3, 3), after(0.55, thud(75, 0.3))),
    groaning: creak([28, 62], [330, 620], 0.85),
    room: mix(scaled(0.5, hiss([500, 2500], 0.25, 0.2)), after(0.22, thud(130, 0.25))),
    collapse: mix(creak([70, 30], 900, 0.3), after(0.25, thud(50, 0.8), rubble(1))),
    hammering: repeat(3, 0.17, () => mix(knock(620), scaled(0.3, metal(1900, 0.08)))),
    card,
    theft: tune(pluck, 0.17, "E3 G3 A#3 B3"),
    ghost: mix(
      wail([520, 880], 0.5, { rate: 6, cents: 60 }),
      after(0.4, wail([880, 440], 0.7, { rate: 6, cents: 80 })),
    ),
    chill: scatter(8, 0.6, (chance) => chime(2600 + 1800 * chance, 0)),
    ritual: mix(tune(organ, 1.2, "A3+E4+C5"), after(0.5, tune(chime, 0.1, "A5 C6 E6 A6*3"))),
    lastChance: mix(
      metal(700, 0.2),
      after(0.2, metal(560, 0.2)),
      after(
        0.45,
        repeat(6, 0.24, (tick) => knock(tick % 2 ? 1000 : 1400)),
      ),
    ),
    slam: mix(thud(65, 0.5), knock(300), after(0.1, scaled(0.6, tune(organ, 0.7, "C3+F#3")))),
    door: mix(creak([110, 330], [900, 1700], 0.9), after(0.6, hiss([500, 1200], 1.2, 0.4))),
    victory: mix(tune(chime, 0.17, "A4 C5 E5 A5 G#5 B5"), after(1.02, tune(organ, 1.4, "A3+E4+A4+C#5"))),
    defeat: mix(tune(organ, 0.3, "A4 G4 A4*2 F4 E4 D3+G#3+D4*5")),
  },
  // The house groans, a clock ticks, and the wind is in the chimney.
  ambience: mix(
    repeat(4, 4, (gust) => scaled(1.6, wind([330 + 40 * gust, 290], 8, 12))),
    repeat(16, 1, (tick) => scaled(0.04, knock(tick % 2 ? 800 : 1050))),
    scatter(3, 15, (chance) => scaled(0.12, creak([22, 30 + 30 * chance], 300 + 400 * chance, 1.6))),
  ),
  cue(event) {
    switch (event.type) {
      case "walked":
      case "slipped":
        return "floorboards";
      case "chaosDrawn":
        return "chaos";
      case "roomsHopped":
      case "roomMoved":
        return "sliding";
      case "lineShunted":
        return event.fate === "fell" ? "collapse" : "sliding";
      case "roomsTurned":
      case "roomRotated":
        return "groaning";
      case "roomPlaced":
        return "room";
      case "roomBroken":
        return "collapse";
      case "barricaded":
      case "unbarred":
        return "hammering";
      case "searched":
      case "played":
        return "card";
      case "stole":
        return "theft";
      case "hexed":
      case "pushed":
      case "glimpsed":
        return "ghost";
      case "chilled":
        return "chill";
      case "ritualDone":
        return "ritual";
      case "keysUsed":
        return "lastChance";
      case "stopped":
        return "slam";
      case "escaped":
        return "door";
      default:
        return null;
    }
  },
});
