import type { JSX } from "preact";
import { range } from "../../../shared/core/lists.ts";
import { Bars, Glow, Person, Stars, Sunrise, Tableau } from "../../kit/tableau.tsx";
import type { ChillonScene } from "./scene.ts";

/** Out over the lake at sunrise, with the castle left behind. */
function Freedom({ scarf }: { scarf?: string }): JSX.Element {
  return (
    <Tableau sky={["#2b4a86", "#f0a070", "#ffe3a0"]}>
      <Sunrise x={300} y={100} radius={24} />
      <path d="M90 134l62-62 30 30 34-46 62 66 38-14 44-48 40 34v40z" fill="#59608f" />
      <path d="M152 72l14 14-12-3-12 0zM216 56l20 21-16-5-16 2zM360 60l18 15-15-2-15 1z" fill="#fbeee6" />
      <path d="M0 132h400v68H0z" fill="#3f6699" />
      <path d="M280 140h42M268 150h62M282 161h44M262 174h70M290 188h36" stroke="#ffe3a0" stroke-width="2.5" />
      <path d="M0 150V70l16-26 16 26v14h16V46l20-30 20 30v46h20V78l14-22 14 22v56l18 16z" fill="#241f2b" />
      <path d="M64 60h7v13h-7zM12 90h6v12h-6zM112 146v-20a9 9 0 0 1 18 0v20z" fill="#ffb648" />
      <g data-motion="enter">
        <Person pose="cheering" x={236} y={174} scarf={scarf} />
        <path d="M186 164q50 12 104-2-10 24-30 24h-50q-18-4-24-22z" fill="#0d0b0e" />
      </g>
    </Tableau>
  );
}

/** Chained to a pillar, under a window that is out of reach. */
function Dungeon({ scarf }: { scarf?: string }): JSX.Element {
  const courses = range(8).map(
    (row) =>
      `M0 ${row * 21}h400${range(9)
        .map((stone) => `M${stone * 50 + (row % 2) * 25} ${row * 21}v21`)
        .join("")}`,
  );
  return (
    <Tableau sky={["#14141c", "#34323f"]}>
      <path d={courses.join("")} stroke="#0e0d13" stroke-width="1.5" />
      <path d="M286 76V48a20 20 0 0 1 40 0v28z" fill="#5479b3" />
      <g transform="translate(286 34) scale(.1 .35)">
        <Stars />
      </g>
      <path d="M0 168h400v32H0z" fill="#1d1a20" />
      <path d="M286 44l40 32-70 112H104z" fill="#a9c8ff" opacity=".3" />
      <Glow x={180} y={150} radius={80} colour="#8fb0e8" />
      <path d="M88 172V40Q84 10 56 0h106q-30 10-34 40v132z" fill="#191720" />
      <path d="M126 112q10 62 46 58" fill="none" stroke="#8b93a3" stroke-width="3" stroke-dasharray="4 5" />
      <Person pose="slumped" x={178} y={174} size={1.7} scarf={scarf} />
      <Bars />
    </Tableau>
  );
}

export function Finale({ scene: { seat, look }, won }: { scene: ChillonScene; won: boolean }): JSX.Element {
  const scarf = seat === null ? undefined : look(seat).colour;
  return won ? <Freedom scarf={scarf} /> : <Dungeon scarf={scarf} />;
}
