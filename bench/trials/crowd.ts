import { setTimeout as sleep } from "node:timers/promises";
import { nth } from "../../shared/core/lists.ts";
import { withPostern } from "../contenders/postern.ts";
import { spreadOf, type Spread } from "../figures.ts";
import type { Recording } from "../recordings.ts";
import { Table } from "../table.ts";

export interface CrowdSize {
  spectators: number;
  actions: number;
  /** The first action comes this long after the last spectator. */
  settleMs: number;
}

const PAUSE_MS = 100;

/** The milliseconds from sending each action until the last spectator has decoded it. */
export function crowd(recording: Recording, { spectators, actions, settleMs }: CrowdSize): Promise<Spread> {
  return withPostern([{ recording }], async ({ doors }) => {
    const table = await Table.open(nth(doors, 0), { recording }, spectators);
    await sleep(settleMs);
    const times: number[] = [];
    while (times.length < actions && table.left > 0) {
      times.push((await table.step()).everyone);
      await sleep(PAUSE_MS);
    }
    table.finish();
    return spreadOf(times);
  });
}
