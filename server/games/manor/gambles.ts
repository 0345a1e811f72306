// What the actions that a plan leaves over would bring, spent on luck: a discovery, a theft or an escape.
import { HAND_LIMIT, type Item } from "../../../shared/games/manor/cards.ts";
import { COLOURS } from "../../../shared/games/manor/house.ts";
import { nth, ranked } from "../../../shared/core/lists.ts";
import type { Path } from "../../../shared/core/offers.ts";
import type { Random } from "../../../shared/core/random.ts";
import { offers } from "./actions.ts";
import { canUseKeys } from "./escape.ts";
import { victims } from "./hands.ts";
import { FLOOR_PLAN_DRAWS } from "./items.ts";
import { after, cheapest } from "./planning.ts";
import { FAR, MISSING_ROOM, ritualEffort, starts, type Start } from "./prospects.ts";
import { chanceOf } from "./estimate.ts";
import { raceOf, UNSEEN, type Race, type Runner } from "./race.ts";
import { buildingSites } from "./rooms.ts";
import { activePlayer, isUnder, mayUseItems, rivalsOf, type State } from "./state.ts";

/** What the card that a full hand gives up is worth. */
const DISCARD_WORTH = 0.6;
/** The effort of the next ritual, once a claim has taken the rooms of this one. */
const AFTER_A_CLAIM = 8;
/** A room that does not finish a ritual helps the rivals too, and its finder keeps this share of the gain. */
const FINDERS_SHARE = 0.8;
/** In log-odds: any new room is a little better than none. */
const ANY_ROOM = 0.002;
/** Rivals keep the cards that stop an escape, so they hold this many times as many as a fresh deal gives. */
const HOARDING = 1.5;
/** The chance that no Cold Spot takes the action for an escape, when it is the last one and when it is not. */
const UNCHILLED = { last: 0.9, spare: 0.999 };

export interface Gamble {
  /** How its action starts. */
  words: Path;
  /** Of winning the match. */
  chance: number;
}

function canPlay(state: State, item: Item): boolean {
  return mayUseItems(state, state.active) && activePlayer(state).hand.includes(item);
}

/** The search that ends the turn adds a card to the hand. */
function stopping(race: Race): number {
  const own = nth(race, 0);
  if (own.cards >= HAND_LIMIT) return chanceOf(race);
  return chanceOf(race.with(0, { ...own, cards: own.cards + 1, worth: own.worth + UNSEEN.worth }));
}

/** With one unseen card more, or one fewer. */
function changed(runner: Runner, cards: 1 | -1, card: "key" | "item"): Runner {
  const items = card === "item" ? cards : 0;
  return {
    ...runner,
    keys: Math.max(0, runner.keys + cards - items),
    cards: Math.min(HAND_LIMIT, runner.cards + cards),
    worth: runner.worth + items * UNSEEN.worth - (runner.cards + cards > HAND_LIMIT ? DISCARD_WORTH : 0),
    stoppers: runner.stoppers + items * UNSEEN.stoppers,
    hexes: runner.hexes + items * UNSEEN.hexes,
  };
}

/** `place` is the victim's in the race. */
function stealing(race: Race, place: number, times: number): number {
  const victim = nth(race, place);
  if (times === 0 || victim.cards === 0) return stopping(race);
  const taking = (card: "key" | "item"): number =>
    stealing(race.with(0, changed(nth(race, 0), 1, card)).with(place, changed(victim, -1, card)), place, times - 1);
  const odds = Math.min(1, victim.keys / victim.cards);
  return (odds > 0 ? odds * taking("key") : 0) + (odds < 1 ? (1 - odds) * taking("item") : 0);
}

/** Each room drawn may be of the colour that a ritual within reach lacks. */
function discovering(state: State, race: Race, begun: readonly Start[], now: number): number {
  const own = nth(race, 0);
  const sites = buildingSites(state);
  const floorPlans = Number(canPlay(state, "floorPlan"));
  const rooms = Math.min(sites.length, state.actions + floorPlans);
  if (rooms === 0) return 0;
  const reach = sites.reduce((set, cell) => set | (1 << cell), 0);
  const gains = COLOURS.map((_, colour) => {
    const helped = begun.filter((start) => start.colour === colour && start.missing & reach);
    const ritual = ritualEffort(helped, own.effort) - MISSING_ROOM;
    if (helped.length === 0 || ritual >= own.ritual) return 0;
    if (ritual > 0) return FINDERS_SHARE * (stopping(race.with(0, { ...own, ritual })) - now);
    const claimed = race.with(0, changed(own, 1, "key"));
    return stopping(claimed.map((runner) => ({ ...runner, ritual: Math.max(runner.ritual, AFTER_A_CLAIM) }))) - now;
  });
  const [best = 0, second = 0] = gains.sort((a, b) => b - a);
  const hit = 1 - (1 - 1 / COLOURS.length) ** (rooms + floorPlans * (FLOOR_PLAN_DRAWS - 1));
  return now + hit * best + (1 - hit) * hit * second + rooms * ANY_ROOM * now * (1 - now);
}

/** Each Hex in hand silences one rival first. */
function escaping(state: State, race: Race, now: number): number {
  const armed = race.slice(1).filter(({ seat }) => !isUnder(state, seat, "hex"));
  const answering = ranked(armed, ({ stoppers }) => stoppers).slice(nth(race, 0).hexes);
  const answers = HOARDING * answering.reduce((sum, { stoppers }) => sum + stoppers, 0);
  const clear = Math.exp(-answers) * (state.actions > 1 ? UNCHILLED.spare : UNCHILLED.last);
  return clear + (1 - clear) * now;
}

/** The active player's best way to end the turn from here. */
export function bestGamble(state: State, random: Random): Gamble {
  const seat = state.active;
  const begun = starts(state, FAR);
  const race = raceOf(state, seat, nth(rivalsOf(state, seat), 0), begun);
  const own = nth(race, 0);
  const [claim] = own.ritual === 0 ? cheapest(offers(state, seat), "claim") : [];
  if (claim) return { words: claim, chance: bestGamble(after(state, seat, claim, random), random).chance };
  own.locked ||= canPlay(state, "lockbox");
  const now = stopping(race);
  const gambles: Gamble[] = [
    { words: ["search"], chance: now },
    { words: ["discover"], chance: discovering(state, race, begun, now) },
  ];
  for (const victim of state.actions > 0 ? victims(state) : []) {
    const place = race.findIndex((runner) => runner.seat === victim);
    gambles.push({ words: ["steal", String(victim)], chance: stealing(race, place, state.actions) });
  }
  if (canUseKeys(state)) gambles.push({ words: ["escape"], chance: escaping(state, race, now) });
  return gambles.reduce((best, gamble) => (gamble.chance > best.chance ? gamble : best));
}
