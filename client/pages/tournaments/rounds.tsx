import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../shared/core/play.ts";
import type { Tournament } from "../../../shared/protocol/club/tournaments.ts";
import { isolate, t } from "../../app/language.ts";
import { seatLook } from "../../board/seats.ts";
import { server } from "../../net/api.ts";
import { SeatMark, Toggle } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/forms.tsx";
import { club, figure } from "../club/words.ts";
import { mayOrganise } from "./organiser.tsx";

type Round = Tournament["rounds"][number];
type Pairing = Round["matches"][number];

function Correction({ id, match, onClose }: { id: string; match: Pairing; onClose: () => void }): JSX.Element {
  const [winners, setWinners] = useState<Seat[]>(
    match.points?.flatMap((points, seat) => (points > 0 ? seat : [])) ?? [],
  );
  return (
    <Dialog title={club("correct")} onClose={onClose}>
      <p>{club("correct.lead")}</p>
      {match.points === null && <p>{club("correct.ends")}</p>}
      <Form
        submit={club("save")}
        onSubmit={() => server().call("correct", { id, match: match.id, winners }).then(onClose)}
      >
        {match.players.map((name, seat) => (
          <Toggle
            label={isolate(name)}
            checked={winners.includes(seat)}
            onChange={(won) => setWinners(won ? [...winners, seat] : winners.filter((each) => each !== seat))}
          />
        ))}
        <p class="quiet" role="status">
          {club("correct.means", { count: winners.length })}
        </p>
      </Form>
    </Dialog>
  );
}

function OneTable({
  tournament,
  match,
  number,
}: {
  tournament: Tournament;
  match: Pairing;
  number: number;
}): JSX.Element {
  const [correcting, setCorrecting] = useState(false);
  const { players, due, points, forfeits, corrected } = match;
  return (
    <li class="pairing">
      <div class="row">
        <a href={`m/${match.id}`}>{club("table", { number })}</a>
        <span class="tag">{corrected ? club("corrected") : t(points ? "list.finished" : "list.playing")}</span>
        {mayOrganise(tournament) && (
          <button type="button" class="plain" onClick={() => setCorrecting(true)}>
            {club("correct.short")}
          </button>
        )}
      </div>
      <ol>
        {players.map((name, seat) => (
          <li>
            <SeatMark look={seatLook(seat)} />
            <bdi>{name}</bdi>
            {forfeits.includes(seat) && <span class="tag">{club("forfeit")}</span>}
            {points ? (
              <strong>{figure(points[seat] ?? 0)}</strong>
            ) : (
              due.includes(seat) && <span class="tag gold">{club("toMove")}</span>
            )}
          </li>
        ))}
      </ol>
      {correcting && <Correction id={tournament.id} match={match} onClose={() => setCorrecting(false)} />}
    </li>
  );
}

/** The latest round first. One that is over is folded away, unless it is the last. */
export function Rounds({ tournament }: { tournament: Tournament }): JSX.Element {
  const { rounds, plannedRounds } = tournament;
  const drawn = rounds.map(({ matches, byes }, index) => (
    <details
      key={index}
      class="panel round"
      open={index === rounds.length - 1 || matches.some(({ points }) => !points)}
    >
      <summary>{club("round", { round: index + 1, rounds: plannedRounds ?? rounds.length })}</summary>
      <ul class="pairings">
        {matches.map((match, at) => (
          <OneTable key={match.id} tournament={tournament} match={match} number={at + 1} />
        ))}
      </ul>
      {byes.length > 0 && <p class="quiet">{club("byes", { who: byes.map(isolate) })}</p>}
    </details>
  ));
  return <>{drawn.toReversed()}</>;
}
