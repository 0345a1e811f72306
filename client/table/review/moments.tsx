import type { JSX } from "preact";
import { ranked } from "../../../shared/core/lists.ts";
import type { Moment, Review } from "../../../shared/protocol/club/review.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Problem } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";
import { usualSitters, useFork } from "./fork.tsx";
import { HandThen, Line } from "./line.tsx";
import { useLastLook, useLastName } from "./look.ts";
import { words } from "./words.ts";

const OTHERS_SHOWN = 3;

function OneMoment({ moment }: { moment: Moment }): JSX.Element {
  const { timeline, session, text } = useTable();
  const [look, nameOf] = [useLastLook(), useLastName()];
  const { busy, problem, fork } = useFork();
  const { step, seat, loss, details } = moment;
  const points = Math.round(100 * loss);
  const summary =
    seat === session.snapshot.seat
      ? words("moments.youLost", { step, points })
      : words("moments.lost", { step, who: nameOf(seat), points });
  return (
    <li>
      <p>
        <SeatMark look={look(seat)} /> <strong>{summary}</strong>
      </p>
      <div class="row" role="group" aria-label={summary}>
        <button type="button" onClick={() => timeline.show(moment)}>
          {words("moments.show")}
        </button>
        <button type="button" disabled={busy} onClick={() => fork(step, usualSitters(session.snapshot, seat), seat)}>
          {words("moments.try")}
        </button>
      </div>
      <Problem text={problem} />
      <dl>
        <HandThen moment={moment} />
        <dt>{words("moments.played")}</dt>
        <dd>{text(details.played.phrase)}</dd>
        <dt>{words("moments.better")}</dt>
        <dd>
          <Line moment={moment} />
        </dd>
      </dl>
    </li>
  );
}

function MomentList({ title, none, moments }: { title: string; none?: string; moments: Moment[] }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      {moments.length === 0 ? (
        <p class="quiet">{none}</p>
      ) : (
        <ol class="review-moments">
          {moments.map((moment) => (
            <OneMoment key={moment.step} moment={moment} />
          ))}
        </ol>
      )}
    </section>
  );
}

/** The moments on show: all of the viewer's own, and the costliest of the others'. */
export function useMoments({ seats }: Review): { own: Moment[]; others: Moment[] } {
  const viewer = useTable().session.snapshot.seat;
  const all = ranked(
    seats.flatMap(({ moments }) => moments),
    ({ loss }) => loss,
  );
  return {
    own: all.filter(({ seat }) => seat === viewer),
    others: all.filter(({ seat }) => seat !== viewer).slice(0, OTHERS_SHOWN),
  };
}

export function Moments({ review }: { review: Review }): JSX.Element {
  const { own, others } = useMoments(review);
  if (useTable().session.snapshot.seat === null)
    return <MomentList title={words("moments.title")} none={words("moments.none")} moments={others} />;
  return (
    <>
      <MomentList title={words("moments.own")} none={words("moments.noneOwn")} moments={own} />
      {others.length > 0 && <MomentList title={words("moments.others")} moments={others} />}
    </>
  );
}
