import type { JSX } from "preact";
import { Glow, Person, Stars, Tableau } from "../../kit/tableau.tsx";
import type { StormScene } from "./scene.ts";

const CASTLE =
  "M0 0v-70h-5l19-34 19 34h-5v16h10v-8h10v8h10v-42h-6l28-30 28 30h-6v42h10v-8h10v8h10v-16h-5l19-34 19 34h-5V0z";
const CROWN = "M-20 0l-4-26 13 11L0-32l11 17 13-11-4 26z";

/** The border of an illuminated page. */
function Border(): JSX.Element {
  return (
    <g fill="none" stroke-linejoin="miter" stroke-linecap="butt">
      <path d="M4 0v200M396 0v200" stroke="#d9a62e" stroke-width="8" />
      <path d="M4 0v200M396 0v200" stroke="#b5321f" stroke-width="3.5" stroke-dasharray="12 7" />
    </g>
  );
}

function Freed(): JSX.Element {
  return (
    <Tableau sky={["#24468f", "#7fb0e0", "#ffe7a8"]}>
      <Glow x={120} y={70} radius={130} colour="#fff0b8" />
      <g stroke="#3a2616" stroke-width="2">
        <path d={CASTLE} transform="translate(212 166)" fill="#ecd6bd" />
        <path d="M207 96l19-34 19 34zM264 70l28-30 28 30zM339 96l19-34 19 34z" fill="#b5321f" />
        <path d="M276 166v-24a16 16 0 0 1 32 0v24z" fill="#f2c84b" />
        <path d="M226 62V44l20 5-20 6M292 40V20l24 6-24 6M358 62V44l20 5-20 6" fill="#f2c84b" data-motion="flicker" />
        <path d="M-4 168q120-26 220-6t188-4v46H-4z" fill="#6f9f52" />
      </g>
      <Person pose="cheering" x={116} y={184} size={1.5} scarf="#b5321f">
        <path d="M16-68l8-34 3 1-7 34z" fill="#eef1f3" stroke="#0d0b0e" />
        <path d="M12-72l13 3" stroke="#0d0b0e" stroke-width="3" />
      </Person>
      <g transform="translate(108 62)">
        <path d={CROWN} fill="#f2c84b" stroke="#3a2616" stroke-width="2" data-motion="rise" />
      </g>
      <Border />
    </Tableau>
  );
}

/** A sword in the ground, a helmet beside it, and the tyrant's window still lit. */
function Fallen(): JSX.Element {
  return (
    <Tableau sky={["#0c1024", "#3d4670"]}>
      <Stars />
      <Glow x={110} y={96} radius={96} colour="#c9d4f2" />
      <circle cx="110" cy="96" r="44" fill="#e6e9f2" />
      <path d={CASTLE} transform="translate(220 168)" fill="#141627" />
      <path d="M295 104V90a5 5 0 0 1 10 0v14z" fill="#ff6a3d" />
      <path d="M0 168q110-34 220-4t180 0v36H0z" fill="#0d0b0e" />
      <g data-motion="drop" fill="#0d0b0e">
        <path d="M106 160l1-62h8l1 62zM92 92h38v6H92zM108 72h6v22h-6z" />
        <circle cx="111" cy="70" r="5" />
      </g>
      <path d="M132 158l5-18a13 13 0 0 1 25 7l-4 15z" fill="#8b93a3" />
      <path d="M143 143l15 4" stroke="#0d0b0e" stroke-width="3" />
      <path d="M153 131q12-10 24 8-10-6-20-3z" fill="#b5321f" />
      <Border />
    </Tableau>
  );
}

export function Finale({ won }: { scene: StormScene; won: boolean }): JSX.Element {
  return won ? <Freed /> : <Fallen />;
}
