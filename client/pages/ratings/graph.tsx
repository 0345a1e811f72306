import type { JSX } from "preact";
import { nth } from "../../../shared/core/lists.ts";
import { club } from "../club/words.ts";

const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 110, 36, 10];

/** The axis runs between multiples of this. */
const STEP = 50;

/** A rating after each of its matches. */
export function RatingGraph({ title, ratings }: { title: string; ratings: number[] }): JSX.Element {
  const [low, high] = [
    STEP * Math.floor(Math.min(...ratings) / STEP),
    STEP * (Math.floor(Math.max(...ratings) / STEP) + 1),
  ];
  const x = (index: number): number => LEFT + ((WIDTH - LEFT - EDGE) * index) / Math.max(1, ratings.length - 1);
  const y = (rating: number): number => HEIGHT - EDGE - ((HEIGHT - 2 * EDGE) * (rating - low)) / (high - low);
  const last = nth(ratings, ratings.length - 1);
  return (
    <figure class="graph">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={club("graph.label", { low, high, last: Math.round(last), count: ratings.length })}
      >
        {[low, high].map((level) => (
          <>
            <line x1={LEFT} x2={WIDTH} y1={y(level)} y2={y(level)} />
            <text x={LEFT - 4} y={y(level) + 4}>
              {level}
            </text>
          </>
        ))}
        <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ")} />
        <circle cx={x(ratings.length - 1)} cy={y(last)} r={3.5} />
      </svg>
    </figure>
  );
}
