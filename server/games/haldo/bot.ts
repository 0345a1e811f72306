// The bot plans its whole turn with a beam search, then tries the best plans against the unseen movement cards.
import type { ActionCard, Keeper } from "../../../shared/games/haldo/cards.ts";
import { copyLand } from "../../../shared/games/haldo/land.ts";
import { printedAp } from "../../../shared/games/haldo/rulings.ts";
import { nth, ranked, unique } from "../../../shared/core/lists.ts";
import { allActions, type Path } from "../../../shared/core/offers.ts";
import type { Random } from "../../../shared/core/random.ts";
import type { Judgement } from "../../engine/game.ts";
import { apply, offers } from "./actions.ts";
import { lureBefore } from "./bot-lure.ts";
import { reason } from "./bot-reasons.ts";
import { chanceOfWinning } from "./bot-value.ts";
import { canHide } from "./dragon.ts";
import { phaseTwo } from "./kingdom.ts";
import { dangerOf, risk, standing, unseenCards, WON, type Danger } from "./outlook.ts";
import { activePlayer, type State, type Turn } from "./state.ts";

const BEAM = 12;
const FINALISTS = 5;
const TRIALS = 10;
const CANDIDATES = 4;
/** What an unspent action point is likely to bring. */
const AP_WORTH = 0.62;
/** Items that only matter in phase two, and so are decided last. */
const PARTING_ITEMS = ["buckler", "dummy", "horn", "draught", "signpost"];
const BEST_KEEPERS: Keeper[] = ["drummer", "salter", "skulker", "wrecker", "dancer", "cook", "wanderer"];

interface Plan {
  first: Path | null;
  state: State;
  /** The worth of the card kept for next time. */
  bonus: number;
  score: number;
}

const ignore = (): void => {};

/** Field by field, as this is the planner's innermost loop and a spread is much slower. */
function copy(state: State): State {
  const { ap, card, powerUsed, itemUsed, effect, signpost, chomped } = state.now;
  const { tally } = state;
  return {
    rulesVersion: state.rulesVersion,
    options: state.options,
    land: copyLand(state.land),
    players: state.players.map((each, seat) => (seat === state.active ? { ...each, hand: each.hand.slice() } : each)),
    action: { pile: [], discards: [] },
    movement: { pile: state.movement.pile.slice(), discards: [] },
    latestMovement: state.latestMovement,
    volley: state.volley,
    hammerAwake: state.hammerAwake,
    first: state.first,
    active: state.active,
    round: state.round,
    phase: state.phase,
    now: { ap, card, powerUsed, itemUsed, effect, signpost, chomped },
    tally: { turns: tally.turns, chomped: tally.chomped, damage: tally.damage, arrowBurns: tally.arrowBurns },
    outcome: state.outcome,
  };
}

export function cardWorth(state: State, card: ActionCard): number {
  const powers: Partial<Record<ActionCard, number>> = { ironScales: 2.5, hotFeet: 2.5, lieLow: 1, parry: 1, duck: 1 };
  return Math.max(5, printedAp(state, card) + (powers[card] ?? 0.5)) * AP_WORTH * 0.7;
}

function fingerprint({ land, now, players, active }: State): string {
  const burnt = land.burnt.reduce((bits, isBurnt) => bits * 2 + Number(isBurnt), 0);
  const pieces = [land.trogdor, land.meter, land.flaming.length, land.standing.length, land.fallen.length];
  return [
    burnt,
    ...pieces,
    now.ap,
    now.card,
    now.powerUsed,
    now.itemUsed,
    now.signpost,
    players[active]?.hand[0],
  ].join();
}

class Planner {
  private readonly turn: Turn;
  private readonly danger: Danger;
  private readonly seen = new Set<string>();
  /** Plans that stop where they are, scored with the danger of doing so. */
  private readonly finished: Plan[] = [];

  constructor(
    private readonly root: State,
    random: Random,
  ) {
    this.turn = { random, emit: ignore, whisper: ignore, reveal: ignore };
    this.danger = dangerOf(root);
  }

