import type { ColditzEvent, Secret, Table } from "../../../shared/games/colditz/view.ts";
import type { Scene } from "../../kit/game.ts";

export type ColditzScene = Scene<Table, Secret, ColditzEvent>;
