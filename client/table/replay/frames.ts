import { useEffect, useRef, useState } from "preact/hooks";
import { applyChunks, readChunks } from "../../../shared/protocol/chunks.ts";
import type { ReplayFrame, ReplayView } from "../../../shared/protocol/protocol.ts";
import { useLoad, type Loaded } from "../../ui/loading.tsx";
import type { MatchSession } from "../state/session.ts";
import { useTable } from "../state/table-state.ts";
import type { Angle } from "../state/timeline.ts";

interface Replay {
  frames: ReplayFrame[];
  angle: Angle;
}

/** A spectator of a broadcast gets only what it has shown. */
export async function fetchFrames(session: MatchSession, angle: Angle): Promise<ReplayFrame[]> {
  const match = session.connection.http();
  if (session.airing.manner.peek() === "delayed") return (await match.ask("broadcastReplay", {})).frames;
  return (await match.ask("replay", { seat: typeof angle === "number" ? angle : "spectator" })).frames;
}

export function viewAt(frames: ReplayFrame[], index: number): ReplayView {
  const chunks = new Map<string, string>();
  for (const { changes } of frames.slice(0, index + 1)) applyChunks(chunks, changes);
  return readChunks(chunks) as ReplayView;
}

/** A replay from one angle. What has been played since is fetched when the viewer reaches its end, or the match does. */
export function useFrames(angle: Angle): Loaded<Replay> {
  const { session, timeline } = useTable();
  const { seq, status } = session.snapshot;
  const [through, setThrough] = useState(seq);
  const wantsMore = status === "playing" && timeline.atEnd.value;
  useEffect(() => void (wantsMore && setThrough(seq)), [wantsMore, seq]);
  const { value, error } = useLoad(
    async () => ({ frames: await fetchFrames(session, angle), angle }),
    [angle, through, status],
  );
  // The shorter replay stays on show meanwhile.
  const last = useRef(value);
  last.current = value ?? (last.current?.angle === angle ? last.current : undefined);
  return { value: last.current, error };
}
