import { phrasesOf, type Phrase } from "../../core/phrase.ts";
import { circle, OBSTACLES, type CircleId, type ObstacleId } from "./board.ts";
import { FACES, isEquipment, type Card, type Equipment, type Part, type Ware } from "./cards.ts";
import type en from "./messages/en.json";

export const say = phrasesOf<typeof en>();

export function itemName(item: Equipment | Part): Phrase {
  return say(`item.${item}`);
}

export function areaName(id: CircleId): Phrase {
  return say(`area.${circle(id).area}`);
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

export function cardText(card: Card): Phrase {
  return say(`card.${FACES[card].kind}.text`, cardParams(card));
}

export function wareName(ware: Ware): Phrase {
  return isEquipment(ware) ? itemName(ware) : cardName(ware);
}

export function wareNames(wares: readonly Ware[]): Phrase[] {
  return wares.length > 0 ? wares.map(wareName) : [say("nothing")];
}
