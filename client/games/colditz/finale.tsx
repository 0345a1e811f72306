import type { JSX } from "preact";
import { GERMAN } from "../../../shared/games/colditz/view.ts";
import { Bars, Glow, Person, Stars, Sunrise, Tableau } from "../../kit/tableau.tsx";
import type { ColditzScene } from "./scene.ts";

const CASTLE = "M0 0v-50l14-20 14 20v-10l11-16h40l10 16v-14h4v-10l7-8 1-14 1 14 7 8v10h4v18l9-14h24l11 16V0z";
const WINDOWS = "M8-38h14M36-44h50M36-28h50M120-40h32M120-24h32";

function Castle({ at, colour, lights }: { at: string; colour: string; lights: string }): JSX.Element {
  return (
    <g transform={at}>
      <path d={CASTLE} fill={colour} />
      <path d={WINDOWS} stroke={lights} stroke-width="7" stroke-dasharray="4 7" stroke-linecap="butt" />
    </g>
  );
}

function Wire({ d }: { d: string }): JSX.Element {
  return (
    <g fill="none" stroke="#9aa6b2" stroke-linecap="butt">
      <path d={d} stroke-width="1.2" />
      <path d={d} stroke-width="6" stroke-dasharray="1.2 14" />
    </g>
  );
}

function Sentry({ x }: { x: number }): JSX.Element {
  return (
    <Person pose="standing" x={x} y={192} size={1.5}>
      <path d="M-12-57q3-3 3-6a9 8 0 0 1 18 0q0 3 3 6zM-8-30h16l4 20h-24zM11-22l2-52h2v52z" />
    </Person>
  );
}

/** Over the last hill at dawn. */
function HomeRun({ scarf }: { scarf?: string }): JSX.Element {
  return (
    <Tableau sky={["#24406b", "#e59a6b", "#ffe7a8"]}>
      <Sunrise x={310} y={126} radius={30} />
      <Castle at="translate(18 122) scale(.6)" colour="#4a5069" lights="#ffd569" />
      <path d="M0 124q70-12 150 14t250 2v60H0z" fill="#4a5069" />
      <path d="M0 186q160-50 400-14v28H0z" fill="#1d2a22" />
      <Wire d="M0 168q50 4 84-6 12-6 4-16M0 184q60 2 100 4 12 2 14 10" />
      <g data-motion="enter">
        <Person pose="running" x={250} y={164} size={1.35} scarf={scarf} />
      </g>
    </Tableau>
  );
}

/** The German's defeat: a rope from a window, a gap in the wire, and nobody there. */
function Gone(): JSX.Element {
  return (
    <Tableau sky={["#3c4450", "#8a929a"]}>
      <Castle at="translate(-30 186) scale(1.9)" colour="#2a2f38" lights="#14171c" />
      <path d="M108 96h9v14h-9z" fill="#ffd569" />
      <path d="M112 110q-5 36 2 72" fill="none" stroke="#efe0b4" stroke-width="2.5" stroke-dasharray="12 3" />
      <path d="M0 182h400v18H0z" fill="#151b22" />
      <Wire d="M0 166h150q18 0 14-18M0 182h140q16 2 20 14M400 166H250q-18 0-12-20M400 182H256q-16 0-22 14" />
      <Sentry x={330} />
    </Tableau>
  );
}

/** The castle holds: as the German sees it, or a prisoner from his cell. */
function Held({ inside, scarf }: { inside: boolean; scarf?: string }): JSX.Element {
  return (
    <Tableau sky={inside ? ["#0b111c", "#3a4a5e"] : ["#101c2e", "#6f8ba3"]}>
      <Stars />
      <g data-motion="sway" fill="#fff3b0" opacity=".3">
        <path d="M60 180L130-20h70zM340 180L210-20h70z" />
      </g>
      <Castle at="translate(92 172) scale(1.35)" colour="#222b36" lights={inside ? "#11161d" : "#ffd569"} />
      <path d="M0 170h400v30H0z" fill={inside ? "#3b4654" : "#151b22"} />
      <Glow x={inside ? 180 : 50} y={150} radius={80} colour="#c9dcf0" />
      {inside ? <Person pose="slumped" x={174} y={186} size={1.8} scarf={scarf} /> : <Sentry x={50} />}
      {inside ? <Bars /> : <Wire d="M0 180h400M0 192h400" />}
    </Tableau>
  );
}

export function Finale({ scene: { seat, table, look }, won }: { scene: ColditzScene; won: boolean }): JSX.Element {
  if (seat === GERMAN) return won ? <Held inside={false} /> : <Gone />;
  const scarf = seat === null ? undefined : look(seat).colour;
  const gotOut = won && (seat !== null || table.teams.some(({ escaped }) => escaped >= table.quota));
  return gotOut ? <HomeRun scarf={scarf} /> : <Held inside={!won} scarf={scarf} />;
}
