import { inMemory, withDeltas, withFiles, withoutDrafts } from "../contenders/boardgame.ts";
import { actionsAlone, postern } from "../contenders/postern.ts";
import { relay } from "../contenders/relay.ts";
import { shownSpread, type Spread } from "../figures.ts";
import { pageRecordings } from "../recordings.ts";
import { atMost, type Report } from "../report.ts";
import type { Contender } from "../table.ts";
import { sideBySide, type SideBySideSize, type Standing } from "./side-by-side.ts";

const COSTS = ["CPU per action, µs", "Round trip p50, ms", "Round trip p99, ms"];

export async function peers(size: SideBySideSize): Promise<Report> {
  const others = [inMemory, withFiles, withDeltas, withoutDrafts, relay];
  const contenders = [postern, actionsAlone(postern), ...others];
  const figures = await sideBySide(contenders, pageRecordings(size.busy), size);
  const standings = Object.entries(figures);
  const rows = (pace: "busy" | "lone"): string[][] =>
    standings.map(([name, { [pace]: cost }]) => [name, ...[cost.cpuMicros, cost.p50Ms, cost.p99Ms].map(shownSpread)]);
  const over = (peer: Contender, figure: (standing: Standing) => Spread): number =>
    figure(figures[postern.name]).median / figure(figures[peer.name]).median;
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
      atMost(
        "CPU per action, over boardgame.io's in memory",
        over(inMemory, ({ busy }) => busy.cpuMicros),
        0.33,
      ),
      atMost(
        "The same, one action at a time",
        over(inMemory, ({ lone }) => lone.cpuMicros),
        0.65,
      ),
      atMost(
        "CPU per action, over the bare relay's",
        over(relay, ({ busy }) => busy.cpuMicros),
        6,
      ),
      atMost(
        "Memory per live match, over boardgame.io's",
        over(inMemory, ({ memory }) => memory.kilobytesPerMatch),
        1.3,
      ),
      atMost(
        "Bytes per action per client, over boardgame.io's",
        over(inMemory, ({ busy }) => busy.bytesPerClient),
        0.1,
      ),
    ],
  };
}
