import barricadeIcon from "icon:wooden-fence";
import handIcon from "icon:card-pick";
import type { JSX } from "preact";
import { cardName, say } from "../../../shared/games/manor/words.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { Chip, Pips } from "../../ui/pieces.tsx";
import { ICONS } from "./faces.ts";
import { effectWords, tokenWords } from "./reading.ts";
import { studied, type Scene } from "./scene.ts";
import { Piles, Rituals } from "./tokens.tsx";

export function Holdings({ scene: { table, text }, seat }: { scene: Scene; seat: Seat }): JSX.Element {
  const { cards, barricades, tally } = nth(table.players, seat);
  const effects = table.lasting.filter(({ on }) => (on ?? seat) === seat);
  return (
    <>
      <Chip icon={handIcon} label={text(say("chip.cards", { count: cards }))}>
        {cards}
      </Chip>
      <Chip icon={barricadeIcon} label={text(say("chip.barricades", { count: barricades }))}>
        {barricades}
      </Chip>
      {tally.rituals > 0 && (
        <Chip icon={ICONS.key} tone="gold" label={text(say("chip.keys", { count: tally.rituals }))}>
          {tally.rituals}
        </Chip>
      )}
      {effects.map((effect) => (
        <Chip
          icon={ICONS[effect.card]}
          tone={effect.on === effect.by ? undefined : "warn"}
          label={text(effectWords(effect))}
        />
      ))}
    </>
  );
}

export function Budget({ scene: { table, text } }: { scene: Scene }): JSX.Element | null {
  const { actions, phase } = table;
  return phase === "start" || phase === "keep" ? null : (
    <Pips count={actions} label={text(say("budget", { actions }))} />
  );
}

/** On a wide screen the tokens and piles flank the board. It announces a last chance, and reads out the token that is pointed at. */
export function Overlay({ scene }: { scene: Scene }): JSX.Element {
  const { table, text } = scene;
  const token = table.rituals.find(({ ritual }) => ritual === studied.value);
  return (
    <>
      <div class="manor-wing left">
        <p>{text(say("dock.ritualsEarn"))}</p>
        <Rituals scene={scene} />
      </div>
      <div class="manor-wing right">
        <Piles scene={scene} />
      </div>
      <div class="manor-banners">
        {table.phase === "lastChance" && (
          <p class="manor-alarm">
            {text(say("banner.lastChance", { who: { seat: table.active } }))}
            {table.held.map(({ card }) => (
              <Chip icon={ICONS[card]} tone="warn" label={text(cardName(card))} />
            ))}
          </p>
        )}
        {token && <p>{text(tokenWords(table, token))}</p>}
      </div>
    </>
  );
}
