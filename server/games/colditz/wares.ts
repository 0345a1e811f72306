// COL-82: what an Ally has to trade, and handing it over.
import { EQUIPMENT, isEquipment, keysOf, OPPORTUNITY, PAPERS, type Ware } from "../../../shared/games/colditz/cards.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { nth, remove } from "../../../shared/core/lists.ts";
import { unreadCards, type State, type Team } from "./state.ts";

export function allWares(state: State): Ware[] {
  return [...EQUIPMENT, ...(rulings(state).papersTraded ? PAPERS : []), ...keysOf(OPPORTUNITY)];
}

export function wares(state: State, { seat, kit, equipment, hand }: Team): Ware[] {
  const papers: Ware[] = [
    ...(kit ? ["kit" as const] : []),
    ...unreadCards(state, seat).map(() => "do-or-die" as const),
  ];
  return [
    ...EQUIPMENT.flatMap((item) => Array<Ware>(equipment[item]).fill(item)),
    ...(rulings(state).papersTraded ? papers : []),
    ...hand,
  ];
}

/** The first list, less one copy for each entry of the second. */
export function without<T>(list: readonly T[], taken: readonly T[]): T[] {
  const rest = [...list];
  for (const item of taken) if (rest.includes(item)) remove(rest, item);
  return rest;
}

export function holds(state: State, team: Team, cards: readonly Ware[]): boolean {
  return cards.length === 0 || without(cards, wares(state, team)).length === 0;
}

/** Takes the wares from a team. The result gives them to another, which lets both sides of a swap let go first. */
export function takeFrom(state: State, giver: Team, cards: readonly Ware[]): (taker: Team) => void {
  const unread = unreadCards(state, giver.seat);
  for (const ware of cards) {
    if (isEquipment(ware)) giver.equipment[ware]--;
    else if (ware === "kit") giver.kit = false;
    else if (ware !== "do-or-die") remove(giver.hand, ware);
  }
  return (taker) => {
    for (const ware of cards) {
      if (isEquipment(ware)) taker.equipment[ware]++;
      else if (ware === "kit") taker.kit = true;
      else if (ware === "do-or-die") nth(unread.splice(0, 1), 0).doOrDieHolder = taker.seat;
      else taker.hand.push(ware);
    }
  };
}
