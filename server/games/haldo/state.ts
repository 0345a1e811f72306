import { z } from "zod";
import type { Direction } from "../../../shared/core/compass.ts";
import {
  ITEMS,
  type ActionCard,
  type DeckCard,
  type Item,
  type March,
  type Power,
  type Recharge,
} from "../../../shared/games/haldo/cards.ts";
import type { ArrowEvent, HaldoEvent } from "../../../shared/games/haldo/events.ts";
import { TUNNEL_EXITS, type TunnelExit } from "../../../shared/games/haldo/flight.ts";
import { HOUSE_RULES, type HouseOptions } from "../../../shared/games/haldo/house-rules.ts";
import { tileNamed, type Land, type Tile } from "../../../shared/games/haldo/land.ts";
import type { Phase, PlayerView, Tally } from "../../../shared/games/haldo/view.ts";
import type { Versioned } from "../../../shared/games/versions.ts";
import { must, nth, range } from "../../../shared/core/lists.ts";
import type { Outcome, Seat } from "../../../shared/core/play.ts";
import { draw } from "../../engine/decks.ts";
import type { Turn as AnyTurn } from "../../engine/game.ts";
import { houseSwitch } from "../../engine/house-rules.ts";

export type Turn = AnyTurn<HaldoEvent>;

/** HAL-41, HAL-55, HAL-56 */
export const optionsSchema = z.strictObject({
  arrows: z.enum(["haldo", "standard"]).default("haldo"),
  noTroghammer: z.boolean().default(false),
  extraPeasants: z.boolean().default(false),
  chooseKeepers: z.boolean().default(false),
  tunnelExit: z.enum(TUNNEL_EXITS).default("launch"),
});

export const withHouseRules = optionsSchema.extend({
  piercingFlames: houseSwitch(HOUSE_RULES.piercingFlames, "a flaming arrow sets peasants alight and flies on."),
  cottageShelter: houseSwitch(HOUSE_RULES.cottageShelter, "an unburnt cottage shelters Trogdor from the spin."),
});

export type Options = Omit<z.infer<typeof optionsSchema>, "tunnelExit"> & {
  tunnelExit?: TunnelExit;
} & Partial<HouseOptions>;

export interface Player extends PlayerView {
  resigned: boolean;
}

/** The top card is the last. */
export interface Deck<Card> {
  pile: Card[];
  discards: Card[];
}

/** What lasts for one turn. */
export interface Spell {
  ap: number;
  card: ActionCard | null;
  /** Whether the card's once-only power is spent. */
  powerUsed: boolean;
  itemUsed: boolean;
  effect: Item | null;
  signpost: Direction | null;
  chomped: boolean;
}

export interface State extends Versioned {
  options: Options;
  land: Land;
  players: Player[];
  action: Deck<DeckCard>;
  movement: Deck<March>;
  latestMovement: March | null;
  volley: ArrowEvent[];
  hammerAwake: boolean;
  first: Seat;
  active: Seat;
  round: number;
  phase: Phase;
  now: Spell;
  tally: Tally;
  outcome: Outcome | null;
}

export const freshSpell = (): Spell => ({
  ap: 0,
  card: null,
  powerUsed: false,
  itemUsed: false,
  effect: null,
  signpost: null,
  chomped: false,
});

export const activePlayer = (state: State): Player => nth(state.players, state.active);

/** The tile that an offered word names. */
export const namedTile = (word: string | undefined): Tile => must(tileNamed(word), "tile");

/** Whether the played card, the active player's Keeper or their Item's lasting effect is this one. */
export function has(state: State, power: Power): boolean {
  return state.now.card === power || state.now.effect === power || activePlayer(state).keeper === power;
}

/** `has`, for a power that changes something automatic and so needs explaining. */
export function invoke(state: State, power: Power, turn: Turn): boolean {
  if (has(state, power)) turn.emit({ type: "powerApplied", power });
  return has(state, power);
}

/** HAL-54 */
export function recharge(state: State, happening: Recharge | "plain", turn: Turn): void {
  const player = activePlayer(state);
  if (player.charged || !player.item || ITEMS[player.item] !== happening) return;
  player.charged = true;
  turn.emit({ type: "recharged", seat: state.active, item: player.item });
}

/** HAL-7 */
export function drawFrom<Card>({ pile, discards }: Deck<Card>, turn: Turn): Card {
  turn.reveal();
  return must(draw(pile, discards, turn.random), "card to draw");
}

/** A movement card that is drawn for its path alone, and discarded at once. */
export function drawPath(state: State, turn: Turn): March {
  const path = drawFrom(state.movement, turn);
  state.movement.discards.push(path);
  return path;
}

export function seatsInPlay({ players }: State): Seat[] {
  return range(players.length).filter((seat) => !nth(players, seat).resigned);
}
