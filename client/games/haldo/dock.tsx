import actionIcon from "icon:card-draw";
import movementIcon from "icon:footprint";
import type { ComponentChildren, JSX } from "preact";
import { ACTION_CARDS, TROGHAMMER_CARDS, type Keeper, type Power } from "../../../shared/games/haldo/cards.ts";
import { powerName, say } from "../../../shared/games/haldo/words.ts";
import { nth } from "../../../shared/lists.ts";
import { follow, nextWords, type Path } from "../../../shared/offers.ts";
import type { Phrase } from "../../../shared/phrase.ts";
import { Card, Chip } from "../../shell/pieces.tsx";
import { movementFace, pathSigns, powerFace } from "./faces.ts";
import { Goals } from "./panels.tsx";
import { routesShown, type Scene } from "./scene.ts";

function Slot({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="haldo-slot" role="group" aria-label={title}>
      <span aria-hidden="true">{title}</span>
      <div>{children}</div>
    </div>
  );
}

/** With a `path` it can be picked, if only to hear why not. */
function PowerCard({ scene, power, path, corner }: { scene: Scene; power: Power; path?: Path; corner?: Phrase }): JSX.Element {
  const { text, offers, draft } = scene;
  const picking = path && offers && { onPick: () => scene.choose(path), playable: follow(offers, path) !== null, picked: path.length === 1 && draft[0] === path[0] };
  return <Card face={powerFace(power)} text={text} corner={corner && text(corner)} {...picking} />;
}

function Decks({ scene: { table, text } }: { scene: Scene }): JSX.Element {
  const { action, movement } = table.discards;
  const played = action.filter((card) => card !== "troghammer");
  const awake = table.hammerAwake ? TROGHAMMER_CARDS - (action.length - played.length) : 0;
  const actions = say("chip.action", { count: table.decks.action, awake, discarded: played.length, discards: played.map(powerName) });
  const paths = say("chip.movement", { count: table.decks.movement, discarded: movement.length, discards: movement.map(pathSigns) });
  return (
    <div class="haldo-goals">
      <Chip icon={actionIcon} tone={awake > 0 ? "warn" : undefined} label={text(actions)}>{table.decks.action}</Chip>
      <Chip icon={movementIcon} label={text(paths)}>{table.decks.movement}</Chip>
    </div>
  );
}

/** Everyone sees the cards of the player whose turn it is, to be able to advise. */
function Cards({ scene }: { scene: Scene }): JSX.Element {
  const { table, text, draft, offers } = scene;
  const { hand, keeper, item, charged } = nth(table.players, table.active);
  const verb = draft[0] === "discard" ? "discard" : "play";
  const itemState = table.effect ? say("card.working") : charged ? undefined : say("card.spent");
  const keepers = nextWords(offers, ["keeper"]) as Keeper[];
  return (
    <div class="haldo-cards">
      {keepers.length > 0 && <Slot title={text(say("dock.keepers"))}>{keepers.map((each) => <PowerCard scene={scene} power={each} path={["keeper", each]} />)}</Slot>}
      {table.card && <Slot title={text(say("dock.played"))}><PowerCard scene={scene} power={table.card} path={follow(offers, ["power"]) ? ["power"] : undefined} /></Slot>}
      <Slot title={text(say("dock.hand", { who: { seat: table.active } }))}>
        {hand.map((card) => <PowerCard scene={scene} power={card} path={table.phase === "card" ? [verb, card] : undefined} corner={say("budget", { ap: ACTION_CARDS[card].ap })} />)}
      </Slot>
      {item && <Slot title={text(say("dock.item"))}><PowerCard scene={scene} power={item} path={["item"]} corner={itemState} /></Slot>}
      {keeper && <Slot title={text(say("dock.keeper"))}><PowerCard scene={scene} power={keeper} /></Slot>}
      {table.movement && <Slot title={text(say("dock.movement"))}><Card face={movementFace(table.movement)} text={text} /></Slot>}
    </div>
  );
}

export function Dock({ scene }: { scene: Scene }): JSX.Element {
  const { table, text } = scene;
  return (
    <div class="haldo-dock">
      <Cards scene={scene} />
      <div class="haldo-tools">
        <Goals scene={scene} />
        <Decks scene={scene} />
        {table.volley.length > 0 && (
          <div class="haldo-volley">
            <button type="button" onClick={() => scene.showAgain(table.volley)}>{text(say("dock.again"))}</button>
            <button type="button" aria-pressed={routesShown.value} onClick={() => (routesShown.value = !routesShown.value)}>{text(say("dock.routes"))}</button>
          </div>
        )}
      </div>
    </div>
  );
}
