import { squareName, say } from "../../../shared/games/storm/words.ts";
import { houseRule } from "../../../shared/games/storm/house-rules.ts";
import { REMEDIES, type Remedy } from "../../../shared/games/storm/scenes.ts";
import type { StormDetail } from "../../../shared/games/storm/view.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { stopsOf, type Position } from "./rules.ts";

export function question({ step, roll, items }: Position): Phrase {
  if (step === "choose") return say("prompt.choose", { roll });
  if (step === "march" || step === "passage") return say(`prompt.${step}`);
  if (step === "throne" && REMEDIES.some((item) => items.includes(item))) return say("prompt.remedy");
  return say("prompt.scene", { scene: say(`scene.${step}`) });
}

export function describe(knight: Position, [verb, word]: Path): StormDetail {
  if (verb === "roll") return { phrase: say(knight.step === "march" ? "do.march" : "do.roll") };
  if (word === undefined) return { phrase: { key: `do.${verb}` } };
  if (verb === "use") return { phrase: say(`do.use.${word as Remedy}`) };
  const route = [...must(stopsOf(knight).get(Number(word)))];
  return { phrase: say("do.goTo", { square: squareName(Number(word)) }), route };
}

export function whyNot(knight: Position, [verb]: Path): Phrase | null {
  const { step, roll, items } = knight;
  if (verb === "go" && step !== "choose") return say("why.notNow");
  if (verb === "go") return say(houseRule(knight, "shortMoves") ? "why.reach" : "why.distance", { roll });
  if (verb === "key" || verb === "hammer") return say(items.includes(verb) ? `why.${verb}` : "why.notHeld");
  if (verb === "use") return say(step === "throne" ? "why.notHeld" : "why.remedy");
  return null;
}
