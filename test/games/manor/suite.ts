import assert from "node:assert/strict";
import { deckOf } from "../../../server/engine/decks.ts";
import type { State } from "../../../server/games/manor/state.ts";
import { openSides } from "../../../shared/core/compass.ts";
import { ITEMS } from "../../../shared/games/manor/cards.ts";
import { TILES } from "../../../shared/games/manor/house.ts";
import { range } from "../../../shared/core/lists.ts";
import type { Suite } from "../../conformance/examine.ts";

/** The exit stands, no room is lost or doubled, and everyone is in a room. */
export function checkHouse({ house, rooms, step, players }) {
  const standing = house.filter(Boolean);
  assert.equal(house.length, 25);
  assert.ok(standing.length <= 20, "more than 20 rooms");
  assert.equal(new Set(standing.map(({ id }) => id)).size, standing.length, "a room stands in two cells");
  assert.equal(standing.filter(({ tile }) => tile === "exit").length, 1, "the exit is gone");
  const printed = standing.map(({ tile }) => tile).filter((tile) => tile !== "start" && tile !== "exit");
  assert.deepEqual([...printed, ...rooms.pile, ...rooms.discards, ...(step.tiles ?? [])].sort(), TILES.toSorted());
  assert.ok(
    standing.every(({ doors, barred }) => (barred & ~doors) === 0),
    "a barricade is not on a door",
  );
  assert.ok(
    players.every(({ at }) => at === null || house[at]),
    "a player is outside the house",
  );
}

function invariants(state) {
  const { house, players, search, chaos, step, rituals } = state;
  checkHouse(state);
  const held = players.flatMap(({ hand }) => hand);
  const items = [...held.filter((card) => card !== "key"), ...search.pile, ...search.discards, ...(step.found ?? [])];
  assert.deepEqual(items.sort(), deckOf(ITEMS).sort());
  const keys = held.filter((card) => card === "key").length + (step.phase === "lastChance" ? 2 : 0);
  assert.equal(keys, rituals.filter(({ claimedBy }) => claimedBy !== null).length);
  assert.deepEqual([...chaos.pile, ...chaos.discards].sort(), range(36).sort());
  assert.ok(players.every(({ hand, barricades }) => hand.length <= 6 && barricades >= 0));
  const barricades = house.flatMap((room) => openSides(room?.barred ?? 0)).length;
  assert.ok(barricades <= players.reduce((sum, player) => sum + 4 - player.barricades, 0));
  assert.ok(state.actions >= 0);
}

/** Deals the lists' contents out again, keeping their sizes. */
function redeal(lists, random) {
  const all = random.shuffle(lists.flat());
  for (const list of lists) list.splice(0, list.length, ...all.splice(0, list.length));
}

/** MAN-34 */
function scramble(state, viewer, random) {
  if (state.outcome) return;
  const rivals = state.players.filter((_, seat) => seat !== viewer);
  const drawn = viewer === state.active ? {} : state.step;
  const hands = rivals.map(({ hand }) => hand);
  const keys = hands.flat().filter((card) => card === "key");
  const sizes = hands.map((hand) => hand.length);
  const items = hands.flat().filter((card) => card !== "key");
  redeal([items, state.search.pile, drawn.found ?? []], random);
  const cards = random.shuffle([...items, ...keys]);
  rivals.forEach((rival, index) => {
    rival.hand = cards.splice(0, sizes[index]);
    rival.suspects = rival.suspects.map(() => random.int(3));
    if (rival.glimpse) rival.glimpse.cards = ["food"];
  });
  if (viewer !== null) random.shuffle(state.players[viewer].hand);
  redeal([state.rooms.pile, drawn.tiles ?? []], random);
  random.shuffle(state.chaos.pile);
}

function reveals(event, viewer) {
  if (event.type === "rummaged") return event.seat === viewer;
  if (event.type === "stole" || event.type === "searched") return event.card !== null;
  if (event.type === "glimpsed") return event.cards !== null;
  if (event.type === "discarded") return event.why === "glass";
  return event.type === "chaosDrawn" || event.type === "roomsDrawn";
}

export const suite: Suite<State> = {
  setups: [{ seats: 2 }, { seats: 3 }, { seats: 4 }],
  invariants,
  scramble,
  reveals,
};
