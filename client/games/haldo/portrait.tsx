import type { JSX } from "preact";
import { INK, type Figure } from "./figures.ts";

/** A figure's paths, for any SVG. */
export function Cuts({ figure }: { figure: Figure }): JSX.Element {
  return (
    <>
      {figure.map(([path, fill, flat]) => (
        <path d={path} fill={fill ?? "none"} stroke={flat ? "none" : INK} />
      ))}
    </>
  );
}

/** A figure as a page element. */
export function Portrait({ figure }: { figure: Figure }): JSX.Element {
  return (
    <svg
      class="haldo-portrait"
      viewBox="0 0 100 100"
      aria-hidden="true"
      stroke-width="3"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <Cuts figure={figure} />
    </svg>
  );
}
