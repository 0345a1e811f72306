import type { JSX } from "preact";
import { nth, range } from "../../../shared/core/lists.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { useTable } from "../state/table-state.ts";
import { useLastLook } from "./look.ts";
import { percent, words } from "./words.ts";
import "./review.css";

/** By seat, so that no line is told by its colour alone. */
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 4", "12 3"];

interface GraphProps {
  /** By step, and then by seat. */
  chances: readonly number[][];
  /** The steps that are marked. */
  flags: number[];
  step: number;
  onStep: (step: number) => void;
}

/** Each seat's chance through the match. A slider lies unseen over it, for fingers, keys and screen readers alike. */
export function Graph({ chances: steps, flags, step: wanted, onStep }: GraphProps): JSX.Element {
  const { nameOf } = useTable();
  const look = useLastLook();
  const last = steps.length - 1;
  const step = Math.min(wanted, last);
  const chances = nth(steps, step);
  const across = (at: number): number => (100 * at) / Math.max(1, last);
  const line = (seat: number): string =>
    steps.map((each, at) => `${across(at)},${100 - 100 * nth(each, seat)}`).join(" ");
  const stroke = (seat: number): object => ({
    style: { "--seat": look(seat).colour },
    "stroke-dasharray": DASHES[seat],
  });
  const spoken = chances.map((chance, seat) => words("graph.chance", { who: nameOf(seat), chance: percent(chance) }));
  return (
    <section>
      <h3>{words("graph.title")}</h3>
      <div class="review-graph">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="review-grid" d="M0 25H100M0 50H100M0 75H100" />
          {flags.map((flag) => (
            <path class="review-flag" d={`M${across(flag)} 0v8`} />
          ))}
          {range(chances.length).map((seat) => (
            <polyline points={line(seat)} {...stroke(seat)} />
          ))}
          <path class="review-cursor" d={`M${across(step)} 0V100`} />
        </svg>
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={words("graph.title")}
          aria-valuetext={words("graph.point", { step, chances: spoken })}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ul class="review-legend">
        {chances.map((chance, seat) => (
          <li>
            <SeatMark look={look(seat)} />
            <svg viewBox="0 0 22 4" aria-hidden="true">
              <path d="M0 2H22" {...stroke(seat)} />
            </svg>
            <span class="review-name">{nameOf(seat)}</span> <strong>{percent(chance)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
