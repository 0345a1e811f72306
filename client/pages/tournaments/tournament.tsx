import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Tournament } from "../../../shared/protocol/club/tournaments.ts";
import { idIn, outsideLink } from "../../app/address.ts";
import { isolate } from "../../app/language.ts";
import { playerName } from "../../app/site.ts";
import { loadSite } from "../../net/account.ts";
import { server } from "../../net/api.ts";
import { Act, Field, Form } from "../../ui/forms.tsx";
import { Page } from "../../ui/frame.tsx";
import { Await, useWatch } from "../../ui/loading.tsx";
import { Name } from "../../ui/people.tsx";
import { Share } from "../../ui/share.tsx";
import { Grid, Section, SignInFirst } from "../club/parts.tsx";
import { club, figure, when } from "../club/words.ts";
import { gameName } from "../games.ts";
import { wishInWords } from "../pairing/wish.tsx";
import { Rounds } from "./rounds.tsx";

type Props = { tournament: Tournament };

/** What the visitor can do: join, check in, go to their table, or withdraw. */
function Entry({ tournament: { id, status, entrants, rounds, title } }: Props): JSX.Element | null {
  const name = playerName();
  // The list of the player's matches brings their nonces to a new round's deal.
  useEffect(() => void (name !== null && rounds.length > 0 && loadSite()), [rounds.length]);
  if (status === "finished") return null;
  if (name === null) return <SignInFirst />;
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
      {!entrant && (
        <Act look="primary" label={club("enter")} job={() => server().call("enter", { id, addsNonce: true })} />
      )}
      {entrant && !entrant.checkedIn && (
        <Act
          look="primary"
          label={club("checkIn")}
          meanings={{ conflict: club("checkIn.early") }}
          job={() => server().call("checkIn", { id })}
        />
      )}
      {entrant?.checkedIn && tables.length === 0 && <span class="tag good">{club("checkedIn")}</span>}
      {entrant && (
        <Act
          look="plain"
          label={club("withdraw")}
          question={club("withdraw.sure", { title: isolate(title) })}
          job={() => server().call("withdraw", { id })}
        />
      )}
    </div>
  );
}

function Standings({ tournament: { id, standings, entrants } }: Props): JSX.Element {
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
      <p class="quiet">{club("standings.explained")}</p>
      <a href={`api/tournaments/${id}/standings.csv`} download>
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
            {checkedIn && <span class="tag good">{club("checkedIn")}</span>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Organiser({ tournament: { id, status, announcements } }: Props): JSX.Element {
  return (
    <Section title={club("organiser")}>
      {status === "open" && (
        <Act
          look="primary"
          label={club("start")}
          question={club("start.sure")}
          meanings={{ conflict: club("start.tooFew") }}
          job={() => server().call("start", { id })}
        />
      )}
      <Form
        key={announcements.length}
        submit={club("announce")}
        onSubmit={(field) => server().call("tellEntrants", { id, text: field("text") })}
      >
        <Field label={club("admin.announcement")} name="text" required />
      </Form>
    </Section>
  );
}

function Board({ tournament }: Props): JSX.Element {
  const { id, title, game, format, status, startAt, organiser, announcements } = tournament;
  return (
    <div class="tournament">
      <header>
        <h1>
          <bdi>{title}</bdi> <span class="tag">{club(`status.${status}`)}</span>
        </h1>
        <p class="facts">
          {[
            gameName(game),
            club(`format.${format}`),
            wishInWords(tournament),
            club("organisedBy", { who: isolate(organiser) }),
          ].join(" · ")}
        </p>
        {startAt !== null && status === "open" && (
          <p>
            {club("startsAt", { time: when(startAt) })}{" "}
            <a href={`api/tournaments/${id}/calendar.ics`} download>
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
        <Entry tournament={tournament} />
      </header>
      <div>{status === "open" ? <Entrants tournament={tournament} /> : <Standings tournament={tournament} />}</div>
      <div>
        <Rounds tournament={tournament} />
        {status !== "finished" && (
          <div class="panel">
            <Share label={club("joinLink")} url={outsideLink(`t/${id}`)} />
          </div>
        )}
        {organiser === playerName() && <Organiser tournament={tournament} />}
      </div>
    </div>
  );
}

/** Live, and large enough for a projector. */
export function TournamentPage({ id: word }: { id: string }): JSX.Element {
  const id = idIn(word);
  const loaded = useWatch((waiting, after) => waiting.call("tournament", { id, after }), []);
  return (
    <Page title={loaded.value?.title}>
      <Await load={loaded} meanings={{ not_found: club("error.noTournament") }}>
        {(tournament) => <Board tournament={tournament} />}
      </Await>
    </Page>
  );
}
