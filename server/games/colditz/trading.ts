import { EQUIPMENT, HAND_LIMIT, isEquipment, keysOf, OPPORTUNITY } from "../../../shared/games/colditz/cards.ts";
import type { Ware } from "../../../shared/games/colditz/cards.ts";
import { GERMAN, offerWord, type Offer } from "../../../shared/games/colditz/types.ts";
import { must, remove, unique } from "../../../shared/core/lists.ts";
import { LEAF, menu, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { teamOf, type State, type Team, type Turn } from "./state.ts";

/** The most cards that an offer may ask for. */
const MOST_WANTED = 6;
const ANY_WARE = oneOf([...EQUIPMENT, ...keysOf(OPPORTUNITY)]);

export function wares({ equipment, hand }: Team): Ware[] {
  return [...EQUIPMENT.flatMap((item) => Array<Ware>(equipment[item]).fill(item)), ...hand];
}

/** The first list, less one copy for each entry of the second. */
export function without<T>(list: readonly T[], taken: readonly T[]): T[] {
  const rest = [...list];
  for (const item of taken) if (rest.includes(item)) remove(rest, item);
  return rest;
}

export function holds(team: Team, cards: readonly Ware[]): boolean {
  return cards.length === 0 || without(cards, wares(team)).length === 0;
}

export function partners(state: State, seat: Seat): Seat[] {
  if (seat === GERMAN || state.phase === "setup" || teamOf(state, seat).out) return [];
  return state.teams.flatMap((team) => (team.seat === seat || team.out ? [] : team.seat));
}

/** COL-83. */
export function overfills(state: State, { from, to, give, want }: Offer): boolean {
  const cards = (list: Ware[]): number => list.filter((ware) => !isEquipment(ware)).length;
  const over = (seat: Seat, gained: number): boolean =>
    seat !== state.active && teamOf(state, seat).hand.length + gained > HAND_LIMIT;
  return over(from, cards(want) - cards(give)) || over(to, cards(give) - cards(want));
}

/** The sender's side needs no check, as an offer lapses when he parts with its cards. */
export function acceptable(state: State, offer: Offer): boolean {
  return holds(teamOf(state, offer.to), offer.want) && !overfills(state, offer);
}

/** COL-82, COL-86: what an Ally may do at any time. */
export function tradeOffers(state: State, seat: Seat): Record<string, Offers | null | false> {
  const others = partners(state, seat);
  if (others.length === 0) return {};
  const team = teamOf(state, seat);
  const { give, want } = team.draft;
  const drafted = give.length + want.length > 0;
  const sent = state.offers.filter(({ from }) => from === seat);
  const received = state.offers.filter(({ to, waiting }) => to === seat && !waiting);
  return {
    draft: menu({
      give: oneOf(unique(without(wares(team), give))),
      want: want.length < MOST_WANTED && ANY_WARE,
      keep: oneOf(give),
      waive: oneOf(want),
    }),
    offer: drafted && oneOf(others.filter((other) => !sent.some(({ to }) => to === other))),
    retract: oneOf(sent.flatMap(({ to, waiting }) => (waiting ? [] : to))),
    accept: oneOf(received.filter((offer) => acceptable(state, offer)).map(offerWord)),
    decline: oneOf(received.map(offerWord)),
    permit: { [team.permits ? "off" : "on"]: LEAF },
  };
}

export function offerNamed(state: State, seat: Seat, word?: string): Offer | undefined {
  return state.offers.find((offer) => offer.to === seat && offerWord(offer) === word);
}

function close(state: State, offer: Offer, how: "declined" | "withdrawn" | "lapsed", turn: Turn): void {
  const { from, to } = offer;
  remove(state.offers, offer);
  turn.whisper([from, to], { type: "offerChanged", from, to, how });
}

function hand(giver: Team, taker: Team, cards: Ware[]): void {
  for (const ware of cards) {
    if (isEquipment(ware)) {
      giver.equipment[ware]--;
      taker.equipment[ware]++;
    } else {
      remove(giver.hand, ware);
      taker.hand.push(ware);
    }
  }
}

/** COL-83, COL-102. */
function swap(state: State, offer: Offer, turn: Turn): void {
  const { from, to, give, want } = offer;
  const [sender, recipient] = [teamOf(state, from), teamOf(state, to)];
  remove(state.offers, offer);
  hand(sender, recipient, give);
  hand(recipient, sender, want);
  const hands: [number, number] = [sender.hand.length, recipient.hand.length];
  turn.whisper(
    [from, to],
    { type: "traded", from, to, give, want, hands },
    { type: "traded", from, to, give: give.filter(isEquipment), want: want.filter(isEquipment), hands },
  );
  turn.reveal();
}

/** COL-81, COL-84. */
export function mustWait(state: State, { give, want }: Offer): boolean {
  return (state.active === GERMAN || state.forfeit !== null) && [...give, ...want].some(isEquipment);
}

function accept(state: State, offer: Offer, turn: Turn): void {
  const { from, to } = offer;
  if (!mustWait(state, offer)) return swap(state, offer, turn);
  offer.waiting = true;
  turn.whisper([from, to], { type: "offerChanged", from, to, how: "waiting" });
}

/** After any action: lets waiting trades through, and drops from offers and drafts what their owners no longer hold. */
export function reviewTrades(state: State, turn: Turn): void {
  for (const offer of state.offers.filter((each) => each.waiting && !mustWait(state, each))) {
    const able = [offer.from, offer.to].every((seat) => !teamOf(state, seat).out);
    if (able && holds(teamOf(state, offer.from), offer.give) && acceptable(state, offer)) swap(state, offer, turn);
    else close(state, offer, "lapsed", turn);
  }
  for (const offer of [...state.offers]) {
    const sender = teamOf(state, offer.from);
    if (sender.out || teamOf(state, offer.to).out || !holds(sender, offer.give)) close(state, offer, "lapsed", turn);
  }
  for (const team of state.teams) {
    const { give } = team.draft;
    if (give.length > 0) team.draft.give = without(give, without(give, wares(team)));
  }
}

function redraft(team: Team, change: string | undefined, ware: Ware): void {
  const { draft } = team;
  const side = change === "give" || change === "keep" ? "give" : "want";
  draft[side] = change === side ? [...draft[side], ware].sort() : without(draft[side], [ware]);
}

function send(state: State, team: Team, to: Seat, turn: Turn): void {
  const { seat: from, draft } = team;
  // When the German undoes a confiscation, an offer that had lapsed is back, and its successor replaces it.
  state.offers = state.offers.filter((offer) => offer.from !== from || offer.to !== to);
  state.offers.push({ from, to, give: [...draft.give], want: [...draft.want], waiting: false });
  team.draft = { give: [], want: [] };
  turn.whisper([from, to], { type: "offered", from, to, give: draft.give, want: draft.want });
}

export function trade(state: State, seat: Seat, [verb, first, second]: Path, turn: Turn): void {
  const team = teamOf(state, seat);
  if (verb === "draft") {
    redraft(team, first, second as Ware);
    turn.whisper([seat], { type: "drafted" });
  } else if (verb === "permit") {
    team.permits = first === "on";
    const allies = state.teams.map((each) => each.seat);
    turn.whisper(allies, { type: "permitted", seat, on: team.permits });
  } else if (verb === "offer") {
    send(state, team, Number(first), turn);
  } else if (verb === "retract") {
    close(state, must(state.offers.find(({ from, to }) => from === seat && to === Number(first))), "withdrawn", turn);
  } else {
    // The offer may be gone when this is played again after an undo that changed its terms.
    const offer = offerNamed(state, seat, first);
    if (offer && verb === "accept") accept(state, offer, turn);
    else if (offer) close(state, offer, "declined", turn);
  }
}
