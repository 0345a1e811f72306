import assert from "node:assert/strict";
import { deckOf } from "../../../server/engine/decks.ts";
import { CHANCE_CARDS, CHEST_CARDS } from "../../../shared/games/chillon/cards.ts";
import { cellOf, floorOf, START } from "../../../shared/games/chillon/grid.ts";
import { rulings } from "../../../shared/games/chillon/rulings.ts";

const sameCards = (cards, table) => assert.deepEqual(cards.toSorted(), deckOf(table).toSorted());

export const suite = {
  setups: [{ seats: 2 }, { seats: 3 }, { seats: 4 }],

  invariants({
    prisoners,
    attack,
    chance,
    chest,
    board,
    tiles,
    agenda,
    guards,
    keyHolder,
    turn,
    outcome,
    rulesVersion,
    options,
  }) {
    const chestCards = options?.lockPicks === false ? { ...CHEST_CARDS, pick: { count: 0 } } : CHEST_CARDS;
    sameCards(
      [...attack.pile, ...attack.played, ...attack.dropped, ...prisoners.flatMap(({ hand }) => hand)],
      rulings({ rulesVersion }).attackDeck,
    );
    sameCards([...chance.pile, ...chance.discards], CHANCE_CARDS);
    sameCards([...chest, ...prisoners.flatMap(({ hidden, shown }) => [...hidden, ...shown])], chestCards);
    assert.equal(
      board.filter(Boolean).length + tiles.length + agenda.filter(({ step }) => step === "place").length,
      39,
    );
    assert.ok(guards.length <= 4 && guards.every(({ cell, moves }) => board[cell] && cell !== START && moves < 5));
    assert.ok(turn.ap >= 0 && !prisoners[keyHolder]?.resigned);
    for (const { at, trail, hidden, shown, seat } of prisoners.filter(({ resigned }) => !resigned)) {
      assert.ok(floorOf(cellOf(at), board[cellOf(at)].sides).includes(at), "a prisoner stands in a wall");
      assert.equal(trail.at(-1), at);
      assert.ok(hidden.every((card) => card === "pick" || card === "tabard"));
      assert.ok(
        hidden.length + shown.length <= 2 || outcome || (seat === turn.seat && agenda[0].step === "returnItem"),
      );
    }
  },

  /** CHI-41: each hidden card changes place with one from its pile, and every pile is shuffled. */
  scramble({ prisoners, attack, chance, chest, tiles }, viewer, random) {
    const swap = (held, pile, allowed = () => true) => {
      for (const index of held.keys()) {
        const places = [...pile.keys()].filter((place) => allowed(pile[place]));
        if (places.length === 0) return;
        const place = random.pick(places);
        [held[index], pile[place]] = [pile[place], held[index]];
      }
    };
    for (const { hand, hidden } of prisoners.filter(({ seat }) => seat !== viewer)) {
      swap(hand, attack.pile);
      swap(hidden, chest, (card) => card === "pick" || card === "tabard");
    }
    swap(attack.dropped, attack.pile);
    for (const pile of [attack.pile, chance.pile, chest, tiles]) random.shuffle(pile);
  },

  reveals({ type, seat, rival, card }, viewer) {
    if (type === "cardDrawn" || type === "cardTaken" || type === "robbed") return seat === viewer;
    // Whether a card is parried, a chest card lies face up or a capture fails shows what was hidden.
    if (type === "cardPlayed") return rival !== null && rival !== viewer && card !== undefined;
    return ["tileDrawn", "chanceDrawn", "chestOpened", "picksShown", "tabardUsed", "captured"].includes(type);
  },
};
