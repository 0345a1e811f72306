import { z } from "zod";
import { clock, count, name, nothing, word } from "../fields.ts";
import type { Operation } from "../operation.ts";

const setup = z.object({
  id: z.string(),
  name: z.string(),
  game: z.string(),
  seats: count.describe("How many play"),
  options: z.record(z.string(), z.unknown()).describe("Every option, house rules included, as it was saved"),
  clock,
});
export type SavedSetup = z.output<typeof setup>;

const setups = z.object({ setups: z.array(setup).describe("All of yours, the latest first") });

/** A player's or a guest's own set-ups. A set-up's link holds all of it, so sharing needs no route. */
export const SETUPS = {
  setups: {
    method: "get",
    path: "/me/setups",
    summary: "The set-ups that you have saved",
    who: "guest",
    takes: nothing,
    gives: setups,
  },
  saveSetup: {
    method: "put",
    path: "/me/setups",
    spends: "acts",
    summary: "Save a set-up under a name. It replaces your set-up of that name for the same game",
    who: "guest",
    takes: z.object({
      name,
      game: word,
      seats: count.max(100),
      options: z.unknown().optional(),
      clock: clock.default({ kind: "none" }),
    }),
    gives: setups,
  },
  deleteSetup: {
    method: "delete",
    path: "/me/setups/:setup",
    spends: "acts",
    summary: "Delete one of your set-ups. Its links go on working",
    who: "guest",
    takes: z.object({ setup: word }),
    gives: setups,
  },
} satisfies Record<string, Operation>;
