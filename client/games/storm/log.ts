import { say, squareKind, squareName } from "../../../shared/games/storm/names.ts";
import { TABLES, type Remedy } from "../../../shared/games/storm/scenes.ts";
import type { StormEvent } from "../../../shared/games/storm/types.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Outcome } from "../../../shared/core/play.ts";
import type { Ending, LogLine } from "../../kit/game.ts";
import { ITEM_ICONS } from "./icons.ts";
import { adviser, facing, gistOf, type StormScene } from "./scene.ts";

export function label(path: Path, { table }: StormScene): Phrase {
  const [verb, word] = path;
  const name: Phrase =
    verb === "roll"
      ? say(table.step === "march" ? "do.march" : "do.roll")
      : word
        ? say(`do.use.${word as Remedy}`)
        : { key: `do.${verb}` };
  const chance = table.odds[path.join(" ")];
  return adviser.value && chance !== undefined && Object.keys(table.odds).length > 1
    ? say("advised", { name, chance })
    : name;
}

export function log(event: StormEvent): LogLine {
  switch (event.type) {
    case "rolled": {
      const { scene, seat } = event;
      const die = nth(event.dice, 0);
      if (!scene) return { phrase: say("log.march", { die }), heading: true };
      return {
        phrase: say("log.rolled", {
          scene: say(`scene.${scene}`),
          die,
          gist: gistOf(nth(TABLES[scene], die - 1)).phrase,
        }),
        seat,
      };
    }
    case "walked": {
      const to = nth(event.route, event.route.length - 1);
      return { phrase: say("log.walked", { square: squareKind(to) }), seat: 0, place: String(to) };
    }
    case "sent":
      return { phrase: say("log.sent", { square: squareKind(event.to) }), seat: 0, place: String(event.to) };
    case "told":
      return { phrase: say(`tale.${event.beat}`), place: String(event.at) };
    case "found": {
      const title = say(`item.${event.item}`);
      if (event.spare) return { phrase: say("log.spare", { item: title }), seat: 0 };
      const card = { title, text: say(`item.${event.item}.text`), icon: ITEM_ICONS[event.item], colour: "#24468f" };
      return { phrase: say("log.found", { item: title }), seat: 0, card };
    }
  }
}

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
