import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Review } from "../../../shared/protocol/club/review.ts";
import { explain } from "../../net/api.ts";
import { GLYPHS, IconButton } from "../../ui/controls.tsx";
import { Problem, useLoad } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";
import { PlayOn } from "./fork.tsx";
import { Graph } from "./graph.tsx";
import { Moments, useMoments } from "./moments.tsx";
import { Split } from "./split.tsx";
import { words } from "./words.ts";
import "./review.css";

interface Coming {
  review: Review | null;
  progress: number;
  error: unknown;
}

function ReviewGraph({ review }: { review: Review }): JSX.Element {
  const { timeline } = useTable();
  const { own, others } = useMoments(review);
  return (
    <Graph
      chances={review.steps.map(({ chances }) => chances)}
      flags={[...own, ...others].map(({ step }) => step)}
      step={timeline.step.value}
      onStep={(step) => timeline.goTo(step)}
    />
  );
}

function useReview(): Coming {
  const { id } = useTable().session;
  const { value, error } = useLoad((server, after) => server.call("review", { id, after }), [], true);
  if (value && !("progress" in value)) return { review: value, progress: 1, error };
  return { review: null, progress: value?.progress ?? 0, error };
}

function Findings({ review, progress, error }: Coming): JSX.Element {
  if (!review)
    return (
      <>
        <label class="review-progress">
          {words("review.working")}
          <progress value={progress} />
        </label>
        <Problem text={error ? explain(error) : null} />
      </>
    );
  return (
    <>
      <ReviewGraph review={review} />
      <Split seats={review.seats} />
      <Moments review={review} />
    </>
  );
}

/** Takes the place of the log and the chat, beside the replay that it steers. */
export function ReviewPanel(): JSX.Element {
  const { timeline } = useTable();
  const coming = useReview();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <aside class="side drawn review" aria-label={words("review")}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {words("review")}
        </h2>
        <PlayOn review={coming.review} />
        <IconButton outline={GLYPHS.close} label={words("review.close")} onClick={() => timeline.closeReview()} />
      </header>
      <div class="review-body">
        <Findings {...coming} />
      </div>
    </aside>
  );
}
