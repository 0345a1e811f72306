import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import messages from "../../../shared/games/haldo/messages/en.json" with { type: "json" };
import type { Secret, Table } from "../../../shared/games/haldo/view.ts";
import { board } from "../../../shared/games/haldo/index.ts";
import { schemas } from "../../../shared/games/haldo/schemas.ts";
import type { Game } from "../../engine/game.ts";
import { apply, offers } from "./actions.ts";
import { bot } from "./bot.ts";
import { volley } from "./laboratory.ts";
import { describe, prompt, whyNot } from "./prompts.ts";
import { setup } from "./setup.ts";
import { optionsSchema, type Options, type State } from "./state.ts";
import { resign } from "./turns.ts";
import { imagine, table } from "./views.ts";

export const haldo: Game<State, Options, Table, Secret, HaldoEvent> = {
  id: "haldo",
  name: "Trogdor!! with The Book of Haldo",
  rulesVersion: 1,
  seats: { min: 1, max: 6 },
  options: optionsSchema,
  presets: [{ id: "standard", options: {}, minutes: 40 }],
  schemas,
  board,
  endings: ["victory", "lastStand", "defeat", "resignation"],
  messages,
  bot,
  tools: { volley },
  setup,
  prompt,
  offers: (state, seat) => (seat === state.active ? offers(state) : null),
  apply: (state, _seat, path, turn) => apply(state, path, turn),
  interrupt(state, input, turn) {
    if (input.type === "resign") resign(state, input.seat, turn);
  },
  window: (state) => `${state.tally.turns}.${state.active}`,
  round: (state) => state.round,
  outcome: (state) => state.outcome,
  table,
  secret: () => ({}),
  describe: (state, _seat, path) => describe(state, path),
  whyNot,
  imagine: (state, _seat, random) => imagine(state, random),
};
