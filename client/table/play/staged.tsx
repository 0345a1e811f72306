import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../ui/controls.tsx";
import type { Staged } from "../state/staging.ts";
import { useTable } from "../state/table-state.ts";

function Dimming(): JSX.Element {
  const beam = useTable().playback.staging.beam.value;
  const style = beam && { "--beam": `${beam.width * 1.1}px ${beam.height * 1.1}px at ${beam.x}px ${beam.y}px` };
  return <div class="dimming" style={style ?? undefined} />;
}

function Caption({ moment }: { moment: Staged }): JSX.Element {
  const { playback, text } = useTable();
  // It takes the edge that is further from the action.
  const atTop = useMemo(() => {
    const beam = playback.staging.beam.peek();
    return beam !== null && beam.y > 0.56 * (document.querySelector(".board-area")?.clientHeight ?? 0);
  }, []);
  return (
    <div class={`moment ${moment.captionOnly ? "flash" : ""}`} data-tone={moment.tone} data-top={atTop}>
      <Icon outline={moment.icon} />
      <div>
        <strong>{text(moment.title)}</strong>
        {moment.line && <p>{text(moment.line)}</p>}
      </div>
    </div>
  );
}

/** A big moment, over the board. The log says the same, so a screen reader is spared it. */
export function StagedMoment(): JSX.Element | null {
  const moment = useTable().playback.staging.current.value;
  if (!moment) return null;
  return (
    <div class="staged" aria-hidden="true">
      {!moment.captionOnly && <Dimming />}
      <Caption key={moment.id} moment={moment} />
    </div>
  );
}
