import type { Seat } from "../../shared/core/play.ts";
import { outsideLink } from "../app/address.ts";
import { recall } from "../app/storage.ts";
import type { Angle } from "./state/timeline.ts";

// The addresses of a match. Secrets ride after "#", which a browser never sends.

/** What an address asks for, beyond the match. */
export interface Arrival {
  token: string | null;
  invite: { seat: Seat; code: string } | null;
  /** For a table that is kept to invited people. */
  invitation: string | null;
  position: { step: number; angle?: Angle } | null;
  /** Whether the review opens beside that position. */
  review: boolean;
}

export const seatLink = (id: string, seat: Seat): string =>
  outsideLink(`m/${id}#seat=${seat}.${recall(id).tokens[seat]}`);

export const inviteLink = (id: string, seat: Seat, code: string): string =>
  outsideLink(`m/${id}#invite=${seat}.${code}`);

export function tableLink(id: string): string {
  const { invitation } = recall(id);
  return outsideLink(`m/${id}${invitation ? `#join=${invitation}` : ""}`);
}

export function positionQuery(step: number, angle: Angle): Record<string, string> {
  return { step: String(step), view: String(angle ?? "spectator") };
}

/** Messengers add to a link's query, and sentences to its end. */
export function readAddress({ search, hash }: { search: string; hash: string }): Arrival {
  const [, kind, seat, code = ""] = /^#(seat|invite)=(\d+)\.(\w+)/.exec(hash) ?? [];
  const query = new URLSearchParams(search);
  const step = /^\d+/.exec(query.get("step") ?? "")?.[0];
  const view = /^(\d+|all|spectator)/.exec(query.get("view") ?? "")?.[0];
  const angle = view === undefined || view === "all" ? view : view === "spectator" ? null : Number(view);
  return {
    token: kind === "seat" ? code : null,
    invite: kind === "invite" ? { seat: Number(seat), code } : null,
    invitation: /^#join=(\w+)/.exec(hash)?.[1] ?? null,
    position: step === undefined ? null : { step: Number(step), angle },
    review: query.has("review"),
  };
}
