import type { GameEntry } from "../shell/game.ts";
import { chillon } from "./chillon/entry.ts";

/** In the order of the home page. */
export const GAMES: readonly GameEntry[] = [chillon];
