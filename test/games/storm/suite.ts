import assert from "node:assert/strict";
import { storm } from "../../../server/games/storm/index.ts";
import { TOWER_CELL } from "../../../shared/games/storm/castle.ts";
import type { Suite } from "../../conformance/examine.ts";

export const suite: Suite = {
  setups: [{ seats: 1 }],
  open: true,
  invariants(state) {
    const { at, step, roll, items, startChance, chance, ledger } = storm.table(state);
    assert.equal(new Set(items).size, items.length, "the knight has one of each item at most");
    assert.equal(at === TOWER_CELL, step === "cell", "he is in the Tower Cell exactly when he must get out of it");
    assert.equal(roll > 0, step === "choose", "a roll is kept only until the move");
    assert.ok(Math.abs(startChance + ledger.luck - ledger.regret - chance) < 1e-9, "luck and regret add up");
  },
  scramble() {},
  reveals: () => false,
};
