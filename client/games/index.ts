import type { GameEntry } from "../shell/game.ts";
import { chillon } from "./chillon/entry.ts";
import { haldo } from "./haldo/entry.ts";
import { manor } from "./manor/entry.ts";

/** In the order of the home page. */
export const GAMES: readonly GameEntry[] = [chillon, manor, haldo];
