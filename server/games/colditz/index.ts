import en from "../../../shared/games/colditz/messages/en.json" with { type: "json" };
import type { ColditzEvent, Secret, Table } from "../../../shared/games/colditz/view.ts";
import { must, range } from "../../../shared/core/lists.ts";
import { HOUSE_RULES } from "../../../shared/games/colditz/house-rules.ts";
import { board } from "../../../shared/games/colditz/index.ts";
import { schemas } from "../../../shared/games/colditz/schemas.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import type { Game } from "../../engine/game.ts";
import { apply, interrupt, offers } from "./actions.ts";
import { bot } from "./bot/index.ts";
import { forecastFor } from "./bot/forecast.ts";
import { puzzles } from "./goals/index.ts";
import { breakout } from "./breakout.ts";
import { ENDINGS } from "./ending.ts";
import { lessons } from "./lessons.ts";
import { OPTIONS, PRESETS, roundLimit, type Options } from "./options.ts";
import { orders } from "./orders.ts";
import { whyNot } from "./refusals.ts";
import type { State } from "./state.ts";
import { isTradeTalk } from "./trading.ts";
import { setup } from "./turns.ts";
import { imagine, reshuffle, secret, table } from "./views.ts";
import { describe, prompt } from "./wording.ts";

const version = (rulesVersion: number): Game<State, Options, Table, Secret, ColditzEvent> => ({
  id: "colditz",
  name: "Escape from Colditz",
  rulesVersion,
  seats: { min: 2, max: 6 },
  options: must(OPTIONS[rulesVersion]),
  houseRules: HOUSE_RULES,
  presets: PRESETS.filter(({ options }) => must(OPTIONS[rulesVersion]).safeParse(options).success),
  schemas,
  board,
  endings: rulings({ rulesVersion }).tiesShared ? ENDINGS : [...ENDINGS, "tied"],
  messages: en,
  bot,
  forecast: forecastFor(rulesVersion),
  puzzles,
  orders,
  lessons,
  daily: breakout,
  setup: (options, seats, turn) => setup(rulesVersion, options, seats, turn),
  prompt,
  offers,
  apply,
  isAside: (path) => rulings({ rulesVersion }).tradeTalkIsAside && isTradeTalk(path),
  interrupt,
  window: ({ phase, round, active, forfeit }) =>
    phase === "setup" ? phase : `${round}.${active}${forfeit === null ? "" : ".forfeit"}`,
  round: (state) => state.round,
  outcome: (state) => state.outcome,
  table,
  secret,
  describe,
  whyNot,
  imagine,
  reshuffle,
  roundLimit: (options) => roundLimit({ rulesVersion }, options),
  timeLimitMs: ({ timeLimit }) => (timeLimit === "off" ? null : timeLimit * 60_000),
  allies: (seats) => range(seats).slice(1),
});

export const colditz = version(3);
export const colditzVersions = [version(1), version(2), colditz];
