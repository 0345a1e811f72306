import type { Me } from "../../shared/protocol/club/home.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { doubts, playerName, sessionEnded, site, type Site } from "../app/site.ts";
import {
  forgetCookieSeats,
  forgetPlayersMatches,
  holdByCookie,
  matchesByToken,
  prefer,
  preferences,
  remember,
} from "../app/storage.ts";
import { server } from "./api.ts";
import { addNonce } from "./nonces.ts";
import { dropSubscription } from "./worker.ts";

const START_UP_MS = 5000;

/** Set while this page ends its own session. The feed may tell of the end first, and that is no cause for a warning. */
let isLeaving = false;

export function setVisitor(you: Me | null): void {
  const isPlayer = Boolean(you?.name);
  if (!isPlayer && isLeaving) return;
  if (!isPlayer && preferences.peek().signedIn) {
    forgetVisitor();
    sessionEnded.value = true;
  }
  if (you?.name !== site.peek().you?.name) forgetCookieSeats();
  site.value = { ...site.peek(), you };
  if (isPlayer) sessionEnded.value = false;
  if (isPlayer && !preferences.peek().signedIn) {
    prefer({ signedIn: true, seeks: {} });
    // `remember` drops a player's host token.
    for (const { id, hostToken } of matchesByToken()) if (hostToken) remember(id, () => undefined);
  }
  for (const { id, seat, status } of you?.matches ?? []) {
    holdByCookie(id, seat);
    if (status === "open") void addNonce(id, seat);
  }
}

export function setSite(loaded: Site): void {
  site.value = { ...loaded, you: site.peek().you };
  setVisitor(loaded.you);
}

/** If the server cannot say, the page goes on with what it knew. */
export async function loadSite(): Promise<void> {
  const loaded = await server(0, START_UP_MS)
    .call("site", {})
    .catch(() => null);
  if (loaded) setSite(loaded);
}

/** Loads the site now, and again whenever a refusal puts the session in doubt. */
export function followSite(): Promise<void> {
  doubts.subscribe((count) => void (count > 0 && loadSite()));
  return loadSite();
}

/** After any way of signing in: the seats that this browser took as a guest become the account's, but for shared tables. */
export async function welcome(you: Me): Promise<void> {
  if (playerName() !== null && playerName() !== you.name) forgetVisitor();
  const seats = matchesByToken()
    .filter(({ tokens, shared }) => !shared && Object.keys(tokens).length === 1)
    .flatMap(({ id, tokens }) => Object.values(tokens).map((token) => ({ match: id, token })))
    .slice(0, LIMITS.matchesPerPage);
  setVisitor(seats.length > 0 ? await server().call("claimSeats", { seats }) : you);
}

/** A guest's cookie outlasts the storage that Safari clears after a week. Without one, a seat still has its token. */
export async function ensureCookie(): Promise<void> {
  if (site.peek().you) return;
  await server(0)
    .call("guest", {})
    .then(welcome)
    .catch(() => undefined);
}

/** Sends a request that ends the visitor's session, and forgets them. */
export async function endSession(request: () => Promise<unknown>): Promise<void> {
  isLeaving = true;
  try {
    await request();
    forgetVisitor();
  } catch (error) {
    // It may be only the answer that was lost.
    doubts.value++;
    throw error;
  } finally {
    isLeaving = false;
  }
}

/** Whoever uses this browser next must find nothing of the player's in it, and get none of their notices. */
function forgetVisitor(): void {
  site.value = { ...site.peek(), you: null };
  sessionEnded.value = false;
  prefer({ signedIn: false, notify: false });
  forgetCookieSeats();
  forgetPlayersMatches();
  void dropSubscription().catch(() => undefined);
}
