import { circle } from "../../../shared/games/colditz/board.ts";
import { TUNNEL_IDS, type TunnelId } from "../../../shared/games/colditz/cards.ts";
import { placeInAppel } from "./placing.ts";
import type { Pow, State, Turn } from "./state.ts";

/** COL-51. */
export const TUNNEL_CREW = 2;

export function inTunnel(state: State, tunnel: TunnelId): Pow[] {
  return state.pows.filter(({ at }) => at >= 0 && circle(at).tunnel === tunnel);
}

export function closeTunnel(state: State, tunnel: TunnelId, found: boolean, turn: Turn): void {
  state.tunnels[tunnel] = null;
  turn.emit({ type: "tunnelClosed", tunnel, found });
  placeInAppel(state, inTunnel(state, tunnel), "tunnel", turn);
}

/** COL-52, COL-53: after each move, and at the deadline, which is the end of a turn or of the opener's team. */
export function checkTunnels(state: State, deadline: (opener: number) => boolean, turn: Turn): void {
  for (const id of TUNNEL_IDS) {
    const tunnel = state.tunnels[id];
    if (!tunnel) continue;
    if (inTunnel(state, id).filter(({ seat }) => seat === tunnel.opener).length >= TUNNEL_CREW) tunnel.manned = true;
    else if (tunnel.manned || deadline(tunnel.opener)) closeTunnel(state, id, false, turn);
  }
}
