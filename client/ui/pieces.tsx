import type { ComponentChildren, JSX } from "preact";
import { range } from "../../shared/core/lists.ts";
import type { Path } from "../../shared/core/offers.ts";
import type { Phrase } from "../../shared/core/phrase.ts";
import { Icon } from "./controls.tsx";

// Cards, chips, pips and dice as page elements, for the games' panels.

export interface CardFace {
  title: Phrase;
  text: Phrase;
  icon: string;
  /** A "#rrggbb" colour for its deck. */
  colour: string;
}

interface CardProps {
  face: CardFace;
  text: (phrase: Phrase) => string;
  /** Shown in the corner, such as a cost. */
  corner?: string;
  /** With `onPick` the card is a button. One that is not `playable` can still be picked, to hear why not. */
  onPick?: () => void;
  playable?: boolean;
  picked?: boolean;
  /** The path that picking it chooses, by which the keyboard and the tests find it. */
  offer?: Path;
}

export function Card({ face, text, corner, onPick, playable, picked, offer }: CardProps): JSX.Element {
  const [title, words] = [text(face.title), text(face.text)];
  const marks = { class: "card", style: { "--deck": face.colour }, "data-tip": `${title}: ${words}` };
  const body = (
    <>
      <span class="card-art">
        <Icon outline={face.icon} />
        {corner && <span class="card-corner">{corner}</span>}
      </span>
      <span class="card-words">
        <strong>{title}</strong> <span>{words}</span>
      </span>
    </>
  );
  if (!onPick) return <div {...marks}>{body}</div>;
  return (
    <button
      type="button"
      {...marks}
      data-playable={playable}
      aria-pressed={picked}
      data-offer={playable ? offer?.join(" ") : undefined}
      onClick={onPick}
    >
      {body}
    </button>
  );
}

/** An icon, a `word` for it, and perhaps a count. `label` says it in full, on hover, on a tap and to a screen reader. */
export function Chip({
  icon,
  word,
  label,
  tone,
  children,
}: {
  icon: string;
  word: string;
  label: string;
  tone?: "gold" | "warn";
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <span class="chip" data-tone={tone} role="img" aria-label={label} data-tip={label}>
      <Icon outline={icon} />
      <span class="chip-word" data-word={word}>
        {word}
      </span>
      {children}
    </span>
  );
}

/** Points left to spend. */
export function Pips({ count, label }: { count: number; label: string }): JSX.Element {
  return (
    <span class="pips">
      <span aria-hidden="true">
        {range(Math.min(count, 8)).map(() => (
          <i />
        ))}
      </span>
      {label}
    </span>
  );
}

/** The places of a 3 by 3 grid that each face fills. */
const SPOTS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 48 48" role="img" aria-label={String(face)}>
      <rect x="1" y="1" width="46" height="46" rx="9" />
      {SPOTS[face - 1]?.map((spot) => (
        <circle cx={13 + 11 * (spot % 3)} cy={13 + 11 * Math.floor(spot / 3)} r="4.2" />
      ))}
    </svg>
  );
}
