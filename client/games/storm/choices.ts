import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { say } from "../../../shared/games/storm/words.ts";
import type { Remedy } from "../../../shared/games/storm/scenes.ts";
import { adviser, type StormScene } from "./scene.ts";

export function label(path: Path, { table }: StormScene): Phrase {
  const [verb, word] = path;
  const name: Phrase =
    verb === "roll"
      ? say(table.step === "march" ? "do.march" : "do.roll")
      : word
        ? say(`do.use.${word as Remedy}`)
        : { key: `do.${verb}` };
  const chance = table.odds[path.join(" ")];
  return adviser.on && chance !== undefined && Object.keys(table.odds).length > 1
    ? say("advised", { name, chance })
    : name;
}
