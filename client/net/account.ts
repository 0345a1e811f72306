import type { Seat } from "../../shared/core/play.ts";
import type { Me } from "../../shared/protocol/club/players.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { site } from "../app/site.ts";
import { cookieToken, forgetSeat, holdByCookie, ownMatches, recall, seatsHeld } from "../app/storage.ts";
import { server } from "./api.ts";

const START_UP_MS = 5000;

/** The seats that this browser holds, latest first. */
function heldSeats(): { match: string; seat: Seat; token: string }[] {
  return ownMatches().flatMap((match) =>
    Object.entries(recall(match).tokens).map(([seat, token]) => ({ match, seat: Number(seat), token })),
  );
}

const byCookie = ({ seat, token }: { seat: Seat; token: string }): boolean => token === cookieToken(seat);

export function setVisitor(you: Me | null): void {
  if (you) for (const { id, seat } of you.matches.toReversed()) holdByCookie(id, seat);
  else for (const { match, seat } of heldSeats().filter(byCookie)) forgetSeat(match, seat);
  site.value = { ...site.peek(), you };
}

/** If the server cannot say, the page goes on with what it knew. */
export async function loadSite(): Promise<void> {
  const loaded = await server(0, START_UP_MS)
    .call("site", {})
    .catch(() => null);
  if (!loaded) return;
  site.value = loaded;
  setVisitor(loaded.you);
}

/** After any way of signing in: the seats that this browser took before become the account's, but for shared tables. */
export async function welcome(you: Me): Promise<void> {
  const seats = heldSeats()
    .filter((each) => !byCookie(each) && seatsHeld(each.match).length === 1)
    .slice(0, LIMITS.matchesPerPage);
  setVisitor(seats.length > 0 ? await server().call("claimSeats", { seats }) : you);
}

/** A guest's cookie outlasts the storage that Safari clears after a week. Without one, a seat still has its token. */
export async function ensureCookie(): Promise<void> {
  if (!site.peek().you)
    await server(0)
      .call("guest", {})
      .then(welcome)
      .catch(() => undefined);
}

/** Whoever uses this browser next must not find the account's seats in it. */
export function forgetVisitor(): void {
  for (const { id, seat } of site.peek().you?.matches ?? []) forgetSeat(id, seat);
  setVisitor(null);
}
