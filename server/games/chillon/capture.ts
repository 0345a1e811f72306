import { cellOf, cellWord } from "../../../shared/games/chillon/grid.ts";
import { remove } from "../../../shared/core/lists.ts";
import { testForBlock } from "./blocked.ts";
import { dismiss, hunt, sheltered, watchIsOver } from "./guards.ts";
import { returnItems, shuffleBack } from "./items.ts";
import { prisonersOn, type Guard, type Prisoner, type State, type Turn } from "./state.ts";
import { sendToStart } from "./walking.ts";

/** CHI-22: back to Start, and every item back where it came from. Returns false when a Tabard saves them (CHI-40). */
function capture(state: State, prisoner: Prisoner, turn: Turn): boolean {
  turn.reveal();
  if (prisoner.hidden.includes("tabard")) {
    remove(prisoner.hidden, "tabard");
    shuffleBack(state, ["tabard"], turn);
    turn.emit({ type: "tabardUsed", seat: prisoner.seat });
    return false;
  }
  prisoner.tally.caught++;
  prisoner.atKeyChest = false;
  turn.emit({ type: "captured", seat: prisoner.seat, cell: cellWord(cellOf(prisoner.at)) });
  returnItems(state, prisoner, turn);
  sendToStart(state, prisoner, turn);
  return true;
}

/** One guard seizes these prisoners. Returns whether he got anyone. */
export function seize(state: State, prisoners: Prisoner[], turn: Turn): boolean {
  const caught = prisoners.filter((prisoner) => !sheltered(prisoner) && capture(state, prisoner, turn));
  if (caught.length > 0) testForBlock(state, turn);
  return caught.length > 0;
}

export function moveGuard(state: State, guard: Guard, turn: Turn): void {
  hunt(state, guard, turn);
  const cornered = prisonersOn(state, guard.cell);
  seize(state, cornered, turn);
  if (watchIsOver(guard)) dismiss(state, guard, turn);
}
