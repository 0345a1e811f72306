import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { must, nth, unique } from "../../../shared/core/lists.ts";
import { nextWords, type Path } from "../../../shared/core/offers.ts";
import { ITEMS, type Card as ManorCard } from "../../../shared/games/manor/cards.ts";
import { waysToLay, type Tile } from "../../../shared/games/manor/house.ts";
import type { Ritual } from "../../../shared/games/manor/rituals.ts";
import { cardName, say, tileName } from "../../../shared/games/manor/words.ts";
import { Hand, type HeldCard } from "../../kit/hand.tsx";
import { Icon } from "../../ui/controls.tsx";
import { boardDraft, onlyWay, wantedAfter } from "./choices.ts";
import { cardFace, ICONS } from "./faces.ts";
import { paintEmblem, paintRoom, ROOM } from "./paint.ts";
import type { Scene } from "./scene.ts";
import { Piles, Rituals } from "./tokens.tsx";

function DrawnRoom({ scene, tile }: { scene: Scene; tile: Tile }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = must(canvas.current?.getContext("2d"));
    const room = nth(waysToLay(tile, 0), 0);
    brush.setTransform(2, 0, 0, 2, ROOM, ROOM);
    paintRoom(brush, room);
    paintEmblem(brush, room);
  }, [tile]);
  const picked = boardDraft(scene)[1] === tile;
  return (
    <button
      type="button"
      class="manor-room"
      aria-label={scene.text(tileName(tile))}
      aria-pressed={picked}
      data-offer={picked ? undefined : `place ${tile}`}
      onClick={() => picked || scene.choose(["place", tile])}
    >
      <canvas ref={canvas} width={2 * ROOM} height={2 * ROOM} />
    </button>
  );
}

export function Dock({ scene }: { scene: Scene }): JSX.Element {
  const { secret, text, draft, offers } = scene;
  const { hand = [], rooms = [], found = [], glimpse = null } = secret ?? {};
  const claims = draft.length === 0 ? (nextWords(offers, ["claim"]) as Ritual[]) : [];
  const held = (cards: ManorCard[], verb?: Path): HeldCard[] =>
    cards.map((card) => ({
      face: cardFace(card),
      path: verb && [...verb, card],
      corner: card === "key" ? undefined : ITEMS[card].marks.map((mark) => text(say(`mark.${mark}`)))[0],
    }));
  return (
    <>
      {claims.map((ritual) => (
        <button
          type="button"
          class="primary manor-claim"
          key={ritual}
          data-offer={`claim ${ritual}`}
          onClick={() => scene.choose(onlyWay(scene, ["claim", ritual]))}
        >
          <Icon outline={ICONS.key} /> {text(say("label.claim", { ritual: say(`ritual.${ritual}`) }))}
        </button>
      ))}
      {rooms.length > 0 && (
        <div class="manor-rooms" role="group" aria-label={text(say("dock.rooms"))}>
          <span class="hand-caption" aria-hidden="true">
            {text(say("dock.rooms"))}
          </span>
          {unique(rooms).map((tile) => (
            <DrawnRoom key={tile} scene={scene} tile={tile} />
          ))}
        </div>
      )}
      <Hand scene={scene} cards={held(found, ["keep"])} caption={text(say("dock.found"))} />
      <Hand scene={scene} cards={held(hand, wantedAfter(draft) === "discard" ? draft : ["play"])} />
      {glimpse && (
        <p class="dock-note">
          {text(say("dock.glimpse", { who: { seat: glimpse.seat }, cards: glimpse.cards.map(cardName) }))}
        </p>
      )}
      <Rituals scene={scene} />
      <Piles scene={scene} />
    </>
  );
}
