import type { JSX } from "preact";
import type { Moment, Review } from "../../../shared/protocol/club/review.ts";
import { SeatMark } from "../../ui/controls.tsx";
import { Problem } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";
import { usualSitters, useFork } from "./fork.tsx";
import { useLastLook } from "./look.ts";
import { words } from "./words.ts";

function OneMoment({ moment }: { moment: Moment }): JSX.Element {
  const { timeline, session, text, nameOf } = useTable();
  const look = useLastLook();
  const { busy, problem, fork } = useFork();
  const { step, seat, loss, details } = moment;
  const summary = words("moments.lost", { step, who: nameOf(seat), points: Math.round(100 * loss) });
  return (
    <li>
      <p>
        <SeatMark look={look(seat)} /> <strong>{summary}</strong>
      </p>
      <dl>
        <dt>{words("moments.played")}</dt>
        <dd>{text(details.played.phrase)}</dd>
        <dt>{words("moments.better")}</dt>
        <dd>{text(details.better.phrase)}</dd>
      </dl>
      <div class="row" role="group" aria-label={summary}>
        <button type="button" aria-pressed={timeline.moment.value === moment} onClick={() => timeline.show(moment)}>
          {words("moments.show")}
        </button>
        <button type="button" disabled={busy} onClick={() => fork(step, usualSitters(session.snapshot, seat))}>
          {words("moments.try")}
        </button>
      </div>
      <Problem text={problem} />
    </li>
  );
}

export function Moments({ moments }: Pick<Review, "moments">): JSX.Element {
  return (
    <section>
      <h3>{words("moments.title")}</h3>
      {moments.length === 0 ? (
        <p class="quiet">{words("moments.none")}</p>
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
