import type { ChillonEvent } from "../../../shared/games/chillon/view.ts";
import {
  after,
  bell,
  card,
  chain,
  chime,
  creak,
  hiss,
  horn,
  knock,
  metal,
  mix,
  note,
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

export const soundtrack = soundtrackFor<ChillonEvent>()({
  echo: 1.4,
  sounds: {
    steps: repeat(4, 0.11, (step) => knock(step % 2 ? 330 : 390)),
    dragged: hiss([900, 350], 0.6, 0.15, 2),
    stone: mix(thud(80, 0.4), after(0.04, scaled(0.3, rubble(0.2)))),
    grinding: mix(creak([34, 46], [260, 380], 0.65), after(0.6, thud(70, 0.25))),
    card,
    chest: mix(creak([55, 130], [700, 1300], 0.45), after(0.45, knock(260))),
    key: mix(scaled(0.5, chain(0.15)), after(0.12, tune(chime, 0.11, "D5 A5 D6 F#6*3"))),
    trap: mix(metal(620, 0.25), after(0.08, wail([900, 220], 0.5, undefined)), after(0.58, thud(90, 0.3))),
    alarm: repeat(3, 0.2, () => metal(880, 0.7)),
    guard: repeat(2, 0.3, () => mix(thud(110, 0.2), after(0.05, scaled(0.8, chain(0.15))))),
    capture: mix(
      scaled(0.7, chain(0.25)),
      after(0.24, thud(55, 0.6), metal(170, 1.5)),
      after(0.5, scaled(0.5, chain(0.6))),
    ),
    scuffle: repeat(3, 0.13, (blow) => mix(hiss(1400, 0.06), thud(150 - 25 * blow, 0.14))),
    parry: mix(metal(1240, 0.7), hiss(5000, 0.08)),
    lockOpens: mix(
      repeat(3, 0.12, () => knock(1700)),
      after(0.42, metal(420, 0.3), creak([45, 110], [500, 900], 0.9)),
    ),
    pickSnaps: mix(
      repeat(2, 0.14, () => scaled(0.5, knock(1700))),
      after(0.32, metal(2900, 0.5)),
    ),
    victory: mix(tune(horn, 0.16, "D4 A4 D5*2 A4 D5 D4+A4+F#5*6"), after(0.96, bell(note("D5"), 1))),
    defeat: mix(
      repeat(3, 0.75, () => bell(note("D3"), 1)),
      after(0.2, scaled(0.3, chain(1))),
    ),
  },
  // A draught in the passages, dripping water, and a chain far off.
  ambience: mix(
    repeat(4, 4, (gust) => wind([200 + 30 * gust, 300], 8, 3)),
    scatter(9, 16, (chance) => [{ wave: "sine", pitch: [900 + 600 * chance, 2200], length: 0.09, level: 0.12 }]),
    after(9, scaled(0.1, chain(0.8))),
  ),
  cue(event) {
    switch (event.type) {
      case "moved":
        return event.how === "walk" ? "steps" : "dragged";
      case "tilePlaced":
        return "stone";
      case "tileMoved":
        return "grinding";
      case "cardDrawn":
      case "cardPlayed":
      case "cardTaken":
      case "chanceDrawn":
        return "card";
      case "chestOpened":
        return "chest";
      case "keyTaken":
        return "key";
      case "trapped":
        return "trap";
      case "guardAppeared":
        return "alarm";
      case "guardMoved":
        return "guard";
      case "captured":
        return "capture";
      case "robbed":
      case "knockedOut":
      case "foughtOff":
        return "scuffle";
      case "parried":
      case "tabardUsed":
        return "parry";
      case "pickTried":
        return event.opened ? "lockOpens" : "pickSnaps";
      default:
        return null;
    }
  },
});
