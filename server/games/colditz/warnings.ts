// What the table asks before an action that the player may not mean.
import { circle, type CircleId, type ObstacleId } from "../../../shared/games/colditz/board.ts";
import { EQUIPMENT, FACES, TUNNEL_IDS, type Card } from "../../../shared/games/colditz/cards.ts";
import { say } from "../../../shared/games/colditz/words.ts";
import { ROOMS } from "../../../shared/games/colditz/plan.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { GERMAN } from "../../../shared/games/colditz/view.ts";
import type { Phrase } from "../../../shared/core/phrase.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { arrestable } from "./arrests.ts";
import { calledToAppel } from "./cards.ts";
import { kitClaims } from "./claims.ts";
import { dawdlers } from "./prisoners.ts";
import type { Pow, State } from "./state.ts";
import { costOf } from "./tolls.ts";
import { holdsItOpen } from "./tunnels.ts";

/** "2 Ropes" and "1 Key": the cards that would leave the team's stock. */
export function spending(state: State, obstacles: readonly ObstacleId[], pow?: Pow): Phrase[] {
  const cost = costOf(state, obstacles, pow);
  return EQUIPMENT.filter((item) => cost[item] > 0).map((item) => say(`count.${item}`, { count: cost[item] }));
}

export function walkWarning(state: State, pow: Pow, to: CircleId, opens: readonly ObstacleId[]): Phrase | undefined {
  if (state.guards.some(({ at }) => at === to)) return say("warn.giveUp");
  if (holdsItOpen(state, pow) && circle(to).tunnel !== circle(pow.at).tunnel) return say("warn.collapse");
  const tolls = spending(state, opens, pow);
  return tolls.length > 0 ? say("warn.spend", { tolls }) : undefined;
}

export function cardWarning(state: State, card: Card): Phrase | undefined {
  const face = FACES[card];
  if (face.kind === "tunnel" && !rulings(state).tunnelWaits) return say("warn.tunnel");
  if (face.kind === "appel" && calledToAppel(state).length === 0) return say("warn.emptyAppel");
  if (face.kind !== "search") return undefined;
  if (state.searched.includes(face.wing)) return say("warn.emptySearch");
  const searching = { ...state, searched: [face.wing] };
  const found = state.pows.some((pow) => {
    const room = pow.at >= 0 && circle(pow.at).room;
    return room && ROOMS[room].wing === face.wing && arrestable(searching, pow);
  });
  return found ? undefined : say("warn.emptySearch");
}

export function endWarning(state: State, seat: Seat): Phrase | undefined {
  const unmanned = TUNNEL_IDS.some((id) => state.tunnels[id]?.manned === false);
  if (unmanned && !rulings(state).tunnelWaits) return say("warn.unmanned");
  if (seat !== GERMAN && kitClaims(state, seat).length > 0) return say("warn.kit");
  if (dawdlers(state, seat).length > 0) return say("warn.parole");
  return state.pips > 0 ? say("warn.pips", { pips: state.pips }) : undefined;
}
