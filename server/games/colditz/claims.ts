import { circle } from "../../../shared/games/colditz/board.ts";
import { FACES, PARTS, type Equipment, type Opportunity, type Part } from "../../../shared/games/colditz/cards.ts";
import { ROOMS } from "../../../shared/games/colditz/plan.ts";
import { remove, unique } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { placeInAppel } from "./placing.ts";
import { powNamed, powWord, teamOf, type Pow, type State, type Turn } from "./state.ts";

/** The word for a Kit claim that hands in no cards. */
export const ROOMS_ONLY = "rooms";

export function symbolUnder({ at }: Pow): Equipment | Part | null {
  const room = at >= 0 ? circle(at).room : null;
  return room && ROOMS[room].symbol;
}

/** COL-86. */
function counted(state: State, seat: Seat, symbol: Equipment | Part): Pow[] {
  return state.pows.filter(
    (pow) => symbolUnder(pow) === symbol && (pow.seat === seat || teamOf(state, pow.seat).permits),
  );
}

/** COL-37, COL-39: the pairs that could claim it, as words such as "p1+p4". */
export function claimPairs(state: State, seat: Seat, item: Equipment): string[] {
  const pows = state.supply[item] > 0 ? counted(state, seat, item) : [];
  return pows.flatMap((first, index) =>
    pows
      .slice(index + 1)
      .filter((second) => first.seat === seat || second.seat === seat)
      .map((second) => `${powWord(first)}+${powWord(second)}`),
  );
}

export function pairNamed(state: State, word = ""): Pow[] {
  return word.split("+").map((each) => powNamed(state, each));
}

export function gain(state: State, seat: Seat, item: Equipment, turn: Turn): void {
  state.supply[item]--;
  teamOf(state, seat).equipment[item]++;
  turn.emit({ type: "gained", seat, item });
}

export function claim(state: State, seat: Seat, item: Equipment, pair: Pow[], turn: Turn): void {
  gain(state, seat, item, turn);
  placeInAppel(state, pair, "claim", turn);
}

export function partsOn(card: Opportunity): readonly Part[] {
  const face = FACES[card];
  return "parts" in face ? face.parts : [];
}

/** COL-35, COL-36: each set of cards that completes a Kit with none to spare, as a word. */
export function kitClaims(state: State, seat: Seat): string[] {
  const { kit, hand } = teamOf(state, seat);
  if (kit) return [];
  const completes = (cards: Opportunity[]): boolean => {
    const rooms = PARTS.filter((part) => !cards.flatMap(partsOn).includes(part)).map((part) =>
      counted(state, seat, part),
    );
    return (
      rooms.length === 0 || (rooms.every((pows) => pows.length > 0) && rooms.flat().some((pow) => pow.seat === seat))
    );
  };
  return unique(hand.filter((card) => partsOn(card).length > 0))
    .sort()
    .reduce<Opportunity[][]>((sets, card) => [...sets, ...sets.map((set) => [...set, card])], [[]])
    .filter((cards) => completes(cards) && !cards.some((spare) => completes(cards.filter((card) => card !== spare))))
    .map((cards) => cards.join("+") || ROOMS_ONLY);
}

export function kitCards(word = ROOMS_ONLY): Opportunity[] {
  return word === ROOMS_ONLY ? [] : (word.split("+") as Opportunity[]);
}

export function claimKit(state: State, seat: Seat, cards: Opportunity[], turn: Turn): void {
  const team = teamOf(state, seat);
  for (const card of cards) remove(team.hand, card);
  state.opportunityDeck.unshift(...cards);
  team.kit = true;
  turn.emit({ type: "kitClaimed", seat, cards });
}
