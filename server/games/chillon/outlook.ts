import {
  ATTACK_CARDS,
  GUARD_MOVES,
  TILE_COST,
  type AttackCard,
  type ChestCard,
} from "../../../shared/games/chillon/cards.ts";
import {
  bordersOf,
  cellNamed,
  cellOf,
  cellWord,
  centreOf,
  EXIT,
  sidesNamed,
  squareWord,
  START,
  START_SQUARE,
  KEY_CHEST,
  type Square,
} from "../../../shared/games/chillon/grid.ts";
import { houseRule } from "../../../shared/games/chillon/house-rules.ts";
import { must, nth, range, ranked, unique } from "../../../shared/core/lists.ts";
import { allActions, type Offers, type Path } from "../../../shared/core/offers.ts";
import type { Seat } from "../../../shared/core/play.ts";
import { SQUARES_BACK } from "./attacks.ts";
import { pending } from "./choices.ts";
import { guardDistances, sheltered } from "./guards.ts";
import { cardInWord, chestCardsOf } from "./items.ts";
import { featureAt, guarded } from "./landing.ts";
import { cardsAtStake } from "./mugging.ts";
import { SURE_TRAP, Survey } from "./plans.ts";
import { someoneCanAdvance } from "./routes.ts";
import { rivalsOf, type Board, type Guard, type Prisoner, type State, type Tile } from "./state.ts";
import { withShift } from "./tiles.ts";
import { destinations, retreat, setTraps } from "./walking.ts";

// Scores are in action points gained.
export const A_TURN = 3.5;
/** What drawing an attack card costs. */
const A_CARD = 1;
const CLOSE_TO_WINNING = 10;
/** With no better way than this in sight, a prisoner draws tiles in the hope of a chest. */
const FAR_FROM_WINNING = 35;
const HOPE_OF_A_CHEST = 3.2;
const FAR_AHEAD = 0.4;
export const CARD_WORTH: Record<AttackCard, number> = {
  shove: 0.8,
  drag: 0.8,
  cosh: 0.8,
  informer: 0.4,
  alarm: 0.3,
  "shifting-walls": 0.7,
  pickpocket: 0.2,
  stash: 0.5,
  parry: 1,
};
const ITEM_WORTH: Record<ChestCard, number> = { pick: 8, boots: 5, tabard: 3, empty: 0 };

/** How a player weighs what helps everyone against what helps only himself. */
export interface Temper {
  /** What laying a tile on his way is worth, less a little when it is far ahead. */
  building: number;
  /** A multiple of the usual wish to hold up a rival who is not about to win. */
  spite: number;
  drawing: number;
  /** For stopping on a chest, and for each chest card of a rival whom he could mug. */
  chest: number;
  loot: number;
}

type Scored = { action: Path; score: number };

/** The chance that a guard this many tiles away makes a catch, on his next move or the one after. */
export function threat(guard: Guard, tiles: number): number {
  if (tiles <= 1) return guard.waking ? 0.25 : 0.9;
  return tiles === 2 && guard.moves < GUARD_MOVES - 1 ? 0.12 : 0;
}

/** One seat's reading of a position. */
export class Outlook {
  private readonly survey: Survey;
  private readonly me: Prisoner;
  private readonly myCost: number;
  private readonly leader: Prisoner;
  private readonly setTraps: number[];

  constructor(
    private readonly state: State,
    seat: Seat,
    private readonly temper: Temper,
  ) {
    this.survey = new Survey(state);
    this.setTraps = setTraps(state);
    this.me = nth(state.prisoners, seat);
    this.myCost = this.survey.costFor(this.me);
    this.leader = nth(
      ranked(rivalsOf(state, seat), (rival) => -this.survey.costFor(rival)),
      0,
    );
  }

  scores(offers: Offers): Scored[] {
    const choice = pending(this.state);
    if (choice.step === "spend") return this.spendings(offers);
    if (choice.step === "place") return this.placings(offers, choice.tile);
    return allActions(offers).map((action) => ({ action, score: this.scoreOf(action) }));
  }

  private scoreOf([verb, word = "", ...rest]: Path): number {
    const { board } = this.state;
    if (verb === "pick-lock") return 100;
    if (verb === "dig")
      return this.myCost - this.survey.costFor({ ...this.me, at: centreOf(cellNamed(word)) }) - A_TURN;
    if (verb === "mug") return this.spoils(nth(this.state.prisoners, Number(word))) - A_TURN;
    if (verb === "return") return -ITEM_WORTH[cardInWord(word)];
    if (verb === "turn") return this.gainFrom(withShift(board, cellNamed(word), cellNamed(word), sidesNamed(rest[0])));
    if (verb === "repair")
      return this.gainFrom(withShift(board, cellNamed(word), cellNamed(rest[0]), sidesNamed(rest[1])));
    return 0;
  }

