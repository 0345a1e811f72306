import chaosIcon from "icon:earth-crack";
import deckIcon from "icon:card-draw";
import roomsIcon from "icon:house";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { nth } from "../../../shared/core/lists.ts";
import { nearest, outlineOf, placements } from "../../../shared/games/manor/rituals.ts";
import type { Token } from "../../../shared/games/manor/view.ts";
import { houseRule } from "../../../shared/games/manor/house-rules.ts";
import { cardName, say } from "../../../shared/games/manor/words.ts";
import { Icon, SeatMark } from "../../ui/controls.tsx";
import { Card, Chip } from "../../ui/pieces.tsx";
import { chaosFace } from "./faces.ts";
import { tokenWords } from "./reading.ts";
import { studied, type Scene } from "./scene.ts";
import { SIGILS } from "./sigils.ts";

const SQUARE = 11;
const DISCARDS_NAMED = 4;

/** The shape, with the squares that the house already has filled in by their colour's symbol. Where rituals may be turned, it faces the way of its nearest placement. */
function RitualToken({ scene, token }: { scene: Scene; token: Token }): JSX.Element {
  const { ritual, claimedBy } = token;
  const attempt = claimedBy === null ? nearest(scene.table.house, ritual, houseRule(scene, "turnedRituals")) : null;
  const squares = outlineOf(attempt?.cells ?? nth(placements(ritual), 0));
  const margin = (spots: number[]): number => (48 - (Math.max(...spots) + 1) * SQUARE) / 2;
  const [left, top] = [margin(squares.map(({ x }) => x)), margin(squares.map(({ y }) => y))];
  const study = (on: boolean): void => void (studied.value = on && claimedBy === null ? ritual : null);
  const words = scene.text(tokenWords(scene, token));
  return (
    <button
      type="button"
      class={`manor-token ${claimedBy === null ? "" : "spent"} ${attempt?.missing.length === 0 ? "complete" : ""}`}
      aria-label={words}
      title={claimedBy === null ? undefined : words}
      onPointerEnter={(event) => event.pointerType !== "touch" && study(true)}
      onPointerLeave={(event) => event.pointerType !== "touch" && study(false)}
      onPointerUp={(event) => event.pointerType === "touch" && study(studied.value !== ritual)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && study(true)}
      onBlur={() => study(false)}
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
      <span>{scene.text(say(`ritual.${ritual}`))}</span>
      {claimedBy !== null && <SeatMark look={scene.look(claimedBy)} />}
    </button>
  );
}

export function Rituals({ scene }: { scene: Scene }): JSX.Element {
  // A finger never leaves a token as a mouse does, so whatever the player does next ends the study.
  useEffect(() => void (studied.value = null), [scene.picked.join(" "), scene.offers]);
  return (
    <div class="manor-rituals" role="group" aria-label={scene.text(say("dock.rituals"))}>
      {scene.table.rituals.map((token) => (
        <RitualToken key={token.ritual} scene={scene} token={token} />
      ))}
    </div>
  );
}

/** The piles, and the latest chaos card. */
export function Piles({ scene: { table, text } }: { scene: Scene }): JSX.Element {
  const { piles, house, discards } = table;
  const chaos = table.chaos && chaosFace(table.chaos.card, table.chaos.line);
  const standing = house.filter(Boolean).length;
  const latest = discards.slice(-DISCARDS_NAMED).reverse().map(cardName);
  return (
    <div class="manor-piles">
      {chaos && <Card face={chaos} text={text} />}
      {chaos && (
        <p class="manor-chaos">
          <Icon outline={chaos.icon} /> <strong>{text(chaos.title)}</strong> {text(chaos.text)}
        </p>
      )}
      <Chip
        word={text(say("word.rooms"))}
        icon={roomsIcon}
        label={text(say("chip.rooms", { standing, count: piles.rooms }))}
      >
        {standing}/20
      </Chip>
      <Chip
        word={text(say("word.search"))}
        icon={deckIcon}
        label={text(say("chip.search", { count: piles.search, discarded: latest.length, discards: latest }))}
      >
        {piles.search}
      </Chip>
      <Chip word={text(say("word.chaos"))} icon={chaosIcon} label={text(say("chip.chaos", { count: piles.chaos }))}>
        {piles.chaos}
      </Chip>
    </div>
  );
}
