import actionIcon from "icon:card-draw";
import arrowIcon from "icon:arrow-cluster";
import movementIcon from "icon:footprint";
import type { JSX } from "preact";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { TROGHAMMER_CARDS } from "../../../shared/games/haldo/cards.ts";
import { printedAp } from "../../../shared/games/haldo/rulings.ts";
import { powerName, powerText, say } from "../../../shared/games/haldo/words.ts";
import { GLYPHS, Icon } from "../../ui/controls.tsx";
import { Card, Chip, Pips } from "../../ui/pieces.tsx";
import { ICONS, movementFace, pathWords } from "./faces.ts";
import { FIGURES } from "./figures.ts";
import { Portrait } from "./portrait.tsx";
import { cardWords, itemWords, progress } from "./reading.ts";
import { routesShown, type Scene } from "./scene.ts";

export function Holdings({ scene, seat }: { scene: Scene; seat: Seat }): JSX.Element {
  const { table, text } = scene;
  const { hand, keeper, item, charged } = nth(table.players, seat);
  return (
    <>
      {hand.map((card) => (
        <Chip word={text(powerName(card))} icon={ICONS[card]} label={text(cardWords(scene, card))}>
          {printedAp(scene, card)}
        </Chip>
      ))}
      {keeper && (
        <Chip
          word={text(powerName(keeper))}
          icon={ICONS[keeper]}
          label={text(say("chip.power", { power: powerName(keeper), effect: powerText(keeper) }))}
        />
      )}
      {item && (
        <Chip
          word={text(powerName(item))}
          icon={ICONS[item]}
          tone={charged ? "gold" : undefined}
          label={text(itemWords(item, charged))}
        >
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
              <small>{text(say(`goal.${name}.short`, { count: counts[name] }))}</small>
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
    discards: movement.map((path) => say("chip.march", { path: pathWords(path) })),
  });
  return (
    <div class="haldo-goals">
      <Chip
        word={text(say("word.actions"))}
        icon={actionIcon}
        tone={awake > 0 ? "warn" : undefined}
        label={text(actions)}
      >
        {table.decks.action}
      </Chip>
      <Chip word={text(say("word.movements"))} icon={movementIcon} label={text(paths)}>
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
          <button type="button" aria-label={text(say("dock.again"))} onClick={() => scene.showAgain(table.volley)}>
            <Icon outline={GLYPHS.play} />
            <span>{text(say("dock.again"))}</span>
          </button>
          <button
            type="button"
            aria-label={text(say("dock.routes"))}
            aria-pressed={routesShown.value}
            onClick={() => (routesShown.value = !routesShown.value)}
          >
            <Icon outline={arrowIcon} />
            <span>{text(say("dock.routes"))}</span>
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
