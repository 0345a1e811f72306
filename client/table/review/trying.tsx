import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isOffered } from "../../../shared/core/offers.ts";
import type { LineStep } from "../../../shared/protocol/club/review.ts";
import { samePath } from "../../kit/paths.ts";
import { server } from "../../net/api.ts";
import { GLYPHS, IconButton } from "../../ui/controls.tsx";
import { useLoad } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";
import { readSource, reviewPath, type Source } from "./source.ts";
import { words } from "./words.ts";

async function lineAt({ match, step, seat }: Source): Promise<LineStep[]> {
  if (seat === undefined) return [];
  const review = await server().call("review", { id: match });
  return ("seats" in review && review.seats[seat]?.moments.find((moment) => moment.step === step)?.line) || [];
}

/** Puts each action of the line up for confirming, as a hint does, until the player or the cards take another way. */
function useNextStep(source: Source): LineStep | undefined {
  const { picking, prompt, scene, session } = useTable();
  const { value: line = [] } = useLoad(() => lineAt(source), []);
  const [followed, setFollowed] = useState(scene.peek().events.length === 0 ? 0 : Infinity);
  const next = session.snapshot.seat === source.seat ? line[followed] : undefined;
  useEffect(
    () =>
      picking.pending.subscribe((sent) => {
        if (sent) setFollowed((count) => (samePath(sent, line[count]?.action ?? null) ? count + 1 : Infinity));
      }),
    [line],
  );
  const asked = prompt.value;
  const step = next && asked && !picking.pending.value && isOffered(asked.offers, next.action) ? next : undefined;
  useEffect(() => step && picking.propose(step.action), [step, asked?.id]);
  return step;
}

function Advice({ source, onClose }: { source: Source; onClose: () => void }): JSX.Element {
  const { text } = useTable();
  const step = useNextStep(source);
  return (
    <div class="banner trying" role="note" aria-label={words("review")}>
      <p aria-live="polite">
        {step
          ? words("trying.better", { action: text(step.detail.phrase), reason: text(step.reason) })
          : words("trying.from", { step: source.step })}{" "}
        <a href={reviewPath(source)}>{words("trying.back")}</a>
      </p>
      <IconButton outline={GLYPHS.close} label={words("trying.close")} onClick={onClose} />
    </div>
  );
}

/** In a match that began from a review: the better line, and the way back. */
export function Trying(): JSX.Element | null {
  const source = useMemo(() => readSource(location.search), []);
  const [closed, setClosed] = useState(false);
  return source && !closed ? <Advice source={source} onClose={() => setClosed(true)} /> : null;
}
