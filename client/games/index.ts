import type { GameEntry } from "../kit/game.ts";
import { chillon } from "./chillon/entry.ts";
import { colditz } from "./colditz/entry.ts";
import { haldo } from "./haldo/entry.ts";
import { manor } from "./manor/entry.ts";
import { storm } from "./storm/entry.ts";

/** In the order of the home page. Storm comes first, since a lone visitor can finish it in minutes. */
export const GAMES: readonly GameEntry[] = [storm, chillon, colditz, manor, haldo];
