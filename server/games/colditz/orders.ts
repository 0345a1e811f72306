import type { StandingOrder } from "../../engine/game.ts";

/** Trading goes on after the throw, so it is no reason to wait. Everyone can see whether Do or Die is open. */
export const orders: Record<string, StandingOrder> = {
  throw: { answer: (offers) => (offers.throw && !offers["do-or-die"] ? ["throw"] : null) },
  alwaysThrow: { answer: (offers) => (offers.throw ? ["throw"] : null) },
};
