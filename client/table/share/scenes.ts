import { applyChunks, readChunks } from "../../../shared/protocol/chunks.ts";
import type { ReplayFrame, ReplayView } from "../../../shared/protocol/protocol.ts";
import type { BigMoment, GameClient } from "../../kit/game.ts";
import { isHostEvent } from "../state/events.ts";

const MOST_FRAMES = 8;
const MOST_MOMENTS = 12;
/** A big moment's clip begins so many frames before it. */
const RUN_UP = 2;

/** The frames after `from`, as far as `to`. Each is an index. */
export interface Cut {
  from: number;
  to: number;
  moment?: BigMoment;
}

/** What a clip can show of the frames so far: the latest turn in which something happened, and the big moments. */
export function cutsIn(client: GameClient, rulesVersion: number, frames: ReplayFrame[]): Cut[] {
  const chunks = new Map<string, string>();
  const moments: Cut[] = [];
  let [turn, turnBegan, before]: [Cut | null, number, unknown] = [null, 0, null];
  for (const [index, { changes, events }] of frames.entries()) {
    const own = index === 0 ? [] : events.filter((event) => !isHostEvent(event));
    const lines = own.flatMap((event) => client.log(event, rulesVersion) ?? []);
    if (lines.some(({ place }) => place !== undefined))
      turn = { from: Math.max(turnBegan, index - MOST_FRAMES), to: index };
    const [moment] = own.flatMap((event) => client.moment(event, before) ?? []);
    if (moment) moments.push({ from: Math.max(turnBegan, index - RUN_UP), to: index, moment });
    if (lines.some(({ heading }) => heading)) turnBegan = index;
    applyChunks(chunks, changes);
    before = (readChunks(chunks) as ReplayView).table;
  }
  return [...(turn ? [turn] : []), ...moments.slice(-MOST_MOMENTS).reverse()];
}
