import messages from "../../../shared/games/chillon/messages/en.json" with { type: "json" };
import type { ChillonEvent, Secret, Table } from "../../../shared/games/chillon/view.ts";
import { HOUSE_RULES } from "../../../shared/games/chillon/house-rules.ts";
import { board } from "../../../shared/games/chillon/index.ts";
import { schemas } from "../../../shared/games/chillon/schemas.ts";
import type { Game } from "../../engine/game.ts";
import { bot } from "./bot.ts";
import { forecast } from "./forecast.ts";
import { puzzles } from "./goals.ts";
import { choose, offersFor, pending } from "./choices.ts";
import { describe, prompt, whyNot } from "./describe.ts";
import { optionsOf, type Options } from "./options.ts";
import { newState } from "./setup.ts";
import type { State } from "./state.ts";
import { proceed, resign } from "./turns.ts";
import { imagine, reshuffle, secret, table } from "./views.ts";

const version = (rulesVersion: number): Game<State, Options, Table, Secret, ChillonEvent> => ({
  id: "chillon",
  name: "Prisoners of Chillon",
  rulesVersion,
  seats: { min: 2, max: 4 },
  options: optionsOf(rulesVersion),
  houseRules: HOUSE_RULES,
  presets: [{ id: "standard", options: {}, minutes: 40 }],
  schemas,
  board,
  endings: ["key", "pick", "resignation", "entombed", "blocked"],
  messages,
  bot,
  forecast,
  puzzles,

  setup(options, seats, turn) {
    const state = newState(rulesVersion, options, seats, turn);
    proceed(state, turn);
    return state;
  },
  prompt,
  offers: (state) => offersFor(state, pending(state)),
  apply(state, _seat, path, turn) {
    choose(state, path, turn);
    proceed(state, turn);
  },
  interrupt(state, input, turn) {
    if (input.type === "resign") resign(state, input.seat, turn);
    proceed(state, turn);
  },
  window: (state) => `${state.round}.${state.turn.seat}`,
  round: (state) => state.round,
  outcome: (state) => state.outcome,

  table,
  secret,
  describe,
  whyNot,
  imagine,
  reshuffle,
});

export const chillon = version(3);
export const chillonVersions = [version(1), version(2), chillon];
