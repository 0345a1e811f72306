import type { Game } from "../engine/game.ts";
import { chillonVersions } from "./chillon/index.ts";
import { colditz } from "./colditz/index.ts";
import { haldoVersions } from "./haldo/index.ts";
import { manorVersions } from "./manor/index.ts";
import { storm } from "./storm/index.ts";

/** Every released version of every game. */
export const GAMES: readonly Game[] = [...chillonVersions, colditz, ...manorVersions, ...haldoVersions, storm];
