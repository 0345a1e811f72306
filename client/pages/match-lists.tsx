import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../shared/core/play.ts";
import type { TableListing } from "../../shared/protocol/club/home.ts";
import { t } from "../app/language.ts";
import { serverNow } from "../app/time.ts";
import { PlayerMark } from "../ui/people.tsx";
import { entryOf, gameName } from "./games.ts";

const HOUR_MS = 3_600_000;

const hoursOpen = ({ createdAt }: TableListing): number => Math.floor((serverNow() - createdAt) / HOUR_MS);

export const isStale = (match: TableListing): boolean =>
  isDeserted(match) || (match.status === "open" && hoursOpen(match) > 0);

function isDeserted({ status, seats }: TableListing): boolean {
  return status === "open" && !seats.some(({ kind, name }) => kind === "human" && name !== null);
}

/** How a finished match went for one seat, as its stored result says. */
export function resultFor({ result, outcome }: TableListing, seat: Seat | undefined): string {
  const own = seat === undefined ? undefined : result?.seats[seat];
  if (own?.rank === 1) return t("list.won");
  if (own && own.how !== "played") return t(`list.${own.how}`);
  return t(!own || outcome?.reason === "abandoned" ? "list.finished" : "list.lost");
}

/** How a match stands for someone with no seat in it. */
export function standing(match: TableListing): string {
  if (match.status === "finished") return t("list.finished");
  const free = match.seats.filter(({ name }) => name === null).length;
  if (match.status === "playing" || free === 0) return t(match.broadcast ? "broadcast" : "list.watch");
  if (isDeserted(match)) return t("list.deserted");
  return isStale(match) ? t("list.stale", { hours: hoursOpen(match) }) : t("list.free", { count: free });
}

export interface RowWords {
  tag: string;
  /** Set if the match waits for the visitor. */
  urgent?: boolean;
  /** A third line. */
  news?: ComponentChildren;
}

interface MatchListProps<Match> {
  title: string;
  empty?: string;
  matches: Match[];
  describe?: (match: Match) => RowWords;
  children?: ComponentChildren;
}

function Row({ match, words }: { match: TableListing; words: RowWords }): JSX.Element {
  return (
    <li data-stale={isStale(match)}>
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
        <span class={`tag ${words.urgent ? "gold" : ""}`}>{words.tag}</span>
        {words.news && <small>{words.news}</small>}
      </a>
    </li>
  );
}

export function MatchList<Match extends TableListing>({
  title,
  empty,
  matches,
  describe,
  children,
}: MatchListProps<Match>): JSX.Element {
  return (
    <section class="match-list" aria-label={title}>
      <h2>{title}</h2>
      {matches.length === 0 && <p class="quiet">{empty}</p>}
      <ul>
        {matches.map((match) => (
          <Row key={match.id} match={match} words={describe?.(match) ?? { tag: standing(match) }} />
        ))}
      </ul>
      {children}
    </section>
  );
}
