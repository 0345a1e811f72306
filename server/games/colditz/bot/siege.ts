// An Ally's style that wastes no pips: it threatens more ways out than the guards can close, and waits for a good lead.
import { circle } from "../../../../shared/games/colditz/board.ts";
import { stockSize, type Equipment } from "../../../../shared/games/colditz/cards.ts";
import { nth, ranked } from "../../../../shared/core/lists.ts";
import type { Path } from "../../../../shared/core/offers.ts";
import { powsAbout } from "../state.ts";
import { shortfall } from "../tolls.ts";
import { Chores } from "./chores.ts";
import { diversions, means } from "./dash.ts";
import { routes, type Route } from "./routes.ts";

type Wish = readonly [item: Equipment, cards: number];

/** These open five ways out, each from a window of its own. */
const ONE_BREAK: Wish[] = [
  ["rope", 3],
  ["cutters", 1],
  ["rope", 4],
];
const TWO_BREAKS: Wish[] = [
  ["rope", 6],
  ["cutters", 2],
  ["rope", 8],
];
/** It takes two men to claim a card. */
const FETCHERS = 2;

export class Siege extends Chores {
  override readonly worthABreak = 0.55;

  protected override *equip(): Generator<Path | null, void, undefined> {
    const { state, team } = this;
    const stock = means(state, team);
    const closed = (route: Route): number =>
      Math.max(0, route.blockers(state, nth(route.stages, 0)).length - diversions(team));
    const affordable = routes().filter(
      (route) => !route.tunnel && !route.car && stockSize(shortfall(stock, route.opens)) === 0,
    );
    const unmanned = ranked(affordable, (route) => -100 * closed(route) - route.steps(nth(route.stages, 0))).filter(
      (route) => !this.keepRunner(route),
    );
    yield* this.man(unmanned.filter((route) => closed(route) === 0).slice(0, 1));
    yield* this.gather(ONE_BREAK);
    yield* this.man(unmanned);
    yield* this.gather(TWO_BREAKS);
  }

  /** Whether a man is at the route's window or beyond. He is given no other job while there are others to do it. */
  private keepRunner(route: Route): boolean {
    const runner = powsAbout(this.state, this.team.seat).find(({ at }) => route.stages.includes(at));
    if (runner && this.idle.length > FETCHERS) this.assign(runner);
    return runner !== undefined;
  }

  private *man(unmanned: readonly Route[]): Generator<Path | null, void, undefined> {
    for (const { stages } of unmanned) {
      const window = nth(stages, 0);
      if (this.idle.length > FETCHERS && circle(window).room) yield this.head(this.idle, [window]);
    }
  }

  private *gather(wishes: readonly Wish[]): Generator<Path | null, void, undefined> {
    const stock = means(this.state, this.team);
    const wanted = wishes.filter(([item, cards]) => stock[item] < cards && this.state.supply[item] > 0);
    for (const item of new Set(wanted.map(([each]) => each))) yield this.fetch(item);
  }
}
