import type { Direction } from "../../core/compass.ts";
import type { Flight, Leg } from "./events.ts";
import { hasPeasant, OFFSET, stepped, tilesOf, type Land } from "./land.ts";
import { must } from "../../core/lists.ts";

/** HAL-41: an arrow leaves a tunnel the way that it left the archer, or the way that it went in. */
export const TUNNEL_EXITS = ["launch", "entry"] as const;
export type TunnelExit = (typeof TUNNEL_EXITS)[number];

/**
 * HAL-37: where one arrow goes. It changes nothing: the fire that it spreads and the harm at its end cannot alter its
 * own route. `deflection` is the active card's peasant direction.
 */
export function fly(
  land: Land,
  launch: Direction,
  lit: boolean,
  deflection: Direction,
  tunnelExit: TunnelExit = "entry",
  piercingFlames = false,
): Flight {
  const legs: Leg[] = [];
  const knights = land.knights.slice();
  const tunnelled: string[] = [];
  let heading = launch;
  let flaming = lit;
  let exit = false;

  for (let tile = stepped(land.archer, OFFSET[heading]); tile !== null;) {
    flaming ||= land.flaming.includes(tile); // HAL-38
    const leg: Leg = { tile, exit, flaming, turn: null };
    if (exit && tunnelExit === "launch" && heading !== launch) heading = leg.veer = launch; // HAL-41
    legs.push(leg);

    if (hasPeasant(land, tile) && !(flaming && piercingFlames)) return { legs, end: "peasant" }; // HAL-40, HAL-59

    if (land.terrain[tile] === "tunnel" && !exit) {
      const record = [tile, heading, flaming, knights.length].join();
      if (tunnelled.includes(record)) return { legs, end: "loop" }; // HAL-46
      tunnelled.push(record);
      tile = must(tilesOf(land, "tunnel").find((other) => other !== leg.tile)); // HAL-41
      exit = true;
      continue;
    }

    if (knights.includes(tile)) {
      heading = leg.turn = knights.length === land.knights.length ? deflection : launch; // HAL-42
      knights.splice(knights.indexOf(tile), 1);
    } else if (land.cottages.includes(tile) && !land.flaming.includes(tile)) {
      return { legs, end: "cottage" }; // HAL-43
    } else if (tile === land.hammer) {
      return { legs, end: "spin" }; // HAL-44
    } else if (tile === land.trogdor && !land.hidden) {
      return { legs, end: "Trogdor" }; // HAL-45
    }
    tile = stepped(tile, OFFSET[heading]);
    exit = false;
  }
  return { legs, end: "off" };
}
