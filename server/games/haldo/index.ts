import type { HaldoEvent } from "../../../shared/games/haldo/events.ts";
import messages from "../../../shared/games/haldo/messages/en.json" with { type: "json" };
import type { Secret, Table } from "../../../shared/games/haldo/view.ts";
import { HOUSE_RULES } from "../../../shared/games/haldo/house-rules.ts";
import { board } from "../../../shared/games/haldo/index.ts";
import { rulings } from "../../../shared/games/haldo/rulings.ts";
import { schemas } from "../../../shared/games/haldo/schemas.ts";
import type { Game } from "../../engine/game.ts";
import { apply, offers } from "./actions.ts";
import { bot } from "./bot.ts";
import { forecast } from "./forecast.ts";
import { puzzles } from "./goals.ts";
import { volley } from "./laboratory.ts";
import { describe, prompt, whyNot } from "./prompts.ts";
import { setup } from "./setup.ts";
import { optionsSchema, withHouseRules, type Options, type State } from "./state.ts";
import { resign } from "./turns.ts";
import { imagine, reshuffle, table } from "./views.ts";

const version = (rulesVersion: number): Game<State, Options, Table, Secret, HaldoEvent> => ({
  id: "haldo",
  name: "Trogdor!! with The Book of Haldo",
  rulesVersion,
  seats: { min: 1, max: 6 },
  options: rulings({ rulesVersion }).tunnelOption ? withHouseRules : optionsSchema.omit({ tunnelExit: true }),
  houseRules: HOUSE_RULES,
  presets: [
    { id: "standard", options: {}, minutes: 30 },
    { id: "gentle", options: { noTroghammer: true, extraPeasants: true }, minutes: 35 },
  ],
  schemas,
  board,
  endings: ["victory", "lastStand", "defeat", "resignation"],
  messages,
  bot,
  forecast,
  puzzles,
  tools: { volley },
  setup: (options, seats, turn) => setup(rulesVersion, options, seats, turn),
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
  reshuffle,
});

export const haldo = version(2);
export const haldoVersions = [version(1), haldo];
