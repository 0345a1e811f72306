import assert from "node:assert/strict";
import { deckOf } from "../../../server/engine/decks.ts";
import type { State } from "../../../server/games/haldo/state.ts";
import { ACTION_CARDS, MOVEMENT_CARDS } from "../../../shared/games/haldo/cards.ts";
import { TILES } from "../../../shared/games/haldo/land.ts";
import type { Suite } from "../../conformance/examine.ts";

function invariants({ land, options, players, action, movement, hammerAwake, now, phase }) {
  const peasants = land.standing.length + land.fallen.length + land.meter + land.void;
  const unbuilt = phase === "cottages" ? 3 - land.cottages.length : 0;
  assert.equal(peasants + unbuilt, options.extraPeasants ? 9 : 7);
  assert.ok(land.meter >= 0 && land.void >= 0 && now.ap >= 0);
  const cards = [...action.pile, ...action.discards, ...players.flatMap(({ hand }) => hand)];
  assert.deepEqual(cards.sort(), [...deckOf(ACTION_CARDS), ...Array(hammerAwake ? 7 : 0).fill("troghammer")].sort());
  assert.deepEqual([...movement.pile, ...movement.discards].sort(), MOVEMENT_CARDS.map(({ path }) => path).sort());
  const pieces = [land.trogdor, land.archer, land.hammer ?? 0, ...land.knights, ...land.standing, ...land.fallen];
  assert.ok(pieces.every((tile) => TILES.includes(tile)));
  assert.equal(land.knights.length, 2);
  assert.equal(land.cottages.filter((tile) => land.flaming.includes(tile)).length, land.flaming.length);
  assert.ok(land.hammer === null || hammerAwake);
  assert.ok(options.arrows === "haldo" || land.fallen.length === 0);
}

const OPTIONS = [
  { arrows: "standard" },
  { noTroghammer: true },
  { extraPeasants: true },
  { chooseKeepers: true },
  { tunnelExit: "entry" },
];
const FROM_A_DECK = ["movementDrawn", "ran", "raged", "cardDrawn", "hammerDrawn"];

export const suite: Suite<State> = {
  setups: [1, 2, 3, 4, 5, 6].flatMap((seats) =>
    [OPTIONS[seats % 5], OPTIONS[(seats + 2) % 5], {}].map((options) => ({ seats, options })),
  ),
  invariants,
  scramble(state, _viewer, random) {
    random.shuffle(state.action.pile);
    random.shuffle(state.movement.pile);
  },
  reveals: ({ type }) => FROM_A_DECK.includes(type),
};
