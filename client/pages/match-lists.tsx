import type { ComponentChildren, JSX } from "preact";
import { ranked } from "../../shared/core/lists.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { Listing } from "../../shared/protocol/protocol.ts";
import { t, type ShellKey } from "../app/language.ts";
import { site } from "../app/site.ts";
import { forgetSeat, matchesByToken, recall, seatsHeld } from "../app/storage.ts";
import { refusedAs, server } from "../net/api.ts";
import { PlayerMark } from "../ui/people.tsx";
import { entryOf, gameName } from "./games.ts";

const FINISHED_SHOWN = 3;
const HOUR_MS = 3_600_000;

const hoursOpen = ({ createdAt }: Listing): number => Math.floor((Date.now() - createdAt) / HOUR_MS);

export const isStale = (match: Listing): boolean =>
  isDeserted(match) || (match.status === "open" && hoursOpen(match) > 0);

function isDeserted({ status, seats }: Listing): boolean {
  return status === "open" && !seats.some(({ kind, name }) => kind === "human" && name !== null);
}

function awaitsMe({ id, due }: Listing): boolean {
  return seatsHeld(id).some((seat) => due.includes(seat));
}

/** The tokens that have been tried since their seat last changed hands. */
const tried = new Set<string>();

/** Forgets a token whose seat has passed to someone else, or whose credential has ended, while this browser was away. */
async function checkSeats({ id, seats, status }: Listing): Promise<void> {
  for (const seat of status === "finished" ? [] : seatsHeld(id)) {
    const key = `${id} ${seat} ${seats[seat]?.newcomers}`;
    if (tried.has(key)) continue;
    tried.add(key);
    await server(0)
      .match(id, recall(id).tokens[seat])
      .snapshot()
      .catch((error: unknown) => (refusedAs(error, "unauthorized") ? forgetSeat(id, seat) : tried.delete(key)));
  }
}

/** The matches that the server does not know to be the visitor's, since they are held by a token alone. */
async function loadByToken(known: Listing[]): Promise<Listing[]> {
  const ids = (): string[] => matchesByToken().flatMap(({ id }) => (known.some((match) => match.id === id) ? [] : id));
  const asked = ids().slice(0, LIMITS.matchesPerPage);
  const found = asked.length > 0 ? (await server(0).matches({ ids: asked.join(",") })).matches : [];
  await Promise.all(found.map(checkSeats));
  const kept = ids();
  return found.filter(({ id }) => kept.includes(id));
}

/** The visitor's matches, as the site was last loaded: those that wait for them first, and the latest that have ended. */
export async function loadOwnMatches(): Promise<Listing[]> {
  const { matches = [], hosting = [] } = site.peek().you ?? {};
  const seated = new Map<string, Listing>();
  for (const { due, seat, ...match } of matches)
    seated.set(match.id, { ...match, due: [...(seated.get(match.id)?.due ?? []), ...(due ? [seat] : [])] });
  const known = [...seated.values(), ...hosting];
  const own = [...known, ...(await loadByToken(known))];
  const unfinished = ranked(
    own.filter(({ status }) => status !== "finished"),
    (match) => Number(awaitsMe(match)),
  );
  const finished = ranked(
    own.filter(({ status }) => status === "finished"),
    ({ finishedAt }) => finishedAt ?? 0,
  );
  return [...unfinished, ...finished.slice(0, FINISHED_SHOWN)];
}

function result({ id, outcome }: Listing): ShellKey {
  const held = seatsHeld(id);
  if (!outcome || held.length !== 1 || outcome.reason === "abandoned") return "list.finished";
  return held.some((seat) => outcome.winners.includes(seat)) ? "list.won" : "list.lost";
}

function standing(match: Listing): string {
  if (match.status === "open" && match.seats.every(({ name }) => name !== null)) return t("list.playing");
  if (isDeserted(match)) return t("list.deserted");
  if (isStale(match)) return t("list.stale", { hours: hoursOpen(match) });
  if (match.status === "open") return t("list.free", { count: match.seats.filter(({ name }) => name === null).length });
  if (match.status === "finished") return t(result(match));
  return t(awaitsMe(match) ? "turn.yours" : seatsHeld(match.id).length > 0 ? "list.playing" : "list.watch");
}

export function MatchList<Match extends Listing>({
  title,
  empty,
  matches,
  tagOf = standing,
  children,
}: {
  title: string;
  empty?: string;
  matches: Match[];
  tagOf?: (match: Match) => string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section class="match-list" aria-label={title}>
      <h2>{title}</h2>
      {matches.length === 0 && <p class="quiet">{empty}</p>}
      <ul>
        {matches.map((match) => (
          <li key={match.id} data-stale={isStale(match)}>
            <a href={`m/${match.id}`}>
              <img src={entryOf(match.game)?.cover} alt="" />
              <span>
                <strong>{gameName(match.game)}</strong>
                <span class="quiet">
                  {match.seats
                    .filter(({ name }) => name !== null)
                    .map(({ name, player }, index) => (
                      <>
                        {index > 0 && ", "}
                        <bdi>{name}</bdi>
                        {player && <PlayerMark />}
                      </>
                    ))}
                </span>
              </span>
              <span class={`tag ${awaitsMe(match) ? "gold" : ""}`}>{tagOf(match)}</span>
            </a>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
