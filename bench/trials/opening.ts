import { ENTRIES_PER_SNAPSHOT } from "../../server/match/stored/rows.ts";
import { Postern } from "../../shared/client.ts";
import { nth, range } from "../../shared/core/lists.ts";
import { startPostern, storeMatches } from "../contenders/postern.ts";
import { spreadOf, type Spread } from "../figures.ts";
import { drawnOut, positionIn, replay, type Position, type Recording } from "../recordings.ts";
import { withFolder } from "../server-process.ts";
import { expectPosition, type Order } from "../table.ts";

const TIMES = 10;

export interface Opening {
  actions: Spread;
  /** The first match of its game that a process opens, whose rules are not yet compiled. */
  firstMs: number;
  laterMs: Spread;
}

/** Ten times as long, where undo allows it, and stopped where the most entries follow the snapshot. */
function worstCase(short: Recording): Required<Order> {
  const recording = drawnOut(short, short.actions.length, TIMES);
  const [before, last] = [1 + recording.seats, recording.actions.length - 1];
  const from = last - ((before + last + 1) % ENTRIES_PER_SNAPSHOT);
  return { recording, from: from > 0 ? from : last };
}

/** How long a server that has just started takes to answer a seat's request for a stored match. */
export function opening(recordings: Recording[], count: number): Promise<Opening> {
  const orders = range(count).map((index) => worstCase(nth(recordings, index % recordings.length)));
  return withFolder(async (folder) => {
    const matches = await storeMatches(folder, orders);
    const server = await startPostern(folder);
    try {
      const client = new Postern(server.url, { retries: 0 });
      await client.games();
      const times: number[] = [];
      const held: Position[] = [];
      for (const { id, tokens } of matches) {
        const asked = performance.now();
        const { view, prompt } = await client.match(id, tokens[0]).snapshot();
        times.push(performance.now() - asked);
        held.push({ view, offers: prompt?.offers ?? null });
      }
      for (const [index, { recording, from }] of orders.entries())
        expectPosition(nth(held, index), positionIn(replay(recording, from), 0));
      const [firstMs, ...later] = times;
      return { actions: spreadOf(orders.map(({ from }) => from)), firstMs, laterMs: spreadOf(later) };
    } finally {
      await server.stop();
    }
  });
}
