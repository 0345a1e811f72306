import type { ComponentChildren, JSX } from "preact";
import { range } from "../../shared/core/lists.ts";

// The makings of an ending's picture, which is 400 by 200. A part moves by its `data-motion`: enter, rise, drop,
// flicker or sway.

/** `sky` is its colours from the top down. The end screen's words say the same, so it has no name. */
export function Tableau({ sky, children }: { sky: string[]; children: ComponentChildren }): JSX.Element {
  return (
    <svg
      viewBox="0 0 400 200"
      preserveAspectRatio="xMidYMid slice"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <linearGradient id="tableau-sky" x2="0" y2="1">
        {sky.map((colour, index) => (
          <stop offset={index / (sky.length - 1)} stop-color={colour} />
        ))}
      </linearGradient>
      <path d="M0 0h400v200H0z" fill="url(#tableau-sky)" />
      {children}
    </svg>
  );
}

export function Glow({ x, y, radius, colour }: { x: number; y: number; radius: number; colour: string }): JSX.Element {
  const id = `tableau-glow-${colour.slice(1)}`;
  return (
    <>
      <radialGradient id={id}>
        <stop stop-color={colour} stop-opacity="0.8" />
        <stop offset="1" stop-color={colour} stop-opacity="0" />
      </radialGradient>
      <circle cx={x} cy={y} r={radius} fill={`url(#${id})`} />
    </>
  );
}

export function Sunrise({ x, y, radius }: { x: number; y: number; radius: number }): JSX.Element {
  return (
    <g data-motion="rise">
      <Glow x={x} y={y + 3} radius={4.8 * radius} colour="#fff0b8" />
      <circle cx={x} cy={y} r={radius} fill="#fff8dc" />
    </g>
  );
}

export function Stars(): JSX.Element {
  const stars = range(34).map((star) => `M${(star * 151) % 400} ${(star * star * 17) % 110}h.1`);
  return <path d={stars.join("")} stroke="#fdf6d8" stroke-width="1.5" />;
}

/** Each pose's trunk, limbs and head, with its feet at 0,0. */
const POSES = {
  running: ["M3-44l-6 20", "M-3-24l15 8-3 16M-3-24l-8 14-15 1M2-43l-14 3-5 11M2-42l12 4 9-9", [7, -57]],
  cheering: ["M0-46v20", "M-2-26l-7 26M2-26l8 26M-3-46l-11-9-4-14M3-46l11-9 4-14", [0, -59]],
  standing: ["M0-46v22", "M-3-24l-2 24M3-24l2 24M-5-46l-5 20M5-46l5 20", [0, -59]],
  slumped: ["M-4-26q-6 8-5 19", "M-8-5l16-16 7 21M-8-4l13-8 17 12M-2-27l13 5 7 7", [7, -34]],
} as const;

interface PersonProps {
  pose: keyof typeof POSES;
  x: number;
  y: number;
  size?: number;
  /** A seat's colour, worn as a scarf. */
  scarf?: string;
  /** What they hold or wear, drawn from their feet. */
  children?: ComponentChildren;
}

/** A silhouette, about 65 high at size 1. */
export function Person({ pose, x, y, size = 1, scarf, children }: PersonProps): JSX.Element {
  const [trunk, limbs, [headX, headY]] = POSES[pose];
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} fill="#0d0b0e">
      <path d={trunk} stroke="#0d0b0e" stroke-width="14" fill="none" />
      <path d={limbs} stroke="#0d0b0e" stroke-width="6.5" fill="none" />
      <circle cx={headX} cy={headY} r="7.5" />
      {scarf && <path d={`M${headX + 3} ${headY + 9}l-9-1q-8 4-16-2`} stroke={scarf} stroke-width="4" fill="none" />}
      {children}
    </g>
  );
}

/** Iron bars that fall across the picture, between the viewer and whoever is behind them. */
export function Bars(): JSX.Element {
  const bars = `${range(9)
    .map((bar) => `M${20 + 45 * bar} -9v220`)
    .join("")}M0 30h400M0 182h400`;
  return (
    <g data-motion="drop" fill="none">
      <path d={bars} stroke="#08070a" stroke-width="8" />
      <path d={bars} stroke="#59606e" stroke-width="1.2" transform="translate(-2 -2)" />
    </g>
  );
}
