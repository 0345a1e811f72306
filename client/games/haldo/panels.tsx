import type { JSX } from "preact";
import { ACTION_CARDS } from "../../../shared/games/haldo/cards.ts";
import { tileNamed } from "../../../shared/games/haldo/land.ts";
import { powerName, powerText, say } from "../../../shared/games/haldo/words.ts";
import { nth } from "../../../shared/lists.ts";
import { nextWords } from "../../../shared/offers.ts";
import type { Seat } from "../../../shared/play.ts";
import { Chip, Pips } from "../../shell/pieces.tsx";
import { ICONS } from "./faces.ts";
import { FIGURES } from "./figures.ts";
import { Portrait } from "./portrait.tsx";
import { cardWords, itemWords, progress } from "./reading.ts";
import type { Scene } from "./scene.ts";

export function Holdings({ scene: { table, text }, seat }: { scene: Scene; seat: Seat }): JSX.Element {
  const { hand, keeper, item, charged } = nth(table.players, seat);
  return (
    <>
      {hand.map((card) => <Chip icon={ICONS[card]} label={text(cardWords(card))}>{ACTION_CARDS[card].ap}</Chip>)}
      {keeper && <Chip icon={ICONS[keeper]} label={text(say("chip.power", { power: powerName(keeper), effect: powerText(keeper) }))} />}
      {item && <Chip icon={ICONS[item]} tone={charged ? "gold" : undefined} label={text(itemWords(item, charged))}>{charged ? "" : "×"}</Chip>}
    </>
  );
}

export function Budget({ scene: { table, text } }: { scene: Scene }): JSX.Element | null {
  return table.phase === "act" ? <Pips count={table.ap} label={text(say("budget", { ap: table.ap }))} /> : null;
}

const GOALS = [
  { name: "tiles", figure: FIGURES.flame, of: "/25" },
  { name: "cottages", figure: FIGURES.cottage, of: "/3" },
  { name: "peasants", figure: FIGURES.peasant, of: "" },
] as const;

export function Goals({ scene: { table, text } }: { scene: Scene }): JSX.Element {
  const counts = progress(table.land);
  return (
    <div class="haldo-goals">
      {GOALS.map(({ name, figure, of }) => {
        const label = text(say(`goal.${name}`, { count: counts[name] }));
        return (
          <span class="chip" role="img" aria-label={label} data-tip={label} tabIndex={-1}>
            <Portrait figure={figure} />
            {counts[name]}{of}
          </span>
        );
      })}
    </div>
  );
}

/** Says what a half-made action still needs. */
export function Overlay({ scene: { draft, offers, text } }: { scene: Scene }): JSX.Element | null {
  const onBoard = draft.length > 0 && nextWords(offers, draft).some((word) => tileNamed(word) !== undefined);
  if (!offers || (!onBoard && draft[0] !== "discard")) return null;
  return <p class="haldo-hint">{text(say(onBoard ? "hint.tile" : "hint.discard"))}</p>;
}
