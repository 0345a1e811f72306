import actionIcon from "icon:card-draw";
import movementIcon from "icon:footprint";
import type { JSX } from "preact";
import { ACTION_CARDS, TROGHAMMER_CARDS } from "../../../shared/games/haldo/cards.ts";
import { powerName, powerText, say } from "../../../shared/games/haldo/words.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { Card, Chip, Pips } from "../../ui/pieces.tsx";
import { ICONS, movementFace } from "./faces.ts";
import { FIGURES } from "./figures.ts";
import { Portrait } from "./portrait.tsx";
import { cardWords, itemWords, progress } from "./reading.ts";
import { routesShown, type Scene } from "./scene.ts";

export function Holdings({ scene: { table, text }, seat }: { scene: Scene; seat: Seat }): JSX.Element {
  const { hand, keeper, item, charged } = nth(table.players, seat);
  return (
    <>
      {hand.map((card) => (
        <Chip icon={ICONS[card]} label={text(cardWords(card))}>
          {ACTION_CARDS[card].ap}
        </Chip>
      ))}
      {keeper && (
        <Chip
          icon={ICONS[keeper]}
          label={text(say("chip.power", { power: powerName(keeper), effect: powerText(keeper) }))}
        />
      )}
      {item && (
        <Chip icon={ICONS[item]} tone={charged ? "gold" : undefined} label={text(itemWords(item, charged))}>
          {charged ? "" : "×"}
        </Chip>
      )}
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
          <span class="chip" role="img" aria-label={label} data-tip={label}>
            <Portrait figure={figure} />
            <span>
              {counts[name]}
              {of}
              <small>{text(say(`goal.${name}.short`))}</small>
            </span>
          </span>
        );
      })}
    </div>
  );
}

function Decks({ scene: { table, text } }: { scene: Scene }): JSX.Element {
  const { action, movement } = table.discards;
  const played = action.filter((card) => card !== "troghammer");
  const awake = table.hammerAwake ? TROGHAMMER_CARDS - (action.length - played.length) : 0;
  const actions = say("chip.action", {
    count: table.decks.action,
    awake,
    discarded: played.length,
    discards: played.map(powerName),
  });
  const paths = say("chip.movement", {
    count: table.decks.movement,
    discarded: movement.length,
    discards: movement,
  });
  return (
    <div class="haldo-goals">
      <Chip icon={actionIcon} tone={awake > 0 ? "warn" : undefined} label={text(actions)}>
        {table.decks.action}
      </Chip>
      <Chip icon={movementIcon} label={text(paths)}>
        {table.decks.movement}
      </Chip>
    </div>
  );
}

/** The decks, the latest movement card, and the controls for its volley. */
export function Kingdom({ scene }: { scene: Scene }): JSX.Element {
  const { table, text } = scene;
  return (
    <>
      {table.volley.length > 0 && (
        <div class="haldo-volley">
          <button type="button" onClick={() => scene.showAgain(table.volley)}>
            {text(say("dock.again"))}
          </button>
          <button
            type="button"
            aria-pressed={routesShown.value}
            onClick={() => (routesShown.value = !routesShown.value)}
          >
            {text(say("dock.routes"))}
          </button>
        </div>
      )}
      {table.movement && <Card face={movementFace(table.movement)} text={text} />}
      <Decks scene={scene} />
    </>
  );
}

/** On a wide screen the goals and the kingdom flank the board. */
export function Overlay({ scene }: { scene: Scene }): JSX.Element {
  return (
    <>
      <div class="haldo-wing left">
        <Goals scene={scene} />
      </div>
      <div class="haldo-wing right">
        <Kingdom scene={scene} />
      </div>
    </>
  );
}
