import { must, nth, ranked } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Outcome, Seat } from "../../../shared/core/play.ts";
import { squareNamed } from "../../../shared/games/chillon/grid.ts";
import { cardName, say, sidesPhrase, squareName, tileName } from "../../../shared/games/chillon/words.ts";
import type { Tally } from "../../../shared/games/chillon/view.ts";
import type { Ending } from "../../kit/game.ts";
import type { ChillonScene } from "./scene.ts";

export function read({ table }: ChillonScene): Phrase[] {
  return [
    say("read.grid"),
    ...table.prisoners.flatMap(({ at }, seat) =>
      at === null ? [] : say("read.prisoner", { who: { seat }, square: squareName(squareNamed(at)) }),
    ),
    ...table.guards.map(({ id, cell }) => say("read.guard", { guard: id, cell })),
    ...Object.entries(table.tiles).map(([cell, tile]) =>
      say("read.tile", { cell, tile: tileName(tile), sides: sidesPhrase(tile.sides) }),
    ),
  ];
}

function story([winner]: readonly Seat[], tallies: Tally[]): Phrase[] {
  const sum = (name: keyof Tally): number => tallies.reduce((total, tally) => total + tally[name], 0);
  const [mugger] = ranked([...tallies.entries()], ([, { muggings }]) => muggings);
  return [
    say("story.dungeon", { tiles: sum("tiles"), caught: sum("caught") }),
    ...(mugger && mugger[1].muggings > 0
      ? [say("story.mugger", { who: { seat: mugger[0] }, count: mugger[1].muggings })]
      : []),
    ...(winner === undefined ? [] : [say("story.winner", { who: { seat: winner }, ...nth(tallies, winner) })]),
  ];
}

export function ending({ winners, reason }: Outcome, { table }: ChillonScene): Ending {
  const { culprit, secrets, tallies } = must(table.end);
  const tallied: (keyof Tally)[] = ["steps", "tiles", "caught", "muggings"];
  const held = secrets.map(({ hand, hidden }, seat) => [
    ...(table.keyHolder === seat ? [say("word.key")] : []),
    ...[...hand, ...hidden, ...nth(table.prisoners, seat).shown].map(cardName),
  ]);
  return {
    phrase: { key: `end.${reason}`, params: { who: { seat: winners[0] ?? culprit ?? 0 } } },
    story: story(winners, tallies),
    figures: [
      ...tallied.map((name) => ({ label: say(`end.${name}`), values: tallies.map((tally) => tally[name]) })),
      ...(held.length > 0 ? [{ label: say("end.held"), values: held }] : []),
    ],
  };
}
