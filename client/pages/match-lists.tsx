import type { ComponentChildren, JSX } from "preact";
import { ranked } from "../../shared/core/lists.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { Listing } from "../../shared/protocol/protocol.ts";
import { t, type ShellKey } from "../app/language.ts";
import { forgetSeat, ownMatches, recall, seatsHeld } from "../app/storage.ts";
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

/** Forgets a seat that has passed to someone else while this browser was away. */
async function checkSeats({ id, seats, status }: Listing): Promise<void> {
  for (const seat of status === "finished" ? [] : seatsHeld(id)) {
    const newcomers = seats[seat]?.newcomers ?? 0;
    const key = `${id} ${seat} ${newcomers}`;
    if (newcomers === 0 || tried.has(key)) continue;
    tried.add(key);
    await server(0)
      .match(id, recall(id).tokens[seat])
      .snapshot()
      .catch((error: unknown) => (refusedAs(error, "unauthorized") ? forgetSeat(id, seat) : tried.delete(key)));
  }
}

/** This browser's matches: those that wait for it first, and the latest that have ended. */
export async function loadOwnMatches(): Promise<Listing[]> {
  const ids = ownMatches().slice(0, LIMITS.matchesPerPage);
  const own = ids.length > 0 ? (await server(0).matches({ ids: ids.join(",") })).matches : [];
  await Promise.all(own.map(checkSeats));
  const unfinished = ranked(
    own.filter(({ status }) => status !== "finished"),
    (match) => Number(awaitsMe(match)),
  );
  return [...unfinished, ...own.filter(({ status }) => status === "finished").slice(0, FINISHED_SHOWN)];
}

function result({ id, outcome }: Listing): ShellKey {
  const held = seatsHeld(id);
  if (!outcome || held.length !== 1 || outcome.reason === "abandoned") return "list.finished";
  return held.some((seat) => outcome.winners.includes(seat)) ? "list.won" : "list.lost";
}

function standing(match: Listing): string {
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
