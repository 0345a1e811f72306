// The pieces, as storybook cut-outs in a square of 100 units, feet at the bottom. The page and the board both draw them.

/** A path and its fill, outlined in ink unless `flat`. With no fill it is an ink line. */
export type Cut = readonly [path: string, fill: string | null, flat?: "flat"];
export type Figure = readonly Cut[];

export const INK = "#33241c";
const SKIN = "#f3c9a0";
const STEEL = "#c9d2da";
const WOOD = "#8a5a33";

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

const dot = (x: number, y: number, radius = 2): Cut => [oval(x, y, radius), INK, "flat"];

const dragon: Figure = [
  ["M30 78C14 80 6 70 7 56c5 9 13 11 22 7z", "#8d3fa8"],
  ["M7 59L1 49l8-8 5 12z", "#ffc94d"],
  ["M44 52C42 36 32 24 14 22c5 5 6 9 5 14 5 0 8 3 8 8 5 0 7 4 7 11z", "#f08bb0"],
  ["M31 80v13h14l-2-12zM56 80v13h15l-4-14z", "#73308c"],
  ["M22 70c0-14 12-22 28-22l4-16 22 6c0 10 3 18 2 28-1 14-12 21-28 21S22 82 22 70z", "#a24fc0"],
  ["M64 46c6 1 9 0 11-1 1 8 3 13 2 21-1 11-9 18-21 19 9-8 11-22 8-39z", "#ffe2a3", "flat"],
  ["M66 56h9M66 65h10M63 74h10", null],
  ["M55 19L47 4l16 10zM66 14l1-13 8 14z", "#ffc94d"],
  ["M50 29c0-11 8-17 17-17 7 0 11 4 13 9 11-1 17 3 17 11s-8 13-24 13c-14 0-23-5-23-16z", "#a24fc0"],
  [oval(68, 25, 5.5, 6), "#fffdf5"],
  dot(70, 26, 2.6),
  dot(90, 28, 1.6),
  ["M68 36q10 5 24 1", null],
  ["M79 39l2 6 3-6z", "#fffdf5", "flat"],
  [oval(35, 66, 3) + oval(45, 60, 2.4) + oval(44, 72, 2.4), "#c886de", "flat"],
];

const peasant: Figure = [
  ["M76 94V32M68 18v14h16V18M76 16v16", null],
  ["M38 80v14h10V80zM52 80v14h10V80z", "#5d4630"],
  ["M38 48h24l8 35H30z", "#e8d8b0"],
  ["M34 68h32", null],
  [oval(73, 60, 5), SKIN],
  [oval(50, 36, 15), SKIN],
  ["M24 30c10-2 14-19 26-19s16 17 26 19c-14 4-38 4-52 0z", "#eab84a"],
  dot(44, 39),
  dot(56, 39),
];

const knight: Figure = [
  ["M76 62V20l4-9 4 9v42z", "#f1f5f8"],
  ["M71 62h18M80 62v12", null],
  ["M38 78v16h11V78zM53 78v16h11V78z", "#8b97a3"],
  ["M35 46h32l4 35H32z", "#3c6fc4"],
  ["M50 15C48 2 62-1 69 6c-7 0-11 4-12 11z", "#e2483d"],
  ["M35 48V28c0-18 32-18 32 0v20z", STEEL],
  ["M40 29h22v6h-8v9h-6v-9h-8z", INK, "flat"],
  ["M14 50h32v16c0 11-8 18-16 21-8-3-16-10-16-21z", "#f6f1e2"],
  ["M16 68l14-12 14 12-3 7-11-9-11 9z", "#3c6fc4", "flat"],
];

const hammer: Figure = [
  ["M77 92V26h6v66z", WOOD],
  ["M62 6h35v25H62z", "#aab2bd"],
  ["M69 6v25M90 6v25", null],
  ["M24 78v16h16V78zM46 78v16h16V78z", "#2f3138"],
  ["M20 46h46l-2 36H22z", "#4b4e59"],
  ["M22 68h42v7H22z", "#d1402f"],
  [oval(16, 51, 11) + oval(69, 51, 11), "#717684"],
  ["M29 28C19 26 16 18 18 9c3 7 7 9 13 10z", "#f6f1e2"],
  ["M28 47V26c0-17 30-17 30 0v21z", "#717684"],
  ["M33 28l10 3 10-3v6l-10 3-10-3z", "#ff7a45", "flat"],
];

const archer: Figure = [
  ["M24 30l8 22M18 34l10 20", null],
  ["M38 78v16h10V78zM52 78v16h10V78z", "#5d4630"],
  ["M36 46h26l7 36H29z", "#1f7a6d"],
  ["M33 68h33", null],
  ["M30 40C30 22 40 12 32 4c20 2 36 14 36 34 0 9-8 14-19 14s-19-4-19-12z", "#2a9d8a"],
  [oval(53, 36, 11), SKIN],
  dot(50, 35),
  dot(59, 35),
  ["M72 20c24 18 24 50 0 68 17-20 17-48 0-68z", "#c98a3e"],
  ["M72 20v68", null],
  [oval(82, 55, 5), SKIN],
];

const cottage: Figure = [
  ["M64 34V14h11v28z", "#a8604a"],
  ["M18 52h64v38H18z", "#fbf0d5"],
  ["M50 56v34", null],
  ["M27 90V72a8 8 0 0 1 16 0v18z", WOOD],
  ["M58 65h16v14H58z", "#ffd968"],
  ["M66 65v14M58 72h16", null],
  ["M7 58C18 46 20 24 34 20h32c14 4 16 26 27 38-26 5-60 5-86 0z", "#dfa93f"],
  ["M30 36l-5 15M44 30l-2 14M57 38l1 14M70 34l5 15", null],
];

const CHARRED: Record<string, string> = { "#fbf0d5": "#57463e", "#dfa93f": "#3d302b", "#ffd968": "#ff8a2b" };

const flame: Figure = [
  [
    "M50 4c6 20 32 32 32 60 0 20-14 32-32 32S18 84 18 66c0-12 6-20 12-28 2 8 4 12 9 14-3-18 1-34 11-48z",
    "#f2542d",
    "flat",
  ],
  ["M52 34c4 14 19 20 19 38 0 13-9 21-21 21s-20-8-20-19c0-6 2-10 5-14 2 4 4 6 8 7-1-12 2-23 9-33z", "#ffa52e", "flat"],
  ["M51 62c4 8 10 11 10 19 0 7-5 11-11 11s-10-4-10-10c0-8 8-11 11-20z", "#ffeb99", "flat"],
];

/** Pointing east. */
const arrow: Figure = [
  ["M10 47h68v6H10z", "#f3dfb4"],
  ["M98 50L72 38l5 12-5 12z", STEEL],
  ["M2 37h16l10 13-10 13H2l9-13z", "#e2483d"],
];

export const FIGURES = {
  dragon,
  peasant,
  knight,
  hammer,
  archer,
  cottage,
  ruin: cottage.map(([path, fill]): Cut => [path, fill && (CHARRED[fill] ?? "#4a3a33")]),
  flame,
  arrow,
};
export type FigureName = keyof typeof FIGURES;
