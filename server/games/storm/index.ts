import en from "../../../shared/games/storm/messages/en.json" with { type: "json" };
import { DEFEATS, VICTORIES } from "../../../shared/games/storm/scenes.ts";
import type { Beat, Ledger, Secret, StormEvent, Table } from "../../../shared/games/storm/view.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import { HOUSE_RULES } from "../../../shared/games/storm/house-rules.ts";
import { board } from "../../../shared/games/storm/index.ts";
import { schemas } from "../../../shared/games/storm/schemas.ts";
import type { Game, Turn } from "../../engine/game.ts";
import { whenOnly } from "../../engine/orders.ts";
import { account, emptyLedger } from "./ledger.ts";
import { houseOptions, type Options } from "./options.ts";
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
  const choices = solved(state.knight).choices(state.knight);
  state.last = null;
  play(state.knight, path, {
    die: () => turn.random.die(),
    emit(event) {
      remember(state, event);
      turn.emit(event);
    },
  });
  account(state.ledger, choices, path, solved(state.knight).value(state.knight));
}

/** STO-26. */
function table({ knight, moves, last, tale, ledger, startChance }: State): Table {
  const resigned = knight.ending === "resigned";
  const [solution, start] = [solved(knight), opening(knight.options)];
  const choices = resigned ? [] : solution.choices(knight);
  return {
    at: knight.at,
    step: knight.step,
    roll: knight.roll,
    last: last && { ...last },
    items: [...knight.items],
    moves,
    tale: [...tale],
    ending: knight.ending,
    startChance: startChance ?? solution.value(start),
    chance: resigned ? 0 : solution.value(knight),
    odds: Object.fromEntries(choices.map(({ action, value }) => [action.join(" "), value])),
    blindChance: solution.blindValue(start),
    forfeited: resigned ? solution.value({ ...knight, ending: null }) : 0,
    ledger: { ...ledger },
  };
}

export const storm: Game<State, Options, Table, Secret, StormEvent> = {
  id: "storm",
  name: "Storm the Castle",
  rulesVersion: 1,
  seats: { min: 1, max: 1 },
  options: houseOptions,
  houseRules: HOUSE_RULES,
  presets: [{ id: "standard", options: {}, minutes: 5 }],
  schemas,
  board,
  endings: [...VICTORIES, ...DEFEATS],
  messages: en,
  bot: {
    moves: ({ knight }) =>
      solved(knight)
        .choices(knight)
        .map(({ action }) => action),
    value: ({ knight }) => solved(knight).value(knight),
    reason: () => ({ key: "reason.best" }),
    exact: true,
  },
  orders: { roll: whenOnly("roll") },
  setup: (options) => ({ knight: opening(options), moves: 0, last: null, tale: [], ledger: emptyLedger() }),
  prompt: ({ knight }) => ({ phrase: question(knight), due: true }),
  offers: ({ knight }) => offers(knight),
  apply: (state, _seat, path, turn) => apply(state, path, turn),
  interrupt({ knight, ledger }, { type }) {
    if (type !== "resign") return;
    ledger.regret += solved(knight).value(knight);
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
    state.startChance = solved(state.knight).value(state.knight);
  },
};
