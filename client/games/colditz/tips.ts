import type { Path } from "../../../shared/core/offers.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import {
  BARRACKS,
  circle,
  CIRCLES,
  INNER_CELLS,
  OUTER_CELLS,
  CAR,
  circlesAt,
  OBSTACLES,
  type Circle,
} from "../../../shared/games/colditz/board.ts";
import { isEquipment } from "../../../shared/games/colditz/cards.ts";
import { areaName, circleName, itemName, say, tollName } from "../../../shared/games/colditz/words.ts";
import { RELEASE, ROOMS, type GateId, type Room } from "../../../shared/games/colditz/plan.ts";
import { GERMAN, type Table } from "../../../shared/games/colditz/view.ts";
import { gap, type Point } from "../../board/areas.ts";
import type { Spot } from "../../kit/game.ts";
import { areaOf, BOX_OF, ownerOf, pointOf } from "./layout.ts";
import { CELL } from "./palette.ts";
import type { ColditzScene } from "./scene.ts";

const RELEASE_CIRCLES = circlesAt(Object.values(RELEASE).join(" "));

function roomTip({ symbol, wing }: Room): Phrase {
  return say(isEquipment(symbol) ? "tip.equipment" : "tip.part", { item: itemName(symbol), wing: say(`wing.${wing}`) });
}

function feature({ id, kind, links, lit, post, room, area, zone }: Circle): Phrase {
  const crossing = links.find((link) => link.kind === "rope" || link.kind === "wire")?.obstacle;
  if (crossing) return say(OBSTACLES[crossing].kind === "rope" ? "tip.drop" : "tip.wire", { toll: tollName(crossing) });
  if (kind === "gate") return say("tip.gate", { item: itemName(OBSTACLES[area as GateId].needs) });
  if (room) return links.some((link) => link.tunnel) ? say("tip.entrance") : roomTip(ROOMS[room]);
  if (kind !== "plain" && kind !== "room") return say(`tip.${kind === "passage" ? "doorway" : kind}`);
  if (lit || post) return say(lit ? "tip.searchlight" : "tip.post");
  if (id === CAR) return say("tip.car");
  return RELEASE_CIRCLES.includes(id) ? say("tip.release") : say(`tip.${zone ?? "tunnel"}`);
}

function occupant(table: Table, id: number): Phrase | null {
  const [pow, guard] = [table.pows.indexOf(id), table.guards.indexOf(id)];
  if (guard >= 0) return say(table.pursuers.includes(guard) ? "tip.pursuer" : "tip.guard");
  return pow < 0
    ? null
    : say(table.paroled.includes(pow) ? "tip.paroled" : "tip.pow", { owner: { seat: ownerOf(table, pow) } });
}

function attemptAt({ table, draft, seat }: ColditzScene, id: number): Path | undefined {
  if (draft[0] === "move" && draft.length === 2) return [...draft, String(id)];
  const [pow, guard] = [table.pows.indexOf(id), table.guards.indexOf(id)];
  if (pow >= 0 || guard >= 0) return ["move", pow >= 0 ? `p${pow}` : `g${guard}`];
  return seat === GERMAN && circle(id).post ? ["post", String(id)] : undefined;
}

export function inspect(point: Point, scene: ColditzScene): Spot | null {
  const here = CIRCLES.find(({ id }) => Math.hypot(pointOf(id).x - point.x, pointOf(id).y - point.y) <= CELL / 2);
  if (here) {
    const params = { place: circleName(here.id), feature: feature(here) };
    const who = occupant(scene.table, here.id);
    return {
      tip: who ? say("tip.occupied", { ...params, who }) : say("tip.circle", params),
      attempt: attemptAt(scene, here.id),
    };
  }
  const room = Object.values(ROOMS).find(({ walls }) => gap(areaOf(walls), point) === 0);
  if (room) {
    const tip = say("tip.circle", { place: areaName(circlesAt(room.doorway)[0] ?? 0), feature: roomTip(room) });
    return { tip, attempt: isEquipment(room.symbol) ? ["claim", room.symbol] : ["kit"] };
  }
  const place = [BARRACKS, INNER_CELLS, OUTER_CELLS].find(
    (each) => BOX_OF[each] && gap(areaOf(BOX_OF[each]), point) === 0,
  );
  if (place === undefined) return null;
  return place === BARRACKS ? { tip: say("tip.barracks") } : { tip: say("tip.cells"), attempt: ["release"] };
}
