import en from "../../../shared/games/colditz/messages/en.json" with { type: "json" };
import type { ColditzEvent, Secret, Table } from "../../../shared/games/colditz/types.ts";
import { range } from "../../../shared/core/lists.ts";
import { board } from "../../../shared/games/colditz/index.ts";
import { schemas } from "../../../shared/games/colditz/schemas.ts";
import type { Game } from "../../engine/game.ts";
import { apply, interrupt, offers } from "./actions.ts";
import { bot } from "./bot/index.ts";
import { ENDINGS } from "./ending.ts";
import { whyNot } from "./refusals.ts";
import { optionsSchema, type Options, type State } from "./state.ts";
import { setup } from "./turns.ts";
import { imagine, secret, table } from "./views.ts";
import { describe, prompt } from "./wording.ts";

export const colditz: Game<State, Options, Table, Secret, ColditzEvent> = {
  id: "colditz",
  name: "Escape from Colditz",
  rulesVersion: 1,
  seats: { min: 2, max: 6 },
  options: optionsSchema,
  presets: [{ id: "standard", options: {}, minutes: 120 }],
  schemas,
  board,
  endings: ENDINGS,
  messages: en,
  bot,
  setup,
  prompt,
  offers,
  apply,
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
  timeLimitMs: ({ timeLimit }) => (timeLimit === "off" ? null : timeLimit * 60_000),
  allies: (seats) => range(seats).slice(1),
};
