import assert from "node:assert/strict";
import { deckOf } from "../../../server/engine/decks.ts";
import { circle } from "../../../shared/games/colditz/board.ts";
import { EQUIPMENT } from "../../../shared/games/colditz/cards.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import type { Suite } from "../../conformance/examine.ts";

const sorted = (cards) => cards.toSorted().join();

function invariants(state) {
  const { teams, pows, guards } = state;
  const decks = [
    [...state.opportunityDeck, ...teams.flatMap(({ hand }) => hand)],
    [...state.securityDeck, ...state.security, ...state.choice],
    [...state.doOrDieDeck, ...teams.map(({ doOrDie }) => doOrDie)],
  ];
  const { opportunity, security, doOrDie } = rulings(state);
  assert.deepEqual(
    decks.map(sorted),
    [deckOf(opportunity), deckOf(security), doOrDie].map(sorted),
    "cards are conserved",
  );
  for (const item of EQUIPMENT) {
    const counts = [state.supply[item], ...teams.map(({ equipment }) => equipment[item])];
    assert.ok(
      Math.min(...counts) >= 0 && counts.reduce((a, b) => a + b) === rulings(state).supply[item],
      `${item} is conserved`,
    );
  }
  const circles = [...pows, ...guards].map(({ at }) => at).filter((at) => at >= 0);
  assert.equal(new Set(circles).size, circles.length, "a circle holds one piece");
  assert.ok(state.pips >= 0, "pips are not overspent");
  for (const { at, trail } of pows.filter((pow) => pow.at >= 0)) {
    const { lit, kind, tunnel } = circle(at);
    assert.ok(!lit && kind !== "target", "no prisoner stays in a searchlight or on a target");
    assert.ok(!tunnel || state.tunnels[tunnel], "a closed tunnel is empty");
    assert.ok(trail.length === 0 || trail.at(-1) === at, "a trail ends at its prisoner");
  }
  for (const { at, pursues } of guards.filter((guard) => guard.at >= 0)) {
    assert.equal(circle(at).kind, "plain", "a guard stands on a plain circle");
    assert.ok(pursues !== null || circle(at).zone !== "outside", "only a pursuer is Outside");
    assert.ok(pursues === null || pows[pursues].trail.includes(at), "a pursuer is on his trail");
  }
  for (const { seat, hand } of [{ seat: 0, hand: state.security }, ...teams]) {
    assert.ok(seat === state.active || hand.length <= 3, "the hand limit holds between turns");
  }
}

/** Shuffles the cards in some lists among them, except those at the positions that `fixed` names. */
function mix(lists, random, fixed = () => false) {
  const slots = lists.flatMap((list) => list.flatMap((_, index) => (fixed(list, index) ? [] : [[list, index]])));
  const cards = random.shuffle(slots.map(([list, index]) => list[index]));
  slots.forEach(([list, index], slot) => (list[index] = cards[slot]));
}

/** COL-101, row by row. */
function scramble(state, viewer, random) {
  const others = state.teams.filter(({ seat }) => seat !== viewer);
  state.offers = state.offers.filter(({ from, to }) => from === viewer || to === viewer);

  const shown = (list, index) =>
    state.offers.some(
      ({ from, give }) =>
        list === state.teams[from - 1].hand &&
        list.slice(0, index).filter((card) => card === list[index]).length <
          give.filter((card) => card === list[index]).length,
    );
  mix([state.opportunityDeck, ...others.map(({ hand }) => hand)], random, shown);
  mix(viewer === 0 ? [state.securityDeck] : [state.securityDeck, state.security, state.choice], random);

  const unread = state.teams.filter(({ dared }) => !dared);
  const values = unread.map(({ doOrDie }) => doOrDie);
  mix([values, state.doOrDieDeck], random);
  unread.forEach((team, index) => (team.doOrDie = values[index]));

  const playing = others.filter(({ out }) => !out);
  for (const team of playing) {
    team.draft = { give: team.hand.slice(0, random.int(2)), want: [random.pick(EQUIPMENT)] };
    team.offeredIn = random.int(9);
    if (!viewer) team.permits = random.int(2) === 0;
  }
  if (playing.length > 1) {
    const [from, to] = playing;
    state.offers.push({ from: from.seat, to: to.seat, give: from.hand.slice(0, 1), want: ["key"], waiting: false });
  }
}

function reveals(event) {
  if (event.type === "drew") return "card" in event;
  if (event.type === "looked") return "cards" in event;
  if (event.type === "offerChanged") return event.how === "lapsed";
  return ["dared", "traded", "offered"].includes(event.type);
}

export const suite: Suite = {
  setups: [
    { seats: 2, options: { rounds: 30 } },
    { seats: 3, options: { rounds: 20, quota: 1, tunnelVariant: true } },
    { seats: 4, options: { rounds: 20, length: "full", timer: 30 } },
    { seats: 5, options: { timeLimit: 30 } },
    { seats: 6, options: { rounds: 20 } },
    { seats: 3, options: { rounds: "off", quota: 1, noDoOrDie: true } },
  ],
  invariants,
  scramble,
  reveals,
};
