import type { Ledger } from "../../../shared/games/storm/view.ts";
import { must, nth } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Choice } from "./solver.ts";

/** Chances closer than this are the same chance, reached by different sums. */
const ROUNDING = 1e-12;

export function emptyLedger(): Ledger {
  return { luck: 0, regret: 0, choices: 0, best: 0 };
}

/** Splits what one action did to the chance of winning between the choice and the die. `choices` are best first. */
export function account(ledger: Ledger, choices: Choice[], action: Path, chanceAfter: number): void {
  const taken = must(choices.find((choice) => choice.action.join() === action.join())).value;
  const best = nth(choices, 0).value;
  ledger.luck += chanceAfter - taken;
  if (best - nth(choices, choices.length - 1).value < ROUNDING) return;
  ledger.choices++;
  if (best - taken < ROUNDING) ledger.best++;
  else ledger.regret += best - taken;
}
