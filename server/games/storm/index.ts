import { z } from "zod";
import en from "../../../shared/games/storm/messages/en.json" with { type: "json" };
import { DEFEATS, VICTORIES } from "../../../shared/games/storm/scenes.ts";
import type { Beat, Ledger, Secret, StormEvent, Table } from "../../../shared/games/storm/view.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import { board } from "../../../shared/games/storm/index.ts";
import { schemas } from "../../../shared/games/storm/schemas.ts";
import type { Game, Turn } from "../../engine/game.ts";
import { whenOnly } from "../../engine/orders.ts";
import { account, emptyLedger } from "./ledger.ts";
import { hasWon, offers, opening, play, type Position } from "./rules.ts";
import { solved } from "./solved.ts";
import { describe, question, whyNot } from "./wording.ts";

/** The position, and the record of how the knight came to it. */
export interface State {
  knight: Position;
  moves: number;
  last: Table["last"];
  tale: Beat[];
  ledger: Ledger;
  /** For a match that began at a step of another. */
  startChance?: number;
}

function remember(state: State, event: StormEvent): void {
  if (event.type === "told") state.tale.push(event.beat);
  if (event.type !== "rolled") return;
  state.last = event.scene && { scene: event.scene, die: nth(event.dice, 0) };
  if (!event.scene) state.moves++;
}

function apply(state: State, path: Path, turn: Turn<StormEvent>): void {
  const choices = solved().choices(state.knight);
  state.last = null;
  play(state.knight, path, {
    die: () => turn.random.die(),
    emit(event) {
      remember(state, event);
      turn.emit(event);
    },
  });
  account(state.ledger, choices, path, solved().value(state.knight));
}

/** STO-26. */
function table({ knight, moves, last, tale, ledger, startChance }: State): Table {
  const resigned = knight.ending === "resigned";
  const choices = resigned ? [] : solved().choices(knight);
  return {
    at: knight.at,
    step: knight.step,
    roll: knight.roll,
    last: last && { ...last },
    items: [...knight.items],
    moves,
    tale: [...tale],
    ending: knight.ending,
    startChance: startChance ?? solved().value(opening()),
    chance: resigned ? 0 : solved().value(knight),
    odds: Object.fromEntries(choices.map(({ action, value }) => [action.join(" "), value])),
    blindChance: solved().blindValue(opening()),
    forfeited: resigned ? solved().value({ ...knight, ending: null }) : 0,
    ledger: { ...ledger },
  };
}

export const storm: Game<State, Record<string, never>, Table, Secret, StormEvent> = {
  id: "storm",
  name: "Storm the Castle",
  rulesVersion: 1,
  seats: { min: 1, max: 1 },
  options: z.strictObject({}),
  presets: [{ id: "standard", options: {}, minutes: 5 }],
  schemas,
  board,
  endings: [...VICTORIES, ...DEFEATS],
  messages: en,
  bot: {
    moves: ({ knight }) =>
      solved()
        .choices(knight)
        .map(({ action }) => action),
    value: ({ knight }) => solved().value(knight),
    reason: () => ({ key: "reason.best" }),
    exact: true,
  },
  orders: { roll: whenOnly("roll") },
  setup: () => ({ knight: opening(), moves: 0, last: null, tale: [], ledger: emptyLedger() }),
  prompt: ({ knight }) => ({ phrase: question(knight), due: true }),
  offers: ({ knight }) => offers(knight),
  apply: (state, _seat, path, turn) => apply(state, path, turn),
  interrupt({ knight, ledger }, { type }) {
    if (type !== "resign") return;
    ledger.regret += solved().value(knight);
    knight.ending = "resigned";
  },
  window: ({ moves }) => String(moves),
  round: ({ moves }) => Math.max(1, moves),
  outcome: ({ knight }) => knight.ending && { winners: hasWon(knight) ? [0] : [], reason: knight.ending },
  table,
  secret: () => ({}),
  describe: ({ knight }, _seat, path) => describe(knight, path),
  whyNot: ({ knight }, _seat, path) => whyNot(knight, path),
  imagine: (state) => JSON.parse(JSON.stringify(state)) as State,
  beginHere(state) {
    state.ledger = emptyLedger();
    state.startChance = solved().value(state.knight);
  },
};
