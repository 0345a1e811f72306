import type { JSX } from "preact";
import { ranked } from "../../shared/core/lists.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { LobbyQuery } from "../../shared/protocol/lobby.ts";
import type { Listing } from "../../shared/protocol/protocol.ts";
import { isolate, t, type ShellKey } from "../app/language.ts";
import { forgetSeat, ownMatches, recall, seatsHeld } from "../app/storage.ts";
import { refusedAs, server } from "../net/api.ts";
import { useLoad } from "../ui/loading.tsx";
import { entryOf, gameName } from "./games.ts";

const REFRESH_MS = 3000;
const FINISHED_SHOWN = 3;
const HOUR_MS = 3_600_000;

export interface Lists {
  own: Listing[];
  open: Listing[];
  live: Listing[];
}

const hoursOpen = ({ createdAt }: Listing): number => Math.floor((Date.now() - createdAt) / HOUR_MS);

const isStale = (match: Listing): boolean => isDeserted(match) || (match.status === "open" && hoursOpen(match) > 0);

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

async function loadLists(): Promise<Lists> {
  const list = async (query: LobbyQuery): Promise<Listing[]> => (await server(0).matches(query)).matches;
  const ids = ownMatches().slice(0, LIMITS.matchesPerPage);
  const [own, open, live] = await Promise.all([
    ids.length > 0 ? list({ ids: ids.join(",") }) : [],
    list({ status: "open" }),
    list({ status: "playing" }),
  ]);
  await Promise.all(own.map(checkSeats));
  const unfinished = ranked(
    own.filter(({ status }) => status !== "finished"),
    (match) => Number(awaitsMe(match)),
  );
  const others = (match: Listing): boolean => !ids.includes(match.id);
  return {
    own: [...unfinished, ...own.filter(({ status }) => status === "finished").slice(0, FINISHED_SHOWN)],
    open: ranked(open.filter(others), (match) => Number(!isStale(match))),
    live: live.filter(others),
  };
}

export function useLists(): Lists | undefined {
  return useLoad(loadLists, [], REFRESH_MS).value;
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

export function MatchList({
  title,
  empty,
  matches,
}: {
  title: string;
  empty?: string;
  matches: Listing[];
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
                  {match.seats.flatMap(({ name }) => (name === null ? [] : isolate(name))).join(", ")}
                </span>
              </span>
              <span class={`tag ${awaitsMe(match) ? "gold" : ""}`}>{standing(match)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
