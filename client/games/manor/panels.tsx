import barricadeIcon from "icon:wooden-fence";
import ritualIcon from "icon:candles";
import handIcon from "icon:card-pick";
import type { JSX } from "preact";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { cardName, say } from "../../../shared/games/manor/words.ts";
import { Chip, Pips } from "../../ui/pieces.tsx";
import { ICONS } from "./faces.ts";
import { effectWords } from "./reading.ts";
import type { Scene } from "./scene.ts";
import { Piles, Rituals } from "./tokens.tsx";

export function Holdings({ scene, seat }: { scene: Scene; seat: Seat }): JSX.Element {
  const { table, text, secret } = scene;
  const keys = seat === scene.seat ? (secret?.hand ?? []).filter((card) => card === "key").length : 0;
  const { cards, barricades, tally } = nth(table.players, seat);
  const effects = table.lasting.filter(({ on }) => (on ?? seat) === seat);
  return (
    <>
      <Chip word={text(say("word.cards"))} icon={handIcon} label={text(say("chip.cards", { count: cards }))}>
        {cards}
      </Chip>
      <Chip
        word={text(say("word.barricades"))}
        icon={barricadeIcon}
        label={text(say("chip.barricades", { count: barricades }))}
      >
        {barricades}
      </Chip>
      {tally.rituals > 0 && (
        <Chip
          word={text(say("word.rituals"))}
          icon={ritualIcon}
          label={text(say("chip.rituals", { count: tally.rituals }))}
        >
          {tally.rituals}
        </Chip>
      )}
      {keys > 0 && (
        <Chip
          word={text(say("word.keys"))}
          icon={ICONS.key}
          tone="gold"
          label={text(say("chip.keys", { count: keys }))}
        >
          {keys}
        </Chip>
      )}
      {effects.map((effect) => (
        <Chip
          word={text(effect.card === "blackout" ? say("chaos.blackout") : cardName(effect.card))}
          icon={ICONS[effect.card]}
          tone={effect.on === effect.by ? undefined : "warn"}
          label={text(effectWords(effect))}
        />
      ))}
    </>
  );
}

/** In a last chance the bar is a rival's too, and the actions that it counts are not theirs. */
export function Budget({ scene }: { scene: Scene }): JSX.Element | null {
  const { actions, phase, active } = scene.table;
  if (phase === "start" || phase === "keep") return null;
  const rivals = phase === "lastChance" && scene.seat !== active;
  return (
    <Pips
      count={rivals ? 0 : actions}
      label={scene.text(rivals ? say("budget.rival", { who: { seat: active }, actions }) : say("budget", { actions }))}
    />
  );
}

/** On a wide screen the tokens and piles flank the board. */
export function Overlay({ scene }: { scene: Scene }): JSX.Element {
  return (
    <>
      <div class="manor-wing left">
        <p>{scene.text(say("dock.ritualsEarn"))}</p>
        <Rituals scene={scene} />
      </div>
      <div class="manor-wing right">
        <Piles scene={scene} />
      </div>
    </>
  );
}

export function Banner({ scene: { table, text } }: { scene: Scene }): JSX.Element | null {
  return table.phase !== "lastChance" ? null : (
    <p class="banner manor-alarm">
      {text(say("banner.lastChance", { who: { seat: table.active } }))}
      {table.held.map(({ card }) => (
        <Chip icon={ICONS[card]} tone="warn" word={text(cardName(card))} label={text(cardName(card))} />
      ))}
    </p>
  );
}
