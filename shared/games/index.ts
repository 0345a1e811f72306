import type * as chillon from "./chillon/index.ts";
import type * as colditz from "./colditz/index.ts";
import type * as haldo from "./haldo/index.ts";
import type * as manor from "./manor/index.ts";
import type * as storm from "./storm/index.ts";

/** Each game's table, secret and events, for the published client. */
export interface GameTypes {
  chillon: [chillon.Table, chillon.Secret, chillon.Event];
  colditz: [colditz.Table, colditz.Secret, colditz.Event];
  manor: [manor.Table, manor.Secret, manor.Event];
  haldo: [haldo.Table, haldo.Secret, haldo.Event];
  storm: [storm.Table, storm.Secret, storm.Event];
}
