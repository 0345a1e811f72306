import type { Beat, StormEvent } from "../../../shared/games/storm/view.ts";
import {
  after,
  bell,
  chain,
  creak,
  hiss,
  horn,
  knock,
  metal,
  mix,
  pluck,
  repeat,
  scaled,
  scatter,
  thud,
  tune,
  wail,
  wind,
} from "../../kit/instruments.ts";
import { soundtrackFor } from "../../kit/sound.ts";

const sounds = {
  steps: repeat(4, 0.15, () => mix(knock(300), scaled(0.25, metal(2300, 0.1)))),
  door: repeat(3, 0.24, () => mix(knock(140), thud(85, 0.16))),
  tankards: mix(metal(1050, 0.3), after(0.14, metal(1320, 0.3)), after(0.3, tune(pluck, 0.1, "G4 A4 B4"))),
  whisper: repeat(2, 0.3, (breath) => hiss(4200 - 900 * breath, 0.35, 0.12, 3)),
  swordDrawn: mix(hiss([2500, 7000], 0.4, 0.25, 5), after(0.3, scaled(0.4, metal(2500, 0.8)))),
  clash: repeat(2, 0.2, (blow) => mix(metal(1250 + 330 * blow, 0.5), hiss(4500, 0.06))),
  miss: hiss([500, 2600], 0.3, 0.18, 3),
  growl: mix(creak([38, 58], [260, 480], 0.7), after(0.55, creak([58, 30], [480, 220], 0.8))),
  snore: mix(creak([24, 34], 520, 0.6), after(0.75, scaled(0.4, wail([1500, 900], 0.5, undefined)))),
  bubbling: scatter(9, 0.8, (chance) => wail([300 + 300 * chance, 900], 0.08, undefined)),
  chains: chain(0.7),
  cell: mix(thud(58, 0.5), metal(160, 1.2), after(0.45, scaled(0.6, knock(1100)))),
  passage: creak([36, 52], [900, 1300], 0.9),
  found: tune(pluck, 0.08, "D4 F4 A4 D5 F5 A5"),
  throne: mix(
    tune(horn, 0.2, "D3+A3*2 D3+A3 F3+C4*4"),
    scaled(
      0.6,
      repeat(2, 0.6, () => thud(65, 0.4)),
    ),
  ),
  victory: mix(tune(horn, 0.14, "C4 C4 C4 F4*3 A4 F4+A4+C5*6"), after(0.98, tune(bell, 0.22, "F5 C5 A4 F4"))),
  defeat: tune(pluck, 0.36, "A4 G4 F4 E4 D4+D3+A3*3"),
};

const BEATS: Partial<Record<Beat, keyof typeof sounds>> = {
  "door.opens": "door",
  "guardhouse.opens": "tankards",
  "servants.opens": "whisper",
  "hiding.opens": "whisper",
  "patrol.opens": "swordDrawn",
  "armoury.opens": "swordDrawn",
  "door.fight": "swordDrawn",
  "guardhouse.fight": "swordDrawn",
  "servants.fight": "swordDrawn",
  "barracks.fight": "swordDrawn",
  "throne.guard": "swordDrawn",
  "combat.won": "clash",
  "combat.falls": "clash",
  "combat.disarmed": "clash",
  "monster.slain": "clash",
  "throne.blow": "clash",
  "throne.duel": "clash",
  "combat.heMisses": "miss",
  "combat.youMiss": "miss",
  "monster.opens": "growl",
  "monster.eats": "growl",
  "barracks.opens": "snore",
  "hammer.guard": "snore",
  "hammer.monster": "snore",
  "kitchen.opens": "bubbling",
  "dungeon.opens": "chains",
  "dungeon.keeper": "chains",
  "cell.opens": "cell",
  "throne.opens": "throne",
};

export const soundtrack = soundtrackFor<StormEvent>()({
  echo: 1.0,
  sounds,
  // Night outside the walls: crickets, a breeze and an owl.
  ambience: mix(
    repeat(4, 4, (gust) => wind([300, 380 + 40 * gust], 8, 1.5)),
    scatter(12, 16, () => repeat(3, 0.07, () => scaled(0.05, wail(4300, 0.05, undefined)))),
    after(
      7,
      repeat(2, 0.55, () => scaled(0.16, wail([400, 360], 0.4, undefined))),
    ),
  ),
  cue(event) {
    switch (event.type) {
      case "walked":
        return "steps";
      case "found":
        return "found";
      case "told":
        return BEATS[event.beat] ?? null;
      case "sent":
        return "passage";
      default:
        return null;
    }
  },
});
