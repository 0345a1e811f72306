import type { JSX } from "preact";
import { isByDays } from "../../../shared/protocol/clocks.ts";
import type { Tournament } from "../../../shared/protocol/club/tournaments.ts";
import { idIn, outsideLink } from "../../app/address.ts";
import { isolate, t } from "../../app/language.ts";
import { playerName } from "../../app/site.ts";
import { server } from "../../net/api.ts";
import { HouseRules } from "../../table/help/house-rules.tsx";
import { BroadcastWarning, broadcastWarning } from "../../ui/broadcast.tsx";
import { Act } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await, useLoad } from "../../ui/loading.tsx";
import { Name } from "../../ui/people.tsx";
import { Share } from "../../ui/share.tsx";
import { Grid, Section, SignInFirst } from "../club/parts.tsx";
import { useNow, when } from "../../ui/times.ts";
import { club, figure } from "../club/words.ts";
import { entryOf, gameName } from "../games.ts";
import { optionsInWords } from "../options.ts";
import { criteriaInWords } from "../pairing/criteria.tsx";
import { Bracket } from "./bracket.tsx";
import { mayOrganise, Organiser } from "./organiser.tsx";
import { Rounds } from "./rounds.tsx";

const REDRAW_MS = 15_000;

type Props = { tournament: Tournament };

/** What the visitor can do: join, check in, go to their table, or withdraw. */
function Entry({
  tournament: { id, status, entrants, rounds, title, joinable, checkInFrom, rated, broadcast },
}: Props): JSX.Element | null {
  const name = playerName();
  const now = useNow(REDRAW_MS);
  if (status === "finished") return null;
  if (name === null) return joinable ? <SignInFirst /> : null;
  if (entrants.some((each) => each.name === name && each.removed)) return <p>{club("removed.you")}</p>;
  const entrant = entrants.find((each) => each.name === name && !each.withdrawn);
  const tables = rounds.flatMap(({ matches }, round) =>
    matches.filter(({ players, points }) => !points && players.includes(name)).map((match) => ({ match, round })),
  );
  return (
    <div class="row">
      {entrant &&
        tables.map(({ match, round }) => (
          <a key={match.id} class="button primary" href={`m/${match.id}`}>
            {club("yourTable", { round: round + 1 })}
          </a>
        ))}
      {!entrant && !joinable && <p class="quiet">{club("enter.closed")}</p>}
      {!entrant && joinable && (
        <Act
          look="primary"
          label={club("enter")}
          question={broadcast ? broadcastWarning(broadcast) : undefined}
          job={() => server().call("enter", { id, addsNonce: true })}
        />
      )}
      {entrant && !entrant.checkedIn && now < checkInFrom && <span class="quiet">{club("checkIn.early")}</span>}
      {entrant && !entrant.checkedIn && now >= checkInFrom && (
        <Act look="primary" label={t("pending.checkIn")} job={() => server().call("checkIn", { id })} />
      )}
      {entrant?.checkedIn && tables.length === 0 && <span class="tag good">{t("pending.checkedIn")}</span>}
      {entrant && (
        <Act
          look="plain"
          label={club("withdraw")}
          question={club("withdraw.sure", { title: isolate(title), count: tables.length, rated: String(rated) })}
          job={() => server().call("withdraw", { id })}
        />
      )}
    </div>
  );
}

function Standings({ tournament: { id, standings, entrants, bracket } }: Props): JSX.Element {
  const columns = (["player", "points", "played", "opposition", "forfeits", "luck"] as const).map((name) =>
    club(`column.${name}`),
  );
  const gone = new Set(entrants.filter(({ withdrawn }) => withdrawn).map(({ name }) => name));
  const rows = standings.map(({ place, name, points, played, opposition, forfeits, luck }) => [
    <>
      {place}. <Name name={name} player /> {gone.has(name) && <span class="tag">{club("withdrawn")}</span>}
    </>,
    <strong>{figure(points)}</strong>,
    played,
    figure(opposition),
    forfeits,
    luck === null ? "" : `${luck >= 0.005 ? "+" : ""}${figure(luck)}`,
  ]);
  return (
    <Section title={club("standings")}>
      <Grid label={club("standings")} columns={columns} rows={rows} />
      <p class="quiet">{club(bracket ? "standings.knockout" : "standings.explained")}</p>
      <a href={`api/tournaments/${id}/standings.csv`} download="standings.csv">
        {club("standings.csv")}
      </a>
    </Section>
  );
}

function Entrants({ tournament: { entrants } }: Props): JSX.Element {
  const present = entrants.filter(({ withdrawn }) => !withdrawn);
  return (
    <Section title={club("entrants", { count: present.length })}>
      <ul class="rows">
        {present.map(({ name, checkedIn }) => (
          <li key={name}>
            <span>
              <Name name={name} player />
            </span>
            {checkedIn && <span class="tag good">{t("pending.checkedIn")}</span>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Board({ tournament }: Props): JSX.Element {
  const {
    id,
    title,
    game,
    format,
    status,
    startAt,
    gatherUntil,
    organiser,
    announcements,
    cancelled,
    clock,
    holidays,
    options,
    knockout,
    broadcast,
    bracket,
  } = tournament;
  const entry = entryOf(game);
  const now = useNow(REDRAW_MS);
  return (
    <div class="tournament">
      <header>
        <h1>
          <bdi>{title}</bdi> <span class="tag">{club(`status.${cancelled ? "cancelled" : status}`)}</span>
        </h1>
        <p class="facts">
          {[
            gameName(game),
            club(`format.${format}`),
            knockout && club("knockout.after", { count: knockout }),
            broadcast && t("broadcast"),
            criteriaInWords(tournament),
            entry && optionsInWords(options, entry),
            isByDays(clock) && !holidays && club("noHolidays"),
            club("organisedBy", { who: isolate(organiser) }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
        {entry && <HouseRules entry={entry} options={options} />}
        {startAt !== null && status === "open" && (
          <p>
            {gatherUntil === null && startAt < now
              ? club("startsWhenTwo")
              : t("pending.starts", { time: when(gatherUntil ?? startAt) })}{" "}
            <a href={`api/tournaments/${id}/calendar.ics`} download="calendar.ics">
              {club("calendar")}
            </a>
          </p>
        )}
        {announcements
          .toSorted((a, b) => b.at - a.at)
          .slice(0, 3)
          .map(({ at, text }) => (
            <p key={at} class="announcement" role="note">
              <bdi>{text}</bdi>
            </p>
          ))}
        {status === "open" && <BroadcastWarning broadcast={broadcast} />}
        <Entry tournament={tournament} />
      </header>
      {bracket && <Bracket stages={bracket} />}
      <div>
        {tournament.rounds.length === 0 ? <Entrants tournament={tournament} /> : <Standings tournament={tournament} />}
      </div>
      <div>
        <Rounds tournament={tournament} />
        {tournament.joinable && (
          <div class="panel">
            <Share label={club("joinLink")} url={outsideLink(`t/${id}`)} />
          </div>
        )}
        {mayOrganise(tournament) && <Organiser tournament={tournament} />}
      </div>
    </div>
  );
}

/** Live, and large enough for a projector. */
export function TournamentPage({ id: word }: { id: string }): JSX.Element {
  const id = idIn(word);
  const loaded = useLoad((api, after) => api.call("tournament", { id, after }), [], true);
  return (
    <Page title={loaded.value?.title}>
      <Await load={loaded}>{(tournament) => <Board tournament={tournament} />}</Await>
    </Page>
  );
}
