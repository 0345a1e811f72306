import { GUARD_MOVES, type ChestCard } from "../../../shared/games/chillon/cards.ts";
import { cellWord, squareWord } from "../../../shared/games/chillon/grid.ts";
import type { GuardView, PrisonerView, Secret, Table } from "../../../shared/games/chillon/view.ts";
import { nth } from "../../../shared/core/lists.ts";
import type { Seat } from "../../../shared/core/play.ts";
import type { Random } from "../../../shared/core/random.ts";
import { forgetOrder } from "../../engine/decks.ts";
import type { Guard, Prisoner, State } from "./state.ts";
import { tileView } from "./tiles.ts";

function prisonerView({ at, resigned, hand, hidden, shown, missesTurn, inTrap }: Prisoner): PrisonerView {
  return {
    at: resigned ? null : squareWord(at),
    cards: hand.length,
    hidden: hidden.length,
    shown: [...shown],
    missesTurn,
    inTrap,
  };
}

function guardView({ id, cell, owner, moves, waking, follows }: Guard): GuardView {
  return { id, cell: cellWord(cell), owner, movesLeft: GUARD_MOVES - moves, waking, follows: follows?.seat ?? null };
}

export function secret(state: State, seat: Seat): Secret {
  const { hand, hidden } = nth(state.prisoners, seat);
  return { hand: [...hand], hidden: [...hidden] };
}

/** CHI-41 */
export function table(state: State, sealed: boolean = false): Table {
  const step = state.outcome ? undefined : state.agenda[0];
  const tiles: Table["tiles"] = {};
  for (const [cell, tile] of state.board.entries()) if (tile) tiles[cellWord(cell)] = tileView(tile);
  return {
    tiles,
    prisoners: state.prisoners.map(prisonerView),
    guards: state.guards.map(guardView),
    keyHolder: state.keyHolder,
    active: state.turn.seat,
    ap: state.turn.ap,
    drawn: step?.step === "place" ? tileView(step.tile) : null,
    piles: {
      tiles: state.tiles.length,
      attack: state.attack.pile.length,
      chance: state.chance.pile.length,
      chest: state.chest.length,
    },
    end: state.outcome && {
      culprit: state.outcome.winners.length === 0 ? state.culprit : null,
      secrets: sealed ? [] : state.prisoners.map(({ seat }) => secret(state, seat)),
      tallies: state.prisoners.map(({ tally }) => ({ ...tally })),
    },
  };
}

/** Which cards are unseen follows from those that are seen, so only their places are dealt afresh. */
export function imagine(state: State, seat: Seat, random: Random): State {
  const world = JSON.parse(JSON.stringify(state)) as State;
  const rivals = world.prisoners.filter((prisoner) => prisoner.seat !== seat);
  const { attack } = world;

  const cards = forgetOrder([...attack.pile, ...attack.dropped, ...rivals.flatMap(({ hand }) => hand)], random);
  for (const rival of rivals) rival.hand = cards.splice(0, rival.hand.length);
  attack.dropped = cards.splice(0, attack.dropped.length);
  attack.pile = cards;

  const items = forgetOrder([...world.chest, ...rivals.flatMap(({ hidden }) => hidden)], random);
  const keptFaceDown = (card: ChestCard): boolean => card === "pick" || card === "tabard";
  const secretive = items.filter(keptFaceDown);
  for (const rival of rivals) rival.hidden = secretive.splice(0, rival.hidden.length);
  world.chest = random.shuffle([...secretive, ...items.filter((card) => !keptFaceDown(card))]);

  world.chance.pile = forgetOrder(world.chance.pile, random);
  shuffleTiles(world, random);
  return world;
}

function shuffleTiles({ tiles }: State, random: Random): void {
  random.shuffle(tiles.sort((a, b) => a.sides - b.sides || (a.kind < b.kind ? -1 : Number(a.kind > b.kind))));
}

export function reshuffle(state: State, random: Random): void {
  state.attack.pile = forgetOrder(state.attack.pile, random);
  state.chance.pile = forgetOrder(state.chance.pile, random);
  state.chest = forgetOrder(state.chest, random);
  shuffleTiles(state, random);
}
