import type { Game } from "../engine/game.ts";
import { chillon } from "./chillon/index.ts";

/** Every released version of every game. */
export const GAMES: readonly Game[] = [chillon];
