import ipaddr from "ipaddr.js";
import type { Seat } from "../../shared/core/play.ts";

/** Who asks. A token is hashed by the transport, and goes no further. */
export type Principal =
  | { kind: "spectator" }
  | { kind: "token"; tokenHash: string }
  /** A player who holds several seats of a match says which `seat` they mean, or that they ask as its host. */
  | { kind: "player"; id: string; seat?: Seat | "host" };

/** Whoever a cookie or a personal token stands for. */
export interface Account {
  id: string;
  /** Null for a guest. */
  name: string | null;
  admin: boolean;
  /** The id of the session or personal token that the caller came with. */
  credential: string;
  via: "session" | "token";
}

export interface Caller {
  principal: Principal;
  /** It may be there beside a seat's token. */
  account?: Account;
  /** What limits are counted by: see `networkOf`. */
  address: string;
  /** The `Idempotency-Key` header, bound to the caller's credential if they have one. */
  key?: string;
}

/** Tells principals apart. All spectators are null. */
export function idOf(principal: Principal): string | null {
  if (principal.kind === "spectator") return null;
  return principal.kind === "token" ? principal.tokenHash : `player ${principal.id}`;
}

/** An IPv4 address, or the /64 of an IPv6 one, since one home has all of that to choose from. */
export function networkOf(ip: string = ""): string {
  if (!ip.includes(":") || !ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? `${address.parts.slice(0, 4).join(":")}/64` : address.toString();
}
