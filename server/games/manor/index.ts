import type { ManorEvent } from "../../../shared/games/manor/events.ts";
import messages from "../../../shared/games/manor/messages/en.json" with { type: "json" };
import type { Secret, Table } from "../../../shared/games/manor/view.ts";
import { board } from "../../../shared/games/manor/index.ts";
import { schemas } from "../../../shared/games/manor/schemas.ts";
import { HOUSE_RULES } from "../../../shared/games/manor/house-rules.ts";
import { stampHouseRules } from "../../../shared/core/house-rules.ts";
import { stamp } from "../../../shared/games/versions.ts";
import type { Game } from "../../engine/game.ts";
import { whenOnly } from "../../engine/orders.ts";
import { apply, offers } from "./actions.ts";
import { bot } from "./bot.ts";
import { forecast } from "./forecast.ts";
import { puzzles } from "./goals.ts";
import { describe } from "./describe.ts";
import { pass } from "./escape.ts";
import { optionsOf, type Options } from "./options.ts";
import { prompt, whyNot } from "./prompts.ts";
import type { State } from "./state.ts";
import { resign, setup } from "./turns.ts";
import { imagine, reshuffle, secret, table } from "./views.ts";

const version = (rulesVersion: number): Game<State, Options, Table, Secret, ManorEvent> => ({
  id: "manor",
  name: "Chaos Manor",
  rulesVersion,
  seats: { min: 2, max: 4 },
  options: optionsOf(rulesVersion),
  houseRules: HOUSE_RULES,
  presets: [{ id: "standard", options: {}, minutes: 40 }],
  schemas,
  board,
  endings: ["escape", "resignation"],
  messages,
  bot,
  forecast,
  puzzles,
  orders: { pass: { ...whenOnly("pass"), readsSecrets: true, endsTurn: true } },
  setup: (options, seats, turn) => ({
    ...stamp(rulesVersion),
    ...stampHouseRules(HOUSE_RULES, options),
    ...setup(seats, turn),
  }),
  prompt,
  offers,
  apply,
  interrupt(state, input, turn) {
    if (input.type === "resign") resign(state, input.seat, turn);
    if (input.type === "timeout") pass(state, input.seat, turn);
  },
  window: ({ round, active, step: { phase } }) =>
    `${round}.${active}.${phase === "start" || phase === "lastChance" ? phase : "turn"}`,
  round: (state) => state.round,
  outcome: (state) => state.outcome,
  table,
  secret,
  describe,
  whyNot,
  imagine,
  reshuffle,
});

export const manor = version(2);
export const manorVersions = [version(1), manor];
