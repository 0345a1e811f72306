import type { Game } from "../engine/game.ts";
import { chillon } from "./chillon/index.ts";
import { colditz } from "./colditz/index.ts";
import { haldo } from "./haldo/index.ts";
import { manor } from "./manor/index.ts";
import { storm } from "./storm/index.ts";

/** Every released version of every game. */
export const GAMES: readonly Game[] = [chillon, colditz, manor, haldo, storm];
