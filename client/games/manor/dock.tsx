import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ITEMS, type Card as ManorCard } from "../../../shared/games/manor/cards.ts";
import { waysToLay, type Tile } from "../../../shared/games/manor/house.ts";
import type { Ritual } from "../../../shared/games/manor/rituals.ts";
import { say, tileName } from "../../../shared/games/manor/words.ts";
import { must, nth, unique } from "../../../shared/core/lists.ts";
import { follow, nextWords, type Path } from "../../../shared/core/offers.ts";
import { Icon } from "../../ui/controls.tsx";
import { Card } from "../../ui/pieces.tsx";
import { boardDraft, onlyWay, wantedAfter } from "./choices.ts";
import { cardFace, ICONS } from "./faces.ts";
import { paintEmblem, paintRoom, ROOM } from "./paint.ts";
import type { Scene } from "./scene.ts";
import { Piles, Rituals } from "./tokens.tsx";

function Group({ title, kind, children }: { title: string; kind: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`manor-group manor-${kind}`} role="group" aria-label={title}>
      <span class="manor-caption" aria-hidden="true">
        {title}
      </span>
      <div>{children}</div>
    </div>
  );
}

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

function ItemCard({ scene, card, path }: { scene: Scene; card: ManorCard; path?: Path }): JSX.Element {
  const { text, offers, draft } = scene;
  const corner = card === "key" ? "" : ITEMS[card].marks.map((mark) => text(say(`mark.${mark}`)))[0];
  const picking = path && {
    onPick: () => scene.choose(path),
    playable: follow(offers, path) !== null,
    offer: path,
    picked: draft[0] === "play" && draft[1] === card,
  };
  return <Card face={cardFace(card)} text={text} corner={corner} {...picking} />;
}

export function Dock({ scene }: { scene: Scene }): JSX.Element {
  const { table, secret, text, draft, offers } = scene;
  const { hand = [], rooms = [], found = [], glimpse = null } = secret ?? {};
  const claims = draft.length === 0 ? (nextWords(offers, ["claim"]) as Ritual[]) : [];
  const strip = useRef<HTMLDivElement>(null);
  // What needs an answer comes first in the strip, which may have been scrolled away.
  useLayoutEffect(() => strip.current?.scrollTo(0, 0), [table.phase, claims.length > 0, glimpse?.seat]);
  const verb = wantedAfter(draft) === "discard" ? draft : ["play"];
  return (
    <div class="manor-dock">
      <Rituals scene={scene} />
      <div class="manor-cards" ref={strip}>
        {claims.map((ritual) => (
          <button
            type="button"
            class="primary"
            key={ritual}
            data-offer={`claim ${ritual}`}
            onClick={() => scene.choose(onlyWay(scene, ["claim", ritual]))}
          >
            <Icon outline={ICONS.key} /> {text(say("label.claim", { ritual: say(`ritual.${ritual}`) }))}
          </button>
        ))}
        {rooms.length > 0 && (
          <Group kind="rooms" title={text(say("dock.rooms"))}>
            {unique(rooms).map((tile) => (
              <DrawnRoom key={tile} scene={scene} tile={tile} />
            ))}
          </Group>
        )}
        {found.length > 0 && (
          <Group kind="found" title={text(say("dock.found"))}>
            {found.map((card) => (
              <ItemCard scene={scene} card={card} path={["keep", card]} />
            ))}
          </Group>
        )}
        {glimpse && (
          <Group kind="glimpse" title={text(say("dock.glimpse", { who: { seat: glimpse.seat } }))}>
            {glimpse.cards.map((card) => (
              <ItemCard scene={scene} card={card} />
            ))}
          </Group>
        )}
        {hand.length > 0 && (
          <Group kind="hand" title={text(say("dock.hand"))}>
            {hand.map((card) => (
              <ItemCard scene={scene} card={card} path={[...verb, card]} />
            ))}
          </Group>
        )}
        <Piles scene={scene} />
      </div>
    </div>
  );
}