  /** How much a rival's loss is worth: more as they near the Exit, and little when they trail. */
  private spite(rival: Prisoner): number {
    const cost = this.survey.costFor(rival);
    if (rival === this.leader && cost < CLOSE_TO_WINNING) return 1.6;
    return this.temper.spite * (rival !== this.leader ? 0.2 : cost <= this.myCost ? 0.6 : 0.3);
  }

  private loot(rival: Prisoner): number {
    const key = this.state.keyHolder === rival.seat ? 25 : 0;
    return key + chestCardsOf(rival).reduce((sum, card) => sum + ITEM_WORTH[card], 0);
  }

  /** What a mugging would bring. An attack card counts twice, since the rival is also without it. */
  private spoils(rival: Prisoner): number {
    return this.loot(rival) + cardsAtStake(this.state, rival).length * 2 * A_CARD;
  }

  private gainFrom(board: Board): number {
    const after = new Survey(this.state, board);
    const loss = (prisoner: Prisoner): number => {
      const { goal, risk } = this.survey.planFor(prisoner);
      return after.costFrom(prisoner.at, after.via(goal, risk)) - this.survey.costFor(prisoner);
    };
    const setBack = this.survey.costFor(this.leader) < CLOSE_TO_WINNING ? Math.min(12, loss(this.leader)) : 0;
    const blame = someoneCanAdvance({ ...this.state, board }) ? 0 : this.me.trail.length + 10;
    return setBack - loss(this.me) - blame;
  }

  /** Tries the gaps just ahead of this prisoner and of the leader, and the corners as places to lose a bad tile. */
  private placings(offers: Offers, tile: Tile): Scored[] {
    const mine = this.survey.gapsAhead(this.me).slice(0, 5);
    const ahead = [...mine, ...this.survey.gapsAhead(this.leader).slice(0, 2)].map(({ cell }) => cell);
    const beside = tile.kind === "chest" ? bordersOf(cellOf(this.me.at)).map(({ to }) => to) : [];
    const words = [...ahead, ...beside].map(cellWord);
    const free = Object.keys(must(offers.place));
    return unique([...words, ...free.slice(0, 1), ...free.slice(-1), "7,1"]).flatMap((word) =>
      allActions(offers, ["place", word]).map((action) => {
        const laid = { kind: tile.kind, sides: sidesNamed(action[2]), by: this.me.seat, change: 0 };
        const soon = word === words[0] ? 1.5 : 0;
        const board = this.state.board.with(cellNamed(word), laid);
        const newWay = tile.kind === "chest" ? this.myCost - new Survey(this.state, board).costFor(this.me) : 0;
        return { action, score: this.gainFrom(board) + Math.max(0, newWay) + soon };
      }),
    );
  }

  private landingBonus(square: Square, goal: number): number {
    const { chest, loot } = this.temper;
    const feature = featureAt(this.state, square);
    const rivals = rivalsOf(this.state, this.me.seat).filter(({ at }) => at === square && cellOf(at) !== START);
    const mugging = Math.max(
      0,
      ...rivals.map((rival) => (this.state.keyHolder === rival.seat ? 8 : chestCardsOf(rival).length * loot)),
    );
    // The survey has already counted half of such a trap as the price of getting in. A trap on the way must be faced.
    if (this.setTraps.includes(cellOf(square))) return mugging - SURE_TRAP / 2 + 1;
    if (feature === "trap") return mugging - 3 * A_TURN;
    if (feature === "chance") return mugging + 0.3;
    if (feature === "chest")
      return mugging + (cellOf(square) === goal ? 2 + chest : chestCardsOf(this.me).length === 0 ? chest : 0);
    if (feature === "key") return mugging + 20;
    return mugging + (feature === "exit" && chestCardsOf(this.me).includes("pick") ? 30 : 0);
  }

