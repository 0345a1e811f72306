import { randomUUID } from "node:crypto";
import { must, nth } from "../../shared/core/lists.ts";
import { startPostern, storeMatches, type StoredMatch } from "../contenders/postern.ts";
import { firstRelease, released, type Release } from "../contenders/released.ts";
import { shownSpread, spreadOf } from "../figures.ts";
import { pageRecordings, positionIn, replay, type Recording } from "../recordings.ts";
import { atMost, progress, type Report } from "../report.ts";
import type { ServerProcess } from "../server-process.ts";
import { Visitor } from "../socket.ts";
import { expectPosition, withHost, type Contender, type Order } from "../table.ts";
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

function withPrograms(name: string, release: Release): Contender<Side> {
  return {
    name,
    async start(folder, orders) {
      const matches = await release.storeMatches(folder, orders);
      const server = await release.startPostern(folder);
      const programs = matches.map((match, at) => program(release, server.url, match, nth(orders, at).recording));
      return { server, programs };
    },
  };
}

/** Lends a job a new server of each contender, all running at once. */
function withSides<T>(
  [first, ...others]: Contender<Side>[],
  orders: Order[],
  job: (sides: Side[]) => Promise<T>,
): Promise<T> {
  if (!first) return job([]);
  return withHost(first, orders, (side) => withSides(others, orders, (sides) => job([side, ...sides])));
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
  const contenders = [withPrograms("Postern", today)];
  if (withReleased) contenders.push(withPrograms(released.name, await firstRelease()));
  const orders = pageRecordings(size.warmUp + size.busy).map((recording) => ({ recording }));
  const runs: number[][] = [];
  for (let round = 1; round <= size.runs; round++) {
    progress(`Run ${round} of ${size.runs}`);
    runs.push(await withSides(contenders, orders, (sides) => cpuMicros(sides, size)));
  }
  const figures = contenders.map(({ name }, at) => ({ name, ...spreadOf(runs.map((costs) => nth(costs, at))) }));
  const [now, then] = figures;
  return {
    figures,
    tables: [
      [["Over HTTP", "CPU for a snapshot and an action, µs"], ...figures.map((each) => [each.name, shownSpread(each)])],
    ],
    targets: then ? [atMost(`CPU over HTTP, over that of ${then.name}`, now.median / then.median, 0.75)] : [],
  };
}
