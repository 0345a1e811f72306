import { phrasesOf, type Phrase } from "../../core/phrase.ts";
import type { Versioned } from "../versions.ts";
import { circle, OBSTACLES, type CircleId, type ObstacleId } from "./board.ts";
import { FACES, isEquipment, type Card, type Equipment, type Part, type Ware } from "./cards.ts";
import type en from "./messages/en.json";
import { rulings } from "./rulings.ts";

export const say = phrasesOf<typeof en>();

export function itemName(item: Equipment | Part): Phrase {
  return say(`item.${item}`);
}

export function areaName(id: CircleId): Phrase {
  return say(`area.${circle(id).area}`);
}

/** For a log: the area, or its doorway. */
export function placeName(id: CircleId): Phrase {
  return circle(id).kind === "doorway" ? circleName(id) : areaName(id);
}

/** Tells one circle from the others of its area. Appel circles go by the numbers painted on them. */
export function circleName(id: CircleId): Phrase {
  const { area, kind } = circle(id);
  if (kind === "gate") return areaName(id);
  if (kind === "target") return say("circle.target", { area: areaName(id) });
  if (kind === "doorway") return say("circle.doorway", { area: areaName(id) });
  let number = 1;
  for (let other = id - 1; other >= 0 && circle(other).area === area; other--) {
    if (circle(other).kind !== "doorway") number++;
  }
  return say(kind === "safe" ? "circle.safe" : "circle.plain", { area: areaName(id), number });
}

export function obstacleName(id: ObstacleId): Phrase {
  return say(`area.${id}`);
}

/** "2 Ropes for the south wall". */
export function tollName(id: ObstacleId): Phrase {
  const { needs, cards } = OBSTACLES[id];
  return say("toll", { item: say(`count.${needs}`, { count: cards }), obstacle: obstacleName(id) });
}

function cardParams(card: Card): Record<string, Phrase> {
  const face = FACES[card];
  if ("parts" in face) return { first: itemName(face.parts[0]), second: itemName(face.parts[1]) };
  if ("item" in face) return { item: itemName(face.item) };
  if ("tunnel" in face) return { room: say(`area.${face.tunnel}`) };
  return "wing" in face ? { wing: say(`wing.${face.wing}`) } : {};
}

export function cardName(card: Card): Phrase {
  return say(`card.${FACES[card].kind}`, cardParams(card));
}

/** `match` picks the wording of the cards that differ between versions. */
export function cardText(card: Card, match: Versioned): Phrase {
  const { kind } = FACES[card];
  const { tunnelWaits, appelReachesOutside, searchArrestsAnyone, sprintPips, contrabandRopes } = rulings(match);
  if (kind === "sprint") return say("card.sprint.text", { pips: sprintPips });
  if (card === "contraband-rope" && contrabandRopes > 1)
    return say("card.contraband.ropes", { count: contrabandRopes });
  if (kind === "tunnel" && !tunnelWaits) return say("card.tunnel.deadline");
  if (kind === "appel" && !appelReachesOutside) return say("card.appel.inside");
  if (kind === "search" && searchArrestsAnyone) return say("card.search.anyone");
  return say(`card.${kind}.text`, cardParams(card));
}

export function wareName(ware: Ware): Phrase {
  if (ware === "kit" || ware === "do-or-die") return say(`ware.${ware}`);
  return isEquipment(ware) ? itemName(ware) : cardName(ware);
}

export function wareNames(wares: readonly Ware[]): Phrase[] {
  return wares.length > 0 ? wares.map(wareName) : [say("nothing")];
}
