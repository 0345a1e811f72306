import type { JSX } from "preact";
import { range } from "../../../shared/core/lists.ts";
import { Glow, Tableau } from "../../kit/tableau.tsx";
import { FIGURES, INK, type Figure } from "./figures.ts";
import { Cuts } from "./portrait.tsx";
import type { Scene } from "./scene.ts";

/** The dragon with his eye shut and his grin gone. */
const FALLEN: Figure = [
  ...FIGURES.dragon.filter((_, cut) => ![9, 10, 12, 13].includes(cut)),
  ["M63 21l9 9M72 21l-9 9M70 40q10-5 22-1", null],
];

function Piece({ figure, at, motion }: { figure: Figure; at: string; motion?: string }): JSX.Element {
  return (
    <g transform={at} stroke-width="2.5">
      <g data-motion={motion}>
        <Cuts figure={figure} />
      </g>
    </g>
  );
}

function Burninated(): JSX.Element {
  return (
    <Tableau sky={["#3b0f14", "#c8381f", "#ffb648"]}>
      <Glow x={200} y={120} radius={170} colour="#ffe08a" />
      {range(9).map((fire) => (
        <Piece
          figure={FIGURES.flame}
          at={`translate(${fire * 48 - 30} ${84 + ((fire * 13) % 24)}) scale(.8)`}
          motion="flicker"
        />
      ))}
      <path d="M-5 160q200-36 410 0v45H-5z" fill="#2e2420" stroke={INK} />
      <Piece figure={FIGURES.ruin} at="translate(28 116) scale(.7)" />
      <Piece figure={FIGURES.ruin} at="translate(304 120) scale(.66)" />
      <Piece figure={FIGURES.flame} at="translate(336 36) rotate(82) scale(.8)" motion="flicker" />
      <Piece figure={FIGURES.dragon} at="translate(116 40) scale(1.5)" motion="rise" />
    </Tableau>
  );
}

/** The cottages are as the match left them. */
function Slain({ burning }: { burning: number }): JSX.Element {
  return (
    <Tableau sky={["#59657a", "#c3ccd2"]}>
      <path d="M-5 126q110-36 220-8t190-8v95H-5z" fill="#7f9c62" stroke={INK} stroke-width="2" />
      {range(3).map((house) => (
        <Piece
          figure={house < burning ? FIGURES.ruin : FIGURES.cottage}
          at={`translate(${14 + house * 150} ${72 + (house % 2) * 4}) scale(.46)`}
        />
      ))}
      <path d="M40 190q100-50 250-6l-20 18H50z" fill="#41332d" />
      <Piece figure={FALLEN} at="translate(66 196) rotate(-90) scale(1.25) translate(100 0) rotate(180) scale(1 -1)" />
      <Piece figure={FIGURES.arrow} at="translate(156 78) rotate(100) scale(.5)" motion="enter" />
      <Piece figure={FIGURES.arrow} at="translate(112 84) rotate(70) scale(.5)" motion="enter" />
      <Piece figure={FIGURES.knight} at="translate(226 92) scale(1)" motion="sway" />
      <Piece figure={FIGURES.peasant} at="translate(318 118) scale(.76)" motion="flicker" />
    </Tableau>
  );
}

export function Finale({ scene: { table }, won }: { scene: Scene; won: boolean }): JSX.Element {
  return won ? <Burninated /> : <Slain burning={table.land.flaming.length} />;
}
