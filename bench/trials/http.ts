import { randomUUID } from "node:crypto";
import { must, nth } from "../../shared/core/lists.ts";
import { startPostern, storeMatches, type StoredMatch } from "../contenders/postern.ts";
import { shownSpread, spreadOf } from "../figures.ts";
import { pageRecordings, positionIn, replay, type Recording } from "../recordings.ts";
import { progress, type Report } from "../report.ts";
import type { ServerProcess } from "../server-process.ts";
import { Visitor } from "../socket.ts";
import { expectPosition, withHost, type Contender } from "../table.ts";
import type { SideBySideSize } from "./side-by-side.ts";

/** Plays as a simple program does: it asks for its seat's snapshot, and posts an action. */
function program(url: string, { id, tokens }: StoredMatch, recording: Recording) {
  const seats = tokens.map((token) => new Visitor(url, token));
  return {
    async play(actions: number): Promise<void> {
      for (const { seat, action } of recording.actions.slice(0, actions)) {
        const visitor = nth(seats, must(seat));
        const { prompt } = await visitor.call(`/matches/${id}`);
        await visitor.call(`/matches/${id}/actions`, { id: randomUUID(), promptId: prompt.id, action });
      }
    },
    async check(actions: number): Promise<void> {
      const { view, prompt } = await nth(seats, 0).call(`/matches/${id}`);
      expectPosition({ view, offers: prompt?.offers ?? null }, positionIn(replay(recording, actions), 0));
    },
  };
}

interface Started {
  server: ServerProcess;
  programs: ReturnType<typeof program>[];
}

const withPrograms: Contender<Started> = {
  name: "Postern",
  async start(folder, orders) {
    const matches = await storeMatches(folder, orders);
    const server = await startPostern(folder);
    return { server, programs: matches.map((match, at) => program(server.url, match, nth(orders, at).recording)) };
  },
};

async function cpuMicros({ server, programs }: Started, { warmUp, busy, actions }: SideBySideSize): Promise<number> {
  await Promise.all(programs.slice(0, warmUp).map((each) => each.play(actions)));
  const before = await server.read();
  await Promise.all(programs.slice(warmUp).map((each) => each.play(actions)));
  const after = await server.read();
  for (const each of programs) await each.check(actions);
  return (after.cpuMicros - before.cpuMicros) / (busy * actions);
}

export async function overHttp(size: SideBySideSize): Promise<Report> {
  const orders = pageRecordings(size.warmUp + size.busy).map((recording) => ({ recording }));
  const runs: number[] = [];
  for (let round = 1; round <= size.runs; round++) {
    progress(`Run ${round} of ${size.runs}`);
    runs.push(await withHost(withPrograms, orders, (started) => cpuMicros(started, size)));
  }
  const figures = spreadOf(runs);
  return {
    figures,
    tables: [[["CPU for a snapshot and an action over HTTP, µs"], [shownSpread(figures)]]],
    targets: [],
  };
}
