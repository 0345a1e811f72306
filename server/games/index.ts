import type { Game } from "../engine/game.ts";

/** Every released version of every game. */
export const GAMES: readonly Game[] = [];
