import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import {
  after,
  card,
  crackle,
  creak,
  flute,
  hiss,
  horn,
  knock,
  metal,
  mix,
  repeat,
  rubble,
  scaled,
  scatter,
  thud,
  tune,
  wail,
  wind,
} from "../../kit/instruments.ts";
import { soundtrackFor, type Sound } from "../../kit/sound.ts";

const bow: Sound = [{ wave: "sawtooth", pitch: [190, 150], length: 0.25, muffle: [2600, 300], level: 0.6 }];

export const soundtrack = soundtrackFor<HaldoEvent>()({
  echo: 0.35,
  sounds: {
    stomp: thud(72, 0.3),
    burrow: rubble(0.4),
    breath: mix(hiss([350, 1500], 0.55, 0.12), after(0.2, scaled(0.5, crackle(0.35)))),
    blaze: mix(thud(55, 0.5), hiss([250, 900], 1.5, 0.25, 0.7), after(0.2, crackle(1.2))),
    chomp: mix(
      repeat(2, 0.13, () => mix(knock(480), hiss(2200, 0.07))),
      after(0.34, wail([330, 130], 0.16, undefined)),
    ),
    card,
    peasants: tune(flute, 0.09, "G5 E5 G5 C6"),
    armour: mix(metal(980, 0.16), scaled(0.6, knock(260))),
    bowstring: mix(bow, after(0.04, hiss([5200, 2200], 0.45, 0.08, 6))),
    fireArrow: mix(scaled(0.6, bow), after(0.04, hiss([2200, 500], 0.9, 0.2, 1.5), scaled(0.6, crackle(0.7)))),
    volley: mix(tune(horn, 0.16, "D4 A4*4"), after(0.3, scaled(0.7, hiss([400, 1800], 0.9, 0.4)))),
    scream: mix(
      wail([700, 1250], 0.25, { rate: 14, cents: 90 }),
      after(0.2, wail([1250, 800], 0.45, { rate: 14, cents: 140 })),
    ),
    hurt: mix(knock(700), after(0.04, creak([170, 85], [900, 450], 0.45))),
    shield: metal(1500, 0.6),
    hammer: repeat(2, 0.42, () => mix(metal(230, 1), thud(60, 0.4))),
    roar: mix(
      creak([65, 120], [380, 800], 0.6),
      after(0.45, creak([120, 48], [800, 300], 1), hiss([900, 250], 1.2, 0.1)),
    ),
    victory: mix(
      tune(horn, 0.14, "E3+B3 E3+B3 G3+D4*2 A3+E4*2 E3+B3+E4*7"),
      repeat(4, 0.28, () => scaled(0.6, thud(70, 0.2))),
    ),
    defeat: mix(tune(flute, 0.36, "B4 A#4 A4 G#4*4"), after(2.2, thud(55, 0.5))),
  },
  // Fields that smoulder, and birds that have not left yet.
  ambience: mix(
    repeat(4, 4, () => scaled(0.5, wind(260, 8, 0.8))),
    scatter(70, 16, (chance) => scaled(0.3 * chance ** 2 + 0.03, hiss(1500 + 3000 * chance, 0.03, 0.001, 2))),
    scatter(4, 15, (chance) => repeat(3, 0.13, () => scaled(0.07, wail([2800 + 900 * chance, 4200], 0.08, undefined)))),
  ),
  cue(event) {
    switch (event.type) {
      case "moved":
        return event.gait === "burrow" ? "burrow" : "stomp";
      case "tileBurnt":
      case "raged":
        return "breath";
      case "cottageBurnt":
        return "blaze";
      case "chomped":
        return "chomp";
      case "cardChosen":
      case "itemUsed":
      case "movementDrawn":
        return "card";
      case "peasantsWalked":
        return "peasants";
      case "marched":
        return "armour";
      case "shot":
        return "bowstring";
      case "arrow":
        return event.legs.some(({ flaming }) => flaming) ? "fireArrow" : "bowstring";
      case "volley":
        return event.lit ? "volley" : null;
      case "ignited":
      case "felled":
        return "scream";
      case "damaged":
        return event.fatal ? "roar" : "hurt";
      case "shielded":
        return "shield";
      case "hammerDrawn":
        return "hammer";
      default:
        return null;
    }
  },
});
