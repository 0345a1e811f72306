import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Outcome } from "../../../shared/core/play.ts";
import { say, squareName } from "../../../shared/games/storm/words.ts";
import { TABLES } from "../../../shared/games/storm/scenes.ts";
import type { Ending } from "../../kit/game.ts";
import { adviser, facing, gistOf, type StormScene } from "./scene.ts";

export function read({ table }: StormScene): Phrase[] {
  const scene = facing(table);
  const items = table.items.map((item) => say(`item.${item}`));
  const advice = Object.entries(adviser.on ? table.odds : {}).flatMap(([action, chance]) =>
    action.startsWith("go ") ? say("advised", { name: squareName(Number(action.slice(3))), chance }) : [],
  );
  return [
    say("read.at", { square: squareName(table.at) }),
    items.length > 0 ? say("read.items", { items }) : say("read.empty"),
    ...(scene
      ? TABLES[scene].map((result, index) => say("tip.result", { die: index + 1, gist: gistOf(result).phrase }))
      : []),
    ...advice,
  ];
}

/** From the best chance at Start to the result. Luck takes up the rounding, so that the figures as shown add up. */
export function ending({ reason }: Outcome, { table }: StormScene): Ending {
  const { startChance, blindChance, chance, ledger, forfeited } = table;
  const perMille = (share: number): number => Math.round(share * 1000);
  const [choices, resigned] = [-perMille(ledger.regret - forfeited), -perMille(forfeited)];
  const luck = perMille(chance) - perMille(startChance) - choices - resigned;
  const points = (change: number): Phrase[] => [say("end.points", { points: change / 10 + 0 })];
  const best = [say("end.share", { best: ledger.best, choices: ledger.choices })];
  return {
    phrase: { key: `ending.${reason}` },
    // The whole tale follows.
    story: [],
    figures: [
      { label: say("end.start"), values: [say("chance", { chance: startChance })] },
      { label: say("end.choices"), values: points(choices) },
      { label: say("end.luck"), values: points(luck) },
      ...(forfeited > 0 ? [{ label: say("end.resigned"), values: points(resigned) }] : []),
      { label: say("end.result"), values: [say("chance", { chance })] },
      ...(ledger.choices > 0 ? [{ label: say("end.best"), values: best }] : []),
      { label: say("end.blind"), values: [say("chance", { chance: blindChance })] },
    ],
  };
}