  /** First actions, best first. */
  choose(): Path[] {
    const { pile, discards } = this.root.movement;
    const state = { ...this.root, movement: { pile: [...discards, ...pile].slice(-24), discards: [] } };
    const start = { first: null, state, bonus: 0, score: 0 };
    if (state.phase === "act") this.finish(start);
    for (let beam: Plan[] = [start]; beam.length > 0;) {
      beam = ranked(
        beam.flatMap((plan) => this.extend(plan)),
        ({ score }) => score,
      ).slice(0, BEAM);
      for (const plan of beam) this.finish(plan);
    }
    const plans = ranked(this.finished, ({ score }) => score);
    const best = plans.slice(0, FINALISTS);
    const agreed = best.every(({ first }) => first === best[0]?.first);
    const tried = agreed ? best : ranked(best, (plan) => plan.score + this.trial(plan));
    return unique([...tried, ...plans].map(({ first }) => first ?? ["end"]));
  }

  private after(plan: Plan, path: Path): Plan {
    const state = copy(plan.state);
    apply(state, path, this.turn);
    const bonus = plan.state.phase === "card" ? cardWorth(state, nth(activePlayer(state).hand, 0)) : plan.bonus;
    const caution = risk(state, this.danger) / (1 + state.now.ap);
    return {
      first: plan.first ?? path,
      state,
      bonus,
      score: standing(state) + bonus + state.now.ap * AP_WORTH - caution,
    };
  }

  private extend(plan: Plan): Plan[] {
    if (plan.state.outcome) return [];
    const { item } = activePlayer(plan.state);
    const skipsItem = item === "lure" || PARTING_ITEMS.includes(item ?? "");
    return allActions(offers(plan.state))
      .filter(([verb]) => verb !== "end" && verb !== "hide" && !(verb === "item" && skipsItem))
      .map((path) => this.after(plan, path))
      .filter(({ state }) => {
        // An imagined last stand says nothing about the real one, so the bot never plans to die.
        if (state.outcome && state.outcome.reason !== "victory") return false;
        const print = fingerprint(state);
        return !this.seen.has(print) && !!this.seen.add(print);
      });
  }

  private finish(plan: Plan): void {
    const stop = ({ first, state, bonus }: Plan, extra = 0): void => {
      const score = state.outcome ? WON + state.now.ap : standing(state) + bonus + extra - risk(state, this.danger);
      this.finished.push({ first, state, bonus, score });
    };
    stop(plan);
    if (plan.state.outcome) return;
    const { land, now } = plan.state;
    if (now.ap > 0 && canHide(plan.state)) {
      stop({ ...plan, first: plan.first ?? ["hide"], state: { ...plan.state, land: { ...land, hidden: true } } }, 0.2);
    }
    const { item } = activePlayer(plan.state);
    if (now.ap > 0 || !PARTING_ITEMS.includes(item ?? "")) return;
    const hunch = item === "horn" ? Math.max(0, 2 - land.standing.length) : item === "signpost" ? 1 : 0;
    for (const path of allActions(offers(plan.state), ["item"])) stop(this.after(plan, path), hunch);
  }

  /** The mean standing after phase two, over an even spread of the unseen cards. */
  private trial({ state, bonus, score }: Plan): number {
    if (state.outcome) return score;
    const unseen = unseenCards(this.root);
    let total = 0;
    for (let index = 0; index < TRIALS; index++) {
      const next = copy(state);
      next.hammerAwake = true;
      next.movement.pile.unshift(...next.movement.pile.splice(-index - 1));
      next.movement.pile.push(nth(unseen, Math.floor((index * unseen.length) / TRIALS)));
      phaseTwo(next, this.turn);
      total += standing(next);
    }
    return total / TRIALS + bonus;
  }
}

export const bot: Judgement<State> = {
  // A turn is one plan of many actions, and a single slip spoils it.
  mistakes: 10,
  reason: (state, _seat, action) => reason(state, action),
  prices: ["warn.ap"],
  moves(state, seat, random) {
    if (seat !== state.active) return [];
    const actions = allActions(offers(state));
    // One cottage, so that the next player, who may be a person, places the other.
    if (state.phase === "cottages") return [random.pick(allActions(offers(state), ["cottage"]))];
    if (state.phase === "keeper") {
      return ranked(actions, ([, name]) => BEST_KEEPERS.toReversed().indexOf(name as Keeper)).slice(0, CANDIDATES);
    }
    const best = actions.length === 1 ? actions : new Planner(state, random).choose();
    return [...lureBefore(state, nth(best, 0)), ...best].slice(0, CANDIDATES);
  },
  value(state) {
    const cards = state.players
      .flatMap(({ hand }) => hand)
      .map((card) => cardWorth(state, card) - cardWorth(state, "stomp"));
    return chanceOfWinning(
      state,
      cards.reduce((sum, worth) => sum + worth, state.now.ap * AP_WORTH),
    );
  },
};
