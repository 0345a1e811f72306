import { ATTACK_CARDS, MAX_GUARDS, type AttackCard } from "../../../shared/games/chillon/cards.ts";
import { CELLS, cellNamed, cellWord, sidesNamed } from "../../../shared/games/chillon/grid.ts";
import { must, nth, remove, unique } from "../../../shared/core/lists.ts";
import { LEAF, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import { draw } from "../../engine/decks.ts";
import { testForBlock } from "./blocked.ts";
import { raiseGuard } from "./guards.ts";
import { active, missTurn, prisonersOn, rivalsOf, type Prisoner, type State, type Turn } from "./state.ts";
import { shiftTile, turnings } from "./tiles.ts";
import { goBack } from "./walking.ts";

export const SQUARES_BACK = { shove: 3, drag: 6 };
const FOLLOW_MOVES = 3;

interface Attack {
  /** Its first word names a rival, who may parry. */
  aimed?: true;
  targets(state: State): Offers | null;
  play(state: State, words: Path, turn: Turn): void;
}

/** A card aimed at a rival. `then` gives the words after the rival's seat, or null to spare that rival. */
function aimed(
  hit: (state: State, rival: Prisoner, turn: Turn, words: Path) => void,
  then: (state: State, rival: Prisoner) => Offers | null = () => LEAF,
): Attack {
  return {
    aimed: true,
    targets: (state) => {
      const seats = rivalsOf(state, state.turn.seat).map(({ seat }) => seat);
      return oneOf(seats, (seat) => then(state, nth(state.prisoners, seat)));
    },
    play: (state, [seat, ...words], turn) => hit(state, nth(state.prisoners, Number(seat)), turn, words),
  };
}

/** CHI-24 */
function inform(state: State, rival: Prisoner, _turn: Turn, [id]: Path): void {
  must(state.guards.find((guard) => guard.id === Number(id))).follows = { seat: rival.seat, moves: FOLLOW_MOVES };
}

/** CHI-41: only the two of them see which card it is. */
export function takeCard(thief: Prisoner, rival: Prisoner, card: AttackCard, turn: Turn): void {
  remove(rival.hand, card);
  thief.hand.push(card);
  const taken = { type: "cardTaken", seat: thief.seat, rival: rival.seat } as const;
  turn.whisper([thief.seat, rival.seat], { ...taken, card }, taken);
}

function pickpocket(state: State, rival: Prisoner, turn: Turn): void {
  takeCard(active(state), rival, turn.random.pick(rival.hand), turn);
}

function freeTraps(state: State): Offers | null {
  if (state.guards.length === MAX_GUARDS) return null;
  const traps = CELLS.filter((cell) => state.board[cell]?.kind === "trap" && prisonersOn(state, cell).length === 0);
  return oneOf(traps.map(cellWord));
}

export function turnTile(state: State, [word, sides]: Path, turn: Turn): void {
  const cell = cellNamed(word);
  shiftTile(state, state.turn.seat, cell, cell, sidesNamed(sides), turn);
  testForBlock(state, turn, state.turn.seat);
}

/** CHI-38 */
export const ATTACKS: Record<AttackCard, Attack | null> = {
  shove: aimed((state, rival, turn) => goBack(state, rival, SQUARES_BACK.shove, turn)),
  drag: aimed((state, rival, turn) => goBack(state, rival, SQUARES_BACK.drag, turn)),
  cosh: aimed((_state, rival, turn) => missTurn(rival, turn)),
  informer: aimed(inform, (state) => oneOf(state.guards.map(({ id }) => id))),
  pickpocket: aimed(pickpocket, (_state, rival) => (rival.hand.length > 0 ? LEAF : null)),
  alarm: {
    targets: freeTraps,
    play: (state, [cell], turn) => raiseGuard(state, cellNamed(cell), state.turn.seat, { waking: false }, turn),
  },
  "shifting-walls": { targets: turnings, play: turnTile },
  stash: {
    targets: () => LEAF,
    play: (state, _words, turn) => {
      drawAttackCard(state, turn);
      drawAttackCard(state, turn);
    },
  },
  parry: null,
};

export function playableCards(state: State): Offers | null {
  return oneOf(unique(active(state).hand), (card) => {
    const affordable = (ATTACK_CARDS[card].cost ?? Infinity) <= state.turn.ap;
    return affordable ? must(ATTACKS[card]).targets(state) : null;
  });
}

function use(state: State, prisoner: Prisoner, card: AttackCard): void {
  remove(prisoner.hand, card);
  state.attack.played.push(card);
}

export function playCard(state: State, card: AttackCard, words: Path, turn: Turn): void {
  const attack = must(ATTACKS[card]);
  const rival = attack.aimed ? nth(state.prisoners, Number(words[0])) : null;
  state.turn.ap -= must(ATTACK_CARDS[card].cost);
  use(state, active(state), card);
  const told = card === "informer" && { guard: Number(words[1]) };
  turn.emit({ type: "cardPlayed", seat: state.turn.seat, card, rival: rival?.seat ?? null, ...told });
  // Even a blow that lands shows that the rival holds no Parry.
  if (rival) turn.reveal();
  if (!rival?.hand.includes("parry")) return attack.play(state, words, turn);
  use(state, rival, "parry");
  turn.emit({ type: "parried", seat: rival.seat, card });
}

/** CHI-36 */
export function drawAttackCard(state: State, turn: Turn): void {
  const { pile, played, dropped } = state.attack;
  const card = draw(pile, pile.length > 0 ? [] : [...played.splice(0), ...dropped.splice(0)], turn.random);
  if (!card) return;
  const { seat, hand } = active(state);
  hand.push(card);
  turn.reveal();
  turn.whisper([seat], { type: "cardDrawn", seat, card }, { type: "cardDrawn", seat });
}

/** CHI-41: a discard goes face down. */
export function discardAttackCard(state: State, card: AttackCard, turn: Turn): void {
  const { seat, hand } = active(state);
  remove(hand, card);
  state.attack.dropped.push(card);
  turn.whisper([seat], { type: "cardDiscarded", seat, card }, { type: "cardDiscarded", seat });
}
