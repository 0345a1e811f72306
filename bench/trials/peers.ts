import { inMemory } from "../contenders/boardgame.ts";
import { actionsAlone, postern } from "../contenders/postern.ts";
import { syncingRelay } from "../contenders/relay.ts";
import { shownSpread } from "../figures.ts";
import { pageRecordings } from "../recordings.ts";
import { atMost, type Report } from "../report.ts";
import type { Contender } from "../table.ts";
import { sideBySide, type SideBySideSize } from "./side-by-side.ts";

const COSTS = ["CPU per action, µs", "Round trip p50, ms", "Round trip p99, ms"];

export async function peers(size: SideBySideSize): Promise<Report> {
  const contenders = [postern, actionsAlone(postern), inMemory, syncingRelay];
  const figures = await sideBySide(contenders, pageRecordings(size.busy), size);
  const standings = Object.entries(figures);
  const rows = (pace: "busy" | "lone"): string[][] =>
    standings.map(([name, { [pace]: cost }]) => [name, ...[cost.cpuMicros, cost.p50Ms, cost.p99Ms].map(shownSpread)]);
  const over = (peer: Contender, pace: "busy" | "lone"): number =>
    figures[postern.name][pace].cpuMicros.median / figures[peer.name][pace].cpuMicros.median;
  return {
    figures,
    tables: [
      [["Many matches at once", ...COSTS], ...rows("busy")],
      [["One action at a time", ...COSTS], ...rows("lone")],
      [
        ["Server", "Bytes per action per client", "Memory per live match, kB"],
        ...standings.map(([name, { busy, memory }]) => [
          name,
          ...[busy.bytesPerClient, memory.kilobytesPerMatch].map(shownSpread),
        ]),
      ],
    ],
    targets: [
      atMost("CPU per saved action, over boardgame.io's in memory: 40 at once", over(inMemory, "busy"), 0.7),
      atMost("The same, one at a time", over(inMemory, "lone"), 1),
      atMost("CPU per saved action, over a relay's that syncs: 40 at once", over(syncingRelay, "busy"), 11),
      atMost("The same, one at a time", over(syncingRelay, "lone"), 7.5),
    ],
  };
}
