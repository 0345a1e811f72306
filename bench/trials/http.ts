import { randomUUID } from "node:crypto";
import { must, nth } from "../../shared/core/lists.ts";
import { startPostern, storeMatches, type StoredMatch } from "../contenders/postern.ts";
import { firstRelease, released, type Release } from "../contenders/released.ts";
import { shownSpread, spreadOf } from "../figures.ts";
import { pageRecordings, positionIn, replay, type Recording } from "../recordings.ts";
import { atMost, progress, type Report } from "../report.ts";
import { withFolder, type ServerProcess } from "../server-process.ts";
import { Visitor } from "../socket.ts";
import { expectPosition } from "../table.ts";
import type { SideBySideSize } from "./side-by-side.ts";

const today: Release = {
  storeMatches,
  startPostern,
  position: (recording, actions, viewer) => positionIn(replay(recording, actions), viewer),
};

/** The servers take turns after this many actions of each match, so that a slow spell of the machine falls on both. */
const ACTIONS_A_TURN = 5;

/** Plays as a simple program does: it asks for its seat's snapshot, and posts an action. */
function program(release: Release, url: string, { id, tokens }: StoredMatch, recording: Recording) {
  const seats = tokens.map((token) => new Visitor(url, token));
  return {
    async play(from: number, to: number): Promise<void> {
      for (const { seat, action } of recording.actions.slice(from, to)) {
        const visitor = nth(seats, must(seat));
        const { prompt } = await visitor.call(`/matches/${id}`);
        await visitor.call(`/matches/${id}/actions`, { id: randomUUID(), promptId: prompt.id, action });
      }
    },
    async check(actions: number): Promise<void> {
      const { view, prompt } = await nth(seats, 0).call(`/matches/${id}`);
      expectPosition({ view, offers: prompt?.offers ?? null }, release.position(recording, actions, 0));
    },
  };
}

interface Side {
  server: ServerProcess;
  programs: ReturnType<typeof program>[];
}

/** Lends a job a new server of each release, all running at once. */
function withSides<T>(releases: Release[], recordings: Recording[], job: (sides: Side[]) => Promise<T>): Promise<T> {
  const [release, ...others] = releases;
  if (!release) return job([]);
  return withFolder(async (folder) => {
    const orders = recordings.map((recording) => ({ recording }));
    const matches = await release.storeMatches(folder, orders);
    const server = await release.startPostern(folder);
    const programs = matches.map((match, at) => program(release, server.url, match, nth(recordings, at)));
    try {
      return await withSides(others, recordings, (sides) => job([{ server, programs }, ...sides]));
    } finally {
      await server.stop();
    }
  });
}

async function cpuMicros(sides: Side[], { warmUp, busy, actions }: SideBySideSize): Promise<number[]> {
  async function play(first: number, count: number): Promise<void> {
    for (let from = 0; from < actions; from += ACTIONS_A_TURN) {
      const to = Math.min(from + ACTIONS_A_TURN, actions);
      for (const { programs } of sides)
        await Promise.all(programs.slice(first, first + count).map((each) => each.play(from, to)));
    }
  }
  const spent = () => Promise.all(sides.map(async ({ server }) => (await server.read()).cpuMicros));
  await play(0, warmUp);
  const before = await spent();
  await play(warmUp, busy);
  const after = await spent();
  for (const each of sides.flatMap(({ programs }) => programs)) await each.check(actions);
  return after.map((micros, at) => (micros - nth(before, at)) / (busy * actions));
}

export async function overHttp(size: SideBySideSize, withReleased: boolean): Promise<Report> {
  const releases = [{ name: "Postern", release: today, micros: [] as number[] }];
  if (withReleased) releases.push({ name: released.name, release: await firstRelease(), micros: [] });
  const versions = releases.map(({ release }) => release);
  const recordings = pageRecordings(size.warmUp + size.busy);
  for (let round = 1; round <= size.runs; round++) {
    progress(`Run ${round} of ${size.runs}`);
    const costs = await withSides(versions, recordings, (sides) => cpuMicros(sides, size));
    releases.forEach(({ micros }, at) => micros.push(nth(costs, at)));
  }
  const figures = releases.map(({ name, micros }) => ({ name, ...spreadOf(micros) }));
  const [now, then] = figures;
  return {
    figures,
    tables: [
      [["Over HTTP", "CPU for a snapshot and an action, µs"], ...figures.map((each) => [each.name, shownSpread(each)])],
    ],
    targets: then ? [atMost(`CPU over HTTP, over that of ${then.name}`, now.median / then.median, 0.75)] : [],
  };
}
