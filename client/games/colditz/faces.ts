import alarm from "icon:ringing-bell";
import appel from "icon:whistle";
import car from "icon:city-car";
import compass from "icon:compass";
import cover from "icon:conversation";
import cutters from "icon:bolt-cutter";
import dare from "icon:death-skull";
import disguise from "icon:fedora";
import diversion from "icon:distraction";
import documents from "icon:papers";
import errand from "icon:footprint";
import food from "icon:sliced-bread";
import helmet from "icon:stahlhelm";
import hideaway from "icon:hidden";
import key from "icon:key";
import pass from "icon:passport";
import release from "icon:open-gate";
import rope from "icon:lasso";
import search from "icon:magnifying-glass";
import shakedown from "icon:grab";
import shoot from "icon:crosshair";
import spade from "icon:spade";
import sprint from "icon:sprint";
import kit from "icon:briefcase";
import type { Seat } from "../../../shared/core/play.ts";
import {
  FACES,
  isEquipment,
  NATIONS,
  SECURITY,
  type Card,
  type Nation,
  type Ware,
} from "../../../shared/games/colditz/cards.ts";
import { cardName, cardText } from "../../../shared/games/colditz/words.ts";
import { GERMAN, type Table } from "../../../shared/games/colditz/view.ts";
import { seatLook, type SeatLook } from "../../board/seats.ts";
import type { CardFace } from "../../kit/game.ts";

export const ITEM_ICONS = { rope, key, pass, cutters, food, disguise, documents, compass };
export const ICONS = { kit, car, cover, spade, search };

const CARD_ICONS = {
  ...{ release, parts: kit, tunnel: spade, errand, hideaway, sprint, diversion, cover, car },
  ...{ appel, search, found: spade, shakedown, alarm, shoot },
};

export function iconOf(ware: Ware | Card): string {
  if (ware === "kit" || ware === "do-or-die") return ware === "kit" ? kit : dare;
  if (isEquipment(ware)) return ITEM_ICONS[ware];
  const face = FACES[ware];
  return face.kind === "contraband" ? ITEM_ICONS[face.item] : CARD_ICONS[face.kind];
}

export function faceOf(card: Card, rulesVersion: number): CardFace {
  return {
    title: cardName(card),
    text: cardText(card, { rulesVersion }),
    icon: iconOf(card),
    colour: card in SECURITY ? "#7d2a22" : "#4b6134",
  };
}

/** COL-1. */
const COLOURS: Record<Nation, string> = {
  american: "#2a4fae",
  british: "#c8262d",
  dutch: "#f08a1c",
  french: "#7d4a20",
  polish: "#23803c",
};
/** Which of the shell's symbols each nation has: star, disc, triangle, diamond and square. */
const SYMBOLS = [4, 1, 0, 3, 2];

export function lookOf(seat: Seat, { teams }: Table): SeatLook {
  if (seat === GERMAN) return { colour: "#17181a", symbol: helmet };
  const nation = teams[seat - 1]?.nation;
  if (!nation) return { colour: "#6f6b62", symbol: seatLook(5).symbol };
  return { colour: COLOURS[nation], symbol: seatLook(SYMBOLS[NATIONS.indexOf(nation)] ?? 0).symbol };
}
