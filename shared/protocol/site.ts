import { BALANCES } from "./club/balances.ts";
import { DAILY } from "./club/daily.ts";
import { HOLIDAYS } from "./club/holidays.ts";
import { HOME } from "./club/home.ts";
import { MODERATION } from "./club/moderation.ts";
import { NOTICES } from "./club/notices.ts";
import { PAIRING } from "./club/pairing.ts";
import { PLAYERS } from "./club/players.ts";
import { PUZZLES } from "./club/puzzles.ts";
import { RATINGS } from "./club/ratings.ts";
import { REVIEW } from "./club/review.ts";
import { SETUPS } from "./club/setups.ts";
import { TOURNAMENTS } from "./club/tournaments.ts";
import { LOBBY } from "./lobby.ts";

/** The operations that are no command of a match. */
export const SITE_OPERATIONS = {
  ...LOBBY,
  ...HOME,
  ...PLAYERS,
  ...HOLIDAYS,
  ...SETUPS,
  ...BALANCES,
  ...NOTICES,
  ...MODERATION,
  ...RATINGS,
  ...PAIRING,
  ...TOURNAMENTS,
  ...REVIEW,
  ...DAILY,
  ...PUZZLES,
};
