import type { Game } from "../engine/game.ts";
import { chillonVersions } from "./chillon/index.ts";
import { colditzVersions } from "./colditz/index.ts";
import { haldoVersions } from "./haldo/index.ts";
import { manorVersions } from "./manor/index.ts";
import { storm } from "./storm/index.ts";

/** Every released version of every game. */
export const GAMES: readonly Game[] = [
  ...chillonVersions,
  ...colditzVersions,
  ...manorVersions,
  ...haldoVersions,
  storm,
];
