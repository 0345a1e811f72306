import type { JSX } from "preact";
import { ranked } from "../../shared/core/lists.ts";
import type { Me, TableListing } from "../../shared/protocol/club/home.ts";
import { LIMITS } from "../../shared/protocol/limits.ts";
import type { Listing } from "../../shared/protocol/protocol.ts";
import { isolate, t } from "../app/language.ts";
import { site } from "../app/site.ts";
import { forgetSeat, matchesByToken, recall, seatsHeld } from "../app/storage.ts";
import { refusedAs, server } from "../net/api.ts";
import { useLoad } from "../ui/loading.tsx";
import { ago, duration, useNow } from "../ui/times.ts";
import { MatchList, resultFor, standing, type RowWords } from "./match-lists.tsx";

const FINISHED_SHOWN = 3;
const REDRAW_MS = 30_000;

/** The server says less of a match that is held by a token alone, or only hosted. */
export type OwnMatch = TableListing & Partial<Me["matches"][number]>;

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

function asOwn({ due, ...match }: Listing): OwnMatch {
  return { ...match, due: seatsHeld(match.id).some((seat) => due.includes(seat)) };
}

/** The visitor's matches, the most urgent first, and then the latest that have ended. */
export function useOwnMatches(): OwnMatch[] {
  const { matches = [], hosting = [] } = site.value.you ?? {};
  // With several seats in one match, the most urgent comes first.
  const seated = matches.filter((match, index) => matches.findIndex(({ id }) => id === match.id) === index);
  const known: OwnMatch[] = [...seated, ...hosting.map(asOwn)];
  const unknown = matchesByToken().filter(({ id }) => !known.some((match) => match.id === id));
  const ids = unknown
    .slice(0, LIMITS.matchesPerPage)
    .map(({ id }) => id)
    .sort()
    .join(",");
  const byToken = useLoad(
    async (api, after) => {
      const found = ids ? await api.matches({ ids, after }) : undefined;
      await Promise.all(found?.matches.map(checkSeats) ?? []);
      return found;
    },
    [ids],
    true,
  );
  const own = [...known, ...(byToken.value?.matches.filter(({ id }) => ids.includes(id)).map(asOwn) ?? [])];
  const unfinished = ranked(
    own.filter(({ status }) => status !== "finished"),
    ({ due }) => Number(due),
  );
  const finished = ranked(
    own.filter(({ status }) => status === "finished"),
    ({ finishedAt }) => finishedAt ?? 0,
  );
  return [...unfinished, ...finished.slice(0, FINISHED_SHOWN)];
}

function tagOf(match: OwnMatch, now: number): string {
  const held = seatsHeld(match.id);
  if (match.status === "finished") return resultFor(match, held.length === 1 ? held[0] : undefined);
  if (match.due) return match.deadline ? t("list.turnLeft", { time: duration(match.deadline - now) }) : t("turn.yours");
  return held.length > 0 && match.seats.every(({ name }) => name !== null) ? t("list.playing") : standing(match);
}

function describe(match: OwnMatch, now: number): RowWords {
  const { status, seats, seat, last, tournamentTitle, rated, unread = 0 } = match;
  const lastAct = last &&
    status === "playing" && [
      t("table.round", { round: last.round }),
      t(`list.last.${last.what}`, {
        who: isolate(seats[last.seat]?.name ?? ""),
        own: String(last.seat === seat),
        ago: ago(now - last.at),
      }),
    ];
  const facts = [tournamentTitle && isolate(tournamentTitle), rated && t("rated"), ...(lastAct || [])]
    .filter(Boolean)
    .join(" · ");
  const news = (facts !== "" || unread > 0) && (
    <>
      {unread > 0 && <span class="tag good">{t("list.unread", { count: unread })}</span>} {facts}
    </>
  );
  return { tag: tagOf(match, now), urgent: match.due, news };
}

export function OwnMatches({ matches }: { matches: OwnMatch[] }): JSX.Element {
  const now = useNow(REDRAW_MS);
  return <MatchList title={t("list.own")} matches={matches} describe={(match) => describe(match, now)} />;
}
