import {
  ACTIONS_PER_TURN,
  CHAOS,
  CHARACTERS,
  isMarked,
  ITEMS,
  type Character,
  type Item,
} from "../../../shared/games/manor/cards.ts";
import { CELLS, CENTRE, CORNERS, TILES, type Cell, type Room } from "../../../shared/games/manor/house.ts";
import { houseRule } from "../../../shared/games/manor/house-rules.ts";
import { RITUAL_NAMES } from "../../../shared/games/manor/rituals.ts";
import type { Lasting } from "../../../shared/games/manor/view.ts";
import { must, nth, range } from "../../../shared/core/lists.ts";
import { oneOf, type Offers } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { deckOf } from "../../engine/decks.ts";
import { seatsAfter } from "../../engine/order.ts";
import { carryOn } from "./chaos.ts";
import { answered, returnKeys } from "./escape.ts";
import { itemsIn } from "./hands.ts";
import { cellOffers } from "./rooms.ts";
import { activePlayer, keysIn, occupants, playerAt, rivalsOf, type Player, type State, type Turn } from "./state.ts";
import { learnKeys, noteKeys } from "./suspicion.ts";

const STARTING_CARDS = 3;
const BARRICADES = 4;
const RITUAL_TOKENS = 6;

/** MAN-2 */
function firstRoom(cell: Cell): Room | null {
  const id = [...CORNERS, CENTRE].indexOf(cell);
  return id < 0 ? null : { id, tile: cell === CENTRE ? "exit" : "start", colour: null, turns: 0, doors: 15, barred: 0 };
}

function newPlayer(hand: Item[], seats: number): Player {
  return {
    character: null,
    at: null,
    resigned: false,
    hand,
    barricades: BARRICADES,
    glimpse: null,
    suspects: range(seats).map(() => 0),
    tally: { rituals: 0, discovered: 0, steals: 0, stopped: 0 },
  };
}

/** MAN-2 to MAN-6 */
export function setup(seats: number, turn: Turn): State {
  const { random } = turn;
  const pile = random.shuffle(deckOf(ITEMS));
  const rituals = random.shuffle([...RITUAL_NAMES]).slice(0, RITUAL_TOKENS);
  const first = random.int(seats);
  turn.emit({ type: "lotDrawn", seat: first });
  return {
    house: CELLS.map(firstRoom),
    built: CORNERS.length + 1,
    players: range(seats).map(() => newPlayer(pile.splice(-STARTING_CARDS), seats)),
    rituals: rituals.map((ritual) => ({ ritual, claimedBy: null })),
    rooms: { pile: random.shuffle([...TILES]), discards: [] },
    search: { pile, discards: [] },
    chaos: { pile: random.shuffle(range(CHAOS.length)), discards: [] },
    latestChaos: null,
    chaosLeft: 0,
    first,
    active: first,
    round: 1,
    step: { phase: "start" },
    actions: 0,
    keysUsed: false,
    lasting: [],
    held: [],
    outcome: null,
  };
}

export function startOffers(state: State): Offers | null {
  const characters = oneOf(CHARACTERS.filter((each) => !state.players.some(({ character }) => character === each)));
  return cellOffers(
    CORNERS.filter((cell) => occupants(state, cell).length === 0),
    () => characters,
  );
}

export function enter(state: State, cell: Cell, character: Character, turn: Turn): void {
  Object.assign(activePlayer(state), { at: cell, character });
  turn.emit({ type: "entered", seat: state.active, character, cell });
  passTurn(state, turn);
}

function expire(state: State, isOver: (effect: Lasting) => boolean, turn: Turn): void {
  for (const effect of state.lasting.filter(isOver)) turn.emit({ type: "expired", effect: { ...effect } });
  state.lasting = state.lasting.filter((effect) => !isOver(effect));
}

/** MAN-7, MAN-31, MAN-35 */
export function passTurn(state: State, turn: Turn): void {
  const order = seatsAfter(state.active, state.players.length);
  const steps = order.findIndex((each) => !playerAt(state, each).resigned);
  const seat = nth(order, steps);
  const starting = state.step.phase === "start";
  if (!starting && order.slice(0, steps + 1).includes(state.first)) state.round++;
  state.active = seat;
  if (playerAt(state, seat).at === null) return;

  state.step = { phase: "act" };
  state.actions = ACTIONS_PER_TURN;
  state.keysUsed = false;
  state.chaosLeft = houseRule(state, "chaosCards");
  activePlayer(state).glimpse = null;
  state.lasting = state.lasting.filter(({ card }) => card === "blackout" || !isMarked(card, "T"));
  turn.emit({ type: "turnBegan", seat, round: state.round });
  expire(state, ({ by }) => by === seat, turn);
  carryOn(state, turn);
}

/** Puts back whatever the active player has drawn or laid down for the choice in hand. */
function abandonChoice(state: State): void {
  const { step } = state;
  if (step.phase === "lastChance") returnKeys(state);
  if (step.phase === "keep") state.search.pile.push(...step.found);
  if (step.phase === "wing" || step.phase === "place") state.rooms.pile.push(...step.tiles);
  if (step.phase !== "start") state.step = { phase: "act" };
  state.held = [];
}

/** Each key that goes back reopens a ritual, the player's own first, so that the rest can still get out. */
function leaveHouse(state: State, seat: Seat, turn: Turn): void {
  const player = playerAt(state, seat);
  const keys = keysIn(player.hand);
  const tokens = state.rituals
    .filter(({ claimedBy }) => claimedBy !== null)
    .sort((a, b) => Number(b.claimedBy === seat) - Number(a.claimedBy === seat))
    .slice(0, keys);
  for (const token of tokens) token.claimedBy = null;
  for (const viewer of rivalsOf(state, seat)) learnKeys(state, viewer, seat, keys);
  noteKeys(state, seat, -keys);
  state.search.pile.push(...itemsIn(player.hand));
  turn.random.shuffle(state.search.pile);
  Object.assign(player, { hand: [], at: null, glimpse: null, resigned: true });
  state.held = state.held.filter(({ by, on }) => by !== seat && on !== seat);
  turn.emit({ type: "vanished", seat, reopened: tokens.map(({ ritual }) => ritual) });
  expire(state, ({ by, on }) => by === seat || on === seat, turn);
}

export function resign(state: State, seat: Seat, turn: Turn): void {
  if (seat === state.active) abandonChoice(state);
  leaveHouse(state, seat, turn);
  const rivals = rivalsOf(state, seat);
  if (rivals.length === 1) state.outcome = { winners: [must(rivals[0])], reason: "resignation" };
  else if (seat === state.active) passTurn(state, turn);
  else answered(state, seat, turn);
}
