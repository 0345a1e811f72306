import type { JSX } from "preact";
import { Glow, Person, Stars, Tableau } from "../../kit/tableau.tsx";
import type { Scene } from "./scene.ts";

const HOUSE = "M0 0v-72h-9l27-32h32v-26h-8l34-50 34 50h-8v34h48l22 28h-9V0zM132-94v-24h11v24z";

/** Down the path, while the house comes apart behind. */
function Out({ scarf }: { scarf?: string }): JSX.Element {
  return (
    <Tableau sky={["#2a2159", "#b56a9a", "#ffd9a0"]}>
      <Stars />
      <Glow x={320} y={150} radius={140} colour="#ffe9b0" />
      <path d={HOUSE} transform="translate(34 168) rotate(-5) scale(.8)" fill="#1c1228" />
      <g data-motion="rise" stroke="#1c1228" stroke-width="3">
        <path d="M150 40l24-8 8 24-24 8z" fill="#a32a28" />
        <path d="M186 78l20 8-8 20-20-8z" fill="#2c58a8" />
        <path d="M24 36l18 6-6 18-18-6z" fill="#2f7a3c" />
      </g>
      <path d="M0 166q200-22 400 6v28H0z" fill="#1c1228" />
      <Glow x={94} y={146} radius={46} colour="#ffd666" />
      <path d="M83 160v-22a11 11 0 0 1 22 0v22l250 40H170z" fill="#ffd666" opacity=".85" />
      <g data-motion="enter">
        <Person pose="running" x={272} y={192} size={1.45} scarf={scarf} />
      </g>
    </Tableau>
  );
}

/** One more face at the window, for good. */
function Kept({ scarf }: { scarf?: string }): JSX.Element {
  return (
    <Tableau sky={["#07050d", "#2e1c40"]}>
      <circle cx="338" cy="46" r="26" fill="#b9453a" />
      <Glow x={338} y={46} radius={80} colour="#8e2a2a" />
      <path d={HOUSE} transform="translate(48 330) scale(2)" fill="#120c1a" stroke="#3a2850" stroke-width=".7" />
      <Glow x={200} y={118} radius={96} colour="#7fd6a8" />
      <path d="M168 166V104a32 32 0 0 1 64 0v62z" fill="#a9e6c2" />
      <Person pose="cheering" x={200} y={196} size={1.35} scarf={scarf} />
      <path d="M200 72v94M168 132h64M160 168h80" stroke="#120c1a" stroke-width="4" />
      <path d="M150 168h100v32H150z" fill="#120c1a" />
      <g data-motion="drop" stroke="#5a4028" stroke-width="11" stroke-linecap="butt">
        <path d="M156 150l88-12M158 84l86 10" />
      </g>
      <path d="M84 160l26 8-26 8zM316 160l-26 8 26 8z" fill="#ff6b5a" />
    </Tableau>
  );
}

export function Finale({ scene: { seat, table, look }, won }: { scene: Scene; won: boolean }): JSX.Element {
  const shown = seat ?? table.escaped;
  const scarf = shown === null ? undefined : look(shown).colour;
  return won ? <Out scarf={scarf} /> : <Kept scarf={scarf} />;
}
