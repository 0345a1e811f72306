import { signal } from "@preact/signals";
import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import type { Secret, Table } from "../../../shared/games/haldo/view.ts";
import type { Scene as AnyScene } from "../../kit/game.ts";

export type Scene = AnyScene<Table, Secret, HaldoEvent>;

/** Whether the last volley's routes stay on the board. */
export const routesShown = signal(true);
