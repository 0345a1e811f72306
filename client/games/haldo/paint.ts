// The countryside. A tile is a square of 100 units with its origin at the top left.
import type { Terrain } from "../../../shared/games/haldo/land.ts";
import { nth, range } from "../../../shared/core/lists.ts";
import { seededRandom } from "../../../shared/core/random.ts";
import { INK, oval, type Cut, type Figure } from "./figures.ts";

type Pen = CanvasRenderingContext2D;

export function paintFigure(pen: Pen, figure: Figure, line = 3): void {
  Object.assign(pen, { strokeStyle: INK, lineWidth: line, lineJoin: "round", lineCap: "round" });
  for (const [outline, fill, flat] of figure) {
    const path = new Path2D(outline);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    if (!flat) pen.stroke(path);
  }
}

/** With a pale border, as if cut from card, so that a piece stands out on grass and on ash. */
export function paintCutOut(pen: Pen, figure: Figure): void {
  Object.assign(pen, { strokeStyle: "#fff8e6", lineWidth: 9, lineJoin: "round", lineCap: "round" });
  for (const [outline] of figure) pen.stroke(new Path2D(outline));
  paintFigure(pen, figure);
}

const pine = (x: number, y: number, burnt: boolean): Cut[] =>
  burnt
    ? [[`M${x - 2} ${y}l1-14-8-9 9 5 1-16 2 20 8-7-7 11 1 10z`, "#211815"]]
    : [
        [`M${x - 2} ${y}v-8h5v8z`, "#7a4e2b"],
        [`M${x} ${y - 38}l10 15h-4l9 17h-30l9-17h-4z`, "#2f7d46"],
      ];

export const SCENERY: Record<Terrain, (burnt: boolean) => Figure> = {
  plain: () => [],
  forest: (burnt) =>
    [pine(22, 46, burnt), pine(78, 44, burnt), pine(50, 56, burnt), pine(20, 90, burnt), pine(80, 90, burnt)].flat(),
  mountain: (burnt) => [
    ["M44 82L70 28l25 54z", burnt ? "#4c4140" : "#8f95a3"],
    ["M5 86L39 10l37 76z", burnt ? "#645654" : "#aeb4c0"],
    ["M39 10l12 25-8-4-5 9-5-9-6 6z", burnt ? "#e2652b" : "#fffdf5"],
    ["M46 50l8 16M28 60l-5 12", null],
  ],
  tunnel: (burnt) => [
    ["M8 82C8 40 26 18 50 18s42 22 42 64z", burnt ? "#51413a" : "#7fa650"],
    ["M22 82V62c0-36 56-36 56 0v20z", burnt ? "#756761" : "#c2b8a3"],
    ["M32 82V63c0-24 36-24 36 0v19z", "#17100d"],
    ["M22 68h10M68 68h10M27 48l9 6M73 48l-9 6M50 35v10", null],
  ],
  lake: (burnt) => [
    ["M10 48C8 22 34 10 54 14s38 12 37 38-16 36-40 35S12 74 10 48z", burnt ? "#6b5a4a" : "#e6d9a5", "flat"],
    ["M16 48c-1-21 20-31 38-28s32 10 31 32-14 30-34 29-33-11-35-33z", burnt ? "#2b3138" : "#58aee0"],
    ...[
      [28, 40],
      [52, 52],
      [32, 64],
    ].map(([x, y]): Cut => [
      `M${x} ${y}q5-6 10 0q5 4 10-2q-4 10-11 5q-4-4-9-3z`,
      burnt ? "#e2652b" : "#e3f5ff",
      "flat",
    ]),
  ],
};

const MEADOWS = ["#a9cf6b", "#b5d574", "#9fc866"];
const FLOWERS = ["#fffdf5", "#ffd968", "#f08bb0"];

/** Tufts and flowers, or cracks and embers in the same places. */
function ground(tile: number, burnt: boolean): Figure {
  const random = seededRandom(`tile ${tile}`);
  const spots = range(9).map(
    (spot) => [12 + (spot % 3) * 30 + random.int(16), 16 + Math.floor(spot / 3) * 28 + random.int(16)] as const,
  );
  return [
    ["M7 1h86q6 0 6 6v86q0 6-6 6H7q-6 0-6-6V7q0-6 6-6z", burnt ? "#41332d" : nth(MEADOWS, tile % 3)],
    [oval(35 + random.int(30), 35 + random.int(30), 30, 22), burnt ? "#332723" : "rgb(255 255 210 / 0.2)", "flat"],
    ...spots.map(([x, y], spot): Cut => {
      if (spot % 2) return [oval(x, y, burnt ? 1.3 : 1.8), burnt ? "#ffb347" : nth(FLOWERS, (tile + spot) % 3), "flat"];
      if (burnt) return [`M${x - 7} ${y}l5-3 4 2 6-4-5 6-5-2z`, "#d9531e", "flat"];
      return [`M${x - 4} ${y}l-1-6 4 4 1-7 2 7 4-4-2 6z`, "#77a548", "flat"];
    }),
  ];
}

export function paintTile(pen: Pen, tile: number, terrain: Terrain, burnt: boolean): void {
  paintFigure(pen, ground(tile, burnt), 1.2);
  paintFigure(pen, SCENERY[terrain](burnt), 1.6);
}

/** The page of the book that the tiles lie on, with the names of the rows and columns. */
export function paintPage(pen: Pen, pitch: number, margin: number, footer: number): void {
  const size = pitch * 5 + margin * 2;
  const frame = (inset: number, radius: number): Path2D => {
    const path = new Path2D();
    path.roundRect(inset, inset, size - 2 * inset, size + footer - 2 * inset, radius);
    return path;
  };
  pen.fillStyle = "#f1e3bf";
  pen.fill(frame(0, 14));
  pen.strokeStyle = "#a5482f";
  pen.lineWidth = 2;
  pen.stroke(frame(4, 11));
  Object.assign(pen, {
    fillStyle: INK,
    font: '700 18px "Alegreya Sans", sans-serif',
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const line of range(5)) {
    const along = margin + (line + 0.5) * pitch;
    pen.fillText("abcde".charAt(line), along, margin / 2 + 2);
    for (const edge of [margin / 2 + 2, size - margin / 2 - 2]) pen.fillText(String(line + 1), edge, along);
  }
}
