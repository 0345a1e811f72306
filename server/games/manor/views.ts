import { ITEMS, type Card } from "../../../shared/games/manor/cards.ts";
import type { Secret, Table } from "../../../shared/games/manor/view.ts";
import { nth, range, ranked, remove } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Random } from "../../../shared/core/random.ts";
import { deckOf, forgetOrder } from "../../engine/decks.ts";
import { itemsIn } from "./hands.ts";
import { keysIn, playerAt, rivalsOf, type State } from "./state.ts";

/** MAN-34 */
export function table(state: State, sealed: boolean = false): Table {
  const { step, latestChaos: chaos, outcome } = state;
  return {
    house: state.house.map((room) => room && { ...room }),
    players: state.players.map(({ character, at, hand, barricades, tally }) => ({
      character,
      at,
      cards: hand.length,
      barricades,
      tally: { ...tally },
      hand: outcome && !sealed ? hand.toSorted() : null,
    })),
    rituals: state.rituals.map(({ ritual, claimedBy }) => ({ ritual, claimedBy })),
    round: state.round,
    active: state.active,
    phase: step.phase,
    actions: state.actions,
    chaos: chaos && { card: { ...chaos.card }, line: chaos.line && { ...chaos.line } },
    lasting: state.lasting.map(({ card, by, on }) => ({ card, by, on })),
    held: state.held.map(({ card, by }) => ({ card, by })),
    waiting: step.phase === "lastChance" ? [...step.waiting] : [],
    piles: { rooms: state.rooms.pile.length, search: state.search.pile.length, chaos: state.chaos.pile.length },
    discards: [...state.search.discards],
    escaped: outcome?.reason === "escape" ? state.active : null,
  };
}

export function secret(state: State, seat: Seat): Secret {
  const { hand, glimpse } = playerAt(state, seat);
  const step = seat === state.active ? state.step : null;
  return {
    hand: hand.toSorted(),
    rooms: step && "tiles" in step ? [...step.tiles] : [],
    found: step && "found" in step ? [...step.found] : [],
    glimpse: glimpse && { seat: glimpse.seat, cards: [...glimpse.cards] },
  };
}

/** Deals the rivals' keys one by one, each to whoever is furthest short of what the seat suspects, give or take. */
function dealKeys(state: State, seat: Seat, random: Random): number[] {
  const rivals = rivalsOf(state, seat);
  const { suspects } = playerAt(state, seat);
  const dealt = state.players.map(() => 0);
  const keys = keysIn(rivals.flatMap((rival) => playerAt(state, rival).hand));
  for (let key = 0; key < keys; key++) {
    const free = rivals.filter((rival) => nth(dealt, rival) < playerAt(state, rival).hand.length);
    const short = (rival: Seat): number => (nth(suspects, rival) - nth(dealt, rival)) * (1 + random.int(100));
    const holder = nth(ranked(free, short), 0);
    dealt[holder] = nth(dealt, holder) + 1;
  }
  return dealt;
}

export function imagine(state: State, seat: Seat, random: Random): State {
  const world = JSON.parse(JSON.stringify(state)) as State;
  const { step } = world;
  const own = playerAt(world, seat);
  const choosing = seat === world.active;
  own.hand.sort();

  const unseen = deckOf(ITEMS);
  const found = choosing && "found" in step ? step.found : [];
  for (const card of [...itemsIn(own.hand), ...world.search.discards, ...found]) remove(unseen, card);
  random.shuffle(unseen);
  const keys = dealKeys(state, seat, random);
  world.players.forEach((player, holder) => {
    if (holder === seat) return;
    const held = nth(keys, holder);
    player.hand = [...range(held).map((): Card => "key"), ...unseen.splice(0, player.hand.length - held)];
    player.glimpse = null;
    player.suspects = [...own.suspects];
  });
  if (!choosing && "found" in step) step.found = unseen.splice(0, step.found.length);
  world.search.pile = unseen;

  const drawn = !choosing && "tiles" in step ? step.tiles : [];
  world.rooms.pile = forgetOrder([...world.rooms.pile, ...drawn], random);
  drawn.splice(0, drawn.length, ...world.rooms.pile.splice(0, drawn.length));
  world.chaos.pile = forgetOrder(world.chaos.pile, random);
  return world;
}

export function reshuffle({ search, rooms, chaos }: State, random: Random): void {
  search.pile = forgetOrder(search.pile, random);
  rooms.pile = forgetOrder(rooms.pile, random);
  chaos.pile = forgetOrder(chaos.pile, random);
}
