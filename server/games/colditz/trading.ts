import { HAND_LIMIT, isEquipment, isOpportunity } from "../../../shared/games/colditz/cards.ts";
import type { Ware } from "../../../shared/games/colditz/cards.ts";
import { GERMAN, offerWord, type Offer } from "../../../shared/games/colditz/view.ts";
import { houseRule } from "../../../shared/games/colditz/house-rules.ts";
import { rulings } from "../../../shared/games/colditz/rulings.ts";
import { remove, unique } from "../../../shared/core/lists.ts";
import { LEAF, menu, oneOf, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { teamOf, type State, type Team, type Turn } from "./state.ts";
import { allWares, holds, takeFrom, wares, without } from "./wares.ts";

/** The most cards that an offer may ask for. */
const MOST_WANTED = 6;

/** Talk about a trade, as against accepting one. */
export function isTradeTalk([verb = ""]: Path): boolean {
  return ["draft", "offer", "retract", "decline", "permit"].includes(verb);
}

export function partners(state: State, seat: Seat): Seat[] {
  if (seat === GERMAN || state.phase === "setup" || teamOf(state, seat).out) return [];
  return state.teams.flatMap((team) => (team.seat === seat || team.out ? [] : team.seat));
}

/** COL-13, COL-83: whether either side would have too many cards, or a second Kit. */
export function overfills(state: State, { from, to, give, want, waiting }: Offer): boolean {
  const turnIsBeginning = waiting && state.phase === "throw" && rulings(state).limitAtTurnStart;
  const over = (seat: Seat, gets: Ware[], gives: Ware[]): boolean => {
    const { hand, kit } = teamOf(state, seat);
    if (kit && gets.includes("kit") && !gives.includes("kit")) return true;
    const cards = hand.length + gets.filter(isOpportunity).length - gives.filter(isOpportunity).length;
    return cards > HAND_LIMIT && (seat !== state.active || turnIsBeginning);
  };
  return over(from, want, give) || over(to, give, want);
}

/** The sender's side needs no check, as an offer lapses when he parts with its cards. */
export function acceptable(state: State, offer: Offer): boolean {
  return holds(state, teamOf(state, offer.to), offer.want) && !overfills(state, offer);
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
      give: oneOf(unique(without(wares(state, team), give))),
      want: want.length < MOST_WANTED && oneOf(allWares(state)),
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

/** COL-123: any other trade changes something that lies on the table, if only the size of a hand. */
function isSecretSwap(state: State, { give, want }: Offer): boolean {
  return houseRule(state, "secretSwaps") && give.length === want.length && [...give, ...want].every(isOpportunity);
}

/** COL-83, COL-102. */
function swap(state: State, offer: Offer, turn: Turn): void {
  const { from, to, give, want } = offer;
  const [sender, recipient] = [teamOf(state, from), teamOf(state, to)];
  remove(state.offers, offer);
  const [given, returned] = [takeFrom(state, sender, give), takeFrom(state, recipient, want)];
  given(recipient);
  returned(sender);
  const inView = (list: Ware[]): Ware[] => list.filter((ware) => !isOpportunity(ware));
  const hands: [number, number] = [sender.hand.length, recipient.hand.length];
  const whole = { type: "traded", from, to, give, want, hands } as const;
  const partial = { ...whole, give: inView(give), want: inView(want), partial: true };
  if (isSecretSwap(state, offer)) {
    // Barring undo would tell the German that something had happened.
    turn.whisper([from, to], whole);
    const onlookers = state.teams.flatMap(({ seat }) => (seat === from || seat === to ? [] : seat));
    if (onlookers.length > 0) turn.whisper(onlookers, partial);
    return;
  }
  turn.whisper([from, to], whole, partial);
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
    if (able && holds(state, teamOf(state, offer.from), offer.give) && acceptable(state, offer))
      swap(state, offer, turn);
    else close(state, offer, "lapsed", turn);
  }
  for (const offer of [...state.offers]) {
    const sender = teamOf(state, offer.from);
    if (sender.out || teamOf(state, offer.to).out || !holds(state, sender, offer.give))
      close(state, offer, "lapsed", turn);
  }
  for (const team of state.teams) {
    const { give } = team.draft;
    if (give.length > 0) team.draft.give = without(give, without(give, wares(state, team)));
  }
}

function redraft(team: Team, change: string | undefined, ware: Ware): void {
  const { draft } = team;
  const side = change === "give" || change === "keep" ? "give" : "want";
  draft[side] = change === side ? [...draft[side], ware].sort() : without(draft[side], [ware]);
}

function send(state: State, team: Team, to: Seat, turn: Turn): void {
  const { seat: from, draft } = team;
  // An undo can leave the draft empty, by taking back the action that won its card.
  if (draft.give.length + draft.want.length === 0 && rulings(state).tradeTalkIsAside) return;
  // When the German undoes a confiscation, an offer that had lapsed is back, and its successor replaces it.
  state.offers = state.offers.filter((offer) => offer.from !== from || offer.to !== to);
  state.offers.push({ from, to, give: [...draft.give], want: [...draft.want], waiting: false });
  team.draft = { give: [], want: [] };
  if (rulings(state).tradeTalkIsAside) team.offeredIn = state.round;
  turn.whisper([from, to], { type: "offered", from, to, give: draft.give, want: draft.want });
}

/** An offer may be gone when an answer to it is played again, after an undo that changed its terms. */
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
    const offer = state.offers.find(({ from, to }) => from === seat && to === Number(first));
    if (offer) close(state, offer, "withdrawn", turn);
  } else {
    const offer = offerNamed(state, seat, first);
    if (offer && verb === "accept") accept(state, offer, turn);
    else if (offer) close(state, offer, "declined", turn);
  }
}
