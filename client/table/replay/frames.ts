import { useEffect, useRef, useState } from "preact/hooks";
import type { ReplayFrame } from "../../../shared/protocol/protocol.ts";
import { useLoad, type Loaded } from "../../ui/loading.tsx";
import { useTable } from "../state/table-state.ts";
import type { Angle } from "../state/timeline.ts";

interface Replay {
  frames: ReplayFrame[];
  angle: Angle;
}

/** A replay from one angle. What has been played since is fetched when the viewer reaches its end, or the match does. */
export function useFrames(angle: Angle): Loaded<Replay> {
  const { session, timeline } = useTable();
  const { seq, status } = session.snapshot;
  const [through, setThrough] = useState(seq);
  const wantsMore = status === "playing" && timeline.atEnd.value;
  useEffect(() => void (wantsMore && setThrough(seq)), [wantsMore, seq]);
  const { value, error } = useLoad(async () => {
    const seat = typeof angle === "number" ? angle : "spectator";
    const { frames } = await session.connection.http().ask("replay", { seat });
    return { frames, angle };
  }, [angle, through, status]);
  // The shorter replay stays on show meanwhile.
  const last = useRef(value);
  last.current = value ?? (last.current?.angle === angle ? last.current : undefined);
  return { value: last.current, error };
}
