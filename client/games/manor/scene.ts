import { signal } from "@preact/signals";
import type { ManorEvent } from "../../../shared/games/manor/events.ts";
import type { Ritual } from "../../../shared/games/manor/rituals.ts";
import type { Secret, Table } from "../../../shared/games/manor/view.ts";
import type { Scene as AnyScene } from "../../kit/game.ts";

export type Scene = AnyScene<Table, Secret, ManorEvent>;

/** The ritual token that the player is pointing at, which the board answers. */
export const studied = signal<Ritual | null>(null);
