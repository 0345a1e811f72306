import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Outcome } from "../../../shared/core/play.ts";
import { say, squareName } from "../../../shared/games/storm/names.ts";
import { TABLES } from "../../../shared/games/storm/scenes.ts";
import type { Ending } from "../../kit/game.ts";
import { adviser, facing, gistOf, type StormScene } from "./scene.ts";

export function read({ table }: StormScene): Phrase[] {
  const scene = facing(table);
  const items = table.items.map((item) => say(`item.${item}`));
  const advice = Object.entries(adviser.value ? table.odds : {}).flatMap(([action, chance]) =>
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

export function ending(
  { reason }: Outcome,
  { table: { startChance, blindChance, chance, ledger } }: StormScene,
): Ending {
  const points = (change: number): Phrase[] => [say("end.points", { points: Math.round(change * 1000) / 10 + 0 })];
  return {
    phrase: { key: `ending.${reason}` },
    figures: [
      { label: say("end.blind"), values: [say("chance", { chance: blindChance })] },
      { label: say("end.choices"), values: points(startChance - blindChance - ledger.regret) },
      { label: say("end.luck"), values: points(ledger.luck) },
      { label: say("end.result"), values: [say("chance", { chance })] },
      { label: say("end.best"), values: [say("end.share", { best: ledger.best, choices: ledger.choices })] },
    ],
  };
}
