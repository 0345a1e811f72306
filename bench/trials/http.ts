import { randomUUID } from "node:crypto";
import { must, nth } from "../../shared/core/lists.ts";
import { startPostern, storeMatches, type StoredMatch } from "../contenders/postern.ts";
import { firstRelease, released, type Release } from "../contenders/released.ts";
import { shownSpread, spreadOf } from "../figures.ts";
import { pageRecordings, positionIn, replay, type Recording } from "../recordings.ts";
import { atMost, progress, type Report } from "../report.ts";
import { withFolder } from "../server-process.ts";
import { Visitor } from "../socket.ts";
import { expectPosition } from "../table.ts";
import type { SideBySideSize } from "./side-by-side.ts";

const today: Release = {
  storeMatches,
  startPostern,
  position: (recording, actions, viewer) => positionIn(replay(recording, actions), viewer),
};

/** Plays as a simple program does: it asks for its seat's snapshot, and posts an action. */
async function play(release: Release, url: string, { id, tokens }: StoredMatch, recording: Recording, actions: number) {
  const seats = tokens.map((token) => new Visitor(url, token));
  for (const { seat, action } of recording.actions.slice(0, actions)) {
    const visitor = nth(seats, must(seat));
    const { prompt } = await visitor.call(`/matches/${id}`);
    await visitor.call(`/matches/${id}/actions`, { id: randomUUID(), promptId: prompt.id, action });
  }
  const { view, prompt } = await nth(seats, 0).call(`/matches/${id}`);
  expectPosition({ view, offers: prompt?.offers ?? null }, release.position(recording, actions, 0));
}

function cpuMicros(release: Release, { warmUp, busy, actions }: SideBySideSize): Promise<number> {
  const recordings = pageRecordings(warmUp + busy);
  return withFolder(async (folder) => {
    const orders = recordings.map((recording) => ({ recording }));
    const matches = await release.storeMatches(folder, orders);
    const server = await release.startPostern(folder);
    const games = matches.map((match, at) => () => play(release, server.url, match, nth(recordings, at), actions));
    try {
      await Promise.all(games.slice(0, warmUp).map((game) => game()));
      const before = await server.read();
      await Promise.all(games.slice(warmUp).map((game) => game()));
      return ((await server.read()).cpuMicros - before.cpuMicros) / (busy * actions);
    } finally {
      await server.stop();
    }
  });
}

export async function overHttp(size: SideBySideSize, withReleased: boolean): Promise<Report> {
  const releases = [{ name: "Postern", release: today, micros: [] as number[] }];
  if (withReleased) releases.push({ name: released.name, release: await firstRelease(), micros: [] });
  for (let round = 1; round <= size.runs; round++) {
    for (const { name, release, micros } of releases) {
      progress(`${name}, run ${round} of ${size.runs}`);
      micros.push(await cpuMicros(release, size));
    }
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
