import cards from "icon:poker-hand";
import key from "icon:key";
import chest from "icon:locked-chest";
import sleep from "icon:night-sleep";
import stones from "icon:stone-block";
import trap from "icon:wolf-trap";
import type { JSX } from "preact";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { ATTACK_CARDS } from "../../../shared/games/chillon/cards.ts";
import { houseRule } from "../../../shared/games/chillon/house-rules.ts";
import { cardName, cardText, say, tileName } from "../../../shared/games/chillon/words.ts";
import type { TileView } from "../../../shared/games/chillon/view.ts";
import { Hand, type HeldCard } from "../../kit/hand.tsx";
import { Chip, Pips } from "../../ui/pieces.tsx";
import { CARD_ICONS, faceOf } from "./faces.ts";
import type { ChillonScene } from "./scene.ts";
import "./style.css";

const CORRIDORS: Record<string, string> = { N: "M1 0h1v1H1z", E: "M2 1h1v1H2z", S: "M1 2h1v1H1z", W: "M0 1h1v1H0z" };

export function Holdings({ scene: { table, text }, seat }: { scene: ChillonScene; seat: Seat }): JSX.Element {
  const { cards: count, hidden, shown, missesTurn, inTrap } = nth(table.prisoners, seat);
  return (
    <>
      {table.keyHolder === seat && (
        <Chip word={text(say("word.key"))} icon={key} tone="gold" label={text(say("panel.key"))} />
      )}
      {inTrap && <Chip word={text(say("word.inTrap"))} icon={trap} tone="warn" label={text(say("panel.inTrap"))} />}
      {missesTurn && (
        <Chip word={text(say("word.misses"))} icon={sleep} tone="warn" label={text(say("panel.misses"))} />
      )}
      {shown.map((card) => (
        <Chip
          word={text(cardName(card))}
          icon={CARD_ICONS[card]}
          label={`${text(cardName(card))}: ${text(cardText(card))}`}
        />
      ))}
      {hidden > 0 && (
        <Chip word={text(say("word.hidden"))} icon={chest} label={text(say("panel.hidden", { count: hidden }))}>
          {hidden}
        </Chip>
      )}
      <Chip word={text(say("word.cards"))} icon={cards} label={text(say("panel.cards", { count }))}>
        {count}
      </Chip>
    </>
  );
}

export function Budget({ scene: { table, text } }: { scene: ChillonScene }): JSX.Element | null {
  return table.ap > 0 ? <Pips count={table.ap} label={text(say("panel.ap", { ap: table.ap }))} /> : null;
}

function DrawnTile({ tile, text }: { tile: TileView; text: ChillonScene["text"] }): JSX.Element {
  return (
    <div class="chillon-drawn">
      <svg viewBox="0 0 3 3" data-kind={tile.kind} aria-hidden="true">
        <path d={`M1 1h1v1H1z${[...tile.sides].map((side) => CORRIDORS[side]).join("")}`} />
      </svg>
      <span>
        <strong>{text(say("panel.drawn"))}</strong> {text(tileName(tile))}
      </span>
    </div>
  );
}

export function Dock({ scene }: { scene: ChillonScene }): JSX.Element {
  const { table, secret, seat, draft, text } = scene;
  const items = secret && seat !== null ? [...secret.hidden, ...nth(table.prisoners, seat).shown] : [];
  const verb = draft[0] === "discard" ? "discard" : "play";
  const attacks = (secret?.hand ?? []).map((card): HeldCard => {
    const { cost } = ATTACK_CARDS[card];
    return {
      face: faceOf(card),
      path: [verb, card],
      corner: cost === null ? undefined : text(say("panel.cost", { cost })),
    };
  });
  return (
    <>
      {table.drawn && <DrawnTile tile={table.drawn} text={text} />}
      <Hand scene={scene} cards={[...attacks, ...items.map((card) => ({ face: faceOf(card) }))]} />
      {attacks.length + items.length === 0 && !table.drawn && (
        <p class="dock-note">{text(say(houseRule(scene, "lockPicks") ? "panel.goal" : "panel.goalKey"))}</p>
      )}
      <Chip word={text(say("word.tiles"))} icon={stones} label={text(say("panel.tiles", { count: table.piles.tiles }))}>
        {table.piles.tiles}
      </Chip>
    </>
  );
}
