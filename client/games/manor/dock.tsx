import chaosIcon from "icon:earth-crack";
import deckIcon from "icon:card-draw";
import roomsIcon from "icon:house";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ITEMS, type Card as ManorCard } from "../../../shared/games/manor/cards.ts";
import { waysToLay, type Tile } from "../../../shared/games/manor/house.ts";
import { nearest, RITUALS } from "../../../shared/games/manor/rituals.ts";
import type { Token } from "../../../shared/games/manor/view.ts";
import { cardName, say, tileName } from "../../../shared/games/manor/words.ts";
import { must, nth, unique } from "../../../shared/lists.ts";
import { follow, type Path } from "../../../shared/offers.ts";
import { SeatMark } from "../../shell/controls.tsx";
import { Card, Chip } from "../../shell/pieces.tsx";
import { boardDraft, wantedAfter } from "./choices.ts";
import { cardFace, chaosFace } from "./faces.ts";
import { paintEmblem, paintRoom, ROOM } from "./paint.ts";
import { tokenWords } from "./reading.ts";
import { studied, type Scene } from "./scene.ts";
import { SIGILS } from "./sigils.ts";

const SQUARE = 11;
const DISCARDS_NAMED = 4;

function Group({ title, kind, children }: { title: string; kind: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`manor-group manor-${kind}`} role="group" aria-label={title}>
      <span class="manor-caption" aria-hidden="true">{title}</span>
      <div>{children}</div>
    </div>
  );
}

/** The shape, with the squares that the house already has filled in by their colour's symbol. */
function RitualToken({ scene, token }: { scene: Scene; token: Token }): JSX.Element {
  const { ritual, claimedBy } = token;
  const picture = RITUALS[ritual];
  const attempt = claimedBy === null ? nearest(scene.table.house, ritual) : null;
  const squares = picture.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [{ x, y }] : [])));
  const [left, top] = [nth(picture, 0).length, picture.length].map((span) => (48 - span * SQUARE) / 2) as [number, number];
  const study = (on: boolean) => (): void => void (studied.value = on && claimedBy === null ? ritual : null);
  const words = scene.text(tokenWords(scene.table, token));
  return (
    <button
      type="button"
      class={`manor-token ${claimedBy === null ? "" : "spent"} ${attempt?.missing.length === 0 ? "complete" : ""}`}
      aria-label={words}
      title={claimedBy === null ? undefined : words}
      onMouseEnter={study(true)}
      onMouseLeave={study(false)}
      onFocus={study(true)}
      onBlur={study(false)}
    >
      <svg viewBox="0 0 48 48" aria-hidden="true">
        {squares.map(({ x, y }, index) => {
          const sigil = attempt && !attempt.missing.includes(nth(attempt.cells, index)) && SIGILS[attempt.colour];
          return (
            <g transform={`translate(${left + x * SQUARE} ${top + y * SQUARE})`}>
              <rect width={SQUARE} height={SQUARE} rx="1.5" fill={sigil ? sigil.rug : "#f6ecd0"} stroke="#33241c" />
              {sigil && <path d={sigil.path} fill="#fff" transform="translate(1.5 1.5) scale(0.33)" />}
            </g>
          );
        })}
      </svg>
      {claimedBy !== null && <SeatMark look={scene.look(claimedBy)} />}
    </button>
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
    <button type="button" class="manor-room" aria-label={scene.text(tileName(tile))} aria-pressed={picked} data-offer={picked ? undefined : `place ${tile}`} onClick={() => picked || scene.choose(["place", tile])}>
      <canvas ref={canvas} width={2 * ROOM} height={2 * ROOM} />
    </button>
  );
}

function ItemCard({ scene, card, path }: { scene: Scene; card: ManorCard; path?: Path }): JSX.Element {
  const { text, offers, draft } = scene;
  const corner = card === "key" ? "" : ITEMS[card].marks.map((mark) => text(say(`mark.${mark}`)))[0];
  const picking = path && { onPick: () => scene.choose(path), playable: follow(offers, path) !== null, picked: draft[0] === "play" && draft[1] === card };
  return <Card face={cardFace(card)} text={text} corner={corner} {...picking} />;
}

function Piles({ scene: { table, text } }: { scene: Scene }): JSX.Element {
  const { piles, house, discards } = table;
  const standing = house.filter(Boolean).length;
  const latest = discards.slice(-DISCARDS_NAMED).reverse().map(cardName);
  return (
    <div class="manor-piles">
      <Chip icon={roomsIcon} label={text(say("chip.rooms", { standing, count: piles.rooms }))}>{standing}/20</Chip>
      <Chip icon={deckIcon} label={text(say("chip.search", { count: piles.search, discarded: latest.length, discards: latest }))}>{piles.search}</Chip>
      <Chip icon={chaosIcon} label={text(say("chip.chaos", { count: piles.chaos }))}>{piles.chaos}</Chip>
    </div>
  );
}

export function Dock({ scene }: { scene: Scene }): JSX.Element {
  const { table, secret, text, draft } = scene;
  const { hand = [], rooms = [], found = [], glimpse = null } = secret ?? {};
  const verb = wantedAfter(draft) === "discard" ? draft : ["play"];
  return (
    <div class="manor-dock">
      <Group kind="rituals" title={text(say("dock.rituals"))}>
        {table.rituals.map((token) => <RitualToken key={token.ritual} scene={scene} token={token} />)}
      </Group>
      <div class="manor-cards">
        {rooms.length > 0 && <Group kind="rooms" title={text(say("dock.rooms"))}>{unique(rooms).map((tile) => <DrawnRoom key={tile} scene={scene} tile={tile} />)}</Group>}
        {found.length > 0 && <Group kind="found" title={text(say("dock.found"))}>{found.map((card) => <ItemCard scene={scene} card={card} path={["keep", card]} />)}</Group>}
        {hand.length > 0 && <Group kind="hand" title={text(say("dock.hand"))}>{hand.map((card) => <ItemCard scene={scene} card={card} path={[...verb, card]} />)}</Group>}
        {glimpse && <Group kind="glimpse" title={text(say("dock.glimpse", { who: { seat: glimpse.seat } }))}>{glimpse.cards.map((card) => <ItemCard scene={scene} card={card} />)}</Group>}
        {table.chaos && <Group kind="chaos" title={text(say("dock.chaos"))}><Card face={chaosFace(table.chaos.card, table.chaos.line)} text={text} /></Group>}
        <Piles scene={scene} />
      </div>
    </div>
  );
}
