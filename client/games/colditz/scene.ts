import type { ColditzEvent, Secret, Table } from "../../../shared/games/colditz/types.ts";
import type { Scene } from "../../kit/game.ts";

export type ColditzScene = Scene<Table, Secret, ColditzEvent>;
