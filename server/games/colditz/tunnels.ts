import { circle } from "../../../shared/games/colditz/board.ts";
import { TUNNEL_IDS, type TunnelId } from "../../../shared/games/colditz/cards.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { placeInAppel } from "./placing.ts";
import type { Pow, State, Turn } from "./state.ts";

/** COL-51. */
const TUNNEL_CREW = 2;

function inTunnel(state: State, tunnel: TunnelId): Pow[] {
  return state.pows.filter(({ at }) => at >= 0 && circle(at).tunnel === tunnel);
}

/** COL-52: whether he is in his own team's tunnel, and it would be lost without him. */
export function holdsItOpen(state: State, { at, seat }: Pow): boolean {
  const { tunnel } = circle(at);
  if (!tunnel || state.tunnels[tunnel]?.opener !== seat) return false;
  return inTunnel(state, tunnel).filter((pow) => pow.seat === seat).length === TUNNEL_CREW;
}

/** COL-52 */
export function mayUseExit(state: State, pow: Pow, tunnel: TunnelId): boolean {
  const needed = rulings(state).tunnelWaits && circle(pow.at).tunnel === tunnel && holdsItOpen(state, pow);
  return state.tunnels[tunnel]?.manned === true && !needed;
}

export function closeTunnel(state: State, tunnel: TunnelId, found: boolean, turn: Turn): void {
  state.tunnels[tunnel] = null;
  turn.emit({ type: "tunnelClosed", tunnel, found });
  placeInAppel(state, inTunnel(state, tunnel), "tunnel", turn);
}

/** COL-52, COL-53: after each move, and at the deadline, when one is due for the tunnel's opener. */
export function checkTunnels(state: State, deadline: (opener: number) => boolean, turn: Turn): void {
  for (const id of TUNNEL_IDS) {
    const tunnel = state.tunnels[id];
    if (!tunnel) continue;
    if (inTunnel(state, id).filter(({ seat }) => seat === tunnel.opener).length >= TUNNEL_CREW) tunnel.manned = true;
    else if (tunnel.manned || deadline(tunnel.opener)) closeTunnel(state, id, false, turn);
  }
}
