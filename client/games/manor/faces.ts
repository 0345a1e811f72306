import floorPlan from "icon:treasure-map";
import blackout from "icon:night-sleep";
import chalk from "icon:pencil";
import coldSpot from "icon:snowflake-1";
import collapse from "icon:falling-rocks";
import crowbar from "icon:crowbar";
import detective from "icon:sherlock-holmes";
import food from "icon:chicken-leg";
import gardener from "icon:gardening-shears";
import glass from "icon:magnifying-glass";
import heiress from "icon:tiara";
import hex from "icon:cursed-star";
import hiddenDoor from "icon:secret-door";
import key from "icon:key";
import lantern from "icon:old-lantern";
import lockbox from "icon:locked-chest";
import medium from "icon:crystal-ball";
import move from "icon:move";
import musician from "icon:violin";
import newWing from "icon:house";
import planks from "icon:planks";
import poltergeist from "icon:ghost";
import saltCircle from "icon:pentacle";
import scholar from "icon:spectacles";
import spiritBoard from "icon:candle-skull";
import stillness from "icon:candle-light";
import tremor from "icon:earth-crack";
import turn from "icon:clockwise-rotation";
import { isMarked, type Card, type ChaosCard, type Character } from "../../../shared/games/manor/cards.ts";
import type { Line } from "../../../shared/games/manor/house.ts";
import type { Table } from "../../../shared/games/manor/view.ts";
import { cardName, chaosText, say } from "../../../shared/games/manor/words.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { seatLook, type SeatLook } from "../../board/seats.ts";
import type { CardFace } from "../../kit/game.ts";

export const ICONS: Record<Card | "blackout", string> = {
  key,
  food,
  glass,
  lantern,
  crowbar,
  chalk,
  floorPlan,
  hiddenDoor,
  planks,
  spiritBoard,
  lockbox,
  saltCircle,
  hex,
  poltergeist,
  coldSpot,
  blackout,
};
const CHAOS_ICONS: Record<ChaosCard["kind"], string> = {
  move,
  turn,
  break: collapse,
  newWing,
  tremor,
  blackout,
  stillness,
};
const PORTRAITS: Record<Character, string> = { medium, detective, scholar, heiress, gardener, musician };

export function cardFace(card: Card): CardFace {
  const colour = card === "key" ? "#a87a12" : isMarked(card, "PA") ? "#2d7480" : "#7a5233";
  return { title: cardName(card), text: say(`card.${card}.text`), icon: ICONS[card], colour };
}

export function chaosFace(card: ChaosCard, line: Line | null = null): CardFace {
  return {
    title: say(`chaos.${card.kind}`),
    text: chaosText(card, line),
    icon: CHAOS_ICONS[card.kind],
    colour: "#67388f",
  };
}

export function lookAs(seat: Seat, character: Character | null | undefined): SeatLook {
  return character ? { ...seatLook(seat), symbol: PORTRAITS[character] } : seatLook(seat);
}

export const look = (seat: Seat, table: Table): SeatLook => lookAs(seat, table.players[seat]?.character);
