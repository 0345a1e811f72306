import type { JSX } from "preact";
import { Choice } from "../../ui/controls.tsx";
import { duration } from "../../ui/times.ts";
import { Graph } from "../review/graph.tsx";
import { words } from "../review/words.ts";
import type { MatchSession } from "../state/session.ts";
import { useTable } from "../state/table-state.ts";

export const delayOf = ({ snapshot }: MatchSession): string =>
  duration(1000 * (snapshot.settings.broadcast?.delaySeconds ?? 0));

/** Stands in for the table until the start is as old as the delay. */
export function AwaitingAir({ session, bare }: { session: MatchSession; bare?: boolean }): JSX.Element {
  return (
    <div class="awaiting-air">
      <p role="status">{words("broadcast.awaited", { delay: delayOf(session) })}</p>
      {!bare && (
        <button type="button" onClick={() => session.watchLive(true)}>
          {words("broadcast.watchLive")}
        </button>
      )}
    </div>
  );
}

export function DelayChoice(): JSX.Element | null {
  const { session, timeline } = useTable();
  const shown = session.airing.manner.value;
  const options: [boolean, string][] = [
    [false, words("broadcast.delayed", { delay: delayOf(session) })],
    [true, words("broadcast.live")],
  ];
  function choose(live: boolean): void {
    timeline.showPresent();
    session.watchLive(live);
  }
  return (
    shown && <Choice label={words("broadcast.view")} value={shown === "live"} options={options} onChange={choose} />
  );
}

/** The review's graph, as far as the broadcast has come. */
export function AiredChances(): JSX.Element | null {
  const { session, timeline } = useTable();
  const chances = session.airing.chances.value;
  const step = timeline.replay.value ? timeline.step.value : chances.length - 1;
  if (chances.length === 0) return null;
  return (
    <div class="aired-chances">
      <Graph chances={chances} flags={[]} step={step} onStep={(wanted) => timeline.visit(wanted)} />
    </div>
  );
}
