import { CHEST_LIMIT, type ChestCard } from "../../../shared/games/chillon/cards.ts";
import { cellOf, cellWord } from "../../../shared/games/chillon/grid.ts";
import { remove, unique } from "../../../shared/core/lists.ts";
import { active, next, type Prisoner, type State, type Turn } from "./state.ts";

/** In an action, this marks a face-up card, as in "shown-pick". */
const SHOWN = "shown-";

export function chestCardsOf(prisoner: Prisoner): ChestCard[] {
  return [...prisoner.hidden, ...prisoner.shown];
}

export function overChestLimit(prisoner: Prisoner): boolean {
  return chestCardsOf(prisoner).length > CHEST_LIMIT;
}

export function shuffleBack(state: State, cards: ChestCard[], turn: Turn): void {
  if (cards.length > 0) state.chest = turn.random.shuffle([...state.chest, ...cards]);
}

/** CHI-22 */
export function returnItems(state: State, prisoner: Prisoner, turn: Turn): void {
  if (state.keyHolder === prisoner.seat) {
    state.keyHolder = null;
    turn.emit({ type: "keyReturned", seat: prisoner.seat });
  }
  shuffleBack(state, [...prisoner.hidden.splice(0), ...prisoner.shown.splice(0)], turn);
}

/** CHI-16, CHI-40 */
export function openChest(state: State, prisoner: Prisoner, turn: Turn): void {
  const card = state.chest.pop();
  if (!card) return;
  turn.reveal();
  const opened = { type: "chestOpened", seat: prisoner.seat, cell: cellWord(cellOf(prisoner.at)) } as const;
  if (card === "empty" || card === "boots") turn.emit({ ...opened, card });
  else turn.whisper([prisoner.seat], { ...opened, card }, opened);
  if (card === "empty") shuffleBack(state, [card], turn);
  else (card === "boots" ? prisoner.shown : prisoner.hidden).push(card);
  next(state, { step: "returnItem" });
}

export function returnable({ hidden, shown }: Prisoner): string[] {
  return unique([...hidden, ...shown.map((card) => SHOWN + card)]);
}

export function cardInWord(word: string): ChestCard {
  return word.replace(SHOWN, "") as ChestCard;
}

/** CHI-16, CHI-26 */
export function returnItem(state: State, word: string, turn: Turn): void {
  const { seat, hidden, shown } = active(state);
  const card = cardInWord(word);
  const faceUp = word.startsWith(SHOWN);
  remove(faceUp ? shown : hidden, card);
  shuffleBack(state, [card], turn);
  if (faceUp) turn.emit({ type: "itemReturned", seat, card });
  else turn.whisper([seat], { type: "itemReturned", seat, card }, { type: "itemReturned", seat });
}

/** CHI-41 */
export function showPicks(prisoner: Prisoner, turn: Turn): void {
  if (!prisoner.hidden.includes("pick")) return;
  prisoner.shown.push(...prisoner.hidden.filter((card) => card === "pick"));
  prisoner.hidden = prisoner.hidden.filter((card) => card !== "pick");
  turn.emit({ type: "picksShown", seat: prisoner.seat });
}

/** CHI-33 */
export function pickLock(state: State, turn: Turn): void {
  const { seat, shown } = active(state);
  const die = turn.random.die();
  const opened = die >= 4;
  turn.emit({ type: "pickTried", seat, dice: [die], opened });
  if (opened) {
    state.outcome = { winners: [seat], reason: "pick" };
  } else {
    remove(shown, "pick");
    shuffleBack(state, ["pick"], turn);
  }
}
