import { OBSTACLES } from "../../../shared/games/colditz/board.ts";
import type { ColditzEvent } from "../../../shared/games/colditz/view.ts";
import {
  after,
  card,
  creak,
  flute,
  hiss,
  horn,
  knock,
  metal,
  mix,
  pluck,
  repeat,
  scaled,
  thud,
  tune,
  wail,
  wind,
} from "../../kit/instruments.ts";
import { soundtrackFor, type Sound } from "../../kit/sound.ts";

const whistle = (length: number): Sound => wail(2650, length, { rate: 32, cents: 110 });
const snare: Sound = mix(hiss(3200, 0.1, 0.001, 0.6), scaled(0.4, knock(190)));

const TOLLS = { rope: "rope", cutters: "cutters", key: "gate", pass: "gate" } as const;

export const soundtrack = soundtrackFor<ColditzEvent>()({
  echo: 0.7,
  sounds: {
    tiptoe: repeat(4, 0.12, (step) => hiss(step % 2 ? 700 : 950, 0.1, 0.015, 2)),
    boots: repeat(3, 0.2, () => mix(knock(210), scaled(0.25, metal(2100, 0.06)))),
    dogs: repeat(3, 0.23, () => mix(creak([420, 210], [1000, 600], 0.15), scaled(0.3, hiss(900, 0.12)))),
    card,
    equipment: mix(scaled(0.6, hiss(600, 0.18, 0.06)), after(0.12, metal(1150, 0.3)), after(0.22, metal(1530, 0.3))),
    kit: mix(
      repeat(2, 0.1, () => knock(1300)),
      after(0.22, tune(pluck, 0.11, "G3 B3 D4 G4")),
    ),
    rope: mix(hiss([3200, 700], 0.7, 0.1, 4), after(0.5, creak([60, 40], 800, 0.35))),
    cutters: repeat(2, 0.3, () => mix(knock(2400), after(0.02, pluck(740, 0)))),
    gate: mix(metal(300, 0.3), after(0.15, creak([240, 420], 1500, 0.6))),
    digging: repeat(3, 0.34, () => mix(hiss([2400, 900], 0.2, 0.02, 2), after(0.14, scaled(0.5, thud(120, 0.12))))),
    appel: tune(horn, 0.13, "G4 C5 E5 C5 G4*3"),
    arrest: mix(whistle(0.18), after(0.26, whistle(0.55)), after(0.85, scaled(0.8, metal(200, 0.8), thud(70, 0.3)))),
    shot: mix(hiss([2600, 300], 0.5, 0.001, 0.4), thud(60, 0.35), after(0.32, scaled(0.2, hiss([900, 250], 0.7)))),
    dare: repeat(16, 0.055, (stroke) => scaled(0.3 + stroke / 16, snare)),
    heartbeat: repeat(2, 0.5, () => mix(thud(62, 0.18), after(0.17, scaled(0.7, thud(52, 0.2))))),
    escape: mix(scaled(0.5, wail([420, 760], 0.7, undefined)), after(0.45, tune(flute, 0.12, "G5 B5 D6 G6*4"))),
    victory: mix(
      tune(horn, 0.15, "G3 C4 E4 G4*2 E4 C4+G4+C5*6"),
      repeat(7, 0.15, () => scaled(0.3, snare)),
    ),
    defeat: mix(
      tune(horn, 0.42, "G3 D#3 D3 C3+G2*4"),
      repeat(3, 0.84, () => scaled(0.5, thud(60, 0.5))),
    ),
  },
  // Wind over the roofs, and a sentry who comes and goes.
  ambience: mix(
    repeat(4, 4, (gust) => wind([420, 520 + 70 * gust], 8, 2)),
    after(
      3,
      repeat(14, 0.62, (step) => scaled(0.14 * Math.sin((Math.PI * (step + 1)) / 15), knock(230))),
    ),
    after(13, scaled(0.06, wail([410, 370], 0.5, undefined))),
  ),
  cue(event) {
    switch (event.type) {
      case "powMoved":
        return "tiptoe";
      case "guardMoved":
        return event.chasing === null ? "boots" : "dogs";
      case "posted":
      case "stationed":
        return "boots";
      case "drew":
      case "traded":
        return "card";
      case "played":
        return event.card === "appel" ? "appel" : "card";
      case "gained":
      case "confiscated":
        return "equipment";
      case "kitClaimed":
        return "kit";
      case "opened":
        return TOLLS[OBSTACLES[event.obstacle].needs];
      case "tunnelOpened":
      case "tunnelClosed":
        return "digging";
      case "arrested":
        return "arrest";
      case "shot":
        return "shot";
      case "eliminated":
        return event.died ? "shot" : null;
      case "dared":
        return "dare";
      case "dashed":
        return "heartbeat";
      case "escaped":
        return "escape";
      default:
        return null;
    }
  },
});
