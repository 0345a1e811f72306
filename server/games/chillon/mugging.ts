import type { AttackCard } from "../../../shared/games/chillon/cards.ts";
import { cellOf, KEY_CHEST, START } from "../../../shared/games/chillon/grid.ts";
import { houseRule } from "../../../shared/games/chillon/house-rules.ts";
import { rulings } from "../../../shared/games/chillon/rulings.ts";
import { takeCard } from "./attacks.ts";
import { chestCardsOf } from "./items.ts";
import { active, missTurn, next, rivalsOf, type Prisoner, type State, type Turn } from "./state.ts";

/** CHI-25 */
export function victims(state: State): Prisoner[] {
  const { at, seat } = active(state);
  if (state.turn.mugged || cellOf(at) === START) return [];
  return rivalsOf(state, seat).filter((rival) => rival.at === at);
}

/** CHI-44: the attack cards that a mugger would take from him. */
export function cardsAtStake(state: State, { hand }: Prisoner): AttackCard[] {
  return houseRule(state, "mugAttackCards") ? [...hand] : [];
}

function isWorthRobbing(state: State, prisoner: Prisoner): boolean {
  const cards = chestCardsOf(prisoner).length + cardsAtStake(state, prisoner).length;
  return state.keyHolder === prisoner.seat || cards > 0;
}

function outrolls(mugger: Prisoner, victim: Prisoner, turn: Turn): boolean {
  const roll = ({ seat }: Prisoner): number => {
    const die = turn.random.die();
    turn.emit({ type: "mugRolled", seat, dice: [die] });
    return die;
  };
  const lead = roll(mugger) - roll(victim);
  return lead === 0 ? outrolls(mugger, victim, turn) : lead > 0;
}

/** CHI-26, CHI-44 */
function rob(state: State, mugger: Prisoner, victim: Prisoner, turn: Turn): void {
  const cards = chestCardsOf(victim);
  const key = state.keyHolder === victim.seat;
  if (key) state.keyHolder = mugger.seat;
  if (key && rulings(state).guardWakesForMugger) {
    // CHI-18
    mugger.atKeyChest = cellOf(mugger.at) === KEY_CHEST;
    victim.atKeyChest = false;
  }
  mugger.hidden.push(...victim.hidden.splice(0));
  mugger.shown.push(...victim.shown.splice(0));
  const robbed = { type: "robbed", seat: mugger.seat, rival: victim.seat, key, count: cards.length } as const;
  if (key || cards.length > 0) turn.whisper([mugger.seat, victim.seat], { ...robbed, cards }, robbed);
  for (const card of cardsAtStake(state, victim)) takeCard(mugger, victim, card, turn);
  next(state, { step: "returnItem" });
}

/** CHI-25 to CHI-28 */
export function mug(state: State, victim: Prisoner, turn: Turn): void {
  const mugger = active(state);
  state.turn.mugged = true;
  if (!outrolls(mugger, victim, turn)) {
    turn.emit({ type: "foughtOff", seat: mugger.seat, rival: victim.seat });
    return missTurn(mugger, turn);
  }
  mugger.tally.muggings++;
  if (isWorthRobbing(state, victim)) return rob(state, mugger, victim, turn);
  turn.emit({ type: "knockedOut", seat: mugger.seat, rival: victim.seat });
  missTurn(victim, turn);
}
