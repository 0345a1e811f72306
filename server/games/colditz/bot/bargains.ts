// What cards are worth to a team, and the trades that follow from that.
import { circle } from "../../../../shared/games/colditz/board.ts";
import { emptyStock, EQUIPMENT, FACES, isEquipment, isOpportunity } from "../../../../shared/games/colditz/cards.ts";
import type { Equipment, Stock, Ware } from "../../../../shared/games/colditz/cards.ts";
import { houseRule } from "../../../../shared/games/colditz/house-rules.ts";
import { rulings } from "../../../../shared/games/colditz/rulings.ts";
import { offerWord, type Offer } from "../../../../shared/games/colditz/view.ts";
import { nth, ranked, unique } from "../../../../shared/core/lists.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import { contrabandYield } from "../cards.ts";
import { releasable } from "../placing.ts";
import { powsAbout, score, teamOf, type State, type Team } from "../state.ts";
import { shortfall } from "../tolls.ts";
import { acceptable, overfills, partners } from "../trading.ts";
import { wares, without } from "../wares.ts";
import { projects } from "./chores.ts";

/** A bot lets this many rounds go by between its offers. */
const QUIET_ROUNDS = 6;
/** In pips. */
const PRICE = { needed: 14, spare: 7, kit: 60, doOrDie: 15, rivalsLead: 5 };
/** An offer must gain each side this much. */
const WORTH_ASKING = 3;

/** What a card is worth to a team, roughly in pips. */
export function worth(state: State, team: Team, ware: Ware): number {
  if (isEquipment(ware)) return ware === "rope" ? 11 : 10;
  if (!isOpportunity(ware)) return ware === "kit" ? PRICE.kit : state.options.noDoOrDie ? 0 : PRICE.doOrDie;
  const face = FACES[ware];
  if (face.kind === "parts") return !team.kit ? 12 : houseRule(state, "kitEach") ? 6 : 0;
  if (face.kind === "contraband") return 10 * Math.max(1, contrabandYield(state, face.item));
  if (face.kind === "tunnel") return face.tunnel === "chapel" ? 40 : 16;
  if (face.kind === "release") return releasable(state, team.seat).length > 0 ? 12 : 2;
  const prices: Partial<Record<typeof face.kind, number>> = {
    car: 30,
    diversion: 20,
    sprint: 7 + rulings(state).sprintPips,
    errand: 5,
    cover: 4,
  };
  return prices[face.kind] ?? 1;
}

/** What a trade gains a team, which values Equipment by whether its best way out needs it. */
function appraiser(state: State, team: Team): (gets: readonly Ware[], gives: readonly Ware[]) => number {
  const [best] = projects(state, team);
  const needs: Stock = shortfall(emptyStock(), best?.route.ahead(best.runner.at) ?? []);
  const stockWorth = (item: Equipment, held: number): number =>
    Math.min(held, needs[item]) * PRICE.needed + Math.max(0, held - needs[item]) * PRICE.spare;
  return (gets, gives) => {
    const cards = (list: readonly Ware[]): number =>
      list.reduce((sum, ware) => sum + (isEquipment(ware) ? 0 : worth(state, team, ware)), 0);
    const copies = (list: readonly Ware[], item: Ware): number => list.filter((ware) => ware === item).length;
    const equipment = EQUIPMENT.map((item) => {
      const held = team.equipment[item];
      return stockWorth(item, held + copies(gets, item) - copies(gives, item)) - stockWorth(item, held);
    });
    return equipment.reduce((sum, each) => sum + each, cards(gets) - cards(gives));
  };
}

function leads(state: State, rival: Team, team: Team): boolean {
  return score(state, rival.seat) > score(state, team.seat);
}

/** What a deal must gain the team: more if it helps a rival who is ahead, and nothing if it helps a friend who is. */
function askingPrice(state: State, team: Team, { from, want }: Offer): number {
  if (want.length === 0 || !leads(state, teamOf(state, from), team)) return -1;
  return houseRule(state, "alliesTogether") ? -Infinity : PRICE.rivalsLead;
}

export function answerOffers(state: State, team: Team): Path[] {
  const offer = state.offers.find(({ to, waiting }) => to === team.seat && !waiting);
  if (!offer) return [];
  const good =
    acceptable(state, offer) && appraiser(state, team)(offer.give, offer.want) >= askingPrice(state, team, offer);
  return [[good ? "accept" : "decline", offerWord(offer)]];
}

/** One card for one piece of Equipment, where each side gains by what both can see. */
function bestBargain(state: State, team: Team): Offer | undefined {
  const mine = appraiser(state, team);
  const bargains = partners(state, team.seat).flatMap((to) => {
    const partner = { ...teamOf(state, to), hand: [] };
    const running = powsAbout(state, to).some(({ at }) => circle(at).zone === "outside");
    const wanted = EQUIPMENT.filter((item) => partner.equipment[item] > 0);
    if (wanted.length === 0 || running || leads(state, partner, team)) return [];
    const theirs = appraiser(state, partner);
    // Where the Allies win together, a team that is behind gives what it is asked for.
    const obliges = houseRule(state, "alliesTogether") && leads(state, team, partner);
    return unique(wares(state, team))
      .flatMap((ware) => wanted.map((item) => ({ from: team.seat, to, give: [ware], want: [item], waiting: false })))
      .filter((offer) => !overfills(state, offer) && (obliges || theirs(offer.give, offer.want) >= WORTH_ASKING));
  });
  const gain = ({ give, want }: Offer): number => mine(want, give);
  return ranked(bargains, gain).find((offer) => gain(offer) >= WORTH_ASKING);
}

/** Before its throw: takes back an offer that got no answer, or takes the next step towards a new one. */
export function haggle(state: State, team: Team): Path[] {
  if (!rulings(state).tradeTalkIsAside || team.offeredIn === state.round) return [];
  const unanswered = state.offers.find(({ from, waiting }) => from === team.seat && !waiting);
  if (unanswered) return [["retract", String(unanswered.to)]];
  const bargain = state.round >= (team.offeredIn ?? -Infinity) + QUIET_ROUNDS && bestBargain(state, team);
  if (!bargain || state.offers.some(({ from, to }) => from === team.seat && to === bargain.to)) return [];
  const { give, want } = team.draft;
  const steps: Path[] = [
    ...without(give, bargain.give).map((ware) => ["draft", "keep", ware]),
    ...without(want, bargain.want).map((ware) => ["draft", "waive", ware]),
    ...without(bargain.give, give).map((ware) => ["draft", "give", ware]),
    ...without(bargain.want, want).map((ware) => ["draft", "want", ware]),
    ["offer", String(bargain.to)],
  ];
  return [nth(steps, 0)];
}