  /** The worth of ending the turn on each square within reach, and on this one. */
  private endings(): { square: Square; steps: number; worth: number }[] {
    const { state, me } = this;
    const plan = this.survey.planFor(me);
    const caught = -this.survey.costFrom(START_SQUARE, plan) - this.loot(me) - A_TURN;
    const exposure = me.hidden.includes("tabard") ? 0.2 : 1;
    const gaps = this.survey.gapsAhead(me).length;
    const patrols = state.guards.map((guard) => ({ guard, distances: guardDistances(state, guard.cell) }));
    const squares = [...destinations(state)].map(([square, { steps }]) => ({ square, steps }));
    return [{ square: me.at, steps: 0 }, ...squares].map(({ square, steps }) => {
      if (steps > 0 && state.keyHolder === me.seat && cellOf(square) === EXIT) return { square, steps, worth: 1000 };
      const lands = steps > 0 || state.turn.stepped;
      const safe = cellOf(square) === START || (lands && featureAt(state, square) === "trap");
      const chased = Math.max(
        0,
        ...patrols.map(({ guard, distances }) => threat(guard, nth(distances, cellOf(square)))),
      );
      // Leaving the Key Chest wakes a guard, which is best done at a run, down a finished corridor.
      const hasty = me.atKeyChest && cellOf(square) !== KEY_CHEST ? 0.03 + 0.03 * gaps : 0;
      const peril = lands && guarded(state, square) ? 1 : safe ? 0 : Math.max(chased, hasty);
      const bonus = lands && peril < 1 ? this.landingBonus(square, plan.goal) : 0;
      const free = bonus - this.survey.costFrom(square, plan);
      return { square, steps, worth: free + peril * exposure * Math.min(0, caught - free) };
    });
  }

  /** Tiles and cards come first and the walk last, so each is scored with the best walk that it leaves. */
  private spendings(offers: Offers): Scored[] {
    const { ap } = this.state.turn;
    const endings = this.endings();
    const bestWithin = range(ap + 1).map((left) =>
      Math.max(...endings.map(({ steps, worth }) => (steps <= left ? worth : -Infinity))),
    );
    const scored = endings
      .filter(({ square, steps, worth }) => steps === ap || worth === 1000 || this.setTraps.includes(cellOf(square)))
      .map(({ square, worth }) => ({
        action: ["walk", squareWord(square)] as Path,
        score: worth + (worth === 1000 ? 1000 : 0.1),
      }));
    const add = (action: Path, cost: number, gain: number): number =>
      scored.push({ action, score: nth(bestWithin, ap - cost) + gain });

    if (offers["draw-tile"]) {
      const gap = this.survey.gapsAhead(this.me)[0];
      const { building } = this.temper;
      const hoping = this.myCost > FAR_FROM_WINNING && houseRule(this.state, "lockPicks") ? HOPE_OF_A_CHEST : -1;
      add(["draw-tile"], TILE_COST, gap ? building - (gap.tilesAway <= 3 ? 0 : FAR_AHEAD) : hoping);
    }
    if (offers["draw-card"]) add(["draw-card"], 1, this.temper.drawing);
    for (const action of allActions(offers, ["discard"])) add(action, 1, -CARD_WORTH[action[1] as AttackCard]);
    for (const action of allActions(offers, ["play"])) {
      const card = action[1] as AttackCard;
      add(action, must(ATTACK_CARDS[card].cost), this.attackGain(card, action.slice(2)) - CARD_WORTH[card]);
    }
    return scored;
  }

  private attackGain(card: AttackCard, [word, second]: Path): number {
    const { state, me } = this;
    const rival = (): Prisoner => nth(state.prisoners, Number(word));
    const tilesTo = (from: number, prisoner: Prisoner): number =>
      sheltered(prisoner) ? Infinity : nth(guardDistances(state, from), cellOf(prisoner.at));
    switch (card) {
      case "shove":
      case "drag":
        return this.spite(rival()) * (retreat(state, rival(), SQUARES_BACK[card]).length - 1);
      case "cosh":
        return rival().missesTurn ? 0 : this.spite(rival()) * A_TURN * 1.2;
      case "informer": {
        const { cell } = must(state.guards.find(({ id }) => id === Number(second)));
        return (tilesTo(cell, rival()) <= 3 ? 4 * this.spite(rival()) : 0) + (tilesTo(cell, me) <= 1 ? 1 : -2);
      }
      case "alarm": {
        const [toLeader, toMe] = [tilesTo(cellNamed(word), this.leader), tilesTo(cellNamed(word), me)];
        return toMe <= toLeader ? -5 : toLeader <= 1 ? 15 * this.spite(this.leader) - 8 : -2;
      }
      case "shifting-walls":
        return this.scoreOf(["turn", must(word), must(second)]);
      case "pickpocket":
      case "stash":
        return 1.4;
      case "parry":
        return 0;
    }
  }
}
