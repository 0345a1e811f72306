import bell from "icon:ringing-bell";
import bigFlap from "icon:bat-wing";
import biscuit from "icon:cookie";
import buckler from "icon:round-shield";
import cook from "icon:chef-toque";
import cornerBlast from "icon:fire-ray";
import crier from "icon:megaphone";
import crookedStride from "icon:dodging";
import dancer from "icon:ballerina-shoes";
import draught from "icon:sleepy";
import drummer from "icon:drum";
import duck from "icon:avoidance";
import dummy from "icon:scarecrow";
import gambler from "icon:rolling-dices";
import horn from "icon:hunting-horn";
import hotFeet from "icon:fire-dash";
import ironScales from "icon:scale-mail";
import lieLow from "icon:hidden";
import longSpit from "icon:fireball";
import lure from "icon:fishing-lure";
import miner from "icon:mining";
import parry from "icon:sword-clash";
import peakHop from "icon:peaks";
import rampage from "icon:enrage";
import ring from "icon:ring";
import roundTheWorld from "icon:world";
import salter from "icon:salt-shaker";
import sideBlast from "icon:fire-breath";
import signpost from "icon:direction-signs";
import skulker from "icon:hooded-figure";
import sling from "icon:slingshot";
import spit from "icon:meat";
import stew from "icon:cooking-pot";
import stomp from "icon:boot-stomp";
import thatcher from "icon:hut";
import wanderer from "icon:walking-boot";
import warhammer from "icon:warhammer";
import woodcutter from "icon:wood-axe";
import wrecker from "icon:wrecking-ball";
import {
  ACTION_CARDS,
  ITEMS,
  stepsOf,
  type Item,
  type March,
  type MovementCard,
  type Power,
} from "../../../shared/games/haldo/cards.ts";
import { OFFSET } from "../../../shared/games/haldo/land.ts";
import { directionName, powerName, powerText, say } from "../../../shared/games/haldo/words.ts";
import { must } from "../../../shared/core/lists.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import { around, box } from "../../board/areas.ts";
import type { CardFace } from "../../kit/game.ts";

export const ICONS: Record<Power, string> = {
  ironScales,
  crookedStride,
  sideBlast,
  cornerBlast,
  rampage,
  stomp,
  parry,
  duck,
  roundTheWorld,
  lieLow,
  peakHop,
  longSpit,
  bigFlap,
  hotFeet,
  drummer,
  salter,
  wrecker,
  wanderer,
  dancer,
  skulker,
  miner,
  cook,
  thatcher,
  woodcutter,
  gambler,
  crier,
  stew,
  ring,
  sling,
  signpost,
  spit,
  buckler,
  dummy,
  lure,
  bell,
  horn,
  draught,
  biscuit,
};

export const pathWords = (path: March): Phrase[] => stepsOf(path).map(directionName);

export function powerFace(power: Power): CardFace {
  const face = { title: powerName(power), text: powerText(power), icon: ICONS[power] };
  if (power in ACTION_CARDS) return { ...face, colour: "#b5431f" };
  if (!(power in ITEMS)) return { ...face, colour: "#6b3f96" };
  return {
    ...face,
    colour: "#25756a",
    text: say("card.item", { effect: face.text, recharge: say(`recharge.${ITEMS[power as Item]}`) }),
  };
}

/** A march as an icon: a square for its start, then an arrowhead on each tile reached. */
function pathIcon(path: March): string {
  const STEP = 120;
  const points = [{ x: 0, y: 0, dx: 0, dy: 0 }];
  for (const [dx, dy] of stepsOf(path).map((step) => OFFSET[step])) {
    const last = must(points.at(-1));
    points.push({ x: last.x + dx * STEP, y: last.y + dy * STEP, dx, dy });
  }
  const middle = around(points.map((point) => box(point, 0)));
  return points
    .map(({ x, y, dx, dy }, index) => {
      const corner = (ahead: number, aside: number): string =>
        `${256 + x - middle.x + ahead * dx - aside * dy} ${256 + y - middle.y + ahead * dy + aside * dx}`;
      if (index === 0) return `M${corner(0, 0)}m-40-40h80v80h-80z`;
      return `M${[corner(30, 0), corner(-36, 52), corner(-36, 16), corner(-104, 16), corner(-104, -16), corner(-36, -16), corner(-36, -52)].join("L")}z`;
    })
    .join("");
}

export function movementFace({ count, direction, repair, path }: MovementCard): CardFace {
  return {
    title: say("card.movement", { count, direction: directionName(direction) }),
    text: say("card.movement.text", { repair: Number(repair), path: pathWords(path) }),
    icon: pathIcon(path),
    colour: "#35599e",
  };
}

export const HAMMER_FACE: CardFace = {
  title: say("label.hammer"),
  text: say("card.hammer.text"),
  icon: warhammer,
  colour: "#454852",
};
